"""Derivatives, and when their sign is enough to tell which way a formula goes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import sympy as sp
from sympy.functions.elementary.integers import RoundFunction

from derivations.algebra.cases import by_cases, cases_of, needs_of
from derivations.algebra.conditions import (
    OR_EQUAL,
    Condition,
    all_at,
    bases_of_open_powers,
    between_whole_numbers_too,
    powers_in,
    where_defined,
)
from derivations.algebra.derivatives import derivative
from derivations.algebra.errors import Undecided, Undefined
from derivations.algebra.numeric import substituted
from derivations.algebra.pieces import Piece, pieces, substituted_part
from derivations.algebra.piecewise import NO_VALUE, Cases
from derivations.algebra.prover import possible, proved
from derivations.algebra.symbols import Variable, domain_of


class StraightLine(NamedTuple):
    """The formula slope*x + intercept."""

    slope: sp.Expr
    intercept: sp.Expr


def straight_line(formula: sp.Expr, x: sp.Symbol) -> StraightLine | None:
    """The formula as a straight line in x, or None if it is not one."""
    if not formula.is_polynomial(x):
        return None
    slope = derivative(formula, x)
    if slope.has(x):
        slope = sp.cancel(slope)
    if slope.has(x):
        return None
    return StraightLine(slope, formula.xreplace({x: sp.S.Zero}))


def may_leave_a_gap(condition: Condition, x: sp.Symbol) -> bool:
    """Could a condition rule out a value of x between two that it allows? One that only sets an end cannot."""
    return x in condition.symbols and (condition.relation == "!=" or straight_line(condition.gap, x) is None)


def slope_of(formula: sp.Expr, x: sp.Symbol) -> sp.Expr:
    """The derivative. That of min, max or abs is written with u/abs(u), and so is undefined at the kink."""
    if any(jump.has(x) for jump in formula.atoms(RoundFunction)):
        raise Undecided("a formula that jumps has no slope to test")
    if has_cases_in(formula, x):
        return _slope_by_cases(formula, x)
    slope = derivative(sp.expand_func(formula), x)
    # SymPy writes the slope of u^n as n*u^n/u, which has no value at u = 0. This makes it n*u^(n - 1).
    if any(base.has(x) for base in bases_of_open_powers(formula)):
        slope = sp.powsimp(slope, combine="exp", deep=True)
    slope = slope.replace(sp.Heaviside, lambda u, *_: (1 + u / sp.Abs(u)) / 2)
    slope = slope.replace(sp.sign, lambda u: u / sp.Abs(u))
    # SymPy brings in complex numbers where it cannot tell that a part is real.
    if slope.has(sp.Derivative, sp.polygamma, sp.Subs, sp.re, sp.im, sp.I, sp.nan, sp.zoo):
        raise Undecided(f"the formula has no usable slope in {x.name}")
    return slope


def has_cases_in(formula: sp.Expr, x: sp.Symbol) -> bool:
    """Does a part of the formula that goes by cases depend on x? Then the formula may jump."""
    return any(cases.has(x) for cases in formula.atoms(Cases))


def _slope_by_cases(formula: sp.Expr, x: sp.Symbol) -> sp.Expr:
    """The slope of each case. There is none on a border that x crosses, where the formula may bend or jump."""
    slopes: list[tuple[Sequence[Condition], sp.Expr]] = []
    for value, when in cases_of(formula):
        moving = [condition for condition in when if x in condition.symbols]
        if any(has_cases_in(condition.gap, x) for condition in moving):
            raise Undecided("the borders of these cases have cases of their own")
        fixed = [condition for condition in when if condition not in moving]
        closed = [
            replace(c, relation=OR_EQUAL.get(c.relation, c.relation)) for c in moving if c.relation != "!="
        ]
        # Where a condition has no value, it may change without passing through equality.
        breaks = [need for need in needs_of(moving) if x in need.symbols and possible(~need)]
        slopes += [([*fixed, Condition(need.gap, "=")], NO_VALUE) for need in breaks]
        slopes += [([*fixed, *closed, replace(c, relation="=")], NO_VALUE) for c in moving]
        slopes.append((when, value if value == NO_VALUE else slope_of(value, x)))
    try:
        return by_cases(slopes)
    except Undefined:
        raise Undecided(f"the formula has no usable slope in {x.name}") from None


def copy_of(x: sp.Symbol, role: str, whole: bool | None = None) -> Variable:
    """Another symbol with the name and the domain of x. `whole` overrides whether it takes whole numbers only."""
    domain = domain_of(x)
    return Variable(x.name, role, domain if whole is None else replace(domain, whole=whole), ())


def never_slopes(formula: sp.Expr, x: sp.Symbol, relation: str, given: Sequence[Condition]) -> bool:
    """Is it proved that nothing breaks the formula's course in x, and that nowhere is its slope `relation` 0?

    Then, by the mean value theorem, the same holds of its rise between any two values of x. If x is a whole
    number, the slope between whole numbers counts too.
    """
    if has_cases_in(formula, x):
        return False
    if isinstance(x, Variable) and not x.domain.whole:
        real_x = x  # What has been proved about its slope already is then not proved again.
    else:
        real_x = copy_of(x, "any real value", whole=False)
    try:
        conditions = all_at(between_whole_numbers_too(given, x), {x: real_x})
        formula = substituted(formula, {x: real_x})
        conditions += where_defined(formula)
        for piece in _smooth_pieces(formula, real_x, conditions):
            slope, on_piece = slope_of(piece.formula, real_x), [*piece.when, *conditions]
            if possible(Condition(slope, relation), *on_piece) or _may_lack_slope(slope, real_x, on_piece):
                return False
        return not _may_have_gap(real_x, conditions)
    except (Undecided, Undefined):
        return False


def _smooth_pieces(formula: sp.Expr, x: sp.Symbol, given: Sequence[Condition]) -> Iterator[Piece]:
    """The pieces between a formula's kinks. The slope of b^x holds ln(b), so b = 0 is a piece of its own."""
    for power in powers_in(formula):
        base, exponent = power.args
        at_zero = Condition(base, "=")
        if base.has(x) or not exponent.has(x) or not possible(at_zero, *given):
            continue
        if proved(Condition(exponent, ">"), [at_zero, *given]):
            cases = {at_zero: substituted_part(formula, power, sp.S.Zero), ~at_zero: formula}
            for case, in_case in cases.items():
                for piece in _smooth_pieces(in_case, x, [case, *given]):
                    yield Piece(piece.formula, (case, *piece.when))
            return
    yield from pieces(sp.expand_func(formula), x)


def _may_lack_slope(slope: sp.Expr, x: sp.Symbol, given: Sequence[Condition]) -> bool:
    """Might a slope be undefined at more than single points? There its sign would tell nothing."""
    for need in where_defined(slope):
        fails = [~need]
        if need.relation == "!=":
            # A divisor that only passes through 0 takes away the slope at a single point.
            fails.append(Condition(slope_of(need.gap, x), "="))
        if need not in given and possible(*fails, *given):
            return True
    bases = [base for base in bases_of_open_powers(slope) if base.has(x)]
    return any(possible(Condition(base, "="), Condition(slope_of(base, x), "="), *given) for base in bases)


def _may_have_gap(x: sp.Symbol, conditions: Sequence[Condition]) -> bool:
    """Might the conditions fail at a value of x that lies between two at which they all hold?"""
    needed = [
        *conditions,
        *(part for c in conditions for side in (c.left, c.right) for part in where_defined(side)),
    ]
    needed = list(dict.fromkeys(needed))
    low, high = copy_of(x, "a lower value"), copy_of(x, "a higher value")
    around = [
        Condition(low, "<", x),
        Condition(x, "<", high),
        *all_at(needed, {x: low}),
        *all_at(needed, {x: high}),
    ]
    suspects = [condition for condition in needed if may_leave_a_gap(condition, x)]
    return any(possible(~condition, *dict.fromkeys(around)) for condition in suspects)
