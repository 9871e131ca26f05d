"""How large a number or a power may grow. docs/limits.md states these for users."""

from fractions import Fraction

import sympy as sp

MOST_DIGITS = 100_000
MOST_BITS = MOST_DIGITS * 10 // 3  # A decimal digit takes a little under 10/3 bits.
HIGHEST_POWER = 1000


def bits(value: sp.Rational) -> int:
    """The length in bits of the numerator or the denominator, whichever is longer."""
    return max(int(value.p).bit_length(), int(value.q).bit_length())


def is_too_large_a_power(base: sp.Expr, exponent_size: Fraction) -> bool:
    """Could a power of this base hold a number that is past the limit?

    SymPy raises each factor of a product at once, and nothing can interrupt it. So this is asked beforehand.
    """
    if base in (0, 1, -1):
        return False
    longest_number = max((bits(number) for number in base.atoms(sp.Rational)), default=2)
    return exponent_size * max(longest_number - 1, 1) > MOST_BITS
