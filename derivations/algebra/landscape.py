"""A formula along one symbol: its smooth pieces, and the places at which it may peak."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import combinations
from math import gcd
from typing import NamedTuple

import sympy as sp

from derivations.algebra.approaches import Approach, hold_nearby, limit
from derivations.algebra.cases import always_hold, needs_of, separate_cases
from derivations.algebra.conditions import (
    Condition,
    all_at,
    all_hold_at,
    between_whole_numbers_too,
    is_whole,
    powers_in,
    where_defined,
    where_power_is_real,
    within,
)
from derivations.algebra.errors import Undecided, Undefined
from derivations.algebra.numeric import Point, substituted
from derivations.algebra.operations import ceiling, floor
from derivations.algebra.pieces import Piece, pieces
from derivations.algebra.piecewise import Cases
from derivations.algebra.prover import possible
from derivations.algebra.safe_sympy import factored
from derivations.algebra.slopes import slope_of
from derivations.algebra.solving import candidates_of
from derivations.algebra.symbols import domain_of


class Height(NamedTuple):
    """A value of x or an approach, the formula's value or limit there, and the conditions under which it is so."""

    where: "sp.Expr | Approach"
    value: sp.Expr
    when: list[Condition]


@dataclass(frozen=True)
class Landscape:
    """A formula as x runs through the values that its domain and `given` allow."""

    formula: sp.Expr
    x: sp.Symbol
    given: tuple[Condition, ...]

    @cached_property
    def domain(self) -> list[Condition]:
        """Where the formula is allowed and has a value."""
        return list(dict.fromkeys([*self.given, *needs_of(self.given), *where_defined(self.formula)]))

    @cached_property
    def conditions_without_x(self) -> list[Condition]:
        return [condition for condition in self.domain if self.x not in condition.symbols]

    @cached_property
    def is_whole(self) -> bool:
        return domain_of(self.x).whole or is_whole(self.x) in self.given

    @cached_property
    def pieces(self) -> list[Piece]:
        """The smooth formulas between the borders of cases, min, max and abs."""
        # Without these, each piece states for itself where its case has a value.
        known = [condition for condition in self.domain if not condition.gap.has(Cases)]
        found = (
            Piece(piece.formula, (*case.when, *piece.when))
            for case in separate_cases(self.formula, known)
            for piece in pieces(sp.expand_func(case.formula), self.x)
        )
        return [piece for piece in found if possible(*piece.when, *self.domain)]

    def bounds(self, piece: Piece) -> list[Condition]:
        """All that x must satisfy to lie on a piece, but for being whole."""
        about_x = [condition for condition in self.domain if self.x in condition.symbols]
        on_piece = [*piece.when, *where_defined(piece.formula), *self.conditions_without_x]
        # That some case has a value usually follows from the piece's own conditions.
        about_x = [c for c in about_x if not (c.gap.has(Cases) and always_hold([c], on_piece))]
        conditions = [
            *within(self.x, domain_of(self.x)),
            *about_x,
            *piece.when,
            *where_defined(piece.formula),
        ]
        return [c for c in dict.fromkeys(conditions) if c != is_whole(self.x)]

    def bounds_at(self, piece: Piece, value: sp.Expr) -> list[Condition]:
        """What the other symbols must satisfy for a value of x to lie on a piece."""
        there = all_at(self.bounds(piece), {self.x: value})
        # A border lies on itself, however long that looks with roots in it.
        plain = [Condition(sp.S.Zero, c.relation) if _cancelled(c.gap) == 0 else c for c in there]
        return [*needs_of(there), *plain]

    def slope(self, piece: Piece) -> sp.Expr | None:
        with suppress(Undecided):
            return factored(slope_of(piece.formula, self.x))
        return None

    def _zeros(self, formula: sp.Expr | None) -> Iterator[sp.Expr]:
        if formula is not None and formula.has(self.x):
            with suppress(Undecided, Undefined):
                yield from (zero.value for zero in candidates_of(formula, self.x))

    def roots_on(self, piece: Piece) -> Iterator[sp.Expr]:
        """The roots of a piece's slope that can lie on the piece."""
        slope = self.slope(piece)
        for root in dict.fromkeys(self._zeros(slope)):
            with suppress(Undefined):
                # Squaring may have brought in a value that is no root.
                bounds = [*between_whole_numbers_too(self.bounds(piece), self.x), Condition(slope, "=")]
                bounds = all_at(bounds, {self.x: root})
                if possible(*where_defined(root), *bounds, *self.conditions_without_x):
                    yield root

    @cached_property
    def edges(self) -> list[sp.Expr]:
        """The ends of the domain, the borders of the pieces, and the poles."""
        bounds = [c for piece in self.pieces for c in between_whole_numbers_too(self.bounds(piece), self.x)]
        gaps = dict.fromkeys(
            gap for c in (*bounds, *needs_of(bounds)) for gap in _border_equations(c, self.x)
        )
        return list(dict.fromkeys(edge for gap in gaps for edge in self._zeros(gap)))

    @cached_property
    def candidates(self) -> list[sp.Expr]:
        """The values of x at which the formula may peak. For a whole x, they are the whole numbers around those."""
        roots = [root for piece in self.pieces for root in self._zeros(self.slope(piece))]
        places = list(dict.fromkeys([*roots, *self.edges]))
        if not self.is_whole:
            return places
        numbers = [place for place in places if not place.free_symbols]
        return list(
            dict.fromkeys(n for c in numbers for n in (floor(c), ceiling(c), floor(c) + 1, ceiling(c) - 1))
        )

    @cached_property
    def points_between_edges(self) -> list[sp.Expr]:
        """A value in each stretch between the edges, where the formula may be level throughout."""
        edges = self.candidates if self.is_whole else self.edges
        values = [sp.S.Zero, sp.S.One, *(edge + step for edge in edges for step in (1, -1))]
        if not self.is_whole:
            values += [(a + b) / 2 for a, b in combinations(edges, 2)]
        return [value for value in dict.fromkeys(values) if value not in self.candidates]

    def heights(self, values: list[sp.Expr], sample: Point) -> Iterator[Height]:
        """The formula at those of some values of x that are allowed at a sample of the other symbols."""
        for value in values:
            for piece in self.pieces:
                with suppress(Undefined):
                    when = [*where_defined(value), *self.bounds_at(piece, value)]
                    when += _where_powers_are_real(piece.formula, {self.x: value})
                    if all_hold_at(when, sample):
                        yield Height(value, _cancelled(substituted(piece.formula, {self.x: value})), when)
                        break

    def approaches(self, sample: Point) -> Iterator[tuple[Approach, Piece, list[Condition]]]:
        """The ways to come near an edge or infinity at a sample, each with its piece and its conditions."""
        ways = [Approach(sp.oo, -1), Approach(-sp.oo, 1)]
        if not self.is_whole:
            edges = [edge for edge in self.edges if all_hold_at(where_defined(edge), sample)]
            ways += [Approach(edge, side) for edge in edges for side in (-1, 1)]
        for approach in ways:
            for piece in self.pieces:
                with suppress(Undecided, Undefined):
                    when = hold_nearby(self.bounds(piece), self.x, approach, sample)
                    if when is not None:
                        yield approach, piece, [*where_defined(approach.place), *when]

    def limits(self, sample: Point) -> Iterator[Height]:
        """What the formula tends to on each approach, where that can be worked out."""
        for approach, piece, when in self.approaches(sample):
            with suppress(Undecided, Undefined):
                value, if_so = limit(piece.formula, self.x, approach, sample)
                yield Height(approach, value, [*when, *if_so])


@lru_cache(maxsize=4096)
def _cancelled(formula: sp.Expr) -> sp.Expr:
    """A formula with roots in it, in lowest terms if that is shorter."""
    if all(power.exp.is_Integer for power in powers_in(formula)):
        return formula
    return min(formula, factored(formula), key=sp.count_ops)


def _border_equations(condition: Condition, x: sp.Symbol) -> list[sp.Expr]:
    """Formulas that are 0 on a condition's border. One of the form u^3 = c need not be solved as a cubic."""
    side, other = sorted((condition.left, condition.right), key=lambda side: not side.has(x))
    constant, product = factored(side).as_independent(x, as_Add=False)
    powers = [factor.as_base_exp() for factor in sp.Mul.make_args(product)]
    if other.has(x) or not other.is_nonnegative or not constant.is_positive:
        return [condition.gap]
    degree = gcd(*(int(exponent) if exponent.is_Integer else 1 for _, exponent in powers))
    if degree == 1:
        return [condition.gap]
    base = sp.Mul(*(base ** (exponent // degree) for base, exponent in powers))
    root = (other / constant) ** sp.Rational(1, degree)
    return [base - root] if degree % 2 else [base - root, base + root]


def _where_powers_are_real(formula: sp.Expr, values: dict[sp.Symbol, sp.Expr]) -> Iterator[Condition]:
    """Enough for each power that has a symbol in its exponent to have a value."""
    for power in powers_in(formula):
        base, exponent = (substituted(part, values) for part in power.args)
        if base.free_symbols and exponent.free_symbols:
            yield Condition(base, ">")
        yield from where_power_is_real(base, exponent)
