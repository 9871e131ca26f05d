"""Read the values and assumptions that a user gives, and refuse those that a model does not allow."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeAlias

import sympy as sp

from derivations.algebra.conditions import Condition, within
from derivations.algebra.pretty import for_people
from derivations.algebra.prover import possible
from derivations.algebra.symbols import as_exact, name_of
from derivations.language import tree
from derivations.language.grammar import parse, parse_list
from derivations.language.spelling import spelled
from derivations.language.tree import FormulaError, Node, Place
from derivations.modelling.definition import ModelDefinition
from derivations.modelling.scope import Scope
from exact.errors import InputError, unknown
from exact.numbers import Number

Value: TypeAlias = "Number | sp.Expr | Node"
Values: TypeAlias = "Mapping[Any, Value] | str | Sequence[str]"  # Each key is a symbol or its name.
Assumptions: TypeAlias = "str | sp.Rel | Sequence[str | sp.Rel]"


def scope_for(
    model: ModelDefinition,
    at: Values = (),
    assume: Assumptions = (),
    counted: Mapping[str, Node | sp.Expr] | None = None,
) -> Scope:
    """The scope of a model at some values and under some assumptions, all of which are checked.

    `counted` has values for the arguments of counting functions, whose names need not be the model's.
    """
    scope = _with_values(model, read_values(at), counted or {})
    for text in as_texts(assume):
        for chain in parse_list(text):
            for side in chain.parts:
                refuse_unknown_names(side, scope)
        scope = assuming(scope, text)
        if not possible(*scope.conditions):
            raise InputError(f"'{text}' cannot hold with these values, domains and other assumptions")
    return scope


def read_values(at: Values) -> list[tuple[tree.Name, Node | sp.Expr]]:
    """The names and values in a mapping or in texts, in their order. They are not checked against any model."""
    if isinstance(at, Mapping):
        names = map(name_of, at)
        return [
            (tree.Name(Place.all_of(name), name), read_value(value))
            for name, value in zip(names, at.values(), strict=True)
        ]
    return [binding for text in as_texts(at) for binding in bindings(text)]


def _with_values(
    model: ModelDefinition,
    named_values: list[tuple[tree.Name, Node | sp.Expr]],
    counted: Mapping[str, Node | sp.Expr],
) -> Scope:
    values: dict[str, Node | sp.Expr] = {}
    for name, value in named_values:
        own_name = model.symbol(name.name).name
        if own_name in values and values[own_name] != value:
            raise InputError(f"{own_name} is given two values")
        values.setdefault(own_name, value)
    scope = Scope(model, values).with_values(counted)
    for counted_name in counted:
        refuse_outside_domain(tree.Name(Place.all_of(counted_name), counted_name), scope)
    for name, value in named_values:
        if isinstance(value, Node):
            refuse_unknown_names(value, scope)
        refuse_outside_domain(name, scope)
    refuse_broken_requirements(scope)
    return scope


def spellings_in(scope: Scope) -> dict[str, str]:
    """The values that were given as percentages or decimals, as they were written, by name."""
    return {name: spelling for name, value in scope.values.items() if (spelling := spelling_of(value))}


def spelling_of(value: Node | sp.Expr) -> str:
    """A value as it was written if it is a percentage or a decimal, and otherwise nothing."""
    text = spelled(value) if isinstance(value, Node) else ""
    return text if re.fullmatch(r"-?(\d+%|\d*\.\d+%?)", text) else ""


def as_texts(statements: Assumptions) -> list[str]:
    """One statement or several, as a list of texts. Each may be text already, or a comparison of symbols."""
    if isinstance(statements, str | sp.Basic | bool):
        return [as_text(statements)]
    return [as_text(statement) for statement in statements]


def as_text(statement: "str | sp.Rel") -> str:
    """A statement as the formula language writes it."""
    return statement if isinstance(statement, str) else str(Condition.of(statement))


def read_value(value: Value) -> Node | sp.Expr:
    """Text as the tree of a formula, and anything else as an exact number or formula."""
    if isinstance(value, Node):
        return value
    return parse(value) if isinstance(value, str) else as_exact(value)


def bindings(text: str) -> list[tree.Binding]:
    """The names and values in a text such as `pot = 380, eq = 35%`."""
    found: list[tree.Binding] = []
    for item in parse_list(text):
        binding = tree.binding(item)
        if binding is None:
            cause = "expected NAME=VALUE, such as eq=35%"
            if found and isinstance(item, tree.Numeral):  # As in eq=0,35.
                cause += "; write a decimal with a point"
            raise FormulaError(cause, item.place)
        found.append(binding)
    return found


def assuming(scope: Scope, text: str) -> Scope:
    """The scope with the conditions in `text` added. Whether they can hold is not checked."""
    chains = []
    for item in parse_list(text):
        scope.comparisons(item)  # This refuses whatever is not a condition.
        assert isinstance(item, tree.Chain)
        chains.append(item)
    return replace(scope, assumed=(*scope.assumed, *chains))


def refuse_unknown_names(node: Node, scope: Scope) -> None:
    """Refuse a formula with a name that the scope's model does not have."""
    if scope.model is None:
        return
    strangers = scope.evaluate(node).free_symbols - set(scope.model.variables)
    if strangers:
        name = min(map(str, strangers))
        place = next((use.place for use in node.name_nodes() if use.name == name), node.place)
        raise FormulaError(str(unknown("symbol", name, scope.model.names)), place)


def refuse_outside_domain(name: tree.Name, scope: Scope) -> None:
    """Refuse the value that a name has been given, if its symbol cannot take it."""
    if scope.model is None or scope.model.canonical(name.name) is None:
        if scope.text(name) is None:
            scope.lookup(name)  # Any value will do, so long as it can be worked out.
        return
    if scope.canonical(name.name) in scope.model.lines:
        raise FormulaError(f"{name.name} is derived by the model, so it cannot be given a value", name.place)
    value, domain = scope.lookup(name), scope.variable(name.name).domain
    should_be_whole = domain.whole and not value.free_symbols and not value.is_Integer
    if not should_be_whole and possible(*within(value, domain)):
        return
    cause = f"{name.name} = {for_people(value)} is outside its domain, {domain.describe(name.name)}"
    if domain.high == 1 and value.is_Rational and 1 < value <= 100:
        cause += f"; for a percentage write {value}%"
    written = scope.values[scope.canonical(name.name)]
    raise FormulaError(cause, written.place if isinstance(written, Node) else name.place)


def refuse_broken_requirements(scope: Scope) -> None:
    """Refuse values that break one of the model's ties between its symbols."""
    if scope.model is None:
        return
    for requirement in scope.model.conditions:
        here = scope.filled_condition(requirement)
        if not possible(here):
            raise InputError(f"the model needs {requirement}, but here that is {here}")
