"""The function that writes a formula by cases."""

from collections.abc import Sequence

import sympy as sp

from derivations.algebra.cases import by_cases
from derivations.algebra.conditions import Condition, where_defined
from derivations.algebra.errors import Undefined
from derivations.algebra.piecewise import NO_VALUE
from derivations.functions.declaring import claim_function
from derivations.language import tree
from derivations.language.tree import FormulaError, Node, WithoutValue
from derivations.modelling.scope import CallSite, Scope


@claim_function("cases(bet <= 75, bet, 75)", may_be_a_symbol=True)
def cases(site: CallSite, *arguments: Node) -> sp.Expr:
    """The first formula whose conditions, which stand before it, all hold. The last may have none."""
    listed = list(tree.listed_cases(arguments))
    if isinstance(arguments[-1], tree.Chain) or not all(conditions for conditions, _ in listed[:-1]):
        raise FormulaError("write it as cases(x < 0, 0, x < 1, x, 1)", site.place)
    found: list[tuple[Sequence[Condition], sp.Expr]] = []
    for chains, formula in listed:
        when = _conditions(chains, site.scope)
        if when is None:
            continue  # Its formula is not worked out, as it may well divide by 0 here.
        value, needs = _value(formula, site.scope)
        needs = [need for need in needs if need not in when]
        found += [([*when, *needs], value), (when, NO_VALUE)] if needs else [(when, value)]
        if not when:
            break
    try:
        value = by_cases(found)
    except Undefined:
        raise WithoutValue("no case has a value at these values", site.place) from None
    site.require(where_defined(value), "no case has a value at these values")
    return value


def _conditions(chains: Sequence[Node], scope: Scope) -> list[Condition] | None:
    """The conditions of one case that are still open, or None if one of them fails."""
    conditions = []
    try:
        for chain in chains:
            conditions += [need for side in chain.parts for need in _hidden_needs(side, scope)]
            conditions += scope.comparisons(chain)
    except WithoutValue:
        return None
    if not all(condition.symbols or condition.holds_at({}) for condition in conditions):
        return None
    return [condition for condition in conditions if condition.symbols]


def _value(formula: Node, scope: Scope) -> tuple[sp.Expr, list[Condition]]:
    """The formula of one case, and what it needs but does not show."""
    if isinstance(formula, tree.Name) and formula.name == "undefined":
        return NO_VALUE, []
    try:
        return scope.evaluate(formula), _hidden_needs(formula, scope)
    except WithoutValue:
        return NO_VALUE, []


def _hidden_needs(formula: Node, scope: Scope) -> list[Condition]:
    """What a formula needs for parts that have cancelled, as x has in x^2/x."""
    value, needs = scope.evaluate_with_needs(formula)
    return [need for need in needs if need not in where_defined(value)]
