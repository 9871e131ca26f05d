"""Could a printed step be the exact value, rounded or truncated?"""

from fractions import Fraction

import sympy as sp

from derivations.algebra.conditions import Condition
from derivations.algebra.numeric import Interval, Undecided, enclose, sign
from derivations.algebra.prover import witness
from derivations.algebra.rationals import sympy_number
from derivations.algebra.symbols import symbol, symbols_in
from derivations.language import tree
from derivations.language.tree import FormulaError, Node, Number
from derivations.modelling.scope import Scope


def printed_number(node: Node) -> Number | None:
    """The number that a step consists of, with its sign. `4.2 to 1` counts as 4.2."""
    node = tree.bare(node)
    if isinstance(node, tree.Odds) and node.operands[1] == Number(node.place, Fraction(1), Fraction(1)):
        return printed_number(node.operands[0])
    if isinstance(node, tree.Unary) and node.operator in "+-" and (size := printed_number(node.operand)):
        return Number(node.place, -size.value if node.operator == "-" else size.value, size.unit)
    return node if isinstance(node, Number) else None


def how_rounded(value: sp.Expr, printed: Number, roughly: bool = False) -> str | None:
    """ "rounds" or "truncates", if the value does that to the printed number.

    After ≈, the trailing zeros of a whole number claim no precision.
    """
    unit = printed.unit
    if not unit or (not printed.value and unit >= 1):
        return None
    units = [unit]
    while (
        roughly and printed.value and unit in (1, Fraction(1, 100)) and printed.value % (10 * units[-1]) == 0
    ):
        if unit < 1 and not printed.is_percentage:
            break
        units.append(10 * units[-1])
    miss = value - sympy_number(printed.value)
    outward = miss * (sign(value) if not printed.value else 1 if printed.value > 0 else -1)
    if sign(sympy_number(units[-1] / 2) - miss) >= 0 and sign(sympy_number(units[-1] / 2) + miss) >= 0:
        return "rounds"
    return "truncates" if sign(outward) >= 0 and sign(sympy_number(unit) - outward) > 0 else None


def _stands_for(number: Number) -> Interval:
    """Every value that rounds or truncates to it. The upper end itself does neither, so it is shaved off."""
    return max(number.value - number.unit / 2, Fraction(0)), number.value + number.unit * (
        1 - Fraction(1, 10**30)
    )


def fits_within_rounding(value: sp.Expr, step: Node, scope: Scope) -> bool:
    """Does the step equal the value when each of its decimals is allowed its rounding?"""
    decimals = [node for node in step.walk() if isinstance(node, Number) and node.is_decimal]
    if not decimals:
        return False
    boxes = {
        symbol(f"decimal_{i}", "a rounded number", least=low, most=high): (low, high)
        for i, (low, high) in enumerate(map(_stands_for, decimals))
    }
    try:
        loose = scope(step, {number.place: box for number, box in zip(decimals, boxes, strict=True)})
        variables = [s for s in symbols_in(value, loose) if s not in boxes]
        if not variables:
            low, high = enclose(loose, boxes)
            return sign(value - sympy_number(low)) >= 0 >= sign(value - sympy_number(high))
        # The same roundings must serve at every point, so each coefficient of the difference must vanish.
        coefficients = sp.Poly(sp.numer(sp.together(value - loose)), *variables).coeffs()
        return witness(*(Condition(coefficient, "=") for coefficient in coefficients)) is not None
    except (FormulaError, Undecided, sp.PolynomialError):
        return False
