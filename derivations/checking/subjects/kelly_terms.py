"""The steps around a Kelly stake: the terms of its formula, and a share of the bankroll in money."""

from collections.abc import Iterator
from itertools import product

from derivations.checking.figures import printed_number
from derivations.checking.statements.cues import Cues
from derivations.checking.statements.mentions import Tag
from derivations.checking.statements.prices import WagerPrice, is_a_price
from derivations.checking.statements.quantities import Computation, Standing, quantity
from derivations.checking.statements.situation import ANY_PERCENTAGE, Role, Statement, Test
from derivations.checking.subjects.staking import BANKROLL, KELLY
from derivations.checking.subjects.wagers import (
    Choice,
    choices,
    if_rounded_on_the_way,
    is_a_true_chance,
    resting_on,
    size_of,
)

_A_THIRD_RESULT = Cues("PUSHING/draw/blackjack", "r =")
_Q = Role((Tag.CHANCE,), Cues("q #"))
_Q_IS_FOR_LOSING = KELLY | Cues("q … lose/loss/failure")
_FARTHEST_P = 3


def _is_in_a_kelly_example(statement: Statement) -> bool:
    return bool(statement.article.count(KELLY)) and statement.mention.worked is None


def _is_q(statement: Statement) -> bool:
    is_for_losing = bool(statement.article.count(_Q_IS_FOR_LOSING)) and statement.mention.worked is None
    return is_for_losing and bool(_chances_of_winning(statement))


def _just_before(statement: Statement, test: Test) -> list[Statement]:
    """The givens of the last few sentences, the latest first, whatever example they belong to."""
    numbers = range(statement.number - 1, max(-1, statement.number - 1 - _FARTHEST_P), -1)
    return [each for number in numbers for each in reversed(statement.article.found(test, number))]


def _chances_of_winning(q: Statement) -> list[Choice]:
    """A line that starts with "q" passes for a new question, but goes on from a p just above it or in its list."""
    above = [
        Choice(p, Standing.SURE)
        for p in _just_before(q, _is_given_to_p)[:1]
        if p.number == q.number - 1 or p.sentence.list_number == q.sentence.list_number > 0
    ]
    return choices(q, _is_a_p) or above


def _is_a_p(statement: Statement) -> bool:
    return _is_given_to_p(statement) or (is_a_true_chance(statement) and not _Q(statement))


def _is_given_to_p(statement: Statement) -> bool:
    """The words that bring in a list may stand between the p of an item and its sign."""
    own = [
        word
        for at, word in enumerate(statement.sentence.mentions[: statement.at])
        if at in statement.sentence.own
    ]
    return 0 < statement.value < 1 and [str(word) for word in own[-2:]] in (["p", "="], ["p", "≈"])


def _is_of_its_example(p: Statement, q: Statement) -> bool:
    """Is a p in the sentence of a q, or just before it with no other q that it went with?"""
    if p.number == q.number:
        return True
    has_had_its_q = any(each.number >= p.number for each in _just_before(q, _Q))
    return q.number - p.number <= _FARTHEST_P and not has_had_its_q


@quantity("the chance of losing", (Tag.CHANCE,), Cues("q #"), "the chance of winning", about=_is_q)
def q_from_p(statement: Statement) -> Iterator[Computation]:
    for p in _chances_of_winning(statement):
        q = Computation("1 - p", how=f"where that of winning is {p.given}").given(p=p.given)
        if not _is_given_to_p(p.given):
            q = resting_on(q, p)
        q = q.sure_if(_is_of_its_example(p.given, statement) and not statement.section_has(_A_THIRD_RESULT))
        yield q
        if printed := printed_number(p.given.mention.node):
            yield from if_rounded_on_the_way(q, printed.unit / 2)


def _is_b(statement: Statement) -> bool:
    return _is_in_a_kelly_example(statement) and statement.given(is_a_price) is not None


@quantity("the net odds", (Tag.NUMBER,), Cues("b = #", "net odds [b] #"), "the odds", about=_is_b)
def net_odds(statement: Statement) -> Iterator[Computation]:
    for odds in choices(statement, is_a_price):
        price = WagerPrice.of(odds.given)
        net = resting_on(price.answer("fractional"), odds).sure_if(odds.given.position < statement.position)
        yield net
        yield from if_rounded_on_the_way(net, size_of(statement) / 100)
        if net.standing is Standing.SURE:
            yield net.also("decimal", "if the stake is included", Standing.DOUBT)


_A_SHARE_BET = Role(
    (Tag.PERCENT,),
    Cues("bet/stake/wager/risk/kelly … # [current/total] bankroll/bank/roll", "kelly [stake/fraction/bet] #"),
)
_IN_MONEY = Cues(
    "MONEY bankroll/bank , [mean/bet/stake/wager/risk] [bet/stake] #",
    "bankroll/bank MONEY , [mean/bet/stake/wager/risk] [bet/stake] #",
)
_OF_ANOTHER_SIZE = Cues(
    "half/quarter/third/fractional/cap/maximum/minimum/lose/loss/win/after/FRACTION/MULTIPLE"
)


def _follows_a_share(statement: Statement) -> bool:
    return statement.given(_A_SHARE_BET) is not None


@quantity("the stake", (Tag.MONEY,), _IN_MONEY, "the bankroll and the share of it", about=_follows_a_share)
def share_of_the_bankroll(statement: Statement) -> Iterator[Computation]:
    """The money that a share comes to, as in "Bet 5% of your bankroll. With a $400 bankroll, that is $20"."""
    for share, bankroll in product(choices(statement, _A_SHARE_BET), statement.in_sentence(BANKROLL)):
        stake = Computation("share*bankroll", how=f"of {share.given} of a bankroll of {bankroll}")
        is_just_before = statement.number - share.given.number == 1 and not statement.sentence.table
        is_alone = len(statement.article.found(ANY_PERCENTAGE, share.given.number)) == 1
        stake = stake.given(share=share.given, bankroll=bankroll)
        is_scaled = _OF_ANOTHER_SIZE.found_in(statement.sentence.mentions, share.given.after)
        stake = stake.sure_if(is_just_before and is_alone and not is_scaled)
        yield stake
        yield from if_rounded_on_the_way(stake, size_of(statement) / 20)
