"""What a formula does as x comes near an end of its range, a pole or a border, without getting there.

Very near the place, a quotient of polynomials is ruled by the first term of each that is not 0. Which term that
is may depend on the other symbols. It is looked up at one sample of them, and comes with the conditions under which
it stays so.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import sympy as sp

from derivations.algebra.conditions import SIGNS, Condition
from derivations.algebra.constants import sign
from derivations.algebra.errors import Undecided
from derivations.algebra.numeric import Point, substituted, value_at
from derivations.algebra.safe_sympy import factored

_DISTANCE = sp.Dummy("distance", positive=True)
RELATION_OF_SIGN = {-1: "<", 0: "=", 1: ">"}


class Approach(NamedTuple):
    """A way for x to come near a place, which may be infinite. `side` is -1 from below, and 1 from above."""

    place: sp.Expr
    side: int

    @property
    def is_endless(self) -> bool:
        return self.place in (sp.oo, -sp.oo)


class _Term(NamedTuple):
    """coefficient*distance^order, which rules a formula near a place wherever `when` holds."""

    coefficient: sp.Expr
    order: int
    when: list[Condition]


@lru_cache(maxsize=1024)  # Each sample asks again.
def _top_and_bottom(formula: sp.Expr, x: sp.Symbol, approach: Approach) -> list[sp.Poly]:
    """The formula as a quotient of two polynomials in the distance from the place."""
    if not formula.is_rational_function(x):
        raise Undecided("only the limit of a quotient of polynomials is worked out")
    nearby = -approach.side / _DISTANCE if approach.is_endless else approach.place + approach.side * _DISTANCE
    return [sp.Poly(part, _DISTANCE) for part in sp.fraction(sp.together(substituted(formula, {x: nearby})))]


def _ruling_term(formula: sp.Expr, x: sp.Symbol, approach: Approach, sample: Point) -> _Term:
    top, bottom = (_first_term(part, sample) for part in _top_and_bottom(formula, x, approach))
    if bottom.coefficient == 0:
        raise Undecided("the formula has no value near this place")
    return _Term(top.coefficient / bottom.coefficient, top.order - bottom.order, top.when + bottom.when)


def _first_term(polynomial: sp.Poly, sample: Point) -> _Term:
    when = []
    for (order,), coefficient in reversed(polynomial.terms()):
        its_sign = sign(value_at(coefficient, sample))
        when.append(Condition(coefficient, RELATION_OF_SIGN[its_sign]))
        if its_sign != 0:
            return _Term(coefficient, order, when)
    return _Term(sp.S.Zero, 0, when)


def hold_nearby(
    conditions: Sequence[Condition], x: sp.Symbol, approach: Approach, sample: Point
) -> list[Condition] | None:
    """What makes some conditions hold at every x near the place. None if at the sample they do not."""
    when = []
    for condition in conditions:
        if x not in condition.symbols:
            if not condition.holds_at(sample):
                return None
            when.append(condition)
            continue
        term = _ruling_term(condition.gap, x, approach, sample)
        if sign(value_at(term.coefficient, sample)) not in SIGNS[condition.relation]:
            return None
        when += term.when
    return when


def limit(
    formula: sp.Expr, x: sp.Symbol, approach: Approach, sample: Point
) -> tuple[sp.Expr, list[Condition]]:
    """The limit of a quotient of polynomials, which may be infinite, and the conditions under which it is that."""
    term = _ruling_term(formula, x, approach, sample)
    if term.order < 0 and term.coefficient != 0:
        return sign(value_at(term.coefficient, sample)) * sp.oo, term.when
    return (factored(term.coefficient) if term.order == 0 else sp.S.Zero), term.when
