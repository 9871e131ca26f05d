"""Solve formula = 0 for a symbol, on a domain, and say what could not be solved."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache

import sympy as sp

from derivations.algebra.cases import separate_cases
from derivations.algebra.conditions import (
    Condition,
    all_at,
    between_whole_numbers_too,
    joined,
    powers_in,
    where_allowed,
    where_defined,
    where_power_is_real,
)
from derivations.algebra.errors import Undefined
from derivations.algebra.numeric import substituted
from derivations.algebra.operations import BY_VALUE
from derivations.algebra.pieces import Piece, pieces
from derivations.algebra.prover import equal, possible, proved
from derivations.algebra.regions import simplified
from derivations.algebra.trial_roots import zeros_by_trial
from derivations.algebra.zeros import AtValue, SpecialCase, Throughout, Unsolved, Zero, zeros


@dataclass(frozen=True)
class Root:
    """A value at which a formula is proved to be 0.

    Attributes:
        value: The value, which may hold the other symbols.
        piece: The smooth piece of the formula that it is a root of.
        when: What the other symbols must satisfy for it to be a root at all.
        inside: What more they must satisfy for it to lie in the unknown's domain and to meet the assumptions.
    """

    value: sp.Expr
    piece: Piece
    when: tuple[Condition, ...]
    inside: tuple[Condition, ...]


@dataclass(frozen=True)
class SolutionSet:
    """All the solutions of an equation. Any that is not a root or in an interval is in one of the open cases.

    Attributes:
        roots: The single solutions that can lie in the domain. Numbers are in ascending order.
        outside: The roots that the domain or the assumptions rule out.
        intervals: For each stretch of solutions, the conditions that mark it out.
        special_cases: The equations among the other symbols under which there may be more solutions.
        unsolved: The parts of the equation that could not be solved, and may have solutions in the domain.
    """

    roots: tuple[Root, ...]
    outside: tuple[Root, ...]
    intervals: tuple[tuple[Condition, ...], ...]
    special_cases: tuple[SpecialCase, ...]
    unsolved: tuple[Unsolved, ...]

    @property
    def may_hide_a_root(self) -> bool:
        """Might an unsolved part have a solution, at values of the other symbols for which a listed root exists?"""
        if not self.roots:
            return bool(self.unsolved)
        return any(possible(*part.when, *root.when) for part in self.unsolved for root in self.roots)

    @property
    def cases_left_out(self) -> list[SpecialCase]:
        """The special cases whose solutions are not known."""
        return [case for case in self.special_cases if not case.throughout]

    @property
    def needs(self) -> list[Condition]:
        """What every one of the roots needs in order to be a root."""
        return [need for need in self.roots[0].when if all(need in root.when for root in self.roots)]

    def first_interval(self, x: sp.Symbol) -> str:
        """A stretch of solutions in words, such as `every x with x >= 3`."""
        conditions = joined(simplified(self.intervals[0]))
        return f"every {x.name} with {conditions}" if conditions else f"every {x.name}"

    @property
    def values(self) -> list[sp.Expr]:
        """The distinct values of the roots."""
        return list(dict.fromkeys(root.value for root in self.roots))


@lru_cache(maxsize=1024)
def solution_set(
    formula: sp.Expr, x: sp.Symbol, given: tuple[Condition, ...] = (), every_kink: bool = False
) -> SolutionSet:
    """Solve formula = 0 for x. If x is a whole number, a root between whole numbers counts, as a threshold.

    Args:
        formula: What is set to 0.
        x: The unknown.
        given: The assumptions, and what the formula needs in order to be defined.
        every_kink: Whether to split into cases until no root has a min, a max or an abs in it.
    """
    # Whether a power is real is asked anew at each root.
    given = tuple(
        condition for condition in between_whole_numbers_too(given, x) if not condition.only_needs_a_value
    )
    about_others = [condition for condition in given if x not in condition.symbols]
    roots: list[Root] = []
    others: list[Zero] = []
    for case in separate_cases(formula, about_others):
        for piece in pieces(sp.expand_func(case.formula), None if every_kink else x):
            for zero in _zeros_on_piece(piece, x, (*given, *case.when, *where_defined(case.formula))):
                if not isinstance(zero, AtValue):
                    others.append(replace(zero, when=(*zero.when, *piece.when, *case.when)))
                elif (root := _root(zero, piece, case, x, given)) and possible(*root.when, *about_others):
                    roots.append(root)
    roots = _distinct(roots, about_others)
    in_domain = [root for root in roots if possible(*root.when, *root.inside, *about_others)]
    domain = [*given, *where_defined(formula)]
    # Whatever else was found matters only if it can hold at a value that is not already listed.
    elsewhere = [
        Condition(x, "!=", root.value) for root in in_domain if not root.value.free_symbols and not root.when
    ]
    others = [zero for zero in dict.fromkeys(others) if _can_hold(zero, domain, elsewhere)]
    # A stretch of solutions ends where the formula has no value.
    has_a_value = [need for need in where_defined(formula) if x in need.symbols]
    others = [
        replace(zero, when=(*zero.when, *has_a_value)) if _is_a_stretch(zero) else zero for zero in others
    ]
    return SolutionSet(
        roots=tuple(in_domain),
        outside=tuple(root for root in roots if root not in in_domain),
        intervals=tuple(zero.when for zero in others if isinstance(zero, Throughout)),
        special_cases=tuple(zero for zero in others if isinstance(zero, SpecialCase)),
        unsolved=tuple(zero for zero in others if isinstance(zero, Unsolved)),
    )


def _is_a_stretch(zero: Zero) -> bool:
    return isinstance(zero, Throughout) or (isinstance(zero, SpecialCase) and zero.throughout)


def candidates_of(formula: sp.Expr, x: sp.Symbol) -> Iterator[AtValue]:
    """The values that solve some piece of a formula, with no thought for its domain. Finding them is quick."""
    in_each_case = (
        Piece(piece.formula, (*case.when, *piece.when))
        for case in separate_cases(formula)
        for piece in pieces(sp.expand_func(case.formula))
    )
    for piece in in_each_case:
        for zero in zeros(piece.formula, x):
            if isinstance(zero, AtValue):
                with suppress(Undefined):
                    yield AtValue(zero.value, tuple(all_at([*zero.when, *piece.when], {x: zero.value})))


def _zeros_on_piece(piece: Piece, x: sp.Symbol, domain: Sequence[Condition]) -> Iterator[Zero]:
    """The zeros of a piece. What the exact steps leave unsolved is tried with SymPy."""
    for zero in zeros(piece.formula, x):
        if isinstance(zero, Unsolved) and possible(*zero.when, *piece.when, *domain):
            yield from zeros_by_trial(zero, x, [*zero.when, *piece.when, *domain])
        else:
            yield zero


def _root(zero: AtValue, piece: Piece, case: Piece, x: sp.Symbol, given: Sequence[Condition]) -> Root | None:
    """A zero of a piece of one case as a root of the whole formula, or None if something is undefined there."""
    formula, at_root = case.formula, {x: zero.value}
    try:
        # A root on the boundary of its piece is a root whichever piece the boundary belongs to.
        on_piece = [c for c in all_at(piece.when, at_root) if not equal(c.left, c.right)]
        when = [
            *where_defined(zero.value),
            *all_at([*zero.when, *where_defined(formula)], at_root),
            *on_piece,
            *all_at(case.when, at_root),  # Cases may jump, so here it matters whose the border is.
        ]
        for power in powers_in(formula):
            when += where_power_is_real(*(substituted(part, at_root) for part in power.args))
        inside = where_allowed(zero.value, x, given)
    except Undefined:
        return None
    return Root(
        zero.value, Piece(piece.formula, (*case.when, *piece.when)), _still_open(when), _still_open(inside)
    )


def _still_open(conditions: Sequence[Condition]) -> tuple[Condition, ...]:
    """The conditions, less those between numbers that are true."""
    return tuple(dict.fromkeys(c for c in conditions if c.symbols or not c.holds_at({})))


def _distinct(roots: Sequence[Root], given: Sequence[Condition]) -> list[Root]:
    """The roots without repeats, and in ascending order if they are all numbers."""
    kept: list[Root] = []
    for root in roots:
        twins = [other for other in kept if _is_the_same(other.value, root.value)]
        if not any(all(proved(condition, [*root.when, *given]) for condition in twin.when) for twin in twins):
            kept.append(replace(root, value=twins[0].value) if twins else root)
    if any(root.value.free_symbols for root in kept):
        return kept
    return sorted(kept, key=lambda root: BY_VALUE(root.value))


def _is_the_same(a: sp.Expr, b: sp.Expr) -> bool:
    """Are two roots one? That they agree where both are defined is too little: sqrt(c) and sqrt(-c) do."""
    return set(where_defined(a)) == set(where_defined(b)) and equal(a, b)


def _can_hold(zero: Zero, domain: Sequence[Condition], elsewhere: Sequence[Condition]) -> bool:
    """Might an interval, a special case or an unsolved factor add a solution?"""
    if isinstance(zero, SpecialCase):
        return possible(*zero.when, *domain)
    is_zero = [Condition(zero.factor, "=")] if isinstance(zero, Unsolved) else []
    return possible(*is_zero, *zero.when, *domain, *elsewhere)
