"""An EV or a rate that a sum has just worked out, said again in words."""

from collections.abc import Iterator
from dataclasses import replace

from derivations.checking.statements.cues import Cues
from derivations.checking.statements.mentions import Tag
from derivations.checking.statements.quantities import Computation, Standing, quantity
from derivations.checking.statements.situation import ANY_FIGURE, Role, Statement
from derivations.language import tree

_ON_AVERAGE = "average/expect/expectation/long-run/per/each/every"
_MAKING = "win/lose/gain/loss/profit/make/earn/cost/worth/average/net/return/yield"
_ASKS = Cues(
    f"{_ON_AVERAGE} … {_MAKING} #",
    f"{_MAKING} # … {_ON_AVERAGE}",
    "positive/negative # ev/expected/expectation",
    "ev/expected-value/expectation #",
    f"over/after WHOLE … {_MAKING} #",
)
_CALLED_AN_EV = Role((Tag.AMOUNT,), Cues("ev/e/expected/expectation … =/is #"))
_TIMES = Role(
    (Tag.WHOLE,), Cues("over/after/for/across # [such/these] bets/calls/times/flips/hands/spins/wagers/plays")
)
_THE_STAKE = Role((Tag.MONEY,), Cues("per/each/every/on # [bet/wager]"))
_ANOTHER_MEASURE = Cues(
    "hour/hourly/session/day/week/month/year/dollar/hundred/thousand/if/instead/without/more/less/than",
    "fold/total/difference/other/OPPONENT/house/casino/vs/FORMULA/OPERAND",
)
_SENTENCES_AFTER_ITS_SUM = 2


def _weighs_its_terms(worked: tree.Node) -> bool:
    """Is it like 0.5 × $15 − 0.5 × $10, in which every term has an amount of money and something more?"""
    worked = tree.bare(worked)
    terms = [tree.numerals_in(term) for term in worked.parts] if isinstance(worked, tree.Sum) else []
    return bool(terms) and all(len(term) > 1 and any(number.is_money for number in term) for term in terms)


def _is_a_worked_ev(statement: Statement) -> bool:
    worked = statement.mention.worked
    if worked is None or not statement.mention.is_a(Tag.AMOUNT):
        return False
    return _CALLED_AN_EV(statement) or _weighs_its_terms(worked)


def _ev_just_before(statement: Statement) -> Statement | None:
    ev = next(statement.earlier(_is_a_worked_ev), None)
    return ev if ev and statement.number - ev.number <= _SENTENCES_AFTER_ITS_SUM else None


def _has_new_givens(statement: Statement, ev: Statement) -> bool:
    """Has its sentence a figure other than the EV itself, the stake of its sum and the number of bets?"""
    assert ev.mention.worked
    in_the_sum = {number.value for number in tree.numerals_in(ev.mention.worked)}
    for figure in statement.in_sentence(ANY_FIGURE):
        is_its_stake = _THE_STAKE(figure) and figure.value in in_the_sum
        is_only_a_word = str(figure).isalpha()  # As in "on any one flip".
        is_the_ev_again = abs(figure.value) == abs(ev.value) or figure.mention.is_a(Tag.PERCENT)
        if not (is_its_stake or is_only_a_word or is_the_ev_again or _TIMES(figure)):
            return True
    return False


@quantity("the EV that was just worked out", (Tag.MONEY,), _ASKS, about=_ev_just_before, is_arithmetic=True)
def ev_in_words(statement: Statement) -> Iterator[Computation]:
    ev = _ev_just_before(statement)
    if ev is None or statement.mention.worked or _THE_STAKE(statement) or not statement.value:
        return
    has_one_ev = len({each.value for each in statement.earlier(_is_a_worked_ev)}) == 1
    is_the_same_bet = not _has_new_givens(statement, ev) and not statement.sentence_has(_ANOTHER_MEASURE)
    again = Computation("abs(ev)" if statement.value > 0 else "ev", how=f"as {ev}").given(ev=ev)
    again = again.sure_if(has_one_ev and is_the_same_bet)
    for times in statement.in_sentence(_TIMES):
        in_all = replace(again, formula=f"times*{again.formula}", how=f"{again.how}, {times} times")
        yield in_all.given(times=times)
        yield replace(
            in_all.given(times=times),
            how="roughly",
            standing=Standing.DOUBT,
            tolerance=abs(statement.value) / 20,
        )
    yield again


_RATES = ("juice", "vig", "edge", "roi", "overround", "margin", "hold", "rtp")
_WORKED_OUT_AS = {rate: Role((Tag.NUMBER, Tag.PERCENT), Cues(f"{rate} #")) for rate in _RATES}
_SAID_AS = {rate: Cues(f"{rate} #", f"# [house] {rate}") for rate in _RATES}
_ANY_RATE = "/".join(_RATES)
_ANOTHER_CASE = Cues(
    "but/if/instead/other/another/typical/typically/usually/most/than/compare/vs/each/per/half/total"
)


def _rate_just_before(statement: Statement) -> Statement | None:
    """The result of a sum in the sentence before, if it is given to the same word as the statement."""
    for rate, cues in _SAID_AS.items():
        result = next(statement.earlier(_WORKED_OUT_AS[rate]), None) if statement.says(cues) else None
        if (
            result
            and result.mention.worked
            and statement.number - result.number == 1
            and abs(result.value) < 1
        ):
            return result
    return None


@quantity(
    "the rate that was just worked out",
    (Tag.PERCENT,),
    Cues(f"{_ANY_RATE} #", f"# [house] {_ANY_RATE}"),
    about=_rate_just_before,
    is_arithmetic=True,
)
def rate_in_words(statement: Statement) -> Iterator[Computation]:
    rate = _rate_just_before(statement)
    if rate is None or statement.mention.worked:
        return
    again = Computation("abs(rate)" if statement.value > 0 else "rate", how=f"as {rate}").given(rate=rate)
    yield again.sure_if(not statement.in_sentence(ANY_FIGURE) and not statement.sentence_has(_ANOTHER_CASE))
    yield replace(again, how="roughly", standing=Standing.DOUBT, tolerance=abs(rate.value) / 10)
