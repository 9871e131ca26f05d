"""The totals of one, two or three dice."""

from collections.abc import Iterator

from derivations.checking.statements.cues import Cues, words_beyond
from derivations.checking.statements.mentions import Mentions, Tag, other_words
from derivations.checking.statements.quantities import CHANCE_OR_ODDS, Computation, Standing, quantity
from derivations.checking.statements.situation import ANY_WHOLE, Role, Statement
from derivations.checking.subjects.casino_games import Game, game_of, nearest_named

FACES = 6
NAMED_DICE = {
    1: Cues("die", "single/one dice"),
    2: Cues("craps", "two/pair/one_pair/both [fair/standard] [six] [sided] dice"),
    3: Cues("three [fair/standard] [six] [sided] dice", "sic bo"),
}
DICE_IN_WORDS = {1: "one die", 2: "two dice", 3: "three dice"}
_SIDES = Role((Tag.WHOLE,), Cues("# sided/sides/faces", "d #"))
_LOADED = Cues("loaded/weighted/biased/unfair/crooked/control/controlled")
TOTAL = Role(
    (Tag.WHOLE,),
    Cues(
        "roll/throw/make/get [total/sum/number] #",
        "total/sum [dice] #",
        "chance/probability/odds of # is/:/with/on",
        "# come-up/appear/occur",
        "# can be rolled/made",
        "p/pr ( [x/sum/total] #",
        "land/show [on] #",
        "least one #",
    ),
    unless=Cues("# [fair/standard/six] dice/die/times/ways/rolls/outcomes/combinations/possible/sided"),
)
_NOT_ONE_TOTAL = Cues(
    "before/point/least/most/twice/row/hard/easy/again/higher/lower/more/less/greater/above/below/under/over",
    "not/t/win/lose/pay/payout/given/first/double/or/and/then/both/each/either/all/times/rolls-of/other/except/any",
    "WHOLE ,/rolls/throws WHOLE/of/,",
)
DEPENDS_ON_MORE = Cues("before/point/given/already/known/if")
ASKS_FOR_A_ROLL = Cues("PROBABILITY … #", "# PROBABILITY", "come-up/roll/appear/occur # [of] time/rolls")
_ASKS_FOR_WAYS = Cues("# [different/possible] ways/combinations", "ways/combinations #")
_WAYS_BEFORE_A_TOTAL = Cues(
    "# [different] ways/combinations [to/that] roll/make/throw/get/produce [total] WHOLE"
)
_WAYS_AFTER_A_TOTAL = Cues(
    "WHOLE can roll/make/throw [in] # [different] ways", "WHOLE :/→ # ways/combinations"
)
_NOT_EVERY_WAY = Cues("hard/easy/hardway/other/double/pair/lose/win/least/most/more/less/higher/lower/not")
_LISTED = Cues("# ,/or/and WHOLE", "WHOLE ,/or/and #")
_BEFORE_MORE_WAYS = Cues("# [,] [and] WHOLE ways/combinations")
_TWO_TOTALS = Cues("WHOLE or/and WHOLE END_OF_CELL/can/:/./,/)")
_SPELLED_OUT = Cues("# ways … :/(/- WHOLE/OPERAND/ODDS")
_OF_A_FACE = Cues("show/face")
_ONLY_WAYS = Cues("ways/combinations/number/roll/make/throw/dice/possible")
_ORDER_MAY_BE_IGNORED = Cues("combinations/order/unordered/distinct")
_OF_ALL_ROLLS = Cues("total/all … #", "# [possible] ways/combinations in total/all", "# possible", "of #")


def dice_rolled(statement: Statement) -> int | None:
    """How many fair six-sided dice the text is about, if that is clear."""
    sides = statement.given(_SIDES)
    if (sides and sides.mention.value != FACES) or statement.section_has(_LOADED):
        return None
    named = nearest_named(statement, NAMED_DICE)
    if not named and game_of(statement) is Game.CRAPS:
        return 2
    return named[0] if len(named) == 1 else None


def _is_a_row_label(statement: Statement) -> bool:
    """Is it the only thing in the first cell of a row, or one of two totals that are as likely as each other?"""
    cell = statement.own_cell
    is_alone = len(cell) == 1 or _are_twins(cell)
    return statement.sentence.own.get(statement.at) == 0 and is_alone and statement.mention.is_a(Tag.WHOLE)


def _are_twins(words: Mentions) -> bool:
    """Are they like "4 or 10"?"""
    totals = [word.value or 0 for word in words if word.is_a(Tag.WHOLE)]
    return len(totals) == 2 and sum(totals) == 2 * (FACES + 1) and not other_words(words)


def total_tied_to(statement: Statement) -> Statement | None:
    """The total of "3 ways to roll a 4" or of "a 4 can be rolled in 3 ways"."""
    numbers = statement.in_sentence(ANY_WHOLE)
    if statement.says(_WAYS_BEFORE_A_TOTAL):
        return next((each for each in numbers if each.at > statement.at), None)
    if statement.says(_WAYS_AFTER_A_TOTAL):
        return next((each for each in reversed(numbers) if each.at < statement.at), None)
    return None


def _total(statement: Statement) -> Statement | None:
    """The total that a figure is about, if the dice can make it."""
    dice = dice_rolled(statement)
    if dice is None:
        return None
    total = total_tied_to(statement) or statement.nearest(
        _is_a_row_label if statement.sentence.table else TOTAL
    )
    if total is None or total.mention.value is None:
        return None
    return total if dice <= total.mention.value <= FACES * dice else None


def _for_a_total(statement: Statement, formula: str) -> Iterator[Computation]:
    """In a table the totals may be points, so there it takes the rest of the column to show an error."""
    total, dice = _total(statement), dice_rolled(statement)
    if total is None or dice is None:
        return
    is_plain = not _NOT_ONE_TOTAL.found_in(statement.clause) and not statement.topic_has(DEPENDS_ON_MORE)
    answer = Computation(formula, how=f"{total} with {DICE_IN_WORDS[dice]}").given(total=total, dice=dice)
    is_its_own = total in statement.in_clause(TOTAL) or len(statement.in_sentence(TOTAL)) == 1
    yield answer.sure_if(
        _is_plainly_of_ways(statement) or (is_plain and is_its_own and not statement.sentence.table)
    )


def _is_plainly_of_ways(statement: Statement) -> bool:
    """The ways to roll a total are the same whether or not it is the point."""
    if statement.sentence.table:
        return statement.says(_ASKS_FOR_WAYS) and not words_beyond(statement.header, _ONLY_WAYS)
    total = total_tied_to(statement)
    return total is not None and not statement.sentence_has(_NOT_EVERY_WAY) and not _is_one_of_several(total)


def _is_one_of_several(total: Statement) -> bool:
    """Is it listed with another total, and not with its twin or with the next count of ways?"""
    words = total.sentence.mentions
    has_a_twin = any(_are_twins(words[max(0, start) : start + 3]) for start in (total.at - 2, total.at))
    return total.says(_LISTED) and not total.says(_BEFORE_MORE_WAYS) and not has_a_twin


@quantity("the chance of rolling", CHANCE_OR_ODDS, ASKS_FOR_A_ROLL, "the total", about=_total, may_fit=True)
def chance_of_a_total(statement: Statement) -> Iterator[Computation]:
    for answer in _for_a_total(statement, "dice_chance(total, dice)"):
        yield answer
        if statement.sentence_has(_OF_A_FACE):
            yield answer.also("1 - (5/6)^dice", "for that face on any of the dice", Standing.DOUBT)
        if game_of(statement) is Game.CRAPS:
            before_a_seven = "dice_chance(total)/(dice_chance(total) + dice_chance(7))"
            standing = Standing.POSSIBLE if statement.topic_has(DEPENDS_ON_MORE) else Standing.DOUBT
            yield answer.also(before_a_seven, f"{answer.how}, before a 7", standing)


def _has_a_double(statement: Statement) -> bool:
    """Can its total be rolled as two equal faces?"""
    total = _total(statement)
    return total is not None and total.value % 2 == 0


def _counts_ways(statement: Statement) -> bool:
    return not statement.says(_OF_ALL_ROLLS) and not TOTAL(statement) and _total(statement) is not None


@quantity("the ways to roll", (Tag.WHOLE,), _ASKS_FOR_WAYS, "the total", about=_counts_ways, may_fit=True)
def ways_to_a_total(statement: Statement) -> Iterator[Computation]:
    for answer in _for_a_total(statement, "6^dice*dice_chance(total, dice)"):
        yield answer
        if statement.sentence_has(_TWO_TOTALS):
            yield answer.also(f"2*{answer.formula}", "for both totals together", Standing.DOUBT)
        if dice_rolled(statement) == 2 and (
            statement.topic_has(_ORDER_MAY_BE_IGNORED) or statement.says(_SPELLED_OUT)
        ):
            unordered = f"(36*dice_chance(total) + {int(_has_a_double(statement))})/2"
            yield answer.also(unordered, "if the order of the dice is ignored", Standing.DOUBT)


_ASKS_FOR_A_MEAN = Cues("expected/average/mean … roll/die/dice/sum/total #")
_NOT_THE_PLAIN_MEAN = Cues(
    "number-of-rolls/rolls-until/until/reroll/re/highest/higher/lowest/maximum/product/times/win/pay/game/if/shooter/per/point"
)


@quantity("the mean roll", (Tag.NUMBER,), _ASKS_FOR_A_MEAN, "the dice", about=dice_rolled)
def mean_roll(statement: Statement) -> Iterator[Computation]:
    if dice := dice_rolled(statement):
        mean = Computation("dice*sum(face, face=1..6)/6", how=f"of {DICE_IN_WORDS[dice]}").given(dice=dice)
        ends_the_thought = statement.phrase[-1] is statement.mention or statement.after[0].is_a(".")
        yield mean.sure_if(ends_the_thought and not statement.sentence_has(_NOT_THE_PLAIN_MEAN))
