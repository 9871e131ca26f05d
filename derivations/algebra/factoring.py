"""Factor a quotient of polynomials. The result is that of `sp.factor`, which takes several times as long."""

from collections import Counter
from functools import lru_cache
from math import lcm, prod
from typing import Any, NamedTuple

import sympy as sp
from sympy.core.mul import _keep_coeff
from sympy.polys.polyutils import _sort_gens
from sympy.polys.rings import PolyElement, PolyRing


class _Factorisation(NamedTuple):
    """A rational number times powers of irreducible polynomials. A divisor has a negative exponent."""

    coefficient: Any
    exponents: Counter[PolyElement]


def is_quotient_of_polynomials(formula: sp.Expr) -> bool:
    """Is it made of symbols and fractions by sums, products and whole powers alone?"""
    if formula.is_Add or formula.is_Mul:
        return all(map(is_quotient_of_polynomials, formula.args))
    if formula.is_Pow:
        return formula.exp.is_Integer and is_quotient_of_polynomials(formula.base)
    return bool(formula.is_Symbol or formula.is_Rational)


def factored_quotient(formula: sp.Expr) -> sp.Expr:
    """A quotient of polynomials as a product of factors. Raises ZeroDivisionError if a divisor is always 0."""
    coefficient, exponents = _factorise(formula, _ring(frozenset(formula.free_symbols)))
    if not coefficient:
        return sp.S.Zero
    powers = [factor.as_expr() ** exponent for factor, exponent in exponents.items()]
    return _keep_coeff(sp.QQ.to_sympy(coefficient), sp.Mul(*powers))


@lru_cache(maxsize=256)
def _ring(symbols: frozenset[sp.Symbol]) -> PolyRing:
    """The polynomials in some symbols. They are in SymPy's order, which decides between `a - b` and `b - a`."""
    return PolyRing(_sort_gens(sp.ordered(symbols)), sp.ZZ)


def _factorise(formula: sp.Expr, ring: PolyRing) -> _Factorisation:
    if formula.is_Rational:
        return _Factorisation(sp.QQ(formula.p, formula.q), Counter())
    if formula.is_Symbol:
        return _Factorisation(sp.QQ.one, Counter([ring.gens[ring.symbols.index(formula)]]))
    if formula.is_Pow:
        base, power = _factorise(formula.base, ring), int(formula.exp)
        if power < 0 and not base.coefficient:
            raise ZeroDivisionError
        exponents = Counter({factor: exponent * power for factor, exponent in base.exponents.items()})
        return _Factorisation(base.coefficient**power, exponents)
    parts = [_factorise(part, ring) for part in formula.args]
    if formula.is_Add:
        return _sum_of(parts, ring)
    exponents = Counter()
    for part in parts:
        exponents.update(part.exponents)
    return _Factorisation(prod(part.coefficient for part in parts), exponents)


def _sum_of(terms: list[_Factorisation], ring: PolyRing) -> _Factorisation:
    """A sum as a product. What the terms share, and their common denominator, are never multiplied out."""
    factors = dict.fromkeys(factor for term in terms for factor in term.exponents)
    shared = Counter({factor: min(term.exponents[factor] for term in terms) for factor in factors})
    denominator = lcm(*(term.coefficient.denominator for term in terms))
    total = ring.zero
    for coefficient, exponents in terms:
        powers = (factor ** (exponents[factor] - shared[factor]) for factor in factors)
        total += prod(powers, start=ring((coefficient * denominator).numerator))
    if not total:
        return _Factorisation(sp.QQ.zero, Counter())
    irreducible = irreducible_factors(total)
    shared.update(irreducible)
    whole_number = total.LC // prod(factor.LC for factor in irreducible)
    return _Factorisation(sp.QQ(whole_number, denominator), shared)


def irreducible_factors(polynomial: PolyElement) -> list[PolyElement]:
    """A polynomial's factors, numbers aside, each as often as it divides it. None leads with a minus sign."""
    if polynomial.is_ground:
        return []
    slopes = {x: polynomial.diff(x) for x in polynomial.ring.gens if polynomial.degree(x) == 1}
    if not slopes:
        _, factors = polynomial.factor_list()
        return [factor for factor, multiplicity in factors for _ in range(multiplicity)]
    # Factoring is slow. But a*x + b, with no x in a or b, is irreducible once what a and b share is taken out.
    x = min(slopes, key=lambda x: len(slopes[x]))
    shared = slopes[x].gcd(polynomial - slopes[x] * x)
    rest = polynomial.exquo(shared)
    return [rest if rest.LC > 0 else -rest, *irreducible_factors(shared)]
