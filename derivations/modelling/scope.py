"""What names mean at one point of a derivation or a document."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple

import sympy as sp

from derivations.algebra.conditions import Condition, joined, where_defined, within
from derivations.algebra.errors import Undefined
from derivations.algebra.numeric import substituted
from derivations.algebra.piecewise import Cases
from derivations.algebra.symbols import Variable, symbol, symbols_in
from derivations.language import tree
from derivations.language.evaluate import Evaluator
from derivations.language.registry import Gives, function_called
from derivations.language.tree import FormulaError, Node, Place, WithoutValue
from derivations.modelling.definition import ModelDefinition
from derivations.modelling.letters import factors_of
from derivations.modelling.working import Line
from exact.errors import quoted

_NOT_A_VALUE = {
    Gives.HANDS: "this is a list of hands; compare it with a range, or count it with combos(…)",
    Gives.PROOF: "this is a claim by itself, and has no value; put it on a line of its own",
}


class Evaluated(NamedTuple):
    """The value of a formula, and what its symbols must satisfy for it to have that value."""

    value: sp.Expr
    needs: tuple[Condition, ...] = ()


@dataclass(frozen=True, eq=False)
class Scope:
    """The model, the values and the assumptions under which a formula is worked out.

    Attributes:
        model: The model whose symbols and results may be named, if there is one.
        values: What names have been given. Each is kept as it was written, so that it follows later
            values of the names in it.
        assumed: The conditions that have been assumed, also as they were written.
        letters: Names that stand alone somewhere, so that `FP` may be their product.
    """

    model: ModelDefinition | None = None
    values: Mapping[str, Node | sp.Expr] = field(default_factory=dict)
    assumed: tuple[tree.Chain, ...] = ()
    letters: frozenset[str] = frozenset()

    def evaluate(self, node: Node) -> sp.Expr:
        """The exact value of a formula. A name that has no value stays a symbol."""
        return Evaluator(self).value(node)

    def evaluate_with_needs(self, node: Node) -> Evaluated:
        """The value of a formula, and the conditions under which it is defined."""
        evaluator = Evaluator(self)
        return Evaluated(evaluator.value(node), tuple(dict.fromkeys(evaluator.needs)))

    def needs(self, *nodes: Node) -> list[Condition]:
        """The conditions under which some formulas are all defined."""
        return [condition for node in nodes for condition in self.evaluate_with_needs(node).needs]

    def with_values(self, values: Mapping[str, Node | sp.Expr]) -> "Scope":
        """The scope with more values. They are not checked against their domains."""
        added = {self.canonical(name): value for name, value in values.items()}
        return replace(self, values={**self.values, **added})

    def without_values(self, *names: str) -> "Scope":
        """The scope without the values of these names."""
        freed = set(map(self.canonical, names))
        return replace(self, values={name: value for name, value in self.values.items() if name not in freed})

    # Names

    def canonical(self, name: str) -> str:
        """The spelling of a name under which its value is kept."""
        if self.model is None or name in self.values:
            return name
        return self.model.canonical(name) or name

    def knows(self, name: str) -> bool:
        """Does the name mean something here, beyond being a free symbol?"""
        if name in self.values or any(name in chain.names() for chain in self.assumed):
            return True
        return self.model is not None and self.model.canonical(name) is not None

    def variable(self, name: str) -> Variable:
        """The model's symbol of that name, or else a symbol for any real number."""
        if self.model and self.model.canonical(name):
            return self.model.symbol(name)
        return symbol(name)

    def text(self, node: Node) -> str | None:
        """The text that a quote, or a name that was given one, stands for."""
        written = self.values.get(node.name) if isinstance(node, tree.Name) else node
        return written.text if isinstance(written, tree.Quote) else None

    def factors(self, name: tree.Name) -> list[tree.Name]:
        """The names that a run of letters is the product of. Usually it is just the one name."""
        parts = factors_of(name.name, lambda part: part in self.letters or self.knows(part))
        return [tree.Name(name.place, part) for part in parts]

    @cached_property
    def _looked_up(self) -> dict[str, Evaluated | None]:
        """The values that have been worked out. None marks one that is being worked out now."""
        return {}

    def lookup(self, name: tree.Name) -> sp.Expr:
        """The value of a name, or its symbol if it has none."""
        return self._evaluated(name).value

    def needs_of(self, name: tree.Name) -> tuple[Condition, ...]:
        """The conditions under which a name's value is defined."""
        return self._evaluated(name).needs

    def _evaluated(self, name: tree.Name) -> Evaluated:
        key = self.canonical(name.name)
        if key not in self._looked_up:
            self._looked_up[key] = None
            try:
                self._looked_up[key] = self._meaning(key, name.place)
            except BaseException:  # A time limit too: the name may be asked for again.
                del self._looked_up[key]
                raise
        value = self._looked_up[key]
        if value is None:
            raise FormulaError(f"{name.name} is defined by itself", name.place)
        return value

    def _meaning(self, name: str, place: Place) -> Evaluated:
        if name in self.values:
            value = self.values[name]
            return self.evaluate_with_needs(value) if isinstance(value, Node) else Evaluated(value)
        if self.model and name in self.model.lines:
            return self.value_of_line(self.model.lines[name], place)
        return Evaluated(self.variable(name))

    def value_of_line(self, line: Line, place: Place) -> Evaluated:
        """One of a model's results, with this scope's value for each of its symbols."""
        value = self.filled(line.formula, place)
        needs = [self.filled_condition(need, place) for need in (*line.needs, *where_defined(line.formula))]
        if not all(need.symbols or need.holds_at({}) for need in needs):
            raise FormulaError(f"{line.name} has no value here, as it needs {joined(line.needs)}", place)
        for variable in symbols_in(line.formula):
            needs += self.needs_of(tree.Name(place, variable.name))
        return Evaluated(value, tuple(need for need in needs if need.symbols))

    def filled(self, formula: sp.Expr, place: Place | None = None) -> sp.Expr:
        """A model's formula, with this scope's value for each of its symbols. An error points at `place`."""
        place = place or Place()
        values = {variable: self.lookup(tree.Name(place, variable.name)) for variable in formula.free_symbols}
        try:
            return substituted(formula, values)
        except Undefined:
            cause = "no case has a value" if formula.has(Cases) else "division by zero"
            raise WithoutValue(f"{cause} at these values", place) from None

    # Functions

    def value_of_call(self, call: tree.FunctionCall, evaluator: Evaluator) -> sp.Expr:
        """The value of a call inside a formula."""
        function = function_called(call)
        if function.gives is not Gives.VALUE:
            raise FormulaError(_NOT_A_VALUE[function.gives], call.place)
        return function.body(CallSite(call, self, evaluator))

    def result_of_call(self, call: Node) -> Any:
        """What a call that stands by itself gives, be it a list of hands or a proof."""
        assert isinstance(call, tree.FunctionCall)
        return function_called(call).body(CallSite(call, self, Evaluator(self)))

    # Conditions

    def comparisons(self, node: Node) -> list[Condition]:
        """The conditions that a chain such as `0 < eq < 1/2` states."""
        if not isinstance(node, tree.Chain) or "≈" in node.operators:
            raise FormulaError(f"expected a condition such as eq < 1/2, not {quoted(node.place)}", node.place)
        neighbours = pairwise([self.evaluate(operand) for operand in node.operands])
        return [
            Condition(left, relation, right)
            for relation, (left, right) in zip(node.operators, neighbours, strict=True)
        ]

    def filled_condition(self, condition: Condition, place: Place | None = None) -> Condition:
        """A model's condition, with this scope's value for each of its symbols."""
        return Condition(
            self.filled(condition.left, place), condition.relation, self.filled(condition.right, place)
        )

    @cached_property
    def conditions(self) -> tuple[Condition, ...]:
        """All that is known beyond the domain of each free symbol."""
        known = [condition for chain in self.assumed for condition in self.comparisons(chain)]
        known += self.needs(*(side for chain in self.assumed for side in chain.operands))
        if self.model:
            known += map(self.filled_condition, self.model.conditions)
            # After `let eq = 1 - x`, the domain of eq says something about x.
            for variable in self.model.variables:
                if variable.name in self.values:
                    known += within(self.filled(variable), variable.domain)
        return tuple(
            condition for condition in dict.fromkeys(known) if condition.symbols or not condition.holds_at({})
        )


@dataclass(frozen=True)
class CallSite:
    """One call of a claim function, with the scope in which it stands. A function's body is given this."""

    call: tree.FunctionCall
    scope: Scope
    evaluator: Evaluator

    @property
    def place(self) -> Place:
        return self.call.place

    def evaluate(self, argument: Node, scope: Scope | None = None) -> sp.Expr:
        """The value of an argument, in the call's scope or in another. What it needs, the call needs too."""
        return replace(self.evaluator, meanings=scope or self.scope).value(argument)

    def require(self, conditions: Iterable[Condition], cause: str) -> None:
        """Note what the call needs in order to have a value. If numbers break that, `cause` is the error."""
        for condition in conditions:
            self.evaluator.require(condition, cause, self.place)
