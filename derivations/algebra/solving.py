"""Solve formula = 0 for a symbol, and say on which side of each root the formula is positive."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import sympy as sp

from derivations.algebra.conditions import OR_EQUAL, Condition, defined, within
from derivations.algebra.errors import Undecided, Undefined
from derivations.algebra.numeric import substituted
from derivations.algebra.pieces import pieces
from derivations.algebra.prover import equal, possible, proved
from derivations.algebra.regions import simplified
from derivations.algebra.symbols import Domain, domain_of

_HIGHEST_DERIVATIVE = 11


@dataclass(frozen=True)
class Root:
    """A root of one smooth `piece` of a formula. It is a root of the whole formula where `when` holds."""

    value: sp.Expr
    piece: sp.Expr
    when: tuple[Condition, ...]


@dataclass(frozen=True)
class Case:
    """A root, and the side of it on which the formula is positive.

    Attributes:
        root: The root.
        relation: ">" if the formula is positive above it, "<" if below, and None if it only touches 0.
        when: What the other symbols must satisfy for that to be so.
        inside: What more they must satisfy for the root to lie in the unknown's domain.
    """

    root: Root
    relation: str | None
    when: tuple[Condition, ...]
    inside: tuple[Condition, ...]


@dataclass(frozen=True)
class OneSided:
    """A case with no root: where `when` holds, formula `relation` 0 for every value of the unknown."""

    relation: str
    when: tuple[Condition, ...]


class StraightLine(NamedTuple):
    """The formula slope*x + intercept."""

    slope: sp.Expr
    intercept: sp.Expr


def straight_line(formula: sp.Expr, x: sp.Symbol) -> StraightLine | None:
    """The formula as a straight line in x, or None if it is not one."""
    if not formula.is_polynomial(x):
        return None
    slope = sp.diff(formula, x)
    if slope.has(x):
        slope = sp.cancel(slope)
    if slope.has(x):
        return None
    return StraightLine(slope, formula.xreplace({x: sp.S.Zero}))


def _smooth_roots(formula: sp.Expr, x: sp.Symbol) -> list[sp.Expr]:
    """The real roots of the numerator of a formula that has no kink."""
    numerator = formula if formula.is_polynomial(x) else sp.numer(sp.together(formula))
    if line := straight_line(numerator, x):
        return [] if equal(line.slope, sp.S.Zero) else [sp.factor(-line.intercept / line.slope)]
    is_polynomial = numerator.is_polynomial(x)
    if is_polynomial and numerator.free_symbols == {x} and sp.Poly(numerator, x).domain in (sp.ZZ, sp.QQ):
        return list(dict.fromkeys(sp.real_roots(numerator)))
    no_closed_form = Undecided(f"found no closed form for {x.name}; give the other symbols values")
    unbounded = sp.Dummy(x.name, real=True)  # So that SymPy drops no root on its own.
    try:
        found = sp.solve(numerator.xreplace({x: unbounded}), unbounded, rational=True)
    except NotImplementedError:
        raise no_closed_form from None
    if any(root.has(sp.I, sp.LambertW, sp.Piecewise) for root in found):
        raise no_closed_form
    if is_polynomial and len(found) < len(sp.factor_list(numerator, x)[1]) - 1:
        raise no_closed_form
    if not found and not (proved(Condition(numerator, ">")) or proved(Condition(numerator, "<"))):
        raise Undecided(f"found no closed form for {x.name}, and no proof that there is no root")
    return list(found)


@lru_cache(maxsize=1024)
def roots(formula: sp.Expr, x: sp.Symbol, every_kink: bool = False) -> tuple[Root, ...]:
    """Every real root, inside x's domain or not. With `every_kink`, no root has a min or a max left in it."""
    found = []
    for piece in pieces(sp.expand_func(formula), None if every_kink else x):
        for value in _smooth_roots(piece.formula, x):
            try:
                substituted(piece.formula, {x: value})
                when = tuple(condition.at({x: value}) for condition in piece.when)
            except Undefined:
                continue  # It is a root of the numerator only.
            found.append(Root(value, piece.formula, when))
    return tuple(found)


def cases(formula: sp.Expr, x: sp.Symbol, given: Sequence[Condition] = ()) -> list[Case]:
    """One case for each root and each sign of the slope there, if the domain allows it."""
    about_others = [condition for condition in given if x not in condition.symbols]
    found = []
    for root in roots(formula, x, every_kink=True):
        try:
            assumed = [condition.at({x: root.value}) for condition in given if x in condition.symbols]
        except Undefined:
            continue
        inside = [*within(root.value, domain_of(x)), *assumed]
        exists = [*about_others, *defined(root.value)]
        for relation, crossing in _crossings(root, x):
            if not possible(*crossing, *root.when, *inside, *exists):
                continue
            is_real = [condition for condition in defined(root.value) if condition.relation != "!="]
            side = simplified(crossing, exists)
            when = simplified(is_real, about_others) + side + simplified(root.when, [*exists, *side])
            found.append(Case(root, relation, when, simplified(inside, [*exists, *when])))
    return found


def _crossings(root: Root, x: sp.Symbol) -> list[tuple[str | None, list[Condition]]]:
    """Each side of a root on which the formula may be positive, with the condition for it.

    The first derivative that is not zero at the root decides. If its order is even, the formula turns back.
    """
    for order in range(1, _HIGHEST_DERIVATIVE + 1):
        derivative = substituted(sp.diff(root.piece, x, order), {x: root.value})
        if equal(derivative, sp.S.Zero):
            continue
        if order % 2 == 0:
            return [(None, [])]
        return [(side, [Condition(derivative, side)]) for side in (">", "<")]
    raise Undecided("the formula is too flat at its root to tell the sides apart")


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
