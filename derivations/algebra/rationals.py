"""Convert between Python's fractions and SymPy's, without looking for a common divisor again."""

from fractions import Fraction

import sympy as sp


def fraction(value: sp.Rational) -> Fraction:
    """A SymPy rational as a Fraction."""
    return Fraction(value)


def sympy_number(value: Fraction | int) -> sp.Rational:
    """A Fraction or an integer as a SymPy rational."""
    return sp.Rational.from_coprime_ints(value.numerator, value.denominator)
