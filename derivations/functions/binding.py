"""The functions of the formula language that treat a symbol specially: sum, solve, diff and at."""

import sympy as sp

from derivations.algebra.conditions import within
from derivations.algebra.numeric import Undecided, Undefined, substituted
from derivations.algebra.pretty import for_people, pretty
from derivations.algebra.prover import possible
from derivations.algebra.signs import slope_of
from derivations.algebra.solving import roots
from derivations.algebra.symbols import Variable
from derivations.functions.arithmetic import arguments
from derivations.functions.blackjack import BLACKJACK
from derivations.functions.holdem import HOLDEM
from derivations.language import tree
from derivations.language.evaluate import StandIns
from derivations.language.tree import Call, FormulaError, FormulaLimitError, Node
from derivations.modelling.scope import Scope, ScopedFunction
from exact.errors import InputError

MOST_TERMS = 10_000


class NoSolution(FormulaError):
    """`solve` proved that nothing in the domain will do, so a claim about its value is false."""


def freed(node: Node, scope: Scope) -> tuple[Variable, Scope]:
    """The symbol that an argument names, and a scope in which it has no value."""
    if not isinstance(node, tree.Name):
        raise FormulaError("expected the name of a symbol", node.place)
    try:
        strict = scope.model and not scope.knows(node.name) and node.name not in scope.letters
        variable = scope.model.symbol(node.name) if scope.model and strict else scope.variable(node.name)
    except InputError as error:
        raise FormulaError(str(error), node.place) from None
    return variable, scope.freeing(node.name)


def _sum(call: Call, scope: Scope, stand_ins: StandIns) -> sp.Expr:
    limits = tree.binding(call.arguments[-1])
    if len(call.arguments) != 2 or not limits or not isinstance(limits[1], tree.Span):
        raise FormulaError("write a sum as sum(term, i=0..12)", call.place)
    index, span = limits
    low, high = (scope(end) for end in span.parts)
    if not (low.is_Integer and high.is_Integer):
        raise FormulaError("the ends of a sum must be whole numbers", span.place)
    if high - low >= MOST_TERMS:
        raise FormulaLimitError(f"a sum may have {MOST_TERMS:,} terms at most", span.place)
    terms = (scope.given({index.name: sp.Integer(i)}) for i in range(low, high + 1))
    return sp.Add(*(inner(call.arguments[0], stand_ins) for inner in terms))


def _solve(call: Call, scope: Scope, stand_ins: StandIns) -> sp.Expr:
    equation = call.arguments[0]
    if len(call.arguments) != 2 or not (isinstance(equation, tree.Chain) and equation.operators == ("=",)):
        raise FormulaError("write it as solve(EV = 0, bet)", call.place)
    x, inner = freed(call.arguments[1], scope)
    gap = inner(equation.operands[0]) - inner(equation.operands[1])
    if not gap.has(x):
        raise FormulaError(f"the equation does not depend on {x.name}", equation.place)
    context = [c for c in inner.conditions if x not in c.symbols]
    found = [root for root in roots(gap, x) if possible(*root.when, *context)]
    allowed = [r for r in found if possible(*within(r.value, x.domain), *r.when, *context)]
    if len(allowed) > 1:
        assumed = [c for c in inner.conditions if x in c.symbols]
        allowed = [r for r in allowed if possible(*(c.at({x: r.value}) for c in assumed), *context)]
    if len(allowed) > 1:
        listed = " and ".join(pretty(root.value) for root in allowed)
        raise Undecided(f"{x.name} has several solutions, {listed}; narrow it down with assume")
    if not allowed:
        outside = f": {for_people(found[0].value)} is outside {x.domain.describe(x.name)}" if found else ""
        raise NoSolution(f"no {x.name} solves the equation{outside}", call.place)
    return allowed[0].value


def _diff(call: Call, scope: Scope, stand_ins: StandIns) -> sp.Expr:
    given = arguments(call, ("formula", "symbol"))
    x, inner = freed(given["symbol"], scope)
    slope = slope_of(inner(given["formula"]), x)
    try:
        return substituted(slope, {x: scope(given["symbol"])})
    except Undefined:
        raise FormulaError("there is no slope at these values", call.place) from None


def _at(call: Call, scope: Scope, stand_ins: StandIns) -> sp.Expr:
    formula, *settings = call.arguments
    pairs = [pair for setting in settings if (pair := tree.binding(setting))]
    if not pairs or len(pairs) < len(settings):
        raise FormulaError("write it as at(EV, fe=1/2)", call.place)
    for name, _ in pairs:
        freed(name, scope)
    inner = scope.given({name.name: scope(value) for name, value in pairs})
    for name, _ in pairs:
        inner.check_domain(name)
    return inner(formula, stand_ins)


OPERATORS: dict[str, ScopedFunction] = (
    {"at": _at, "diff": _diff, "solve": _solve, "sum": _sum} | BLACKJACK | HOLDEM
)
