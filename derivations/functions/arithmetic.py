"""The everyday functions of arithmetic."""

import math

import sympy as sp

from derivations.algebra.conditions import Condition, is_whole
from derivations.algebra.limits import MOST_BITS
from derivations.algebra.operations import absolute, ceiling, floor, greatest, least, nearest_whole
from derivations.functions.declaring import claim_function
from derivations.language.evaluate import too_large
from derivations.language.tree import FormulaError, Node
from derivations.modelling.scope import CallSite


@claim_function("abs(-2)")
def absolute_value(site: CallSite, x: Node) -> sp.Expr:
    """The absolute value."""
    return absolute(site.evaluate(x))


@claim_function("binom(47, 2)")
def binomial(site: CallSite, n: Node, k: Node) -> sp.Expr:
    """The number of ways to choose k things out of n. Both are whole numbers, and n is at least 0."""
    things, chosen = _natural_number(site, n), _whole_number(site, k)
    if not (things.is_Integer and chosen.is_Integer):
        return sp.binomial(things, chosen)
    if not 0 <= chosen <= things:
        return sp.S.Zero
    fewer = int(min(chosen, things - chosen))
    # The answer is at least (n/k)^k.
    if fewer and fewer * (int(things) // fewer).bit_length() > MOST_BITS:
        raise too_large(site.place)
    return sp.Integer(math.comb(int(things), fewer))


@claim_function("C(47, 2)", may_be_a_symbol=True)
def choose(site: CallSite, n: Node, k: Node) -> sp.Expr:
    """The same as `binom`."""
    return binomial(site, n, k)


@claim_function("ceil(7/2)")
def round_up(site: CallSite, x: Node) -> sp.Expr:
    """The least whole number that is not below x."""
    return ceiling(site.evaluate(x))


@claim_function("exp(1)")
def exponential(site: CallSite, x: Node) -> sp.Expr:
    """e to the power x."""
    return site.evaluator.power(sp.E, site.evaluate(x), site.place)


@claim_function("factorial(5)")
def factorial(site: CallSite, n: Node) -> sp.Expr:
    """The same as `n!`."""
    number = _natural_number(site, n)
    if number.is_Integer and (number > MOST_BITS or math.lgamma(int(number) + 1) / math.log(2) > MOST_BITS):
        raise too_large(site.place)
    return sp.factorial(number)


@claim_function("floor(7/2)")
def round_down(site: CallSite, x: Node) -> sp.Expr:
    """The greatest whole number that is not above x."""
    return floor(site.evaluate(x))


@claim_function("ln(2)")
def logarithm(site: CallSite, x: Node, base: Node | None = None) -> sp.Expr:
    """The logarithm, which is natural unless a base is given."""
    values = [site.evaluate(x)]
    if base is not None:
        values.append(site.evaluate(base))
    cause = "a logarithm needs a number above 0"
    if any(value.free_symbols and value.is_nonpositive for value in values):
        raise FormulaError(cause, site.place)
    site.require([Condition(value, ">") for value in values], cause)
    site.require([Condition(value, "!=", sp.S.One) for value in values[1:]], "division by zero")
    return sp.log(*values)


@claim_function("log(8, 2)")
def log(site: CallSite, x: Node, base: Node | None = None) -> sp.Expr:
    """The same as `ln`."""
    return logarithm(site, x, base)


@claim_function("max(bet, 75)")
def maximum(site: CallSite, *arguments: Node) -> sp.Expr:
    """The greatest of its arguments."""
    return greatest(*map(site.evaluate, arguments))


@claim_function("min(bet, 75)")
def minimum(site: CallSite, *arguments: Node) -> sp.Expr:
    """The least of its arguments."""
    return least(*map(site.evaluate, arguments))


@claim_function("root(x^5 - x - 1, 1)")
def root(site: CallSite, polynomial: Node, k: Node) -> sp.Expr:
    """A polynomial's k-th real root, from the lowest. A root that has no closed form is printed this way."""
    formula, position = site.evaluate(polynomial), _natural_number(site, k)
    if len(formula.free_symbols) != 1 or not formula.is_polynomial() or not position.is_Integer:
        raise FormulaError("root needs a polynomial in one symbol, and a whole number", site.place)
    if not all(coefficient.is_Rational for coefficient in sp.Poly(formula, *formula.free_symbols).coeffs()):
        raise FormulaError("root needs a polynomial whose coefficients are fractions", site.place)
    roots = sp.real_roots(formula)
    if not 1 <= position <= len(roots):
        raise FormulaError(f"this polynomial has {len(roots)} real roots", site.place)
    return roots[position - 1]


@claim_function("round(7/2)")
def round_to_nearest(site: CallSite, x: Node) -> sp.Expr:
    """The nearest whole number. A half goes away from 0, as in a spreadsheet."""
    return nearest_whole(site.evaluate(x))


@claim_function("sqrt(2)")
def square_root(site: CallSite, x: Node) -> sp.Expr:
    """The square root."""
    return site.evaluator.power(site.evaluate(x), sp.S.Half, site.place)


def _whole_number(site: CallSite, argument: Node, cause: str = "expected a whole number") -> sp.Expr:
    """The value of an argument that must be whole."""
    value = site.evaluate(argument)
    if not value.is_integer:
        site.evaluator.require(is_whole(value), cause, argument.place)
    return value if value.free_symbols else floor(value)


def _natural_number(site: CallSite, argument: Node) -> sp.Expr:
    """The value of an argument that must be whole and at least 0."""
    cause = "expected a whole number of at least 0"
    value = _whole_number(site, argument, cause)
    site.evaluator.require(Condition(value, ">="), cause, argument.place)
    return value
