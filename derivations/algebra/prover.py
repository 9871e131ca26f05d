"""Prove or refute statements about formulas on their symbols' domains.

Every question comes down to one: is there a witness, a point at which some conditions all hold?
"""

import random
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache

import sympy as sp

from derivations.algebra.conditions import (
    Condition,
    all_hold_at,
    joined,
    symbols_of,
    where_defined,
    within,
)
from derivations.algebra.constants import sign
from derivations.algebra.contradictions import plainly_contradict
from derivations.algebra.errors import EmptyDomain, Undecided
from derivations.algebra.numeric import Point
from derivations.algebra.safe_sympy import simplifies_to_zero
from derivations.algebra.smt import search
from derivations.algebra.symbols import Domain, domain_of, symbols_in

_SIMPLE_POINTS_TRIED = 24
_VALUES_FOR_THE_FIRST_POINT = 3
_SIMPLEST_FIRST = [
    *(Fraction(1), Fraction(2), Fraction(1, 2), Fraction(3), Fraction(1, 4), Fraction(3, 4)),
    *(Fraction(5), Fraction(1, 10), Fraction(9, 10), Fraction(10), Fraction(0), Fraction(-1)),
    *(Fraction(100), Fraction(-2), Fraction(-1, 2), Fraction(-10)),
]


@lru_cache(maxsize=256)
def _simple_values(domain: Domain) -> list[Fraction]:
    """Values in a domain that are easy to check by hand: round numbers, and those at or near its ends."""
    ends = [end for end in (domain.low, domain.high) if end is not None]
    near_the_ends = [end + step for end in ends for step in (0, 1, -1, 2, -2)]
    middle = sum(ends, Fraction(0)) / 2
    candidates = dict.fromkeys([*_SIMPLEST_FIRST, *near_the_ends, middle])
    return [value for value in candidates if value in domain] or [middle]


def _simple_points(symbols: Sequence[sp.Symbol]) -> Iterator[Point]:
    """Points made of simple values. Later points draw on less simple ones."""
    choices = {variable: _simple_values(domain_of(variable)) for variable in symbols}
    seeded = random.Random(0)
    for turn in range(_SIMPLE_POINTS_TRIED):
        count = _VALUES_FOR_THE_FIRST_POINT + turn
        yield {variable: seeded.choice(values[:count]) for variable, values in choices.items()}
    if len(symbols) == 1:  # Then there are few enough to try them all.
        yield from ({symbols[0]: value} for value in choices[symbols[0]])


def any_point(symbols: Sequence[sp.Symbol]) -> Point:
    """A simple value for each symbol, inside its domain."""
    return next(_simple_points(symbols))


def _simple_witness(conditions: Sequence[Condition]) -> Point | None:
    """A witness that makes a good counterexample. Finding none proves nothing, unless there is no symbol."""
    symbols = symbols_of(conditions)
    if not symbols:
        return {} if all_hold_at(conditions, {}) else None
    return next((point for point in _simple_points(symbols) if _confirmed_at(point, conditions)), None)


def _confirmed_at(point: Point, conditions: Sequence[Condition]) -> bool:
    """Are the conditions proved to hold at a point? They are not if a value there is too large to work out."""
    try:
        return all_hold_at(conditions, point)
    except (Undecided, OverflowError):
        return False


@lru_cache(maxsize=4096)
def witness(*conditions: Condition) -> Point | None:
    """A point of the domain where all the conditions hold, or None if it is proved that there is none.

    Raises Undecided if neither can be found.
    """
    symbols = symbols_of(conditions)
    bounds = [bound for variable in symbols for bound in within(variable, domain_of(variable))]
    if plainly_contradict([*conditions, *bounds]):
        return None
    point = _simple_witness(conditions)
    if point is not None or not symbols:
        return point
    example = search([(c.left, c.relation, c.right) for c in (*conditions, *bounds)], symbols)
    if example is None:
        return None
    if example.only_bounded and not _confirmed_at(example.point, conditions):
        function = type(example.only_bounded[0]).__name__.lower()
        raise Undecided(f"no proof method here covers {function} of a symbol")
    return example.point


def refuse_empty_domain(conditions: Sequence[Condition]) -> None:
    """Raise EmptyDomain unless the conditions can all hold. On no values at all, every statement would be true."""
    if witness(*conditions) is None:
        raise EmptyDomain(f"the domain is empty: no values give {joined(dict.fromkeys(conditions))}")


def possible(*conditions: Condition) -> bool:
    """Might the conditions all hold at once? The answer is False only with a proof."""
    try:
        # Without its repeats, the question may be one that has been answered already.
        return witness(*dict.fromkeys(conditions)) is not None
    except Undecided:
        return True


def proved(claim: Condition, given: Sequence[Condition] = ()) -> bool:
    """Does the claim hold wherever it is defined and `given` holds? The answer is True only with a proof."""
    return not possible(~claim, *given)


def point_of_difference(left: sp.Expr, right: sp.Expr, given: Sequence[Condition] = ()) -> Point | None:
    """A point where two formulas differ, or None if they are proved equal wherever both are defined.

    Raises Undecided if neither can be found. The cheapest methods are tried first.
    """
    if left == right:
        return None
    gap = left - right
    if not gap.free_symbols and sign(gap) == 0:
        return None
    they_differ = (Condition(left, "!=", right), *given)
    point = _simple_witness(they_differ)
    if point is not None:
        return point
    if sp.expand(sp.numer(sp.together(sp.expand_func(gap)))) == 0:
        return None
    try:
        return witness(*they_differ, *where_defined(gap))
    except Undecided:
        if simplifies_to_zero(_with_known_signs(gap, given)):
            return None
        raise


def _with_known_signs(formula: sp.Expr, given: Sequence[Condition]) -> sp.Expr:
    """The formula with SymPy told which symbols are positive. It splits a logarithm or a root only then."""
    positive = [variable for variable in symbols_in(formula) if proved(Condition(variable, ">"), given)]
    return formula.xreplace({variable: sp.Dummy(positive=True) for variable in positive})


def equal(left: sp.Expr, right: sp.Expr, given: Sequence[Condition] = ()) -> bool:
    """Are two formulas equal wherever both are defined? The answer is True only with a proof."""
    try:
        return point_of_difference(left, right, given) is None
    except Undecided:
        return False
