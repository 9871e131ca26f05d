"""The house edge and the return of a wager, from each other or from its stated chance and payout."""

from collections.abc import Iterator

from derivations.checking.statements.cues import Cues, words_beyond
from derivations.checking.statements.mentions import Tag
from derivations.checking.statements.quantities import Computation, Standing, quantity
from derivations.checking.statements.situation import Role, Statement, Test
from derivations.checking.subjects.casino_games import Game, game_of
from derivations.checking.subjects.table_bets import (
    NAMES_THE_EDGE,
    NAMES_THE_PAYOUT,
    NAMES_THE_RETURN,
    is_a_return,
    wagers_meant,
)

_HOUSE = Cues("house/casino")
_WIN = Role(
    (Tag.CHANCE,),
    Cues("chance/probability [to] [win] #", "# chance/probability", "win [rate] #"),
    unless=Cues("lose/loss/losing … #", "# chance/probability [to] lose"),
)
_PAYOUT = Role((Tag.ODDS,), NAMES_THE_PAYOUT)
_MORE_THAN_WIN_OR_LOSE = Cues("push/tie/refund/bonus/jackpot/commission/otherwise/also/another/side/half")
_CHANGE = Cues("increase/reduce/raise/lower/cut/drop/add/rise/fall/than/vs/versus/compare/while/whereas")
_FARTHEST_LINE = 2
_KEPT = Cues("house/casino/operator keep/take/retain/hold [remaining/other] #")
_GIVEN_BACK = Cues("return/pay-back/get-back/give-back #", "# back/returned")
_OF_ALL_STAKES = Cues(
    "house/casino/operator/edge/rtp/payback/player/game/slot/machine/keep/take/retain/hold/remaining/other/mean",
    "return/pay/get/give/back/bet/wager/stake/money/all/every/each/total/average/long/run/term/time/over",
    "so/leave/word/put/differently/expect/profit/will/can",
)
_RESTATES = Cues(
    "mean/so/therefore/leave", "in other words", "put differently/another", "which/that give/make"
)


def is_an_edge(statement: Statement) -> bool:
    return (
        statement.mention.is_a(Tag.PERCENT) and statement.says(NAMES_THE_EDGE) and not is_a_return(statement)
    )


def is_an_rtp(statement: Statement) -> bool:
    return statement.mention.is_a(Tag.PERCENT) and is_a_return(statement)


def _restates_the_last_sentence(statement: Statement) -> bool:
    """Does it open like "That means", in the middle of a paragraph?"""
    sentence = statement.sentence
    is_in_a_paragraph = (
        statement.number > 0 and statement.article.sentences[statement.number - 1].passage == sentence.passage
    )
    return is_in_a_paragraph and _RESTATES.open(sentence.mentions)


def _stated_before(statement: Statement, test: Test) -> Statement | None:
    """The one figure of a kind that comes earlier in a sentence or a row, or on a line just above in a list."""
    found = statement.in_sentence(test)
    if not found and statement.sentence.list_number:
        found = [
            each
            for each in statement.earlier(test)
            if each.sentence.list_number == statement.sentence.list_number
            and statement.number - each.number <= _FARTHEST_LINE
        ]
    if not found and _restates_the_last_sentence(statement):
        found = statement.article.found(test, statement.number - 1)
    if len(found) != 1 or found[0].mention.value is None or found[0].position > statement.position:
        return None
    return found[0]


def _is_of_all_stakes(statement: Statement) -> bool:
    """Do its words say only what is kept or returned of the money that is wagered?"""
    return not words_beyond(statement.phrase, _OF_ALL_STAKES)


def _is_one_game(statement: Statement, given: Statement) -> bool:
    """Are two figures said of the same thing? On separate lines they must have only their names beside them."""
    if given.number == statement.number:
        is_one_row = statement.sentence.table is not None
        return is_one_row or (not statement.sentence_has(_CHANGE) and game_of(given) is game_of(statement))
    if _restates_the_last_sentence(statement):
        return _is_of_all_stakes(statement) and not given.sentence_has(_CHANGE)
    return all(_BARE_LABEL.open(each.sentence.mentions) for each in (statement, given))


_BARE_LABEL = Cues("[house] edge/rtp/payout/pays/probability/chance/win", "return to player")


def _rest_of_the_stake(statement: Statement, other: Test, own: Test, name: str) -> Iterator[Computation]:
    """The edge and the return make up the whole stake."""
    given = _stated_before(statement, other)
    if given and not wagers_meant(statement):
        rest = Computation("1 - share", how=f"beside {name} of {given}").given(share=given)
        yield rest.sure_if(_is_one_game(statement, given) and not statement.in_sentence(own))


def _from_chance_and_payout(statement: Statement, formula: str) -> Iterator[Computation]:
    win, payout = _stated_before(statement, _WIN), _stated_before(statement, _PAYOUT)
    if win is None or payout is None or game_of(statement) not in (None, Game.OTHER):
        return
    odds = payout.mention.value
    assert odds is not None
    answer = Computation(formula, "house-edge", how=f"on a chance of {win} that pays {payout}")
    answer = answer.given(win=win, odds=odds, push=0)
    # A rounded chance is multiplied by the payout, so only a fraction fixes the edge.
    is_exact = win.mention.is_a(Tag.FRACTION, Tag.FREQUENCY) or "." not in str(win)
    is_plain = _is_one_game(statement, win) and not statement.topic_has(_MORE_THAN_WIN_OR_LOSE)
    yield answer.sure_if(is_exact and is_plain and statement.sentence_has(_HOUSE))
    if odds > 1:
        yield answer.also(formula, "if the payout includes the stake", Standing.DOUBT).given(odds=odds - 1)


def _has_givens(statement: Statement) -> bool:
    return any(_stated_before(statement, test) for test in (is_an_edge, is_an_rtp, _PAYOUT))


def _asks_for_an_edge(statement: Statement) -> bool:
    return is_an_edge(statement) and _has_givens(statement)


def _asks_for_a_return(statement: Statement) -> bool:
    return is_an_rtp(statement) and _has_givens(statement)


@quantity("the house edge", (Tag.PERCENT,), NAMES_THE_EDGE, "the wager", about=_asks_for_an_edge)
def edge_of_a_wager(statement: Statement) -> Iterator[Computation]:
    yield from _rest_of_the_stake(statement, is_an_rtp, is_an_edge, "a return")
    yield from _from_chance_and_payout(statement, "house_edge")


@quantity("the return to the player", (Tag.PERCENT,), NAMES_THE_RETURN, "the wager", about=_asks_for_a_return)
def return_of_a_wager(statement: Statement) -> Iterator[Computation]:
    yield from _rest_of_the_stake(statement, is_an_edge, is_an_rtp, "an edge")
    yield from _from_chance_and_payout(statement, "rtp")


def _follows_a_return(statement: Statement) -> bool:
    return _is_of_all_stakes(statement) and _stated_before(statement, is_an_rtp) is not None


@quantity("the house edge", (Tag.PERCENT,), _KEPT, about=_follows_a_return, may_be_a_share=True)
def share_that_is_kept(statement: Statement) -> Iterator[Computation]:
    return _rest_of_the_stake(statement, is_an_rtp, is_an_edge, "a return")


def _follows_an_edge(statement: Statement) -> bool:
    """A small share that is given back is a rebate."""
    return (
        2 * statement.value > 1
        and _is_of_all_stakes(statement)
        and _stated_before(statement, is_an_edge) is not None
    )


@quantity(
    "the return to the player", (Tag.PERCENT,), _GIVEN_BACK, about=_follows_an_edge, may_be_a_share=True
)
def share_that_is_given_back(statement: Statement) -> Iterator[Computation]:
    return _rest_of_the_stake(statement, is_an_edge, is_an_rtp, "an edge")
