"""Solve a game in fractions. Floats propose which options are played, and best responses prove the result."""

from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from exact.games.best_response import proved_value
from exact.games.indifference import pattern_of, plan_with
from exact.games.linear_program import exact_plan, program_for, rough_plan
from exact.games.sequence_form import PLAYERS, SequenceForm, in_whole_numbers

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
    numerators, denominator = in_whole_numbers(form.payoffs.values())
    form = SequenceForm(form.decisions, dict(zip(form.payoffs, numerators, strict=True)))
    rough = _in_floats(form)
    first, second = (_proposed_plan(form, rough, player) for player in PLAYERS)
    value = proved_value(form, first, second)
    if value is None:
        # Floats could not tell some payoffs apart.
        first, second = (exact_plan(program_for(form, player)) or [] for player in PLAYERS)
        value = proved_value(form, first, second)
        assert value is not None
    return SolvedGame(value / denominator, (first, second))


def is_the_only_frequency(form: SequenceForm, player: int, option: int, frequency: Fraction) -> bool:
    """Does every equilibrium that comes to an option's decision take it just so often?"""
    parent = next(decision.parent for decision in form.decisions[player] if option in decision.options)
    program = program_for(form, player)
    for direction in (1, -1):
        most_astray = {option: direction, parent: -direction * frequency}
        plan = exact_plan(replace(program, objectives=[program.objectives[0], most_astray]))
        if plan is None or plan[option] != frequency * plan[parent]:
            return False
    return True


def _in_floats(form: SequenceForm) -> SequenceForm:
    """The same game in floats, scaled so that its largest payoff is 1."""
    largest = max(map(abs, form.payoffs.values()), default=0) or 1
    return SequenceForm(form.decisions, {pair: gain / largest for pair, gain in form.payoffs.items()})


def _proposed_plan(form: SequenceForm, rough: SequenceForm, player: int) -> list[Fraction]:
    """The exact plan that is shaped like the best one in floats. It may be wrong, and so needs proof."""
    example = rough_plan(program_for(rough, player))
    if example is None:
        return form.random_plan(player)
    plan, _ = plan_with(form, pattern_of(rough, player, example, _ROUNDING_ERROR), Fraction(1))
    return plan
