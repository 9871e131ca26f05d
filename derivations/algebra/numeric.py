"""The exact value of a formula at a point. No float is used."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import reduce
from operator import add, mul
from typing import TypeAlias

import sympy as sp

from derivations.algebra.constants import constant_size, sign
from derivations.algebra.errors import Undefined
from derivations.algebra.limits import HIGHEST_POWER, MOST_BITS, is_too_large_a_power
from derivations.algebra.normal import normal_quantile
from derivations.algebra.operations import IN_PLACE_OF_SYMPYS
from derivations.algebra.piecewise import NO_VALUE, TESTS, Cases, Comparison, OneCase, outside_cases
from derivations.algebra.rationals import fraction, sympy_number

Point: TypeAlias = Mapping[sp.Symbol, Fraction]

_LARGEST_FACTORIAL = MOST_BITS // 16  # Up to there, each factor adds fewer than 16 bits.


class _NotRational(Exception):
    """The formula has a step that fractions cannot take, such as a root."""


def value_at(formula: sp.Expr, point: Point) -> sp.Expr:
    """The exact value of a formula at a rational point. Raises Undefined if it has none."""
    try:
        # Fractions are many times as fast as SymPy, and most formulas need nothing more.
        return sympy_number(_rational_at(formula, point))
    except ZeroDivisionError:
        raise Undefined from None
    except _NotRational:
        return substituted(formula, {variable: sympy_number(value) for variable, value in point.items()})


def _rational_at(formula: sp.Expr, point: Point) -> Fraction:
    if formula.is_Rational:
        return fraction(formula)
    if formula in point:
        return point[formula]
    if formula.is_Add:
        return reduce(add, (_rational_at(term, point) for term in formula.args))
    if formula.is_Mul:
        return reduce(mul, (_rational_at(factor, point) for factor in formula.args))
    if formula.is_Pow and formula.exp.is_Integer and abs(formula.exp) <= HIGHEST_POWER:
        return _rational_at(formula.base, point) ** int(formula.exp)
    if isinstance(formula, Cases):
        return _rational_case_at(formula, point)
    raise _NotRational


def _rational_case_at(cases: Cases, point: Point) -> Fraction:
    for branch in cases.args:
        try:
            sides = (comparison.parts for comparison in branch.comparisons)
            holds = all(TESTS[test](_rational_at(a, point), _rational_at(b, point)) for a, test, b in sides)
        except ZeroDivisionError:
            continue
        if holds:
            return _rational_at(branch.formula, point)
    raise Undefined


def substituted(formula: sp.Expr, values: Mapping[sp.Symbol, sp.Expr]) -> sp.Expr:
    """The formula with values for some of its symbols. Raises Undefined if it is then not real.

    The values go in from the inside out, so that a zero divisor cannot cancel unseen.
    """
    if not formula.args or formula.free_symbols.isdisjoint(values):
        return values.get(formula, formula)
    if isinstance(formula, Cases):
        return _cases_with(formula, values)
    parts = [substituted(part, values) for part in formula.args]
    if _would_be_too_large(formula, parts):
        raise OverflowError
    if not any(part.free_symbols for part in parts) and not _has_a_value(formula, parts):
        raise Undefined
    value = IN_PLACE_OF_SYMPYS.get(formula.func, formula.func)(*parts)
    if value.has(sp.zoo, sp.nan, sp.I) or (value.is_Mul and _has_root_of_negative(value)):
        raise Undefined
    return value


def _cases_with(cases: Cases, values: Mapping[sp.Symbol, sp.Expr]) -> sp.Expr:
    """A formula by cases, with values. A case that is ruled out is not worked out, and may well divide by 0."""
    branches = []
    for branch in cases.args:
        comparisons = _still_to_hold(branch.comparisons, values)
        if comparisons is None:
            continue
        try:
            branches.append(OneCase(substituted(branch.formula, values), *comparisons))
        except Undefined:
            branches.append(OneCase(NO_VALUE, *comparisons))
        if not comparisons:
            break
    value = Cases(*branches)
    if value is sp.nan:
        raise Undefined
    return value


def _still_to_hold(
    comparisons: Sequence[Comparison], values: Mapping[sp.Symbol, sp.Expr]
) -> list[Comparison] | None:
    """The comparisons that the values leave open, or None if they make one fail."""
    still_open: list[Comparison] = []
    for comparison in comparisons:
        left, relation, right = comparison.parts
        try:
            left, right = substituted(left, values), substituted(right, values)
            still_open += _cancelled_needs(comparison, Comparison.of(left, relation, right), values)
        except Undefined:
            return None
        if left.free_symbols or right.free_symbols:
            still_open.append(Comparison.of(left, relation, right))
        elif not TESTS[relation](sign(left - right), 0):
            return None
    return still_open


def _cancelled_needs(
    before: sp.Expr, after: sp.Expr, values: Mapping[sp.Symbol, sp.Expr]
) -> Iterator[Comparison]:
    """What was needed by the parts that the values have cancelled. At y = 0, x/(x + y) is 1, but only if x is not 0."""
    still_shown = list(_needs_shown(after))
    for part, relation in _needs_shown(before):
        part = substituted(part, values)
        if part.free_symbols and (part, relation) not in still_shown:
            yield Comparison.of(part, relation, sp.S.Zero)


def _needs_shown(formula: sp.Expr) -> Iterator[tuple[sp.Expr, str]]:
    """Each divisor, radicand and argument of a logarithm, with how it must compare with 0."""
    for power in outside_cases(formula, sp.Pow):
        if power.exp.is_Rational and power.exp < 0:
            yield power.base, "!="
        if power.exp.is_Rational and not power.exp.is_Integer:
            yield power.base, ">="
    yield from ((logarithm.args[0], ">") for logarithm in outside_cases(formula, sp.log))


def _has_root_of_negative(product: sp.Expr) -> bool:
    """For a positive x, SymPy writes (-x)^(1/3) as (-1)^(1/3)*x^(1/3)."""
    return any(factor.is_Pow and factor.base == -1 and factor.exp.is_Rational for factor in product.args)


def _has_a_value(formula: sp.Expr, numbers: Sequence[sp.Expr]) -> bool:
    """Does the formula's outermost operation give a real number for these arguments?"""
    if formula.is_Pow:
        base, exponent = numbers
        if exponent.is_Integer:
            return bool(exponent >= 0) or sign(base) != 0
        return sign(base) > 0 or (sign(base) == 0 and sign(exponent) > 0)
    if isinstance(formula, sp.log):
        return sign(numbers[0]) > 0
    if isinstance(formula, normal_quantile):
        return sign(numbers[0]) > 0 and sign(1 - numbers[0]) > 0
    return True


def _would_be_too_large(formula: sp.Expr, parts: Sequence[sp.Expr]) -> bool:
    """Would the formula's outermost operation, on these arguments, pass the limit on a number's length?"""
    if isinstance(formula, sp.Pow | sp.exp):
        base, exponent = parts if formula.is_Pow else (sp.E, parts[0])
        return is_too_large_a_power(base, constant_size(exponent))
    if isinstance(formula, sp.binomial | sp.factorial) and parts[-1].is_Rational:
        return bool(parts[-1] > _LARGEST_FACTORIAL)
    return False
