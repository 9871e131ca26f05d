"""Put the many conditions that make formulas an equilibrium into the few that bound their region."""

from collections.abc import Sequence
from typing import TypeAlias

import sympy as sp

from derivations.algebra.conditions import MIRRORED, Condition, all_hold_at
from derivations.algebra.numeric import Point, value_at
from derivations.algebra.pretty import pretty
from derivations.algebra.prover import proved
from derivations.algebra.regions import simplified
from derivations.algebra.symbols import symbols_in

Region: TypeAlias = tuple[Condition, ...]


def region_around(point: Point, needs: Sequence[Condition], given: Sequence[Condition]) -> Region:
    """Conditions that hold at the point, and from which all the needs are proved to follow."""
    needs = [need for need in dict.fromkeys(needs) if need.symbols and not proved(need, given)]
    by_factors = dict.fromkeys(part for need in needs for part in _factor_by_factor(need, point))
    short = [_solved_for_a_symbol(condition, given) for condition in simplified(list(by_factors), given)]
    if all_hold_at(short, point) and all(proved(need, [*short, *given]) for need in needs):
        return tuple(short)
    # Simplifying may lose a border, and this point lies on it.
    for need in reversed(needs):
        others = [other for other in needs if other != need]
        if proved(need, [*others, *given]):
            needs = others
    return tuple(needs)


def _factor_by_factor(need: Condition, point: Point) -> list[Condition]:
    """For a product that must not be below 0, that each factor keeps the sign which it has at the point."""
    if need.relation != ">=" or value_at(need.gap, point) == 0:
        return [need]
    _, factors = sp.factor_list(need.gap)
    return [
        Condition(factor, ">=" if value_at(factor, point) > 0 else "<=")
        for factor, power in factors
        if power % 2 == 1
    ]


def _solved_for_a_symbol(condition: Condition, given: Sequence[Condition]) -> Condition:
    """The same condition with one symbol alone on the left, if there is a way that divides by nothing doubtful."""
    forms = []
    for x in symbols_in(condition.gap):
        slope = sp.diff(condition.gap, x)
        if not slope.has(x):
            border = sp.cancel(x - condition.gap / slope)
            if proved(Condition(slope, ">"), given):
                forms.append(Condition(x, condition.relation, border))
            elif proved(Condition(slope, "<"), given):
                forms.append(Condition(x, MIRRORED[condition.relation], border))
    return min(forms, key=lambda form: len(pretty(form.right)), default=condition)
