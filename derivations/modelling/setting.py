"""Turn what a caller passes as `at` and `assume` into a scope."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TypeAlias

import sympy as sp

from derivations.algebra.prover import possible
from derivations.algebra.symbols import exactly
from derivations.functions.binding import OPERATORS
from derivations.language import tree
from derivations.language.grammar import parse, parse_list
from derivations.language.tree import FormulaError, Node
from derivations.modelling.model import Model
from derivations.modelling.scope import Scope
from exact.errors import InputError, unknown
from exact.numbers import Number

Value: TypeAlias = "Number | sp.Expr"
Values: TypeAlias = "Mapping[str, Value] | str | Sequence[str]"


def texts(given: str | Sequence[str]) -> list[str]:
    return [given] if isinstance(given, str) else list(given)


def written(value: Value) -> Node | sp.Expr:
    return parse(value) if isinstance(value, str) else exactly(value)


def bindings(text: str) -> list[tuple[tree.Name, Node]]:
    """Read `pot = 380, eq = 35%`."""
    pairs: list[tuple[tree.Name, Node]] = []
    for item in parse_list(text):
        pair = tree.binding(item)
        if pair is None:
            hint = "; write a decimal with a point" if pairs and isinstance(item, tree.Number) else ""
            raise FormulaError(f"expected NAME=VALUE, such as eq=35%{hint}", item.place)
        pairs.append(pair)
    return pairs


def assuming(scope: Scope, text: str) -> Scope:
    """The scope with the conditions in `text` added, unchecked."""
    chains = parse_list(text)
    for chain in chains:
        scope.comparisons(chain)
    return replace(scope, assumed=(*scope.assumed, *(c for c in chains if isinstance(c, tree.Chain))))


def check_names(node: Node, scope: Scope) -> None:
    """Refuse a name that the model does not have."""
    if scope.model:
        for stray in sorted(scope(node).free_symbols - set(scope.model.variables), key=str):
            place = next((n.place for n in node.walk() if n == tree.Name(n.place, stray.name)), node.place)
            raise FormulaError(str(unknown("symbol", stray.name, scope.model.names)), place)


def setting(model: Model, at: Values = (), assume: str | Sequence[str] = ()) -> Scope:
    """A scope for a model, with every value checked against its domain and the assumptions."""
    pairs: list[tuple[tree.Name, Node | sp.Expr]]
    if isinstance(at, Mapping):
        pairs = [(tree.Name(tree.Place(n, 0, len(n)), n), written(value)) for n, value in at.items()]
    else:
        pairs = [pair for text in texts(at) for pair in bindings(text)]
    values: dict[str, Node | sp.Expr] = {}
    for name, value in pairs:
        if values.setdefault(key := model.symbol(name.name).name, value) != value:
            raise InputError(f"{key} is given two values")
    scope = Scope(OPERATORS, model, values)
    for name, value in pairs:
        if isinstance(value, Node):
            check_names(value, scope)
        scope.check_domain(name)
    scope.check_requirements()
    for text in texts(assume):
        for side in (side for chain in parse_list(text) for side in chain.parts):
            check_names(side, scope)
        scope = assuming(scope, text)
        if not possible(*scope.conditions):
            raise InputError(f"'{text}' cannot hold with these values, domains and other assumptions")
    return scope
