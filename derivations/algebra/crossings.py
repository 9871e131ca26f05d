"""On which side of a root is a formula positive? And where does it have no root, but keep one sign?"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple

import sympy as sp

from derivations.algebra.conditions import (
    OR_EQUAL,
    STRICT,
    Condition,
    all_at,
    bases_of_open_powers,
    radicands,
    where_defined,
)
from derivations.algebra.constants import sign
from derivations.algebra.errors import Undecided, Undefined
from derivations.algebra.numeric import substituted
from derivations.algebra.prover import equal, possible, proved
from derivations.algebra.regions import simplified
from derivations.algebra.slopes import StraightLine, may_leave_a_gap, slope_of, straight_line
from derivations.algebra.solving import Root
from derivations.algebra.symbols import Domain, domain_of, symbol

_HIGHEST_DERIVATIVE = 11
_NEARBY = symbol("distance", "from a root", above=0, below=Fraction(1, 10**12))


class Crossing(Enum):
    """What a formula does at a root."""

    POSITIVE_ABOVE = auto()  # And it is not positive just below the root.
    POSITIVE_BELOW = auto()
    POSITIVE_ON_BOTH_SIDES = auto()
    POSITIVE_ON_NEITHER_SIDE = auto()
    TOUCHES = auto()  # It has one sign on both sides, and the other symbols decide which.
    UNKNOWN = auto()

    @property
    def relation(self) -> str | None:
        """How x compares with the root where the formula is positive, if that is on just one side."""
        return {Crossing.POSITIVE_ABOVE: ">", Crossing.POSITIVE_BELOW: "<"}.get(self)


@dataclass(frozen=True)
class Case:
    """A root, and what the formula does there.

    Attributes:
        root: The root.
        crossing: On which sides of it the formula is positive.
        when: What the other symbols must satisfy for that to be so, in its simplest form.
        inside: What more they must satisfy for the root to lie in the unknown's domain.
        may_be_no_root: Whether `when` also decides if it is a root at all.
    """

    root: Root
    crossing: Crossing
    when: tuple[Condition, ...]
    inside: tuple[Condition, ...]
    may_be_no_root: bool


@dataclass(frozen=True)
class OneSided:
    """A case with no single root: where `when` holds, formula `relation` 0 for every value of the unknown."""

    relation: str
    when: tuple[Condition, ...]


class AtRoot(NamedTuple):
    """All that a formula may do at one root.

    Attributes:
        cases: One for each way of meeting 0.
        boundaries: The equations among the other symbols that those cases leave out. At each, the root meets a
            kink or the slope there vanishes.
    """

    cases: list[Case]
    boundaries: list[Condition]


def cases_at(root: Root, formula: sp.Expr, x: sp.Symbol, given: Sequence[Condition]) -> AtRoot:
    """What a formula may do at a root, under the conditions in `given`."""
    # The ends of x's own range do not hide a side of the root. But a gap in the domain beside it does.
    gaps = [c for c in given if c.relation != "!=" and may_leave_a_gap(c, x)]
    known = [
        *(condition for condition in given if x not in condition.symbols),
        *_divisors_not_zero(root, formula, x),
    ]
    try:
        ways, boundaries = _by_derivatives(root, x, known, gaps)
    except (Undefined, Undecided):
        ways, boundaries = [(_by_looking_nearby(root, formula, x, [*known, *root.when], gaps), [])], []
    # A reader need not be told that the root avoids a value which the domain leaves out anyway.
    to_be_a_root = [
        need for need in root.when if need.relation != "!=" or not proved(need, [*known, *root.inside])
    ]
    may_be_no_root = not all(need.relation == "!=" or proved(need, known) for need in to_be_a_root)
    in_domain = [*root.when, *root.inside, *known]
    cases = []
    for crossing, to_cross_so in ways:
        if possible(*to_cross_so, *in_domain):
            when = simplified([*simplified(to_cross_so, known), *to_be_a_root], known)
            cases.append(Case(root, crossing, when, simplified(root.inside, [*known, *when]), may_be_no_root))
    return AtRoot(cases, [boundary for boundary in boundaries if possible(boundary, *in_domain)])


def _divisors_not_zero(root: Root, formula: sp.Expr, x: sp.Symbol) -> list[Condition]:
    """What goes without saying: that neither the root nor the formula divides by a 0 made of the other symbols."""
    needs = [*where_defined(root.value), *where_defined(formula)]
    return [need for need in needs if need.relation == "!=" and x not in need.symbols]


def _by_derivatives(
    root: Root, x: sp.Symbol, given: Sequence[Condition], gaps: Sequence[Condition]
) -> tuple[list[tuple[Crossing, list[Condition]]], list[Condition]]:
    """What a formula that is smooth at a root may do there, each with its conditions, and the boundaries between.

    The first derivative that is not 0 decides. Raises Undecided if the formula is not smooth there.
    """
    at_root = {x: root.value}
    edges = [condition for condition in root.piece.when if x in condition.symbols]
    bases = [*radicands(root.piece.formula), *bases_of_open_powers(root.piece.formula)]
    edges += [Condition(base, ">=") for base in bases if base.has(x)]
    edges = all_at([*edges, *gaps], at_root)
    if any(equal(edge.left, edge.right, [*given, *root.when]) for edge in edges):
        raise Undecided("the root lies on a kink, or where the formula ends")
    clear_of_edges = [
        Condition(e.left, STRICT.get(e.relation, e.relation), e.right) for e in edges if e.symbols
    ]
    boundaries = [Condition(edge.left, "=", edge.right) for edge in edges]
    derivative = root.piece.formula
    for order in range(1, _HIGHEST_DERIVATIVE + 1):
        derivative = slope_of(derivative, x)
        there = substituted(derivative, at_root)
        if equal(there, sp.S.Zero, [*given, *root.when]):
            continue
        boundaries.append(Condition(there, "="))
        positive, negative = Condition(there, ">"), Condition(there, "<")
        if not there.free_symbols:
            sign(there)  # This raises Undecided if the sign cannot be proved.
        if order % 2 == 1:
            ways = [(Crossing.POSITIVE_ABOVE, positive), (Crossing.POSITIVE_BELOW, negative)]
        elif possible(positive, *given, *root.when) and possible(negative, *given, *root.when):
            ways = [(Crossing.TOUCHES, Condition(there, "!="))]
        else:
            ways = [
                (Crossing.POSITIVE_ON_BOTH_SIDES, positive),
                (Crossing.POSITIVE_ON_NEITHER_SIDE, negative),
            ]
        return [(crossing, [condition, *clear_of_edges]) for crossing, condition in ways], boundaries
    raise Undecided("the formula is too flat at its root")


def _by_looking_nearby(
    root: Root, formula: sp.Expr, x: sp.Symbol, given: Sequence[Condition], gaps: Sequence[Condition]
) -> Crossing:
    """What a formula does at a root where it has no slope, proved for every point very near it."""
    is_positive = [Condition(formula, ">"), *where_defined(formula), *gaps]
    below, above = (_all_hold(is_positive, {x: root.value + way * _NEARBY}, given) for way in (-1, 1))
    if below is None or above is None:
        return Crossing.UNKNOWN
    if below and above:
        return Crossing.POSITIVE_ON_BOTH_SIDES
    if below or above:
        return Crossing.POSITIVE_ABOVE if above else Crossing.POSITIVE_BELOW
    return Crossing.POSITIVE_ON_NEITHER_SIDE


def _all_hold(
    conditions: Sequence[Condition], values: dict[sp.Symbol, sp.Expr], given: Sequence[Condition]
) -> bool | None:
    """Do the conditions all hold at these values? None if that varies, or cannot be proved."""
    try:
        there = all_at(conditions, values)
    except Undefined:
        return False
    if not possible(*there, *given):
        return False
    return True if all(proved(condition, given) for condition in there) else None


def one_sided(formula: sp.Expr, x: sp.Symbol, given: Sequence[Condition] = ()) -> list[OneSided]:
    """Where the formula keeps one sign for every x: proved outright, or for a line from its two ends."""
    for relation in (">", "<", "="):
        if proved(Condition(formula, relation), given):
            return [OneSided(relation, ())]
    line = straight_line(formula, x)
    if line is None or any(x in condition.symbols for condition in given):
        return []
    found = []
    for side in (">", "<"):
        stays = _stays_on_side(line, side, domain_of(x))
        if possible(*stays, *given):
            found.append(OneSided(side, simplified(stays, given)))
    return found


def _stays_on_side(line: StraightLine, side: str, domain: Domain) -> list[Condition]:
    """The conditions under which a line is on one side of 0 over a whole domain."""
    if domain.low is None and domain.high is None:
        return [Condition(line.slope, "="), Condition(line.intercept, side)]
    conditions = []
    for end, outward_slope in ((domain.low, -line.slope), (domain.high, line.slope)):
        if end is None:
            conditions.append(Condition(outward_slope, OR_EQUAL[side]))
        else:
            conditions.append(Condition(line.intercept + line.slope * end, side))
    return conditions
