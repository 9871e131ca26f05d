"""Choose the form of a formula that a person would write."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

import sympy as sp
from sympy.polys.rings import PolyElement

from derivations.algebra.constants import sign
from derivations.algebra.errors import Undecided, Undefined
from derivations.algebra.factoring import irreducible_factors
from derivations.algebra.numeric import Point, value_at
from derivations.algebra.piecewise import Cases, Comparison, OneCase, outside_cases
from derivations.algebra.safe_sympy import factored
from derivations.algebra.symbols import domain_of, symbols_in

_MOST_TERMS_TO_EXPAND = 2000
_MOST_TERMS_TO_NEST = 30

# What each thing that is written adds to the length of a form. A symbol or a whole number adds 1.
_FRACTION_LENGTH = 1.75
_LEADING_MINUS_LENGTH = 0.5


def tidy(formula: sp.Expr) -> sp.Expr:
    """An equal formula, as short as can be found quickly. It is for display: parts are left unevaluated."""
    if isinstance(formula, Cases | OneCase | Comparison):
        return formula.func(*map(tidy, formula.args), evaluate=False)
    if formula.has(Cases):
        return formula.xreplace({cases: tidy(cases) for cases in outside_cases(formula, Cases)})
    if not formula.free_symbols or formula.is_Atom or is_too_long_to_expand(formula):
        return formula
    if formula.is_polynomial():
        return min(_nested(sp.expand(formula)), formula, key=_length)
    # Factors show where a fraction changes sign, which is worth one more symbol.
    product = _as_product(formula)
    return product if _length(product) <= _length(formula) + 1 else formula


def is_too_long_to_expand(formula: sp.Expr) -> bool:
    """Could multiplying the formula out give too many terms to work with?"""
    return _terms_when_expanded(formula) > _MOST_TERMS_TO_EXPAND


def _terms_when_expanded(formula: sp.Expr) -> int:
    """A generous estimate of the number of terms."""
    counts = [_terms_when_expanded(part) for part in formula.args]
    if formula.is_Add:
        return sum(counts)
    if formula.is_Pow and formula.exp.is_Rational:
        # A sum to the 12th power is too long already, so from there the estimate need not grow as fast.
        exponent = max(abs(int(formula.exp)), 1)
        return int(counts[0] ** min(exponent, 12) * (1 + exponent // 12))
    return int(sp.prod(counts))


@lru_cache(maxsize=8192)
def _length(formula: sp.Expr) -> float:
    """How long a form looks on the page."""
    if formula.is_Mul and formula.could_extract_minus_sign():
        return _LEADING_MINUS_LENGTH + _length_of_part(formula)
    return _length_of_part(formula)


def _length_of_part(part: sp.Expr) -> float:
    if part.is_Mul:
        return sum(_length_of_part(factor) for factor in part.args if factor != -1)
    if part.is_Pow and part.exp == -1:
        return _length_of_part(part.base)
    if part.is_Add and all(term.could_extract_minus_sign() for term in part.args):
        return _LEADING_MINUS_LENGTH + sum(map(_length_of_part, part.args))
    if part.args:
        return sum(map(_length_of_part, part.args))
    return _FRACTION_LENGTH if part.is_Rational and part.q > 1 else 1


@lru_cache(maxsize=8192)
def _nested(expanded: sp.Expr) -> sp.Expr:
    """The shortest way to write a polynomial with common factors taken out of some of its terms."""
    if not expanded.is_Add or len(expanded.args) > _MOST_TERMS_TO_NEST:
        return expanded
    ring, polynomial = sp.sring(expanded, field=True, expand=False)
    if not ring.domain.is_QQ:
        return expanded
    if len(irreducible_factors(polynomial)) > 1:
        return min(_as_product(expanded), expanded, key=_length)
    forms = [expanded, *_groupings(polynomial)]
    coefficient, rest = expanded.as_content_primitive()
    if coefficient != 1:
        forms.insert(0, _times(coefficient, _nested(rest)))
    return min(forms, key=_length)


def _groupings(polynomial: PolyElement) -> Iterator[sp.Expr]:
    """Ways to write a polynomial as `x*(…) + …`, or as `(1 - x)*(…) + …` if x runs up to 1."""
    for x in _commonest_symbols(polynomial):
        factors_by_root = {0: x}
        if domain_of(x.as_expr()).high == 1:
            factors_by_root[1] = 1 - x
        for root, factor in factors_by_root.items():
            rest = polynomial.subs(x, root)
            bracket = (polynomial - rest).exquo(factor)
            adds_no_terms = len(rest) + len(bracket) <= len(polynomial)
            if rest and len(bracket) > 1 and adds_no_terms:
                yield _group(factor, bracket) + _nested(rest.as_expr())


def _commonest_symbols(polynomial: PolyElement) -> list[PolyElement]:
    """The symbols that stand in the most terms. Each one tried costs time, so a long polynomial gets fewer."""
    symbols = sorted(polynomial.ring.gens, key=lambda x: -len(polynomial.diff(x)))
    if len(polynomial) <= 8:
        return symbols[:3]
    if len(polynomial) <= 12:
        return symbols[:2]
    return symbols[:1]


def _group(factor: PolyElement, bracket: PolyElement) -> sp.Expr:
    """`factor*(bracket)`, with a minus sign in front if most terms in the bracket have one."""
    minus_signs = sum(coefficient < 0 for coefficient in bracket.coeffs())
    outer_sign = -1 if 2 * minus_signs > len(bracket) else 1
    inner = _nested((outer_sign * bracket).as_expr())
    return sp.Mul(outer_sign, factor.as_expr(), *sp.Mul.make_args(inner))


def _times(coefficient: sp.Expr, formula: sp.Expr) -> sp.Expr:
    """A number times a formula. Left to itself, SymPy would multiply a sum out."""
    if coefficient != 1 and formula.is_Add:
        return sp.Mul(coefficient, formula, evaluate=False)
    return coefficient * formula


@dataclass
class _Factor:
    """One factor of a product. Its base may be turned from `a - b` into `b - a`."""

    base: sp.Expr
    exponent: sp.Expr

    def turn(self) -> sp.Expr:
        """Negate the base, and return the sign by which the product must be multiplied to stay the same."""
        self.base = -self.base
        return (-1) ** self.exponent

    def written(self) -> sp.Expr:
        if self.base.is_Add and self.base.is_polynomial():
            return _nested(sp.expand(self.base)) ** self.exponent
        return self.base**self.exponent


def _as_product(formula: sp.Expr) -> sp.Expr:
    """The formula as a product of factors that are mostly positive, with no minus sign in front if possible."""
    coefficient, product = factored(formula).as_coeff_Mul()
    factors = [_Factor(*factor.as_base_exp()) for factor in sp.Mul.make_args(product)]
    brackets = [factor for factor in factors if factor.base.is_Add and factor.exponent.is_Integer]
    of_either_sign = []
    for bracket in brackets:
        signs = _sample_signs(bracket.base)
        if sum(signs) < 0:
            coefficient *= bracket.turn()
        if len(set(signs)) > 1 and bracket.exponent % 2:
            of_either_sign.append(bracket)
    differences = [bracket for bracket in brackets if bracket.exponent == 1 and _has_minus(bracket.base)]
    can_take_the_sign = of_either_sign or differences
    if coefficient < 0 and can_take_the_sign:
        # A numerator is preferred to a denominator, and then a long bracket to a short one.
        chosen = max(can_take_the_sign, key=lambda bracket: (bracket.exponent, len(bracket.base.args)))
        coefficient *= chosen.turn()
    return _times(coefficient, sp.Mul(*(factor.written() for factor in factors)))


def _has_minus(total: sp.Add) -> bool:
    return any(term.could_extract_minus_sign() for term in total.args)


@lru_cache(maxsize=8192)
def _sample_signs(formula: sp.Expr) -> list[int]:
    """The signs, as 1 or -1, that a formula has at a few points of its domain."""
    signs = []
    for point in _sample_points(symbols_in(formula)):
        try:
            signs.append(sign(value_at(formula, point)))
        except (Undefined, Undecided, OverflowError):
            continue
    return [found for found in signs if found != 0]


def _sample_points(symbols: list[sp.Symbol]) -> Iterator[Point]:
    """A point in the middle of the domain, one near each end, and eight scattered ones."""
    for twentieths in (11, 2, 19):
        yield {variable: _part_way(variable, twentieths) for variable in symbols}
    seeded = random.Random(0)
    for _ in range(8):
        yield {variable: _part_way(variable, seeded.randint(1, 19)) for variable in symbols}


def _part_way(variable: sp.Symbol, twentieths: int) -> Fraction:
    """A value part of the way through a symbol's domain. One without an end is taken to be 10 wide."""
    domain = domain_of(variable)
    low = Fraction(-5) if domain.low is None else domain.low
    width = 10 if domain.high is None else domain.high - low
    return low + width * Fraction(twentieths, 20)
