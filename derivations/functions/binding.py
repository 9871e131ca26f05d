"""The functions that bind a symbol: they give it values, or ask how a formula depends on it."""

import sympy as sp

from derivations.algebra.conditions import within
from derivations.algebra.errors import Undecided, Undefined
from derivations.algebra.numeric import substituted
from derivations.algebra.pretty import for_people, pretty
from derivations.algebra.prover import possible
from derivations.algebra.signs import slope_of
from derivations.algebra.solving import roots
from derivations.algebra.symbols import Variable
from derivations.functions.declaring import claim_function
from derivations.language import tree
from derivations.language.tree import FormulaError, FormulaLimitError, Node, Refuted
from derivations.modelling.scope import CallSite, Scope
from derivations.modelling.setting import refuse_outside_domain
from exact.errors import InputError

MOST_TERMS = 10_000


def symbol_named(argument: Node, scope: Scope) -> Variable:
    """The symbol that an argument names. Under a model, a name that means nothing is refused as a slip."""
    if not isinstance(argument, tree.Name):
        raise FormulaError("expected the name of a symbol", argument.place)
    try:
        if scope.model and not scope.knows(argument.name) and argument.name not in scope.letters:
            return scope.model.symbol(argument.name)
        return scope.variable(argument.name)
    except InputError as error:
        raise FormulaError(str(error), argument.place) from None


def freed(argument: Node, scope: Scope) -> tuple[Variable, Scope]:
    """The symbol that an argument names, and a scope in which it has no value."""
    variable = symbol_named(argument, scope)
    return variable, scope.freeing(*argument.names())


@claim_function("at(x*y, x=1/2, y=3)")
def at(site: CallSite, *arguments: Node) -> sp.Expr:
    """A formula at some values."""
    formula, *settings = arguments
    bindings = [binding for binding in map(tree.binding, settings) if binding]
    if not bindings or len(bindings) < len(settings):
        raise FormulaError("write it as at(EV, fe=1/2)", site.place)
    for binding in bindings:
        symbol_named(binding.name, site.scope)
    scope = site.scope.given({name.name: site.scope.evaluate(value) for name, value in bindings})
    for binding in bindings:
        refuse_outside_domain(binding.name, scope)
    return scope.evaluate(formula, site.stand_ins)


@claim_function("diff(x^2, x)")
def derivative(site: CallSite, formula: Node, symbol: Node) -> sp.Expr:
    """The derivative, at the symbol's value if it has one."""
    x, scope = freed(symbol, site.scope)
    slope = slope_of(scope.evaluate(formula), x)
    try:
        return substituted(slope, {x: site.scope.evaluate(symbol)})
    except Undefined:
        raise FormulaError("there is no slope at these values", site.place) from None


@claim_function("solve(2*x = 1, x)")
def solve(site: CallSite, *arguments: Node) -> sp.Expr:
    """The one root in the domain. With none the claim is `wrong`, and with several it is `unchecked`."""
    equation = arguments[0]
    if len(arguments) != 2 or not (isinstance(equation, tree.Chain) and equation.operators == ("=",)):
        raise FormulaError("write it as solve(EV = 0, bet)", site.place)
    x, scope = freed(arguments[1], site.scope)
    left, right = map(scope.evaluate, equation.operands)
    if not (left - right).has(x):
        raise FormulaError(f"the equation does not depend on {x.name}", equation.place)
    about_x = [condition for condition in scope.conditions if x in condition.symbols]
    about_others = [condition for condition in scope.conditions if x not in condition.symbols]
    found = [root for root in roots(left - right, x) if possible(*root.when, *about_others)]
    allowed = [
        root.value for root in found if possible(*within(root.value, x.domain), *root.when, *about_others)
    ]
    if len(allowed) > 1:
        allowed = [
            value
            for value in allowed
            if possible(*(condition.at({x: value}) for condition in about_x), *about_others)
        ]
    if len(allowed) > 1:
        listed = " and ".join(map(pretty, allowed))
        raise Undecided(f"{x.name} has several solutions, {listed}; narrow it down with assume")
    if not allowed:
        outside = f": {for_people(found[0].value)} is outside {x.domain.describe(x.name)}" if found else ""
        raise Refuted(f"no {x.name} solves the equation{outside}", site.place)
    return allowed[0]


@claim_function("sum(i^2, i=0..12)")
def total(site: CallSite, *arguments: Node) -> sp.Expr:
    """The sum of a term as its index runs between two whole numbers, both included."""
    limits = tree.binding(arguments[-1])
    if len(arguments) != 2 or not limits or not isinstance(limits.value, tree.Span):
        raise FormulaError("write a sum as sum(term, i=0..12)", site.place)
    index, span = limits
    low, high = map(site.scope.evaluate, span.parts)
    if not (low.is_Integer and high.is_Integer):
        raise FormulaError("the ends of a sum must be whole numbers", span.place)
    if high - low >= MOST_TERMS:
        raise FormulaLimitError(f"a sum may have {MOST_TERMS:,} terms at most", span.place)
    scopes = (site.scope.given({index.name: sp.Integer(value)}) for value in range(low, high + 1))
    return sp.Add(*(scope.evaluate(arguments[0], site.stand_ins) for scope in scopes))
