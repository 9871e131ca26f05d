"""On which side of a root is a formula positive? And where does it have no root, but keep one sign?"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction

import sympy as sp

from derivations.algebra.conditions import OR_EQUAL, STRICT, Condition, all_at, radicands, where_defined
from derivations.algebra.errors import Undecided, Undefined
from derivations.algebra.numeric import substituted
from derivations.algebra.prover import equal, possible, proved
from derivations.algebra.regions import simplified
from derivations.algebra.slopes import StraightLine, slope_of, straight_line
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


def cases_at(
    root: Root, formula: sp.Expr, x: sp.Symbol, given: Sequence[Condition]
) -> tuple[list[Case], list[Condition]]:
    """A case for each thing that the formula may do at a root, and the boundaries that those cases leave out.

    `given` is about the other symbols. A boundary is an equation among them, at which the root meets a kink
    or the slope there vanishes.
    """
    # That no divisor is 0 goes without saying, and so does a condition that the domain takes care of.
    always_needed = [
        *where_defined(root.value),
        *(need for need in where_defined(formula) if x not in need.symbols),
    ]
    context = [*given, *(need for need in always_needed if need.relation == "!=")]
    needs = [
        need for need in root.when if need.relation != "!=" or not proved(need, [*context, *root.inside])
    ]
    try:
        ways, boundaries = _by_derivatives(root, x, context)
    except (Undefined, Undecided):
        ways, boundaries = [(_by_looking_nearby(root, formula, x, [*context, *root.when]), [])], []
    may_be_no_root = not all(need.relation == "!=" or proved(need, context) for need in needs)
    cases = []
    for crossing, conditions in ways:
        if possible(*conditions, *root.when, *root.inside, *context):
            first = simplified(conditions, context)
            when = simplified([*first, *needs], context)
            inside = simplified(root.inside, [*context, *when])
            cases.append(Case(root, crossing, when, inside, may_be_no_root))
    reached = [boundary for boundary in boundaries if possible(boundary, *root.when, *root.inside, *context)]
    return cases, reached


def _by_derivatives(
    root: Root, x: sp.Symbol, given: Sequence[Condition]
) -> tuple[list[tuple[Crossing, list[Condition]]], list[Condition]]:
    """What a formula that is smooth at a root may do there, each with its conditions, and the boundaries between.

    The first derivative that is not 0 decides. Raises Undecided if the formula is not smooth there.
    """
    at_root = {x: root.value}
    edges = [condition for condition in root.piece.when if x in condition.symbols]
    edges += [Condition(radicand, ">=") for radicand in radicands(root.piece.formula) if radicand.has(x)]
    edges = all_at(edges, at_root)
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
            positive.holds_at({})  # This raises Undecided if the sign cannot be proved.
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


def _by_looking_nearby(root: Root, formula: sp.Expr, x: sp.Symbol, given: Sequence[Condition]) -> Crossing:
    """What a formula does at a root where it has no slope, proved for every point very near it."""
    below, above = (_is_positive_at(formula, {x: root.value + way * _NEARBY}, given) for way in (-1, 1))
    if below is None or above is None:
        return Crossing.UNKNOWN
    if below and above:
        return Crossing.POSITIVE_ON_BOTH_SIDES
    if below or above:
        return Crossing.POSITIVE_ABOVE if above else Crossing.POSITIVE_BELOW
    return Crossing.POSITIVE_ON_NEITHER_SIDE


def _is_positive_at(
    formula: sp.Expr, values: dict[sp.Symbol, sp.Expr], given: Sequence[Condition]
) -> bool | None:
    """Is the formula defined and positive at these values? None if that varies, or cannot be proved."""
    try:
        is_positive = [Condition(substituted(formula, values), ">"), *all_at(where_defined(formula), values)]
    except Undefined:
        return False
    if not possible(*is_positive, *given):
        return False
    return True if all(proved(condition, given) for condition in is_positive) else None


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
