"""The functions that bind a symbol: they give it values, or ask how a formula depends on it."""

from collections.abc import Sequence
from itertools import combinations

import sympy as sp

from derivations.algebra.cases import by_cases
from derivations.algebra.conditions import (
    Condition,
    all_at,
    between_whole_numbers_too,
    joined,
    where_defined,
    within,
)
from derivations.algebra.errors import Undecided, Undefined
from derivations.algebra.numeric import substituted
from derivations.algebra.piecewise import Cases
from derivations.algebra.pretty import for_people, pretty
from derivations.algebra.prover import possible, refuse_empty_domain
from derivations.algebra.regions import simplified
from derivations.algebra.slopes import slope_of
from derivations.algebra.solving import SolutionSet, solution_set
from derivations.algebra.symbols import Variable
from derivations.algebra.time_limits import deadline
from derivations.functions.declaring import claim_function, counting_at
from derivations.language import tree
from derivations.language.counted_names import counted_names
from derivations.language.tree import FormulaError, FormulaLimitError, Node, Refuted
from derivations.modelling.arguments import Argument, whole_arguments
from derivations.modelling.scope import CallSite, Scope
from derivations.modelling.search import crossings_in, refuse_if_all_failed, try_each
from derivations.modelling.setting import refuse_outside_domain
from derivations.modelling.trials import Trials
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
    return variable, scope.without_values(*argument.names())


@claim_function("at(x*y, x=1/2, y=3)")
def at(site: CallSite, *arguments: Node) -> sp.Expr:
    """A formula at some values."""
    formula, *settings = arguments
    bindings = [binding for binding in map(tree.binding, settings) if binding]
    if not bindings or len(bindings) < len(settings):
        raise FormulaError("write it as at(EV, fe=1/2)", site.place)
    for binding in bindings:
        symbol_named(binding.name, site.scope)
    values = {}
    for name, written in bindings:
        values[name.name], needs = site.scope.evaluate_with_needs(written)
        site.require(needs, "this value is undefined")
    scope = site.scope.with_values(values)
    for binding in bindings:
        refuse_outside_domain(binding.name, scope)
    return site.evaluate(formula, scope)


@claim_function("diff(x^2, x)")
def derivative(site: CallSite, formula: Node, symbol: Node) -> sp.Expr:
    """The derivative, at the symbol's value if it has one."""
    x, scope = freed(symbol, site.scope)
    value, needs = scope.evaluate_with_needs(formula)
    here, cause = {x: site.scope.evaluate(symbol)}, "there is no slope at these values"
    slope = slope_of(value, x)
    try:
        site.require(all_at([*needs, *where_defined(slope)], here), cause)
        return substituted(slope, here)
    except Undefined:
        raise FormulaError(cause, site.place) from None


@claim_function("solve(2*x = 1, x)")
def solve(site: CallSite, *arguments: Node) -> sp.Expr:
    """The one solution in the domain. With none the claim is `wrong`. If there may be more, it is `unchecked`."""
    equation = arguments[0]
    if len(arguments) != 2 or not (isinstance(equation, tree.Chain) and equation.operators == ("=",)):
        raise FormulaError("write it as solve(EV = 0, bet)", site.place)
    x, scope = freed(arguments[1], site.scope)
    if _reaches_a_count(x.name, equation, scope):
        return _whole_solution(site, equation, x, scope)
    left, right = map(scope.evaluate_with_needs, equation.operands)
    gap, needs = left.value - right.value, [*left.needs, *right.needs]
    if not gap.has(x):
        raise FormulaError(f"the equation does not depend on {x.name}", equation.place)
    given = tuple(between_whole_numbers_too([*scope.conditions, *needs], x))
    refuse_empty_domain(given)
    given = tuple(condition for condition in given if not condition.only_needs_a_value)
    solutions = solution_set(gap, x, given)
    by_case = gap.has(Cases) and len(solutions.roots) > 1 and _never_meet(solutions, given)
    _refuse_unless_unique(solutions, x, by_case)
    if not solutions.roots:
        raise Refuted(f"no {x.name} solves the equation{_why_outside(solutions, x, given)}", site.place)
    # With other symbols, the call has a value only where the solution exists.
    root = solutions.roots[0]
    about_others = [condition for condition in needs if x not in condition.symbols]
    if by_case:
        value = by_cases([((*r.when, *r.inside), r.value) for r in solutions.roots])
        site.require([*about_others, *where_defined(value)], "the solution is undefined")
        return value
    site.require([*about_others, *solutions.needs, *root.inside], "the solution is undefined")
    return root.value


def _never_meet(solutions: SolutionSet, given: Sequence[Condition]) -> bool:
    """Is it proved that no values of the other symbols have two different roots?"""
    return not any(
        possible(Condition(a.value, "!=", b.value), *a.when, *a.inside, *b.when, *b.inside, *given)
        for a, b in combinations(solutions.roots, 2)
    )


def _reaches_a_count(name: str, formula: Node, scope: Scope) -> bool:
    """Is the name in the argument of a counting function, in the formula or in a value that the formula uses?"""
    if name in map(scope.canonical, counted_names(formula)):
        return True
    for used in formula.names():
        value = scope.values.get(scope.canonical(used))
        if isinstance(value, Node) and _reaches_a_count(name, value, scope.without_values(used)):
            return True
    return False


def _whole_solution(site: CallSite, equation: tree.Chain, x: Variable, scope: Scope) -> sp.Expr:
    """The one whole number, of those that the assumptions leave, at which an equation with a count holds."""

    def sides_at(argument: Argument) -> tuple[sp.Expr, sp.Expr]:
        with deadline():
            left, right = map(scope.with_values({x.name: argument.node}).evaluate, equation.operands)
        return left, right

    assumed = [condition for chain in scope.assumed for condition in scope.comparisons(chain)]
    candidates = whole_arguments(x, assumed)
    if not candidates:
        raise Undecided(
            f"{x.name} is the argument of a count, so whole numbers are tried; say which with "
            f"'assume 1 <= {x.name} <= 9', or use 'evproof derive' with --among"
        )
    with counting_at(site.place):
        tried = try_each(x.name, candidates, sides_at, Trials(len(candidates)))
    refuse_if_all_failed(tried)
    for one in tried:
        if isinstance(one.error, Undecided):
            raise one.error
    roots = [one.at for one in tried if one.standing == "equal"]
    if len(roots) > 1:
        listed = f"{roots[0].text} and {roots[1].text}"
        raise Undecided(f"{x.name} has several solutions, such as {listed}; narrow it down with assume")
    if not roots:
        cause = f"no whole {x.name} from {candidates[0].text} to {candidates[-1].text} solves the equation exactly"
        for before, after in crossings_in(tried):
            cause += f"; the sides cross between {before.at.text} and {after.at.text}"
        raise Undecided(cause)
    return scope.evaluate(roots[0].node)


def _refuse_unless_unique(solutions: SolutionSet, x: Variable, roots_never_meet: bool) -> None:
    """Raise Undecided unless it is proved that an equation has one solution at most."""
    advice = "narrow it down with assume"
    if solutions.intervals:
        raise Undecided(f"{solutions.first_interval(x)} solves the equation; {advice}")
    if len(solutions.values) > 1 and not roots_never_meet:
        listed = " and ".join(map(pretty, solutions.values))
        raise Undecided(f"{x.name} has several solutions, {listed}; {advice}")
    if solutions.may_hide_a_root:
        raise Undecided(f"found no closed form for {x.name} in {pretty(solutions.unsolved[0].factor)} = 0")
    if solutions.cases_left_out:
        case = joined(simplified(solutions.cases_left_out[0].when))
        raise Undecided(f"the solution may be another in the case {case}; rule that out with assume")
    if solutions.special_cases and not solutions.roots:
        raise Undecided(f"the equation can hold only if {joined(solutions.special_cases[0].when)}")


def _why_outside(solutions: SolutionSet, x: Variable, given: Sequence[Condition]) -> str:
    """A clause about a root that the domain or an assumption rules out, if there is one."""
    if not solutions.outside:
        return ""
    value = solutions.outside[0].value
    if not possible(*within(value, x.domain)):
        return f": {for_people(value)} is outside {x.domain.describe(x.name)}"
    broken = [
        condition for condition in given if x in condition.symbols and not possible(condition.at({x: value}))
    ]
    return f": {for_people(value)} does not meet {joined(broken) or 'the assumptions'}"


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
    scopes = (site.scope.with_values({index.name: sp.Integer(value)}) for value in range(low, high + 1))
    return sp.Add(*(site.evaluate(arguments[0], scope) for scope in scopes))
