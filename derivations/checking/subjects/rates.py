"""A rate, a count and what they come to: "at $25 an hour, 40 hours earn $1,000". The units say how they combine."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations

from derivations.checking.statements.blinds import blinds_before
from derivations.checking.statements.cues import Cues
from derivations.checking.statements.mentions import Tag
from derivations.checking.statements.quantities import Computation, Standing, quantity
from derivations.checking.statements.situation import ANY_FIGURE, Role, Statement, remembered
from derivations.checking.statements.units import BIG_BLINDS, CASH, EACH, UnitOfFigure, measure_of

_A_RESULT = Cues(
    "is/=/≈/→/or/mean/equal/come-to/work-out-to/add-up-to/total/pool/pot #",
    "earn/make/win/lose/cost/put #",
    "give/get/have/see/play # hands/spins/bets/hours/buy-ins/buyins/tickets/big-blinds/each",
)
_THE_HUNDRED = Role((Tag.WHOLE,), Cues("per// #"))
_WON_OR_LOST = Cues("win/lose/loss/cost/earn/make/profit/ev/expect/down/up/return/pay/swing/bankroll/bring")
_NOT_ALL_OF_IT = Cues(
    "but/only/might/could/can/instead/than/least/most/up-to/rake/fee/minus/plus/extra/double/martingale",
    "guarantee/guaranteed/first/top/winner/deviation/variance/sd/should/recommend/blinds-are/already/both/OPERAND",
)


@remembered
def _givens(statement: Statement) -> list[Statement]:
    """The other figures of its sentence. One of them may follow it, as in "or $600 over 40 hours"."""
    figures = statement.in_sentence(ANY_FIGURE)
    return [each for each in figures if not (_THE_HUNDRED(each) and each.value == 100)]


def _is_one_of_three(statement: Statement) -> bool:
    """Is it the only result in a sentence with two givens? The blinds count as one."""
    givens = _givens(statement)
    if statement.sentence.table or statement.mention.worked or not 2 <= len(givens) <= 3:
        return False
    later = [each for each in givens if each.at > statement.at]
    if statement.value in {each.value for each in givens}:
        return False  # It may only say a given again.
    return len(later) < 2 and not any(each.says(_A_RESULT) for each in later)


def _formula(result: UnitOfFigure, a: UnitOfFigure, b: UnitOfFigure) -> str:
    """How two givens make a result of some measure, or nothing if their units do not allow it."""
    if a.is_a_rate_for(b) and result == UnitOfFigure(a.unit, b.per):
        return "a*b" if a.how_many == 1 else f"a*b/{a.how_many}"
    if not a.per and not b.per and result.unit == a.unit and result.is_a_rate_for(b):
        return "a/b" if result.how_many == 1 else f"{result.how_many}*a/b"
    if not a.per and a.unit == b.unit and not result.per and b.is_a_rate_for(result):
        return "a/b" if b.how_many == 1 else f"{b.how_many}*a/b"
    return ""


def _is_a_stake(figure: Statement) -> bool:
    """Cash for each bet is what is staked, unless the words before it say that it is won or lost."""
    measure = measure_of(figure)
    is_cash_for_a_bet = measure is not None and measure.unit == CASH and measure.per in ("hands", EACH)
    return is_cash_for_a_bet and not _WON_OR_LOST.found_in(figure.before[:3][::-1])


def _is_another_kind_of_cash(statement: Statement, givens: list[Statement]) -> bool:
    """Stakes add up to what is staked, and not to what is won or lost."""
    amounts = [each for each in (statement, *givens) if each.mention.is_a(Tag.MONEY)]
    is_a_count = not statement.mention.is_a(Tag.MONEY)
    words = _WON_OR_LOST.found_in(statement.after if is_a_count else statement.sentence.mentions)
    return any(map(_is_a_stake, amounts)) and words


@quantity("what a rate comes to", (Tag.AMOUNT,), _A_RESULT, about=_is_one_of_three, is_arithmetic=True)
def by_the_units(statement: Statement) -> Iterator[Computation]:
    result, givens = measure_of(statement), _givens(statement)
    if result is None or not all(each.value > 0 for each in (statement, *givens)):
        return
    is_sure = not statement.sentence_has(_NOT_ALL_OF_IT) and not _is_another_kind_of_cash(statement, givens)
    for answer in _from_two(result, givens) if len(givens) == 2 else _in_cash(statement, result, givens):
        yield answer.sure_if(is_sure)
        yield replace(answer, how="roughly", standing=Standing.DOUBT, tolerance=statement.value / 10)


def _from_two(result: UnitOfFigure, givens: list[Statement]) -> Iterator[Computation]:
    for a, b in permutations(givens):
        first, second = measure_of(a), measure_of(b)
        if first and second and (formula := _formula(result, first, second)):
            yield Computation(formula, how=f"for {a} and {b}").given(a=a, b=b)


def _in_cash(statement: Statement, result: UnitOfFigure, givens: list[Statement]) -> Iterator[Computation]:
    """A rate in big blinds as cash, at the blinds that the sentence gives."""
    blinds = blinds_before(statement)
    if blinds and blinds.big in givens and result.unit == CASH:
        for rate in givens:
            if measure_of(rate) == result._replace(unit=BIG_BLINDS):
                cash = Computation("rate*blind", how=f"for {rate} at a big blind of {blinds.big}")
                yield cash.given(rate=rate, blind=blinds.big)
