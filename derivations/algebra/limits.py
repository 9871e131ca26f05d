"""How large a number or a power may grow. docs/limits.md states these for users."""

import sympy as sp

MOST_DIGITS = 100_000
MOST_BITS = MOST_DIGITS * 10 // 3  # A decimal digit takes a little under 10/3 bits.
HIGHEST_POWER = 1000


def bits(value: sp.Rational) -> int:
    """The length in bits of the numerator or the denominator, whichever is longer."""
    return max(int(value.p).bit_length(), int(value.q).bit_length())
