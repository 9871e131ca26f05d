"""Use SymPy's general methods only where they cannot blow up.

A time limit cannot interrupt one arithmetic operation on huge integers. So such operations must never start.
"""

import sympy as sp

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
    stand_ins = {
        part: sp.Dummy() for part in sp.ordered(formula.atoms(sp.Pow, sp.exp)) if _hides_a_high_degree(part)
    }
    product = sp.factor(formula.xreplace(stand_ins))
    return product.xreplace({stand_in: part for part, stand_in in stand_ins.items()})


def simplifies_to_zero(formula: sp.Expr) -> bool:
    """Can SymPy rewrite the formula as 0? If it cannot, that proves nothing."""
    if sp.expand(sp.numer(sp.together(sp.expand_log(formula, factor=True)))) == 0:
        return True
    return is_safe_to_rewrite(formula) and bool(sp.simplify(formula) == 0)


def is_safe_to_rewrite(formula: sp.Expr) -> bool:
    """May the formula be given to `simplify` or `solve`? They turn k*ln(2) into ln(2^k), however large k is."""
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
