"""The exact value of a formula at a point, and the proved sign of a number. No float is used."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import prod
from typing import TypeAlias

import sympy as sp

from derivations.algebra.errors import Undecided, Undefined
from derivations.algebra.intervals import enclose
from derivations.algebra.limits import HIGHEST_POWER, MOST_BITS, bits
from derivations.algebra.rationals import fraction, sympy_number

Point: TypeAlias = Mapping[sp.Symbol, Fraction]

_LARGEST_FACTORIAL = MOST_BITS // 16  # Up to there, each factor adds fewer than 16 bits.


class _NotRational(Exception):
    """The formula has a step that fractions cannot take, such as a root."""


def value_at(formula: sp.Expr, point: Point) -> sp.Expr:
    """The exact value of a formula at a rational point. Raises Undefined if it has none."""
    try:
        # Fractions are many times as fast as SymPy, and most formulas need nothing more.
        return sympy_number(_rational_at(formula, point))
    except ZeroDivisionError:
        raise Undefined from None
    except _NotRational:
        return substituted(formula, {variable: sympy_number(value) for variable, value in point.items()})


def _rational_at(formula: sp.Expr, point: Point) -> Fraction:
    if formula.is_Rational:
        return fraction(formula)
    if formula in point:
        return point[formula]
    if formula.is_Add:
        return sum((_rational_at(term, point) for term in formula.args), Fraction(0))
    if formula.is_Mul:
        return prod((_rational_at(factor, point) for factor in formula.args), start=Fraction(1))
    if formula.is_Pow and formula.exp.is_Integer and abs(formula.exp) <= HIGHEST_POWER:
        return _rational_at(formula.base, point) ** int(formula.exp)
    raise _NotRational


def substituted(formula: sp.Expr, values: Mapping[sp.Symbol, sp.Expr]) -> sp.Expr:
    """The formula with values for some of its symbols. Raises Undefined if it is then not real.

    The values go in from the inside out, so that a zero divisor cannot cancel unseen.
    """
    if not formula.args or formula.free_symbols.isdisjoint(values):
        return values.get(formula, formula)
    parts = [substituted(part, values) for part in formula.args]
    if _would_be_too_large(formula, parts):
        raise OverflowError
    value = formula.func(*parts)
    if value.has(sp.zoo, sp.nan, sp.I) or (not value.free_symbols and value.is_extended_real is False):
        raise Undefined
    return value


def _would_be_too_large(formula: sp.Expr, parts: Sequence[sp.Expr]) -> bool:
    """Would the formula's outermost operation, on these arguments, pass the limit on a number's length?"""
    if formula.is_Pow and all(part.is_Rational for part in parts):
        base, exponent = parts
        return bool((bits(base) - 1) * abs(exponent) > MOST_BITS)
    if isinstance(formula, sp.binomial | sp.factorial) and parts[-1].is_Rational:
        return bool(parts[-1] > _LARGEST_FACTORIAL)
    return False


def sign(constant: sp.Expr) -> int:
    """The sign of a number, as -1, 0 or 1. Raises Undecided if it cannot be proved.

    >>> sign(sp.sqrt(2) + sp.sqrt(3) - sp.sqrt(5 + 2 * sp.sqrt(6)))
    0
    """
    if constant.is_Rational:
        return int(sp.sign(constant.p))
    for digits in (30, 300):
        bounds = enclose(constant, {}, digits)
        if bounds.low > 0:
            return 1
        if bounds.high < 0:
            return -1
    # Intervals can never show that a number is exactly 0. That takes algebra.
    if sp.simplify(sp.expand_log(constant, force=True, factor=True)) == 0:
        return 0
    if constant.is_algebraic and sp.minimal_polynomial(constant).is_Symbol:
        return 0
    raise Undecided("the two sides agree to 300 digits, which is no proof")


def approximation(constant: sp.Expr, digits: int = 40) -> Fraction:
    """A fraction for showing a number: the number itself if it is rational, and else good to `digits`."""
    return enclose(constant, {}, digits + 20).low
