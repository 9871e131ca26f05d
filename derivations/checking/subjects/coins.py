"""One toss of a fair coin, and the faces of one die."""

from collections.abc import Iterator

from derivations.checking.statements.cues import Cues, words_beyond
from derivations.checking.statements.mentions import Tag
from derivations.checking.statements.quantities import Computation, quantity
from derivations.checking.statements.situation import Role, Statement
from derivations.checking.subjects.casino_games import named_in
from derivations.checking.subjects.dice import FACES, NAMED_DICE, dice_rolled

_ASKS = Cues("PROBABILITY … #", "# PROBABILITY", "heads/tails # of time")
_A_FAIR_COIN = Cues("fair/unbiased coin")
_A_SIDE = Cues("heads/tails")
_OF_ONE_TRY = Cues(
    "PROBABILITY/fair/unbiased/standard/coin/die/dice/flip/toss/roll/throw/land/come/up/get/show/time/single",
    "heads/tails/next/each/every/any/given/always/sided/face/side/outcome/number/even/odd/equal/same/not",
)
_A_NUMBER = Role((Tag.NUMBER,), unless=Cues("# sided/die/dice"))
_SEVERAL_TOSSES = Cues("WHOLE times/flips/tosses/coins", "twice/both/all/same/biased/unfair/not")


def _has_no_other_words(statement: Statement) -> bool:
    return not words_beyond(statement.phrase, _OF_ONE_TRY)


def _is_about_one_toss(statement: Statement) -> bool:
    if statement.sentence.table or not statement.sentence_has(_A_FAIR_COIN):
        return False
    is_one = not statement.in_sentence(_A_NUMBER) and not statement.sentence_has(_SEVERAL_TOSSES)
    return is_one and len(list(_A_SIDE.starts_in(statement.phrase))) == 1 and _has_no_other_words(statement)


@quantity("the chance of one side", (Tag.CHANCE,), _ASKS, about=_is_about_one_toss)
def chance_of_a_side(statement: Statement) -> Iterator[Computation]:
    yield Computation("1/2", how="of a fair coin")


_FACES_NAMED = {
    1: Cues("each/every/any [given] face/side/outcome/number"),
    FACES // 2: Cues("even/odd number"),
    FACES - 1: Cues("not [roll/get/throw] WHOLE"),
}
_SEVERAL_ROLLS = Cues("WHOLE times/rolls/throws/dice", "twice/both/all/given-that/if/first/row")


def _faces(statement: Statement) -> int:
    """How many faces of one die its words name, or 0."""
    named = named_in(statement.phrase, _FACES_NAMED)
    if len(named) != 1 or statement.sentence.table or statement.sentence_has(_SEVERAL_ROLLS):
        return 0
    is_plain = len(statement.in_clause(_A_NUMBER)) == (named == [FACES - 1]) and _has_no_other_words(
        statement
    )
    return named[0] if is_plain and dice_rolled(statement) == 1 else 0


@quantity("the chance", (Tag.CHANCE,), _ASKS, about=_faces)
def chance_of_some_faces(statement: Statement) -> Iterator[Computation]:
    faces = _faces(statement)
    chance = Computation(f"faces/{FACES}", how=f"of {faces} of the faces of a die").given(faces=faces)
    yield chance.sure_if(statement.sentence_has(NAMED_DICE[1]))
