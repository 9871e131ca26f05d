"""Use SymPy's general methods only where they cannot blow up.

A time limit cannot interrupt one arithmetic operation on huge integers. So such operations must never start.
"""

from contextlib import suppress

import sympy as sp

from derivations.algebra.factoring import factored_quotient, is_quotient_of_polynomials
from derivations.algebra.normal import NormalFunction
from derivations.algebra.piecewise import Cases, outside_cases

_HIGHEST_HIDDEN_DEGREE = 12
_LARGEST_NUMBER_BESIDE_A_LOGARITHM = 1000


def factored(formula: sp.Expr) -> sp.Expr:
    """The formula as a product of factors.

    SymPy takes exp(0.437*x) for the 437th power of exp(x/1000), and would factor a polynomial of that degree.
    Here such a part is kept whole.

    >>> x = sp.Symbol("x")
    >>> factored(x * sp.exp(x * sp.Rational(123456789, 10**9)) - x)
    x*(exp(123456789*x/1000000000) - 1)
    """
    if formula.free_symbols and is_quotient_of_polynomials(formula):
        with suppress(ZeroDivisionError, sp.HeuristicGCDFailed):
            return factored_quotient(formula)
    masked, originals = _masked(formula)
    return sp.factor(masked).xreplace(originals)


def numerator(formula: sp.Expr) -> sp.Expr:
    """A formula that is 0 at the same points as this one, wherever this one is defined."""
    masked, originals = _masked(formula)
    return sp.numer(sp.together(masked)).xreplace(originals)


def _masked(formula: sp.Expr) -> tuple[sp.Expr, dict[sp.Symbol, sp.Expr]]:
    """The formula with symbols in place of the powers that must be kept whole, and what each stands for.

    Beside those of high degree, that is a power such as x^(-a). SymPy would take it for a division, though
    it is 0 at x = 0 if a is negative.
    """
    powers = [part for part in sp.ordered(formula.atoms(sp.Pow, sp.exp)) if _must_be_kept_whole(part)]
    stand_ins = {power: sp.Dummy() for power in powers}
    replacements = {}
    for power in powers:
        # u^(n + 1) is written as u*u^n, so that the two can be seen to share a factor.
        base, exponent = power.as_base_exp()
        same_base = [other for other in powers if other.is_Pow and other.base == base]
        kin = [other for other in same_base if _is_small_whole(exponent - other.exp)] or [power]
        lowest = min(kin, key=lambda other: other.exp - exponent)
        replacements[power] = stand_ins[lowest] * base ** (exponent - lowest.exp)
    for cases in outside_cases(formula, Cases):
        replacements[cases] = stand_ins[cases] = sp.Dummy()
    return formula.xreplace(replacements), {stand_in: power for power, stand_in in stand_ins.items()}


def _must_be_kept_whole(power: sp.Expr) -> bool:
    base, exponent = power.as_base_exp()
    return _hides_a_high_degree(power) or (bool(exponent.free_symbols) and not base.is_positive)


def _is_small_whole(number: sp.Expr) -> bool:
    return bool(number.is_Integer and abs(number) <= _HIGHEST_HIDDEN_DEGREE)


def simplifies_to_zero(formula: sp.Expr) -> bool:
    """Can SymPy rewrite the formula as 0? If it cannot, that proves nothing."""
    if sp.expand(sp.numer(sp.together(sp.expand_log(formula, factor=True)))) == 0:
        return True
    return is_safe_to_rewrite(formula) and bool(sp.simplify(formula) == 0)


def is_safe_to_rewrite(formula: sp.Expr) -> bool:
    """May the formula be given to `simplify` or `solve`? They turn k*ln(2) into ln(2^k), however large k is."""
    if formula.has(NormalFunction, Cases):
        return False  # They know no rule for these, and would only ask for digits again and again.
    if any(map(_hides_a_high_degree, formula.atoms(sp.Pow, sp.exp))):
        return False
    largest = max((max(abs(number.p), number.q) for number in formula.atoms(sp.Rational)), default=0)
    return not formula.has(sp.log) or largest <= _LARGEST_NUMBER_BESIDE_A_LOGARITHM


def _hides_a_high_degree(power: sp.Expr) -> bool:
    """Would SymPy take this power or exponential for a polynomial of high degree in something else?"""
    _, exponent = power.as_base_exp()
    if exponent.is_Integer:
        return False
    return any(
        max(abs(number.p), number.q) > _HIGHEST_HIDDEN_DEGREE for number in exponent.atoms(sp.Rational)
    )
