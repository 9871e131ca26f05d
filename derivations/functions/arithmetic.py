"""The everyday functions of arithmetic."""

import math

import sympy as sp

from derivations.algebra.limits import MOST_BITS
from derivations.functions.declaring import claim_function
from derivations.language.evaluate import power, too_large
from derivations.language.tree import FormulaError, Node
from derivations.modelling.scope import CallSite


@claim_function("abs(-2)")
def absolute(site: CallSite, x: Node) -> sp.Expr:
    """The absolute value."""
    return sp.Abs(site.evaluate(x))


@claim_function("binom(47, 2)")
def binomial(site: CallSite, n: Node, k: Node) -> sp.Expr:
    """The number of ways to choose k things out of n."""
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
def ceiling(site: CallSite, x: Node) -> sp.Expr:
    """The least whole number that is not below x."""
    return sp.ceiling(site.evaluate(x))


@claim_function("exp(1)")
def exponential(site: CallSite, x: Node) -> sp.Expr:
    """e to the power x."""
    return power(sp.E, site.evaluate(x), site.place)


@claim_function("factorial(5)")
def factorial(site: CallSite, n: Node) -> sp.Expr:
    """The same as `n!`."""
    number = _natural_number(site, n)
    if number.is_Integer and (number > MOST_BITS or math.lgamma(int(number) + 1) / math.log(2) > MOST_BITS):
        raise too_large(site.place)
    return sp.factorial(number)


@claim_function("floor(7/2)")
def floor(site: CallSite, x: Node) -> sp.Expr:
    """The greatest whole number that is not above x."""
    return sp.floor(site.evaluate(x))


@claim_function("ln(2)")
def logarithm(site: CallSite, x: Node, base: Node | None = None) -> sp.Expr:
    """The logarithm, which is natural unless a base is given."""
    values = [site.evaluate(x)]
    if base is not None:
        values.append(site.evaluate(base))
    if any(value.is_nonpositive for value in values):
        raise FormulaError("a logarithm needs a number above 0", site.place)
    return sp.log(*values)


@claim_function("log(8, 2)")
def log(site: CallSite, x: Node, base: Node | None = None) -> sp.Expr:
    """The same as `ln`."""
    return logarithm(site, x, base)


@claim_function("max(bet, 75)")
def greatest(site: CallSite, *arguments: Node) -> sp.Expr:
    """The greatest of its arguments."""
    return sp.Max(*map(site.evaluate, arguments))


@claim_function("min(bet, 75)")
def least(site: CallSite, *arguments: Node) -> sp.Expr:
    """The least of its arguments."""
    return sp.Min(*map(site.evaluate, arguments))


@claim_function("root(x^5 - x - 1, 1)")
def root(site: CallSite, polynomial: Node, k: Node) -> sp.Expr:
    """A polynomial's k-th real root, from the lowest. A root that has no closed form is printed this way."""
    formula, position = site.evaluate(polynomial), _natural_number(site, k)
    if len(formula.free_symbols) != 1 or not formula.is_polynomial() or not position.is_Integer:
        raise FormulaError("root needs a polynomial in one symbol, and a whole number", site.place)
    roots = sp.real_roots(formula)
    if not 1 <= position <= len(roots):
        raise FormulaError(f"this polynomial has {len(roots)} real roots", site.place)
    return roots[position - 1]


@claim_function("round(7/2)")
def nearest_whole(site: CallSite, x: Node) -> sp.Expr:
    """The nearest whole number. A half goes up."""
    return sp.floor(site.evaluate(x) + sp.S.Half)


@claim_function("sqrt(2)")
def square_root(site: CallSite, x: Node) -> sp.Expr:
    """The square root."""
    return power(site.evaluate(x), sp.S.Half, site.place)


def _whole_number(site: CallSite, argument: Node) -> sp.Expr:
    """The value of an argument that must be whole, unless it has symbols."""
    value = site.evaluate(argument)
    if not value.free_symbols and not value.is_Integer:
        raise FormulaError("expected a whole number", argument.place)
    return value


def _natural_number(site: CallSite, argument: Node) -> sp.Expr:
    """The value of an argument that must be whole and at least 0, unless it has symbols."""
    value = site.evaluate(argument)
    if not value.free_symbols and not (value.is_Integer and value >= 0):
        raise FormulaError("expected a whole number of at least 0", argument.place)
    return value
