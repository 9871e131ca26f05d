"""What can be proved about a number that may be irrational: its sign, its whole part and its digits.

SymPy answers these questions with floats. Here they are answered with intervals, or else not at all.
"""

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction

import sympy as sp

from derivations.algebra.errors import Undecided
from derivations.algebra.intervals import Interval, enclose
from derivations.algebra.limits import MOST_BITS
from derivations.algebra.normal import NormalFunction
from derivations.algebra.normal_bounds import FARTHEST
from derivations.algebra.rationals import fraction
from derivations.algebra.safe_sympy import simplifies_to_zero
from derivations.algebra.smt import search

_FEW_DIGITS, _MANY_DIGITS = 30, 1000


def _enclosures(constant: sp.Expr, precisions: Sequence[int]) -> Iterator[Interval]:
    """Ever tighter bounds on a number. A precision that cannot tell some divisor from 0 is passed over."""
    for digits in precisions[:-1]:
        try:
            yield enclose(constant, {}, digits)
        except Undecided:
            continue
    yield enclose(constant, {}, precisions[-1])


def sign(constant: sp.Expr) -> int:
    """The sign of a number, as -1, 0 or 1. Raises Undecided if it cannot be proved.

    >>> sign(sp.sqrt(2) + sp.sqrt(3) - sp.sqrt(5 + 2 * sp.sqrt(6)))
    0
    """
    if constant.is_Rational:
        if constant.p == 0:
            return 0
        return 1 if constant.p > 0 else -1
    for bounds in _enclosures(constant, (_FEW_DIGITS, _MANY_DIGITS)):
        if bounds.low > 0:
            return 1
        if bounds.high < 0:
            return -1
        # The bounds show that no divisor is 0. Roots often cancel, and that is quicker to see than more digits.
        if _is_made_of_roots(constant) and sp.expand(sp.numer(sp.together(constant))) == 0:
            return 0
    # Intervals can never show that a number is exactly 0. That takes algebra.
    if _is_proved_zero(constant):
        return 0
    raise Undecided(f"the two sides agree to {_MANY_DIGITS:,} digits, which is no proof")


def _is_proved_zero(constant: sp.Expr) -> bool:
    if sp.expand(constant) == 0:
        return True
    if _is_made_of_roots(constant):
        return search([(constant, "!=", sp.S.Zero)]) is None
    return simplifies_to_zero(constant)


def _is_made_of_roots(constant: sp.Expr) -> bool:
    """Is it built from fractions by arithmetic and roots alone? z3 can decide anything about such a number."""
    return not constant.has(sp.Function, sp.NumberSymbol) and all(
        power.exp.is_Rational for power in constant.atoms(sp.Pow)
    )


def whole_part(constant: sp.Expr) -> int:
    """The greatest whole number that is not above a number. Raises Undecided if it cannot be proved.

    >>> whole_part(-sp.exp(sp.Rational(1, 10**300)))
    -2
    """
    if constant.is_Rational:
        return math.floor(fraction(constant))
    rough = next(_enclosures(constant, (_FEW_DIGITS, _MANY_DIGITS)))
    bits_before_the_point = int(max(map(abs, rough))).bit_length()
    if bits_before_the_point > MOST_BITS:
        raise OverflowError
    digits = bits_before_the_point // 3
    for bounds in _enclosures(constant, (digits + _FEW_DIGITS, digits + _MANY_DIGITS)):
        below, above = math.floor(bounds.low), math.floor(bounds.high)
        if below == above:
            return below
        if below + 1 == above:
            return above if sign(constant - above) >= 0 else below
    raise Undecided("cannot bound this number closely enough to find its whole part")


def approximation(constant: sp.Expr, digits: int = 40) -> Fraction:
    """A fraction for showing a number: the number itself if it is rational, and else good to `digits`."""
    # Where large terms cancel, most of the digits that were worked out are lost.
    for bounds in _enclosures(constant, (digits + 20, digits + _MANY_DIGITS)):
        if (bounds.high - bounds.low) * 10**digits <= abs(bounds.low):
            return bounds.low
    if _is_proved_zero(constant):
        return Fraction(0)
    cause = f"cannot work this number out to {digits} digits"
    if any(constant_size(part.args[0]) > FARTHEST for part in constant.atoms(NormalFunction)):
        cause += f", as the normal distribution is worked out only to {FARTHEST} standard deviations"
    raise Undecided(cause)


def constant_size(formula: sp.Expr) -> Fraction:
    """Roughly the size of a number, or of the terms of a formula that have no symbol."""
    constant = sp.Add(*(term for term in sp.Add.make_args(formula) if not term.free_symbols))
    return max(map(abs, next(_enclosures(constant, (_FEW_DIGITS, _MANY_DIGITS)))))
