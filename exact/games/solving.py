"""Solve a game in fractions. Floats propose which options are played, and best responses prove the result."""

from fractions import Fraction
from typing import NamedTuple

from exact.games.best_response import is_equilibrium
from exact.games.indifference import pattern_of, plan_with
from exact.games.linear_program import exact_plan, program_for, rough_plan
from exact.games.sequence_form import FIRST, PLAYERS, SECOND, SequenceForm

_ROUNDING_ERROR = 1e-9  # In a rough plan, for a game whose largest payoff is 1.


class SolvedGame(NamedTuple):
    """The first player's EV at equilibrium, and a plan for each player that guarantees it."""

    value: Fraction
    plans: tuple[list[Fraction], list[Fraction]]


def solve(form: SequenceForm) -> SolvedGame:
    """An equilibrium of a game whose payoffs are whole numbers or fractions.

    >>> from exact.games.sequence_form import Decision
    >>> heads_or_tails = [Decision(0, (1, 2))]
    >>> payoffs = {(1, 1): 2, (1, 2): -1, (2, 1): -1, (2, 2): 1}
    >>> solve(SequenceForm((heads_or_tails, heads_or_tails), payoffs)).value
    Fraction(1, 5)
    """
    rough = _in_floats(form)
    first, second = (_proposed_plan(form, rough, player) for player in PLAYERS)
    if not first or not second or not is_equilibrium(form, first, second):
        first, second = exact_plan(program_for(form, FIRST)), exact_plan(program_for(form, SECOND))
        assert is_equilibrium(form, first, second)
    return SolvedGame(Fraction(form.value(first, second)), (first, second))


def _in_floats(form: SequenceForm) -> SequenceForm:
    """The same game in floats, scaled so that its largest payoff is 1."""
    largest = max(map(abs, form.payoffs.values()), default=0) or 1
    return SequenceForm(form.decisions, {pair: float(gain / largest) for pair, gain in form.payoffs.items()})


def _proposed_plan(form: SequenceForm, rough: SequenceForm, player: int) -> list[Fraction] | None:
    example = rough_plan(program_for(rough, player))
    if example is None:
        return None
    plan, _ = plan_with(form, pattern_of(rough, player, example, _ROUNDING_ERROR), Fraction(1))
    return plan
