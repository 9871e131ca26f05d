"""Does a formula rise with a symbol, fall with it, or stay the same?

A trend is a statement about every two values of the symbol. A slope decides it only where no gap in the domain
and no jump in the formula lies between them: 1/x falls on each side of 0, and yet 1/1 is more than 1/-1.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

import sympy as sp

from derivations.algebra.conditions import (
    MIRRORED,
    SIGNS,
    Condition,
    all_at,
    all_hold_at,
    divisors,
    where_defined,
)
from derivations.algebra.constants import sign
from derivations.algebra.errors import Undecided, Undefined
from derivations.algebra.numeric import Point, substituted, value_at
from derivations.algebra.prover import any_point, point_of_difference, possible, refuse_empty_domain, witness
from derivations.algebra.regions import simplified
from derivations.algebra.safe_sympy import factored
from derivations.algebra.signs import Proof, narrowing
from derivations.algebra.slopes import copy_of, never_slopes, slope_of
from derivations.algebra.symbols import domain_of, symbols_in

_SMALL_STEP = Fraction(1, 10**12)


class _Change(NamedTuple):
    """Evidence that a formula changes in some direction as x grows.

    Attributes:
        point: Where it does so, or else the first of two points between which it does.
        second_point: The second of them, as a value of x. It is None if the slope at `point` shows the change.
    """

    point: Point
    second_point: Point | None = None


@dataclass(frozen=True)
class _Course:
    """A formula as x runs through a domain."""

    formula: sp.Expr
    x: sp.Symbol
    domain: Sequence[Condition]

    @cached_property
    def slope(self) -> sp.Expr | None:
        try:
            return slope_of(self.formula, self.x)
        except Undecided:
            return None

    def change(self, relation: str) -> _Change | None:
        """Evidence that a later value is `relation` an earlier one, or None with a proof that there is none."""
        if not self.formula.has(self.x):
            return None
        if (point := self._sloping_point(relation)) is not None:
            return _Change(point)
        if never_slopes(self.formula, self.x, relation, self.domain):
            return None
        later_x = copy_of(self.x, "a later value")
        later = substituted(self.formula, {self.x: later_x})
        both_allowed = [
            Condition(self.x, "<", later_x),
            *self.domain,
            *all_at(self.domain, {self.x: later_x}),
        ]
        if relation == "!=":
            found = point_of_difference(later, self.formula, both_allowed)
        else:
            found = witness(Condition(later, relation, self.formula), *dict.fromkeys(both_allowed))
        if found is None:
            return None
        first = {variable: value for variable, value in found.items() if variable != later_x}
        return _Change(first, {self.x: found[later_x]})

    def _sloping_point(self, relation: str) -> Point | None:
        """A point where the slope is `relation` 0, and a small step confirms it. Finding none proves nothing."""
        if self.slope is None:
            return None
        with suppress(Undecided, Undefined):
            point = witness(Condition(self.slope, relation), *self.domain)
            if point is None:
                return None
            # A symbol that neither the slope nor the domain holds may have any value.
            here = {**any_point(symbols_in(self.formula)), **point}
            step = Fraction(1) if domain_of(self.x).whole else _SMALL_STEP
            ahead, behind = here | {self.x: here[self.x] + step}, here | {self.x: here[self.x] - step}
            if self._changes(here, ahead, relation) or self._changes(behind, here, relation):
                return point
        return None

    def _changes(self, earlier: Point, later: Point, relation: str) -> bool:
        for point in (earlier, later):
            if point[self.x] not in domain_of(self.x) or not all_hold_at(self.domain, point):
                return False
        rise = value_at(self.formula, later) - value_at(self.formula, earlier)
        return sign(rise) in SIGNS[relation]


def _course_and_proof(
    formula: sp.Expr, x: sp.Symbol, given: Sequence[Condition], needs: Sequence[Condition]
) -> tuple[_Course, Proof]:
    """A formula's course where it is defined, and the proof that will stand if nothing refutes the statement."""
    needs = [*needs, *where_defined(formula)]
    course = _Course(formula, x, list(dict.fromkeys([*given, *needs])))
    refuse_empty_domain(course.domain)
    return course, Proof("everywhere", slope=course.slope, defined_for=narrowing(needs, given))


def prove_trend(
    formula: sp.Expr,
    x: sp.Symbol,
    side: str,
    given: Sequence[Condition] = (),
    needs: Sequence[Condition] = (),
) -> Proof:
    """Decide where a formula rises or falls with x. It may be flat in places, but not throughout.

    Args:
        formula: The formula.
        x: The symbol that grows, while the others stay as they are.
        side: ">" if it is said to rise, and "<" if it is said to fall.
        given: What is assumed.
        needs: The conditions under which the formula, as it was written, has a value.
    """
    course, proof = _course_and_proof(formula, x, given, needs)
    right_way, wrong_way = course.change(side), course.change(MIRRORED[side])
    if wrong_way:
        proof = replace(proof, counterexample=wrong_way.point, second_point=wrong_way.second_point)
    if right_way is None:
        return replace(proof, holds="nowhere")
    if wrong_way is None:
        return proof
    if wrong_way.second_point:
        return replace(proof, holds="somewhere", when=_one_side_of_a_pole(course, side))
    right_slope = Condition(course.slope, side)
    if not possible(right_slope, *course.domain):
        # It goes the right way only across a gap, as 1/x rises across 0.
        return replace(proof, holds="nowhere")
    is_unbroken = never_slopes(formula, x, MIRRORED[side], [right_slope, *course.domain])
    when = simplified([right_slope], course.domain) or (right_slope,)
    return replace(proof, holds="somewhere", when=when, stretch_by_stretch=not is_unbroken)


def _one_side_of_a_pole(course: _Course, side: str) -> tuple[Condition, ...]:
    """A part of the domain, on one side of a zero divisor, on which the trend is proved. There may be none."""
    for divisor in divisors(factored(course.formula)):
        part = [Condition(divisor, "<"), *course.domain]
        if possible(*part) and never_slopes(course.formula, course.x, MIRRORED[side], part):
            return simplified(part[:1], course.domain)
    return ()


def prove_independence(
    formula: sp.Expr, x: sp.Symbol, given: Sequence[Condition] = (), needs: Sequence[Condition] = ()
) -> Proof:
    """Decide whether a formula stays the same as x changes. The parameters are those of `prove_trend`."""
    course, proof = _course_and_proof(formula, x, given, needs)
    change = course.change("!=")
    if change is None:
        return proof
    return replace(proof, holds="nowhere", counterexample=change.point, second_point=change.second_point)
