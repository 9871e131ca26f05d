"""Prove or refute statements about formulas on their symbols' domains."""

import random
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache

import sympy as sp

from derivations.algebra.conditions import Condition, defined, within
from derivations.algebra.numeric import Point, Undecided, sign
from derivations.algebra.symbols import Domain, domain_of, symbols_in

_TRIES = 24
_SIMPLE = [Fraction(text) for text in "1 2 1/2 3 1/4 3/4 5 1/10 9/10 10 0 -1 100 -2 -1/2 -10".split()]  # noqa: SIM905


@lru_cache(maxsize=256)
def _simple_values(domain: Domain) -> list[Fraction]:
    ends = [end for end in (domain.low, domain.high) if end is not None]
    near = [end + step for end in ends for step in (0, 1, -1, 2, -2)] + [sum(ends, Fraction(0)) / 2]
    return [value for value in dict.fromkeys(_SIMPLE + near) if value in domain] or near[-1:]


def simple_points(symbols: Sequence[sp.Symbol]) -> Iterator[Point]:
    """Points that make a counterexample easy to check by hand, the corners of the domain among them."""
    choices = [_simple_values(domain_of(variable)) for variable in symbols]
    seeded = random.Random(0)
    for turn in range(_TRIES if symbols else 1):
        yield {s: seeded.choice(values[: 3 + turn]) for s, values in zip(symbols, choices, strict=True)}


def _simple_witness(conditions: Sequence[Condition], symbols: Sequence[sp.Symbol]) -> Point | None:
    for point in simple_points(symbols):
        try:
            if all(condition.holds_at(point) for condition in conditions):
                return point
        except (Undecided, OverflowError):
            if not symbols:
                raise
    return None


@lru_cache(maxsize=4096)
def _witness(conditions: tuple[Condition, ...]) -> Point | None:
    symbols = symbols_in(*(side for c in conditions for side in (c.left, c.right)))
    point = _simple_witness(conditions, symbols)
    if point is not None or not symbols:
        return point
    from derivations.algebra.smt import search  # z3 is slow to import, and many jobs never need it.

    bounds = [bound for variable in symbols for bound in within(variable, domain_of(variable))]
    return search([*conditions, *bounds], symbols)


def witness(*conditions: Condition) -> Point | None:
    """A point of the domain where all the conditions hold, or None if provably there is none."""
    return _witness(conditions)


def possible(*conditions: Condition) -> bool:
    """False only with a proof."""
    try:
        return witness(*conditions) is not None
    except Undecided:
        return True


def proved(claim: Condition, given: Sequence[Condition] = ()) -> bool:
    """True only with a proof that the claim holds wherever it is defined and `given` holds."""
    return not possible(~claim, *given)


def difference(left: sp.Expr, right: sp.Expr, given: Sequence[Condition] = ()) -> Point | None:
    """A point where two formulas differ, or None if they are proved equal wherever both are defined."""
    if left == right:
        return None
    differ = (Condition(left, "!=", right), *given)
    symbols = symbols_in(*(side for c in differ for side in (c.left, c.right)))
    gap = left - right
    if not gap.free_symbols and sign(gap) == 0:
        return None
    if (point := _simple_witness(differ, symbols)) is not None:
        return point
    if sp.expand(sp.numer(sp.together(sp.expand_func(gap)))) == 0:
        return None
    try:
        return witness(*differ, *defined(gap))
    except Undecided:
        if sp.simplify(gap) == 0:
            return None
        raise


def equal(left: sp.Expr, right: sp.Expr, given: Sequence[Condition] = ()) -> bool:
    """True only with a proof."""
    try:
        return difference(left, right, given) is None
    except Undecided:
        return False
