"""The house edge of a bet where the figure is not called that: after another edge, or as an expected loss."""

from collections.abc import Iterable

from derivations.checking.statements.cues import Cues, words_beyond
from derivations.checking.statements.mentions import Tag
from derivations.checking.statements.quantities import Computation, quantity
from derivations.checking.statements.situation import ANY_PERCENTAGE, Statement
from derivations.checking.subjects.table_bets import (
    MINUS_SIGNS,
    NAMES_A_WHEEL,
    NAMES_THE_EDGE,
    edge_of_a_bet,
    names_its_bet,
    wagers_meant,
)

_AN_EXPECTATION = Cues("expected return/value/loss #", "ev #")
_A_LOSS = Cues("loss #")
_SAID_OF_A_BET = Cues(
    "bet/wager/carry/sit/come/stand/jump/rise/climb/drop/fall/huge/whopping/hefty/steep/mere/much/higher/lower",
    "wheel/roulette/version/table/game/one/every/compare/over/european/american/french/single/double/triple/zero",
    "banker/player/tie/pass/line/don/t/come/field/slightly/worse/better/vs/whereas/while",
)


def _goes_on_from_an_edge(statement: Statement) -> bool:
    """Is it like the second figure of "one bet has an edge of 1%, and another 2%"?"""
    earlier = [each for each in statement.in_sentence(ANY_PERCENTAGE) if each.at < statement.at]
    if statement.sentence.table or not earlier or statement.says(NAMES_THE_EDGE):
        return False
    is_of_edges = earlier[0].says(NAMES_THE_EDGE) and not statement.sentence_has(_NOT_ONLY_EDGES)
    is_named = names_its_bet(statement) or NAMES_A_WHEEL.found_in(statement.clause)
    is_bare = not words_beyond(statement.phrase, _SAID_OF_A_BET)
    return is_of_edges and is_named and is_bare and bool(wagers_meant(statement))


_NOT_ONLY_EDGES = Cues("PROBABILITY/win/time/commission/rtp/return")


@quantity("the house edge", (Tag.PERCENT,), Cues(), "the bet", about=_goes_on_from_an_edge, hints=Cues("#"))
def edge_of_the_next_bet(statement: Statement) -> Iterable[Computation]:
    return edge_of_a_bet.answers(statement)


def _is_an_expected_loss(statement: Statement) -> bool:
    is_lost = str(statement).startswith(MINUS_SIGNS) or statement.says(_A_LOSS)
    return is_lost and names_its_bet(statement) and bool(wagers_meant(statement))


@quantity("the house edge", (Tag.PERCENT,), _AN_EXPECTATION, "the bet", about=_is_an_expected_loss)
def expectation_of_a_bet(statement: Statement) -> Iterable[Computation]:
    return edge_of_a_bet.answers(statement)
