"""Decide whether a printed step could be the exact value, rounded or truncated."""

from fractions import Fraction

import sympy as sp

from derivations.algebra.conditions import Condition
from derivations.algebra.constants import sign
from derivations.algebra.errors import Undecided
from derivations.algebra.intervals import Interval, enclose
from derivations.algebra.prover import witness
from derivations.algebra.rationals import sympy_number
from derivations.algebra.symbols import symbol, symbols_in
from derivations.language import tree
from derivations.language.tree import FormulaError, Node, Numeral, Place
from derivations.modelling.scope import Scope

_ONE = Numeral(Place(), value=Fraction(1), unit=Fraction(1))
_ALMOST_ONE = 1 - Fraction(1, 10**30)


def printed_number(step: Node) -> Numeral | None:
    """The number that a step consists of, with its sign, or None if it is more. `4.2 to 1` counts as 4.2."""
    step = tree.bare(step)
    if isinstance(step, tree.Odds) and step.operands[1] == _ONE:
        return printed_number(step.operands[0])
    if (
        isinstance(step, tree.Unary)
        and step.operator in ("+", "-")
        and (size := printed_number(step.operand))
    ):
        return Numeral(step.place, -size.value if step.operator == "-" else size.value, size.unit)
    return step if isinstance(step, Numeral) else None


def how_rounded(value: sp.Expr, printed: Numeral, roughly: bool = False) -> str | None:
    """The verb "rounds" or "truncates", if that is how the value becomes the printed number, and else None.

    With `roughly`, as after ≈, trailing zeros claim no precision.
    """
    is_bare_zero = printed.value == 0 and printed.unit >= 1
    if not printed.unit or is_bare_zero:
        return None
    error = value - sympy_number(printed.value)
    half_unit = sympy_number((_unit_before_zeros(printed) if roughly else printed.unit) / 2)
    if _at_most(error, half_unit) and _at_most(-half_unit, error):
        return "rounds"
    # Truncating cuts off less than one unit, and always towards 0.
    cut_off = error * (sign(sympy_number(printed.value)) or sign(value))
    if sign(cut_off) >= 0 and sign(sympy_number(printed.unit) - cut_off) > 0:
        return "truncates"
    return None


def _at_most(smaller: sp.Expr, larger: sp.Expr) -> bool:
    return sign(larger - smaller) >= 0


def _unit_before_zeros(printed: Numeral) -> Fraction:
    """What the last digit that is not 0 is worth, in a whole number or a whole percentage: 10 for 440."""
    unit = printed.unit
    is_whole = unit == 1 or (unit == Fraction(1, 100) and printed.is_percentage)
    if is_whole and printed.value != 0:
        while printed.value % (10 * unit) == 0:
            unit *= 10
    return unit


def _values_printed_as(number: Numeral) -> Interval:
    """Every value that rounds or truncates to a number. One whole unit more does neither."""
    return Interval(
        max(number.value - number.unit / 2, Fraction(0)), number.value + number.unit * _ALMOST_ONE
    )


def fits_within_rounding(value: sp.Expr, step: Node, scope: Scope) -> bool:
    """Can the step equal the value, if each decimal in it may stand for what rounds or truncates to it?"""
    decimals = [node for node in step.walk() if isinstance(node, Numeral) and node.is_decimal]
    if not decimals:
        return False
    stand_ins, ranges = {}, {}
    for index, decimal in enumerate(decimals):
        values = _values_printed_as(decimal)
        stand_in = symbol(f"decimal_{index}", "a rounded number", least=values.low, most=values.high)
        stand_ins[decimal.place], ranges[stand_in] = stand_in, values
    try:
        unrounded = scope.evaluate(step, stand_ins)
        variables = [variable for variable in symbols_in(value, unrounded) if variable not in ranges]
        if not variables:
            low, high = map(sympy_number, enclose(unrounded, ranges))
            return _at_most(low, value) and _at_most(value, high)
        # The same roundings must serve at every point, so each coefficient of the difference must vanish.
        coefficients = sp.Poly(sp.numer(sp.together(value - unrounded)), *variables).coeffs()
        return witness(*(Condition(coefficient, "=") for coefficient in coefficients)) is not None
    except (FormulaError, Undecided, sp.PolynomialError):
        return False
