"""The words in which the judge gives a right value."""

from contextlib import suppress
from fractions import Fraction

import sympy as sp

import exact
from derivations.algebra.constants import approximation
from derivations.algebra.errors import Undefined
from derivations.algebra.numeric import Point, value_at
from derivations.algebra.pretty import for_people, point_text, without_decimal
from derivations.checking.rounding import printed_number
from derivations.language.tree import Node, Numeral
from derivations.modelling.scope import Scope
from exact.errors import InputError
from exact.numbers import abbreviated, short_decimal

_FEWEST_DIGITS = 6
_MOST_DIGITS_COUNTED = 60


def correction(right: sp.Expr, step: Node, stated: sp.Expr, counterexample: Point) -> str:
    """What a wrong step should be.

    Args:
        right: The right value or formula.
        step: The step, as it was printed.
        stated: The step's own value.
        counterexample: A point at which the two differ.
    """
    if right.free_symbols or stated.free_symbols:
        return f"should be {for_people(right)}{_at_counterexample(right, stated, counterexample)}"
    printed = printed_number(step)
    if printed is None:
        return f"should be {for_people(right)}, not {for_people(stated)}"
    return f"should be {in_printed_form(right, printed)}, not {step.place}"


def range_readings(claim: Node, scope: Scope) -> list[str]:
    """How the ranges in a claim were read, where tools differ on that."""
    texts = dict.fromkeys(text for node in claim.walk() if (text := scope.text(node)))
    readings: list[str] = []
    for text in texts:
        with suppress(InputError):  # A board or the name of a model is no range.
            readings += exact.hand_range(text).notes
    return readings


def in_printed_form(value: sp.Expr, printed: Numeral) -> str:
    """A value, in percent if the printed number is, and to two more digits than were printed."""
    if not printed.unit:
        return for_people(value)
    printed_digits = len(abbreviated(int(abs(printed.value) / printed.unit), _MOST_DIGITS_COUNTED))
    digits = max(_FEWEST_DIGITS, printed_digits + 2)
    if not printed.is_percentage:
        return for_people(value, digits)
    percentage = 100 * approximation(value)
    decimal = short_decimal(percentage, digits)
    if value.is_Rational and "e" not in decimal and Fraction(decimal) == percentage:
        return f"{decimal}%"
    return f"{without_decimal(value)} ≈ {decimal}%"


def _short_form(value: sp.Expr) -> str:
    """A value with its decimal only if that is rounded: `1/4`, but `1/3 ≈ 0.333333`."""
    return for_people(value).partition(" = ")[0]


def _at_counterexample(right: sp.Expr, stated: sp.Expr, point: Point) -> str:
    """A clause that gives both formulas' values at a point where they differ."""
    relevant = {
        variable: value for variable, value in point.items() if right.has(variable) or stated.has(variable)
    }
    if not relevant:
        return ""
    try:
        right_there, stated_there = (_short_form(value_at(side, point)) for side in (right, stated))
    except Undefined:
        return ""
    return f"; at {point_text(relevant)} that is {right_there}, and the printed form is {stated_there}"
