"""A model's result, or a break-even, over a grid of values."""

import re
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import product
from math import prod
from typing import TypeAlias

from derivations.algebra import solving
from derivations.algebra.conditions import Condition, defined
from derivations.algebra.deadline import deadline
from derivations.algebra.numeric import Point, Undecided, Undefined, value_at
from derivations.algebra.rationals import sympy_number
from derivations.algebra.symbols import Variable
from derivations.modelling.derivation import Derivation
from derivations.modelling.grid import Cell, Grid
from exact.errors import InputError, LimitError, quoted
from exact.numbers import Number, rational

MOST_CELLS = 100_000
Axes: TypeAlias = Mapping[str, str | Iterable[Number]]


def axis_values(name: str, given: str | Iterable[Number]) -> list[Fraction]:
    """Values from a list, or from START:STOP:STEP with STOP included.

    >>> list(map(str, axis_values("fe", "0:50%:1/4, 0.9")))
    ['0', '1/4', '1/2', '9/10']
    """
    values: list[Fraction] = []
    for item in re.split("[,;]", given.strip().rstrip(",;")) if isinstance(given, str) else given:
        if not (isinstance(item, str) and ":" in item):
            values.append(rational(item, name))
        else:
            start, stop, step, *extra = [*(rational(part, name) for part in item.split(":")), Fraction(1)]
            if len(extra) > 1 or not step or (stop - start) * step < 0:
                raise InputError(
                    f"{name}: {quoted(item)} needs START:STOP:STEP, with a step that leads to STOP"
                )
            values += (start + i * step for i in range(min((stop - start) // step, MOST_CELLS) + 1))
        if len(values) > MOST_CELLS:
            raise LimitError(f"{name} takes more values than the limit of {MOST_CELLS:,} cells in a table")
    if not values:
        raise InputError(f"{name} is given no values to vary over")
    return list(dict.fromkeys(values))


def tabulate(d: Derivation, vary: Axes) -> Grid:
    model = d.model
    axes = {model.symbol(name): axis_values(name, values) for name, values in vary.items()}
    if not axes or len(axes) < len(vary):
        raise InputError("vary each symbol once, and at least one, as in --vary bet=1,2,3")
    if (size := prod(map(len, axes.values()))) > MOST_CELLS:
        raise LimitError(f"{size:,} cells are past the limit of {MOST_CELLS:,} in a table")
    for axis, values in axes.items():
        if axis in d.values or axis == d.unknown:
            raise InputError(
                f"{axis.name} cannot vary: it is {'solved for' if axis == d.unknown else 'fixed'}"
            )
        if (stray := next((x for x in values if x not in axis.domain), None)) is not None:
            raise InputError(
                f"{axis.name} = {stray} is outside its domain, {axis.domain.describe(axis.name)}"
            )
    if loose := (d.result - d.target).free_symbols - set(axes) - {d.unknown}:
        names = sorted(map(str, loose))
        raise InputError(f"no value for {', '.join(names)}; fix or vary each, as in --at {names[0]}=1")
    return grid_of(d, axes)


def grid_of(d: Derivation, axes: Mapping[Variable, Sequence[Fraction]]) -> Grid:
    conditions = [c for c in d.conditions if c.symbols <= set(axes)]
    with deadline(5 + prod(map(len, axes.values())) / 500):
        cells = [_cell(d, conditions, dict(zip(axes, xs, strict=True))) for xs in product(*axes.values())]
    return Grid(d, axes, cells)


def _cell(d: Derivation, conditions: Sequence[Condition], point: Point) -> Cell:
    at = tuple(point.values())
    try:
        if not all(condition.holds_at(point) for condition in conditions):
            return Cell(at, None, "impossible")
        if d.unknown is None:
            return Cell(at, value_at(d.result, point))
        found = []
        for solution in d.solutions:
            if all(c.holds_at(point) for c in (*solution.when, *solution.inside, *defined(solution.root))):
                found.append(Cell(at, value_at(solution.root, point), solution.relation or "touches"))
        if found:
            return found[0] if len(found) == 1 else Cell(at, None, "several")
        return _without_general_root(d, point)
    except (Undefined, Undecided):
        return Cell(at, None, "undefined")


def _without_general_root(d: Derivation, point: Point) -> Cell:
    """Mostly there is no root. On the boundary between two cases, the cell is solved by itself."""
    at, words = tuple(point.values()), {">": "always", "<": "never", "=": "never"}
    for region in d.one_sided:
        if all(condition.holds_at(point) for condition in region.when):
            return Cell(at, None, words[region.relation])
    gap = value_at(d.result - d.target, point)
    given = [
        c.at({s: sympy_number(x) for s, x in point.items()}) for c in d.conditions if d.unknown in c.symbols
    ]
    if len(cases := solving.cases(gap, d.unknown, given)) == 1:
        return Cell(at, cases[0].root.value, cases[0].relation or "touches")
    regions = solving.one_sided(gap, d.unknown, given)
    return Cell(at, None, "several" if cases else words[regions[0].relation] if regions else "no root")
