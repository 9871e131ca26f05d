"""The chance of a roll, or its ways out of 36, by elimination: it must fit the totals that its sentence names."""

from collections.abc import Iterator
from dataclasses import replace

from derivations.checking.statements.cues import Cues, words_beyond
from derivations.checking.statements.mentions import Tag
from derivations.checking.statements.quantities import Computation, Standing, quantity
from derivations.checking.statements.situation import Role, Statement, remembered
from derivations.checking.subjects.casino_games import own_words
from derivations.checking.subjects.craps import named_craps_wagers
from derivations.checking.subjects.dice import ASKS_FOR_A_ROLL, dice_rolled, total_tied_to
from derivations.checking.subjects.nearby_bets import TABLE_TALK
from derivations.language.tree import numerals_in

_ROLLS = 36
_TOTALS = range(2, 13)
_OF_ALL_ROLLS = Cues("# [out] of [possible] 36")
_WAYS = _OF_ALL_ROLLS | Cues("# [different/possible] way/combination")
_A_COUNT = _WAYS | Cues(
    "# [fair/standard/different/possible] dice/die/times/rolls/throws/outcomes/numbers/totals/sided/players/bets/for"
)
_A_TOTAL = Role((Tag.WHOLE,), unless=_A_COUNT)
_HOW_OFTEN = ASKS_FOR_A_ROLL | Cues(
    "on come out [roll] #",
    "# rolls/throws",
    "# of [all] time/rolls/throws",
    "way/combination ( # )",
    "way/combination ,/or #",
)
_MORE_THAN_A_ROLL = Cues(
    "least/at-most/twice/row/consecutive/again/then/both/given/if/before/after/until/within/streak/average/expect",
    "higher/lower/more/less/fewer/greater/above/below/under/over/between/through/other/except/remaining/than",
    "even/odd/edge/pay/payout/first/second/difference",
)
_SOME_OF_THE_WAYS = Cues(
    "hard/easy/hardway/pair/one_pair/double/each-die/one-die",
    "in/over/after WHOLE rolls/throws",
    "WHOLE times",
    "p/pr (",
    "a WHOLE and a WHOLE",
    "way to play/bet/win",
)
_OF_A_ROLL = TABLE_TALK | Cues(
    "PROBABILITY/throw/show/appear/make/total/sum/natural/most/least/common/frequent/possible/different/sided/next"
)
_LOSING = Cues("lose/against")
_A_WHOLE_ROUND = Cues("point/overall/pass/bet/wager/round/game/shooter")


def _is_out_of_all_rolls(statement: Statement) -> bool:
    numbers = [number.value for number in numerals_in(statement.mention.node)]
    return statement.mention.is_a(Tag.FRACTION, Tag.FREQUENCY) and numbers[1:] == [_ROLLS]


@remembered
def _totals(statement: Statement) -> list[int]:
    """The totals in its sentence, if it says how often two dice make one plain roll."""
    if statement.mention.is_a(Tag.WHOLE):
        is_asked = statement.says(_WAYS) and total_tied_to(statement) is None
    else:
        is_asked = _is_out_of_all_rolls(statement) or statement.says(_HOW_OFTEN)
    if not is_asked or statement.sentence.table or dice_rolled(statement) != 2:
        return []
    # What is out of 36 is of one roll, whatever the rest of its sentence says.
    is_of_one_roll = _is_out_of_all_rolls(statement) or statement.says(_OF_ALL_ROLLS)
    words = statement.clause if is_of_one_roll else statement.sentence.mentions
    if _MORE_THAN_A_ROLL.found_in(words, statement.sentence.lead_in) or statement.topic_has(
        _SOME_OF_THE_WAYS
    ):
        return []
    if not is_of_one_roll and words_beyond(statement.phrase, _OF_A_ROLL):
        return []
    wagers = named_craps_wagers(statement)
    if wagers:
        is_one_roll = statement.mention.is_a(Tag.WHOLE) and all("/" not in wager.win for wager in wagers)
        return list(wagers[0].totals) if is_one_roll else []
    numbers = [each.value for each in statement.in_sentence(_A_TOTAL) if each.value != _ROLLS]
    is_plain = all(number in _TOTALS for number in numbers) and not statement.sentence_has(_A_WHOLE_ROUND)
    return list(dict.fromkeys(map(int, numbers))) if is_plain else []


def _chances(statement: Statement) -> Iterator[Computation]:
    """Any run of the totals may be meant together, and the likeliest is that in the figure's own words."""
    totals = _totals(statement)
    named = {word.value for word in own_words(statement) if word is not statement.mention}
    own = [total for total in totals if total in named] or totals
    runs = [totals[start:end] for start in range(len(totals)) for end in range(start + 1, len(totals) + 1)]
    for run in (own, *(run for run in runs if run != own)):
        formula = " + ".join(f"dice_chance({total})" for total in run)
        chance = Computation(f"({formula})", how=f"{' or '.join(map(str, run))} with two dice")
        yield chance if set(run) <= set(own) else replace(chance, standing=Standing.DOUBT)
        if run is own:
            yield chance.also(f"(1 - ({formula}))", f"for any roll but {chance.how}", Standing.DOUBT)
    if _LOSING.found_in(statement.clause):
        yield Computation("dice_chance(7)", how="for the 7 that loses", standing=Standing.DOUBT)
    for total in own:
        before_a_seven = f"dice_chance({total})/(dice_chance({total}) + dice_chance(7))"
        yield Computation(f"({before_a_seven})", how=f"for {total} before a 7", standing=Standing.DOUBT)


@quantity("the chance of rolling", (Tag.CHANCE,), _HOW_OFTEN, about=_totals, hints=Cues("#"))
def chance_of_the_totals(statement: Statement) -> Iterator[Computation]:
    return _chances(statement)


_ORDER_MAY_BE_IGNORED = Cues("# way/combination … :/(/- WHOLE/OPERAND/ODDS", "# combination")


@quantity("the ways to roll", (Tag.WHOLE,), _WAYS, about=_totals)
def ways_to_the_totals(statement: Statement) -> Iterator[Computation]:
    is_of_all = statement.says(_OF_ALL_ROLLS)
    is_sure = is_of_all or not (statement.says(_ORDER_MAY_BE_IGNORED) or statement.value == _ROLLS)
    for chance in _chances(statement):
        yield replace(chance, formula=f"{_ROLLS}*{chance.formula}").sure_if(is_sure)
