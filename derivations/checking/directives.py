"""What `let` and `assume` do to a scope. Where two lines contradict each other, the later one wins."""

from collections.abc import Sequence
from dataclasses import replace

from derivations.algebra.prover import possible
from derivations.language import tree
from derivations.language.grammar import parse_list
from derivations.language.tree import FormulaError, Node
from derivations.modelling.scope import Scope
from derivations.modelling.setting import assuming, refuse_broken_requirements, refuse_outside_domain
from exact.errors import InputError, nearest, quoted, unknown


def let(scope: Scope, bindings: Sequence[tree.Binding]) -> Scope:
    """The scope with new values, and without the assumptions that they contradict."""
    scope = scope.with_values({name.name: value for name, value in bindings})
    for binding in bindings:
        refuse_outside_domain(binding.name, scope)
    refuse_broken_requirements(scope)
    return replace(
        scope, assumed=tuple(chain for chain in scope.assumed if possible(*scope.comparisons(chain)))
    )


def assume(scope: Scope, text: str) -> Scope:
    """The scope with new conditions, and without the values that contradict them. `assume x = 2` is a `let`."""
    items = parse_list(text)
    bindings = [binding for binding in map(tree.binding, items) if binding]
    if len(bindings) == len(items) and not any(name.name in value.names() for name, value in bindings):
        return let(scope, bindings)
    for item in items:
        refuse_mistyped_names(item, scope)
    narrowed = assuming(scope, text)
    if not possible(*narrowed.conditions):
        narrowed = narrowed.without_values(*(name for item in items for name in item.names()))
    if not possible(*narrowed.conditions):
        raise InputError(
            f"{quoted(text)} contradicts a domain or an earlier assumption; `model` starts afresh"
        )
    return narrowed


def refuse_mistyped_names(formula: Node, scope: Scope) -> None:
    """Refuse a name that is nearly one of the model's. A typing slip must not make a claim look wrong."""
    if scope.model is None:
        return
    known, keywords = [*scope.model.names, *scope.values], _keywords_in(formula)
    for use in formula.name_nodes():
        has_a_meaning = use.name in keywords or scope.knows(use.name) or scope.factors(use) != [use]
        if not has_a_meaning and nearest(use.name, known):
            raise FormulaError(str(unknown("symbol", use.name, known)), use.place)


def _keywords_in(formula: Node) -> set[str]:
    """The names on the left of `name=value` in calls. Those in `solve` are left out, as that is an equation."""
    keywords = set()
    for node in formula.walk():
        if isinstance(node, tree.FunctionCall) and node.function != "solve":
            keywords |= {binding.name.name for binding in map(tree.binding, node.arguments) if binding}
    return keywords
