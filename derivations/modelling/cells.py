"""One cell of a table: a model's result, or a break-even, at one point."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

import sympy as sp

from derivations.algebra.conditions import Condition, all_hold_at, where_defined
from derivations.algebra.constants import approximation
from derivations.algebra.crossings import Crossing
from derivations.algebra.errors import EmptyDomain, Undecided, Undefined
from derivations.algebra.numeric import Point, substituted, value_at
from derivations.algebra.rationals import fraction, sympy_number
from derivations.algebra.symbols import Variable
from derivations.modelling.answer import Answer, Solution
from derivations.modelling.break_even import solved

# Where there is no root, is the result above its target?
_ALWAYS_OR_NEVER = {">": "always", "<": "never", "=": "never"}


@dataclass(frozen=True)
class Cell:
    """A value in a table.

    Attributes:
        point: The value of each name that varies. A hand or a range is text.
        value: The result or the break-even there, or None if there is none.
        note: Beside a break-even, ">" or "<" for the side of it on which the result exceeds its target, or
            else "touches" or "side unknown". With no value, the reason: "impossible", "undefined", "several",
            "unsolved", "no root", or "always" or "never" for a result that is or is not above its target throughout.
            Beside the value of a counted unknown, ">=" or "<=" for the values tried at which the target is reached.
        reason: If a count refused the point, its message.
    """

    point: tuple[Fraction | str, ...]
    value: sp.Expr | None
    note: str = ""
    reason: str = ""

    @property
    def number(self) -> Fraction | None:
        """The value as a fraction, which is good to 40 digits if the value is irrational."""
        return None if self.value is None else approximation(self.value)

    @property
    def rational(self) -> Fraction | None:
        """The value as a fraction, if it is exactly one."""
        return fraction(self.value) if self.value is not None and self.value.is_Rational else None


def cell_at(point: Point, answer: Answer, conditions: Sequence[Condition]) -> Cell:
    """The cell for a point. `conditions` are those of the answer that the point alone decides."""
    try:
        if not all_hold_at(conditions, point):
            return _cell(point, None, "impossible")
        if answer.unknown is None:
            return _cell(point, value_at(answer.result, point))
        needs = [need for need in where_defined(answer.result) if answer.unknown not in need.symbols]
        if not all_hold_at(needs, point):
            return _cell(point, None, "undefined")
        return _break_even(point, answer, answer.unknown)
    except (Undefined, EmptyDomain):
        return _cell(point, None, "undefined")
    except Undecided:
        return _cell(point, None, "unsolved")


def _cell(point: Point, value: sp.Expr | None, note: str = "") -> Cell:
    return Cell(tuple(point.values()), value, note)


def _break_even(point: Point, answer: Answer, unknown: Variable) -> Cell:
    """The break-even at a point, from whichever of the answer's cases holds there."""
    unlisted = [*answer.intervals, *(case.when for case in answer.open_cases)]
    if not any(all_hold_at([c for c in when if unknown not in c.symbols], point) for when in unlisted):
        cell = _from_cases(point, answer)
        if cell is not None:
            return cell
    # No case covers the point, as on the boundary between two. So it is solved by itself.
    values = {variable: sympy_number(value) for variable, value in point.items()}
    at_point = replace(
        answer,
        values={variable: substituted(value, values) for variable, value in answer.values.items()} | values,
        conditions=tuple(c.at(values) for c in answer.conditions if unknown in c.symbols),
    )
    if at_point.filled(answer.model[answer.name]) is None:
        return _cell(point, None, "undefined")
    alone = solved(at_point, unknown, substituted(answer.target, values), with_general_formulas=False)
    if alone.intervals:
        return _cell(point, None, "several")
    if alone.open_cases:
        return _cell(point, None, "unsolved")
    return _from_cases(point, alone) or _cell(point, None, "no root")


def _from_cases(point: Point, answer: Answer) -> Cell | None:
    solutions = [
        solution
        for solution in answer.solutions
        if all_hold_at([*solution.when, *solution.inside, *where_defined(solution.root)], point)
    ]
    if len({solution.root for solution in solutions}) > 1:
        return _cell(point, None, "several")
    if solutions:
        return _cell(point, value_at(solutions[0].root, point), _side_note(solutions[0]))
    for case in answer.one_sided:
        if all_hold_at(case.when, point):
            return _cell(point, None, _ALWAYS_OR_NEVER[case.relation])
    return None


def _side_note(solution: Solution) -> str:
    if solution.crossing is Crossing.UNKNOWN:
        return "side unknown"
    return solution.relation or "touches"
