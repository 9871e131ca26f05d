"""Values and signs of formulas without floats: fractions, or intervals that are rounded outward."""

from collections.abc import Mapping
from fractions import Fraction
from functools import reduce
from math import prod
from typing import Any, TypeAlias

import sympy as sp
from mpmath import libmp
from mpmath.ctx_iv import MPIntervalContext

from derivations.algebra.rationals import fraction, sympy_number
from derivations.language.evaluate import HIGHEST_POWER, MOST_BITS
from exact.errors import InputError

Point: TypeAlias = Mapping[sp.Symbol, Fraction]
Interval: TypeAlias = tuple[Fraction, Fraction]


class Undecided(InputError):
    """Neither proved nor refuted. The message says why. A claim is then `unchecked`; anything else is refused."""


class Undefined(InputError):
    def __str__(self) -> str:
        return "the formula has no real value here"


class _Irrational(Exception):
    pass


def value_at(expr: sp.Expr, point: Point) -> sp.Expr:
    """The exact value of a formula at a rational point."""
    try:
        return sympy_number(_rational_at(expr, point))
    except ZeroDivisionError:
        raise Undefined from None
    except _Irrational:
        return substituted(expr, {s: sympy_number(value) for s, value in point.items()})


def substituted(expr: sp.Expr, values: Mapping[sp.Symbol, sp.Expr]) -> sp.Expr:
    """Put in values from the inside out, so that a zero divisor cannot cancel unseen."""
    if not expr.args or expr.free_symbols.isdisjoint(values):
        return values.get(expr, expr)
    parts = [substituted(part, values) for part in expr.args]
    if expr.is_Pow and all(part.is_Rational for part in parts):
        size = max(abs(parts[0].p), parts[0].q).bit_length() - 1
        if size * abs(parts[1]) > MOST_BITS:
            raise OverflowError
    if isinstance(expr, sp.binomial | sp.factorial) and parts[-1].is_Rational and parts[-1] > MOST_BITS // 16:
        raise OverflowError
    value = expr.func(*parts)
    if value.has(sp.zoo, sp.nan, sp.I) or (not value.free_symbols and value.is_extended_real is False):
        raise Undefined
    return value


def _rational_at(expr: sp.Expr, point: Point) -> Fraction:
    if expr.is_Rational:
        return fraction(expr)
    if expr in point:
        return point[expr]
    if expr.is_Add:
        return sum((_rational_at(term, point) for term in expr.args), Fraction(0))
    if expr.is_Mul:
        return prod((_rational_at(factor, point) for factor in expr.args), start=Fraction(1))
    if expr.is_Pow and expr.exp.is_Integer and abs(expr.exp) <= HIGHEST_POWER:
        return _rational_at(expr.base, point) ** int(expr.exp)
    raise _Irrational


def sign(constant: sp.Expr) -> int:
    """-1, 0 or 1, proved.

    >>> sign(sp.sqrt(2) + sp.sqrt(3) - sp.sqrt(5 + 2 * sp.sqrt(6)))
    0
    """
    if constant.is_Rational:
        return int(constant.p > 0) - int(constant.p < 0)
    for digits in (30, 300):
        low, high = enclose(constant, {}, digits)
        if low > 0 or high < 0:
            return 1 if low > 0 else -1
    if sp.simplify(sp.expand_log(constant, force=True, factor=True)) == 0:
        return 0
    if constant.is_algebraic and sp.minimal_polynomial(constant).is_Symbol:
        return 0
    raise Undecided("the two sides agree to 300 digits, which is no proof")


def approximation(constant: sp.Expr, digits: int = 40) -> Fraction:
    """For display only."""
    return enclose(constant, {}, digits + 20)[0]


def enclose(expr: sp.Expr, boxes: Mapping[sp.Symbol, Interval], digits: int = 30) -> Interval:
    """Bounds on a formula whose symbols range over intervals. Tight if each symbol occurs once."""
    if expr.is_Rational:
        return fraction(expr), fraction(expr)
    if expr in boxes:
        return boxes[expr]
    if isinstance(expr, sp.CRootOf) and expr.is_real:
        width = Fraction(1, 10**digits)
        middle = fraction(expr.eval_rational(dx=sympy_number(width)))
        return middle - width, middle + width
    if expr is sp.E:
        return _outward("exp", digits, (Fraction(1), Fraction(1)))
    parts = [enclose(part, boxes, digits) for part in expr.args]
    if expr.is_Add or isinstance(expr, sp.Min | sp.Max):
        combine: Any = sum if expr.is_Add else min if isinstance(expr, sp.Min) else max
        return combine(low for low, _ in parts), combine(high for _, high in parts)
    if expr.is_Mul:
        return reduce(lambda a, b: _hull(*(x * y for x in a for y in b)), parts)
    if isinstance(expr, sp.Abs):
        return _even(parts[0])
    if expr.is_Pow and expr.exp.is_Integer and abs(expr.exp) <= HIGHEST_POWER:
        low, high = parts[0] if expr.exp % 2 else _even(parts[0])
        if expr.exp < 0 and low <= 0 <= high:
            raise Undecided("a divisor may be zero")
        return _hull(low ** int(expr.exp), high ** int(expr.exp))
    if isinstance(expr, sp.exp):
        return _outward("exp", digits, *parts)
    if isinstance(expr, sp.Pow | sp.log) and parts[0][0] > 0:
        return _outward("power" if expr.is_Pow else "ln", digits, *parts)
    raise Undecided(f"cannot bound a formula with {type(expr).__name__.lower()} in it")


def _hull(*values: Fraction) -> Interval:
    return min(values), max(values)


def _even(interval: Interval) -> Interval:
    low, high = _hull(*map(abs, interval))
    return Fraction(0) if interval[0] < 0 < interval[1] else low, high


def _outward(function: str, digits: int, *arguments: Interval) -> Interval:
    context = MPIntervalContext()
    context.dps = digits
    ends = ([context.mpf(end.numerator) / end.denominator for end in interval] for interval in arguments)
    result = getattr(context, function)(*(context.mpf([low.a, high.b]) for low, high in ends))
    if any(abs(exponent) > 2 * MOST_BITS for _, _, exponent, _ in result._mpi_):
        raise OverflowError
    low, high = (Fraction(*map(int, libmp.to_rational(end))) for end in result._mpi_)
    return low, high
