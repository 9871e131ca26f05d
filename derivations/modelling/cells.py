"""One cell of a table: a model's result, or a break-even, at one point."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

import sympy as sp

from derivations.algebra import solving
from derivations.algebra.conditions import Condition, defined
from derivations.algebra.errors import Undecided, Undefined
from derivations.algebra.numeric import Point, approximation, value_at
from derivations.algebra.rationals import sympy_number
from derivations.algebra.symbols import Variable
from derivations.modelling.answer import Answer

# Where there is no root, is the result above its target?
_ALWAYS_OR_NEVER = {">": "always", "<": "never", "=": "never"}


@dataclass(frozen=True)
class Cell:
    """A value in a table.

    Attributes:
        point: The value of each symbol that varies.
        value: The result or the break-even there, or None if there is none.
        note: Beside a break-even, ">" or "<" for the side of it on which the result exceeds its target, or
            else "touches". With no value, the reason: "impossible", "undefined", "several", "no root", or
            "always" or "never" for a result that is or is not above its target throughout.
    """

    point: tuple[Fraction, ...]
    value: sp.Expr | None
    note: str = ""

    @property
    def number(self) -> Fraction | None:
        """The value as a fraction, which is good to 40 digits if the value is irrational."""
        return None if self.value is None else approximation(self.value)


def cell_at(point: Point, answer: Answer, conditions: Sequence[Condition]) -> Cell:
    """The cell for a point. `conditions` are those of the answer that the point alone decides."""
    try:
        if not _all_hold(conditions, point):
            return _cell(point, None, "impossible")
        if answer.unknown is None:
            return _cell(point, value_at(answer.result, point))
        return _break_even(point, answer, answer.unknown)
    except (Undefined, Undecided):
        return _cell(point, None, "undefined")


def _cell(point: Point, value: sp.Expr | None, note: str = "") -> Cell:
    return Cell(tuple(point.values()), value, note)


def _all_hold(conditions: Sequence[Condition], point: Point) -> bool:
    return all(condition.holds_at(point) for condition in conditions)


def _break_even(point: Point, answer: Answer, unknown: Variable) -> Cell:
    """The break-even at a point, from whichever of the answer's cases holds there."""
    solutions = [
        solution
        for solution in answer.solutions
        if _all_hold([*solution.when, *solution.inside, *defined(solution.root)], point)
    ]
    if len(solutions) > 1:
        return _cell(point, None, "several")
    if solutions:
        return _cell(point, value_at(solutions[0].root, point), solutions[0].relation or "touches")
    for case in answer.one_sided:
        if _all_hold(case.when, point):
            return _cell(point, None, _ALWAYS_OR_NEVER[case.relation])
    return _solved_by_itself(point, answer, unknown)


def _solved_by_itself(point: Point, answer: Answer, unknown: Variable) -> Cell:
    """The break-even at a point that no case covers, such as one on the boundary between two."""
    gap = value_at(answer.result - answer.target, point)
    values = {variable: sympy_number(value) for variable, value in point.items()}
    given = [condition.at(values) for condition in answer.conditions if unknown in condition.symbols]
    cases = solving.cases(gap, unknown, given)
    if len(cases) > 1:
        return _cell(point, None, "several")
    if cases:
        return _cell(point, cases[0].root.value, cases[0].relation or "touches")
    one_sided = solving.one_sided(gap, unknown, given)
    return _cell(point, None, _ALWAYS_OR_NEVER[one_sided[0].relation] if one_sided else "no root")
