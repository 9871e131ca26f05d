"""Choose the points at which a game is solved. One with nothing special about it shows how a wide region plays."""

import random
from collections.abc import Iterator, Sequence
from fractions import Fraction

import sympy as sp

from derivations.algebra.conditions import Condition, all_hold_at
from derivations.algebra.errors import Undecided
from derivations.algebra.numeric import Point
from derivations.algebra.prover import any_point, witness
from derivations.algebra.symbols import Domain, domain_of

_ORDINARY_POINTS = 60
_FINENESS = 1009  # A prime, so that a point is unlikely to lie on a border.


def ordinary_points(given: Sequence[Condition], symbols: Sequence[sp.Symbol]) -> Iterator[Point]:
    """Points that are scattered over the domain. They are the same in every run."""
    seeded = random.Random(0)
    for _ in range(_ORDINARY_POINTS):
        point = {x: _ordinary_value(domain_of(x), seeded) for x in symbols}
        if _is_allowed(point, given):
            yield point


def point_in(
    region: Sequence[Condition], given: Sequence[Condition], symbols: Sequence[sp.Symbol]
) -> Point | None:
    """A rational point of a region, moved off its borders if it can be. None if there is none to be found."""
    try:
        found = {**any_point(symbols), **(witness(*region, *given) or {})}
    except Undecided:
        return None
    for direction in (1, -1, 0):
        steps = {x: Fraction(direction * place, _FINENESS**2) for place, x in enumerate(found, start=1)}
        moved = {x: value + steps[x] for x, value in found.items()}
        if _is_allowed(moved, [*region, *given]):
            return moved
    return None


def _is_allowed(point: Point, conditions: Sequence[Condition]) -> bool:
    return all(value in domain_of(x) for x, value in point.items()) and all_hold_at(conditions, point)


def _ordinary_value(domain: Domain, seeded: random.Random) -> Fraction:
    """A value with nothing special about it, and of a usual size if the domain has no end."""
    share = Fraction(seeded.randrange(1, _FINENESS), _FINENESS)
    if domain.low is not None and domain.high is not None:
        value = domain.low + share * (domain.high - domain.low)
    elif domain.low is not None:
        value = domain.low + share / (1 - share)
    elif domain.high is not None:
        value = domain.high - share / (1 - share)
    else:
        value = share / (1 - share) - (1 - share) / share
    return Fraction(round(value)) if domain.whole else value
