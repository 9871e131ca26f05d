"""Choose the form of a formula that a person would write."""

import random
from fractions import Fraction
from functools import lru_cache

import sympy as sp
from sympy.polys.rings import PolyElement

from derivations.algebra.numeric import Undecided, Undefined, approximation, sign, value_at
from derivations.algebra.printing import text_of
from derivations.algebra.rationals import fraction
from derivations.algebra.symbols import domain_of, symbols_in
from exact.numbers import both, decimal, exact_text, short_decimal

_MOST_TERMS = 30


def terms_at_most(expr: sp.Expr) -> int:
    """A bound on the terms that multiplying out would make, to stay clear of formulas that explode."""
    sizes = [terms_at_most(part) for part in expr.args]
    if expr.is_Add:
        return sum(sizes)
    if expr.is_Pow and expr.exp.is_Rational:
        return int(sizes[0] ** min(max(abs(int(expr.exp)), 1), 12) * (1 + abs(int(expr.exp)) // 12))
    return int(sp.prod(sizes))


def tidy(expr: sp.Expr) -> sp.Expr:
    """An equal expression, as short as can be found quickly. For display: parts are left unevaluated."""
    if not expr.free_symbols or expr.is_Atom or terms_at_most(expr) > 2000:
        return expr
    if expr.is_polynomial():
        return min(_nested(sp.expand(expr)), expr, key=_length)
    return min(_factored(expr), expr, key=lambda form: _length(form) + (form is expr))


@lru_cache(maxsize=8192)
def _length(expr: sp.Expr) -> float:
    """Symbols and numbers written, with a leading minus sign counted against the form."""

    def leaves(part: sp.Expr) -> float:
        if part.is_Mul:
            return sum(leaves(factor) for factor in part.args if factor != -1)
        if part.is_Pow and part.exp == -1:
            return leaves(part.base)
        if part.is_Add and all(term.could_extract_minus_sign() for term in part.args):
            return 0.5 + sum(map(leaves, part.args))
        return sum(map(leaves, part.args)) if part.args else 1.75 if part.is_Rational and part.q > 1 else 1

    return leaves(expr) + 0.5 * bool(expr.is_Mul and expr.could_extract_minus_sign())


@lru_cache(maxsize=8192)
def _nested(polynomial: sp.Expr) -> sp.Expr:
    """The shortest way to take out factors, and multiples of a symbol x or of a chance's 1 - x."""
    if not polynomial.is_Add or len(polynomial.args) > _MOST_TERMS:
        return polynomial
    ring, poly = sp.sring(polynomial, field=True)
    if not ring.domain.is_QQ:
        return polynomial
    coefficient, primitive = polynomial.as_content_primitive()
    forms = [polynomial]
    if coefficient != 1:
        inner = _nested(primitive)
        forms.insert(0, sp.Mul(coefficient, inner, evaluate=False) if inner.is_Add else coefficient * inner)
    if _has_factors(poly):
        return min(_factored(polynomial), polynomial, key=_length)
    common = sorted(ring.gens, key=lambda x: -len(poly.diff(x)))
    for x in common[: 3 if len(poly) <= 8 else 2 if len(poly) <= 12 else 1]:
        for root, factor in [(0, x), (1, 1 - x)][: 1 + (domain_of(x.as_expr()).high == 1)]:
            rest = poly.subs(x, root)
            multiple = (poly - rest).exquo(factor)
            if len(multiple) > 1 and len(rest) + len(multiple) <= len(poly) and rest:
                side = -1 if 2 * sum(c < 0 for c in multiple.coeffs()) > len(multiple) else 1
                taken = sp.Mul(
                    side, factor.as_expr(), *sp.Mul.make_args(_nested((side * multiple).as_expr()))
                )
                forms.append(taken + _nested(rest.as_expr()))
    return min(forms, key=_length)


def _has_factors(poly: PolyElement) -> bool:
    """Factoring is slow. But a*x + b, with no x in a or b, has factors just if a and b share one."""
    for x in poly.ring.gens:
        if poly.degree(x) == 1:
            slope = poly.diff(x)
            return not slope.gcd(poly - slope * x).is_ground
    return bool(sum(times for _, times in poly.factor_list()[1]) > 1)


def _factored(expr: sp.Expr) -> sp.Expr:
    """Each factor turned to be positive at a typical point, and a leftover minus sign taken into one."""
    coefficient, rest = sp.factor(expr).as_coeff_Mul()
    factors = [list(factor.as_base_exp()) for factor in sp.Mul.make_args(rest)]
    either_sign = []
    for factor in factors:
        if factor[0].is_Add and factor[1].is_Integer:
            signs = _signs(factor[0])
            if sum(signs) < 0:
                factor[0], coefficient = -factor[0], coefficient * (-1) ** factor[1]
            if len(set(signs)) > 1 and factor[1] % 2:
                either_sign.append(factor)
    either_sign = either_sign or [f for f in factors if f[0].is_Add and f[1] == 1 and _has_minus(f[0])]
    if coefficient < 0 and either_sign:
        turned = max(either_sign, key=lambda factor: (factor[1], len(factor[0].args)))
        turned[0], coefficient = -turned[0], -coefficient
    bases = (_nested(sp.expand(b)) if b.is_Add and b.is_polynomial() else b for b, _ in factors)
    product = sp.Mul(*(base**exponent for base, (_, exponent) in zip(bases, factors, strict=True)))
    if coefficient == 1 or not product.is_Add:
        return coefficient * product
    return sp.Mul(coefficient, product, evaluate=False)


def _has_minus(total: sp.Add) -> bool:
    return any(term.could_extract_minus_sign() for term in total.args)


@lru_cache(maxsize=8192)
def _signs(expr: sp.Expr) -> list[int]:
    variables, found, seeded = symbols_in(expr), [], random.Random(0)
    for share in (11, 2, 19, *[0] * 8):
        point = {}
        for variable in variables:
            domain = domain_of(variable)
            low = Fraction(-5) if domain.low is None else domain.low
            width = 10 if domain.high is None else domain.high - low
            point[variable] = low + width * Fraction(share or seeded.randint(1, 19), 20)
        try:
            found.append(sign(value_at(expr, point)))
        except (Undefined, Undecided, OverflowError):
            continue
    return [side for side in found if side]


@lru_cache(maxsize=4096)
def pretty(expr: sp.Expr) -> str:
    """
    >>> from derivations.algebra.symbols import symbol
    >>> p, x = symbol("p", least=0, most=1), symbol("x", least=0)
    >>> pretty(-p * x / (2 * p - 1))
    'p*x/(1 - 2*p)'
    """
    return text_of(tidy(expr))


def for_people(expr: sp.Expr, digits: int = 6) -> str:
    """A formula, or a number beside its decimal."""
    if expr.is_Rational:
        return both(fraction(expr), digits)
    if expr.free_symbols:
        return pretty(expr)
    return f"{text_of(expr)} ≈ {short_decimal(approximation(expr), digits)}"


def for_programs(expr: sp.Expr) -> str:
    """A formula, a fraction in lowest terms, or 30 digits of an irrational number."""
    if expr.is_Rational:
        return exact_text(fraction(expr))
    return pretty(expr) if expr.free_symbols else decimal(approximation(expr), 30, strip=False)
