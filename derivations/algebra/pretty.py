"""Formulas and numbers as text, for people and for programs."""

from functools import lru_cache

import sympy as sp

from derivations.algebra.constants import approximation
from derivations.algebra.numeric import Point
from derivations.algebra.printing import text_of
from derivations.algebra.rationals import fraction
from derivations.algebra.tidying import tidy
from exact.numbers import abbreviated, decimal, exact_text, fraction_and_decimal, short_decimal


@lru_cache(maxsize=4096)
def pretty(formula: sp.Expr) -> str:
    """A formula as text, in its tidiest form.

    >>> from derivations.algebra.symbols import symbol
    >>> p, x = symbol("p", least=0, most=1), symbol("x", least=0)
    >>> pretty(-p * x / (2 * p - 1))
    'p*x/(1 - 2*p)'
    """
    return text_of(tidy(formula))


def for_people(value: sp.Expr, digits: int = 6) -> str:
    """A formula, or a number beside its decimal."""
    if value.is_Rational:
        return fraction_and_decimal(fraction(value), digits)
    if value.free_symbols:
        return pretty(value)
    return f"{text_of(value)} ≈ {short_decimal(approximation(value), digits)}"


def without_decimal(number: sp.Expr) -> str:
    """A number in its exact form alone, with the middle of a long integer left out."""
    if not number.is_Rational:
        return text_of(number)
    return for_people(number).partition(" ")[0]  # Whether a long integer is shortened is decided there.


def for_programs(value: sp.Expr) -> str:
    """A formula, a fraction in lowest terms, or 30 digits of an irrational number."""
    if value.is_Rational:
        return exact_text(fraction(value))
    if value.free_symbols:
        return pretty(value)
    return decimal(approximation(value), 30, strip=False)


def point_text(point: Point) -> str:
    """A point as text, such as `x = 1/2, y = 3`."""
    return ", ".join(f"{variable.name} = {abbreviated(value)}" for variable, value in point.items())
