"""Write one result as a textbook would: the formula, then the formula with its numbers, then the value."""

from collections.abc import Iterator, Sequence

import sympy as sp

from derivations.algebra.cases import cases_of
from derivations.algebra.conditions import joined
from derivations.algebra.constants import approximation
from derivations.algebra.piecewise import Cases
from derivations.algebra.pretty import pretty
from derivations.algebra.printing import text_of
from derivations.language.typeset import case_math, math, with_values
from derivations.modelling.answer import Answer
from exact.numbers import abbreviated, exact_text, short_decimal
from exact.page import Equation

_LONGEST_NUMBER_IN_A_FORMULA = 15
_MOST_DIGITS_IN_A_FRACTION = 30


def worked_lines(
    answer: Answer, name: str, forms: Sequence[str], value: sp.Expr | None, why: str
) -> list[Equation]:
    """The lines for one result. A line that would repeat an earlier one is left out.

    Args:
        answer: Where the numbers come from.
        name: What stands on the left of the first line.
        forms: The ways to write the result's formula, in the order in which they are reached.
        value: The result at the given values, or None if it is undefined there.
        why: A few words to stand beside the first line.
    """
    steps = [("=", form) for form in forms]
    if value is not None:
        steps += _steps_to_value(answer, forms, value)
    lines: list[Equation] = []
    for relation, text in dict.fromkeys(steps):
        if lines:
            lines.append(Equation(None, relation, math(text), ""))
        else:
            lines.append(Equation(math(name), relation, math(text), why))
    return lines


def case_lines(name: str, formula: sp.Expr, why: str) -> list[Equation]:
    """The lines for a formula that may go by cases, with one for each case."""
    if not formula.has(Cases):
        return [Equation(math(name), "=", math(pretty(formula)), why)]
    first, *rest = (case_math(pretty(value), joined(when)) for value, when in cases_of(formula))
    return [Equation(math(name), "=", first, why), *(Equation(None, "=", case, "") for case in rest)]


def _steps_to_value(answer: Answer, forms: Sequence[str], value: sp.Expr) -> Iterator[tuple[str, str]]:
    """The steps after the formula, each as a relation and its right side."""
    numbers = {variable.name: text_of(given) for variable, given in answer.values.items()}
    if forms and all(len(text) <= _LONGEST_NUMBER_IN_A_FORMULA for text in numbers.values()):
        as_given = with_values(forms[-1], {**numbers, **answer.spellings})
        # With symbols left, this step is only worth a line if it shows where a 35% went.
        if not value.free_symbols or as_given != with_values(forms[-1], numbers):
            yield "=", as_given
    if value.free_symbols:
        yield "=", pretty(value)
        return
    number = approximation(value)
    if not value.is_Rational:
        yield "=", pretty(value)
    elif abbreviated(number, _MOST_DIGITS_IN_A_FRACTION) == exact_text(number):
        yield "=", exact_text(number)
    decimal = short_decimal(number)
    is_exact = value.is_Rational and sp.Rational(decimal) == value
    yield "=" if is_exact else "≈", decimal


def as_factor(formula: str) -> str:
    """A formula's text, in brackets if it needs them to be one factor of a product."""
    depth = 0
    for character in formula:
        if character == "(":
            depth += 1
        elif character == ")":
            depth -= 1
        elif depth == 0 and character in ("+", "-", "/"):
            return f"({formula})"
    return formula
