"""See from signs alone that some conditions cannot all hold. That spares a call of z3."""

from collections.abc import Iterable, Mapping
from functools import lru_cache, reduce

import sympy as sp

from derivations.algebra.conditions import SIGNS, Condition
from derivations.algebra.constants import sign
from derivations.algebra.factoring import is_quotient_of_polynomials
from derivations.algebra.intervals import Interval, enclose
from derivations.algebra.symbols import domain_of

_ANY_SIGN = frozenset({-1, 0, 1})


def plainly_contradict(conditions: Iterable[Condition]) -> bool:
    """Do the conditions leave some formula no sign that it could have? If not, that proves nothing.

    >>> x, y = sp.symbols("x y")
    >>> plainly_contradict([Condition(x, ">", y), Condition(y, ">"), Condition((x - y) / y, "<=")])
    True
    """
    allowed: dict[sp.Expr, frozenset[int]] = {}
    for condition in conditions:
        for gap, signs in _allowed_by(condition):
            allowed[gap] = allowed.get(gap, _ANY_SIGN) & signs
    return not all(_possible_signs(gap, allowed) for gap in allowed)


@lru_cache(maxsize=4096)
def _allowed_by(condition: Condition) -> list[tuple[sp.Expr, frozenset[int]]]:
    """The signs that a condition and its symbols' domains allow its gap, and those of the gap's negative."""
    gap = condition.gap
    if not is_quotient_of_polynomials(gap):
        return []
    signs = _signs_on_the_domain(gap) & SIGNS[condition.relation]
    return [(gap, signs), (-gap, frozenset(-side for side in signs))]


def _signs_on_the_domain(gap: sp.Expr) -> frozenset[int]:
    """The signs within a polynomial's bounds, if each of its symbols has two ends."""
    ranges = {}
    for variable in gap.free_symbols:
        domain = domain_of(variable)
        if domain.low is None or domain.high is None:
            return _ANY_SIGN
        ranges[variable] = Interval(domain.low, domain.high)
    if not gap.is_polynomial():
        return _ANY_SIGN
    low, high = enclose(gap, ranges)
    signs = set(_ANY_SIGN)
    if low >= 0:
        signs.discard(-1)
    if high <= 0:
        signs.discard(1)
    return frozenset(signs)


def _possible_signs(formula: sp.Expr, allowed: Mapping[sp.Expr, frozenset[int]]) -> frozenset[int]:
    """The signs that a formula is allowed, less those that its parts cannot give it."""
    if formula.is_Rational:
        signs = frozenset({sign(formula)})
    elif formula.is_Add:
        signs = reduce(_signs_of_sum, (_possible_signs(term, allowed) for term in formula.args))
    elif formula.is_Mul:
        signs = reduce(_signs_of_product, (_possible_signs(factor, allowed) for factor in formula.args))
    elif formula.is_Pow and formula.exp != 0:
        signs = _possible_signs(formula.base, allowed)
        if formula.exp.is_even:
            signs = frozenset(map(abs, signs))
    else:
        signs = _ANY_SIGN
    return signs & allowed.get(formula, _ANY_SIGN)


def _signs_of_sum(left: frozenset[int], right: frozenset[int]) -> frozenset[int]:
    if any(a * b < 0 for a in left for b in right):
        return _ANY_SIGN
    return frozenset(a or b for a in left for b in right)


def _signs_of_product(left: frozenset[int], right: frozenset[int]) -> frozenset[int]:
    return frozenset(a * b for a in left for b in right)
