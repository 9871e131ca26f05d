"""What names mean at one point of a derivation or a document: the model, the values, the assumptions."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

import sympy as sp

from derivations.algebra.conditions import Condition, within
from derivations.algebra.numeric import Undefined, substituted
from derivations.algebra.pretty import for_people
from derivations.algebra.prover import possible
from derivations.algebra.symbols import Variable, symbol
from derivations.functions.arithmetic import ARITHMETIC
from derivations.language import tree
from derivations.language.evaluate import Evaluator, StandIns
from derivations.language.tree import FormulaError, Node
from derivations.modelling.model import Model
from exact.errors import InputError, quoted, unknown

ScopedFunction = Callable[[tree.Call, "Scope", StandIns], sp.Expr]


@dataclass(frozen=True, eq=False)
class Scope:
    """A value is kept as it was written, so that it follows later values of the names in it."""

    functions: Mapping[str, ScopedFunction]
    model: Model | None = None
    values: Mapping[str, Node | sp.Expr] = field(default_factory=dict)
    assumed: tuple[tree.Chain, ...] = ()
    letters: frozenset[str] = frozenset()
    """Names that stand alone somewhere, so that `FP` may be their product."""

    def __call__(self, node: Node, stand_ins: StandIns | None = None) -> sp.Expr:
        return Evaluator(self, stand_ins or {})(node)

    @cached_property
    def _looked_up(self) -> dict[str, sp.Expr | None]:
        return {}

    def canonical(self, name: str) -> str:
        return (self.model and name not in self.values and self.model.canonical(name)) or name

    def knows(self, name: str) -> bool:
        """Does the name mean something here, beyond being a free symbol?"""
        declared = name in self.values or any(name in chain.names() for chain in self.assumed)
        return declared or bool(self.model and self.model.canonical(name))

    def variable(self, name: str) -> Variable:
        return self.model.symbol(name) if self.model and self.model.canonical(name) else symbol(name)

    def text(self, node: Node) -> str | None:
        """The text that a quote, or a name that was given one, stands for."""
        written = self.values.get(node.name) if isinstance(node, tree.Name) else node
        return written.text if isinstance(written, tree.Quote) else None

    def lookup(self, name: tree.Name) -> sp.Expr:
        key = self.canonical(name.name)
        if key not in self._looked_up:
            self._looked_up[key] = None
            try:
                self._looked_up[key] = self._meaning(key, name.place)
            except BaseException:
                del self._looked_up[key]
                raise
        value = self._looked_up[key]
        if value is None:
            raise FormulaError(f"{name.name} is defined by itself", name.place)
        return value

    def _meaning(self, name: str, place: tree.Place) -> sp.Expr:
        if name in self.values:
            value = self.values[name]
            return self(value) if isinstance(value, Node) else value
        if self.model and name in self.model.lines:
            return self.filled(self.model[name], place)
        return self.variable(name)

    def filled(self, formula: sp.Expr, place: tree.Place) -> sp.Expr:
        """A model's formula, with what this scope says about each of its symbols."""
        try:
            return substituted(
                formula, {s: self.lookup(tree.Name(place, s.name)) for s in formula.free_symbols}
            )
        except Undefined:
            raise FormulaError("division by zero at these values", place) from None

    def factors(self, name: tree.Name) -> list[tree.Name]:
        """`CW` is C times W, if it is no name itself and there is just one way to cut it into names."""
        if len(name.name) == 1 or len(name.name) > 8 or self.knows(name.name):
            return [name]
        if name.name in self.letters or name.name == "EV":
            return [name]
        cuts = [cut for cut in self._cuts(name.name, whole=False) if _may_be_product(cut)]
        return [tree.Name(name.place, part) for part in cuts[0]] if len(cuts) == 1 else [name]

    def _cuts(self, letters: str, whole: bool = True) -> Iterator[list[str]]:
        if not letters:
            yield []
        for end in range(1, len(letters) + whole):
            head = letters[:end]
            if head in self.letters or self.knows(head):
                yield from ([head, *rest] for rest in self._cuts(letters[end:]))

    def call(self, call: tree.Call, stand_ins: StandIns) -> sp.Expr:
        if call.function in self.functions:
            return self.functions[call.function](call, self, stand_ins)
        if call.function in ARITHMETIC:
            return ARITHMETIC[call.function](call, Evaluator(self, stand_ins))
        raise FormulaError(
            str(unknown("function", call.function, [*ARITHMETIC, *self.functions])), call.place
        )

    def given(self, values: Mapping[str, Node | sp.Expr]) -> "Scope":
        """With more values, unchecked."""
        return replace(self, values={**self.values, **{self.canonical(n): v for n, v in values.items()}})

    def freeing(self, *names: str) -> "Scope":
        freed = set(map(self.canonical, names))
        return replace(self, values={name: v for name, v in self.values.items() if name not in freed})

    def check_domain(self, name: tree.Name) -> None:
        """Refuse a value that its symbol cannot take."""
        if not self.model or self.model.canonical(name.name) is None:
            if self.text(name) is None:
                self.lookup(name)
            return
        if self.canonical(name.name) in self.model.lines:
            raise FormulaError(
                f"{name.name} is derived by the model, so it cannot be given a value", name.place
            )
        value, domain = self.lookup(name), self.variable(name.name).domain
        fractional = domain.whole and not value.free_symbols and not value.is_Integer
        if fractional or not possible(*within(value, domain)):
            hint = (
                f"; for a percentage write {value}%"
                if domain.high == 1 and value.is_Rational and 1 < value <= 100
                else ""
            )
            cause = (
                f"{name.name} = {for_people(value)} is outside its domain, {domain.describe(name.name)}{hint}"
            )
            written = self.values[self.canonical(name.name)]
            raise FormulaError(cause, written.place if isinstance(written, Node) else name.place)

    def check_requirements(self) -> None:
        """Refuse values that break a tie between the model's symbols."""
        for requirement in self.model.conditions if self.model else ():
            if not possible(filled := self._filled_condition(requirement)):
                raise InputError(f"the model needs {requirement}, but here that is {filled}")

    def _filled_condition(self, condition: Condition) -> Condition:
        left, right = (self.filled(side, tree.Place()) for side in (condition.left, condition.right))
        return Condition(left, condition.relation, right)

    def comparisons(self, node: Node) -> list[Condition]:
        if not isinstance(node, tree.Chain) or "≈" in node.operators:
            raise FormulaError(f"expected a condition such as eq < 1/2, not {quoted(node.place)}", node.place)
        sides = [self(operand) for operand in node.operands]
        return [Condition(a, op, b) for a, op, b in zip(sides, node.operators, sides[1:], strict=False)]

    @cached_property
    def conditions(self) -> tuple[Condition, ...]:
        """All that is known beyond the domain of each free symbol."""
        known = [condition for chain in self.assumed for condition in self.comparisons(chain)]
        if self.model:
            known += map(self._filled_condition, self.model.conditions)
            for variable in self.model.variables:
                if variable.name in self.values:
                    known += within(self.lookup(tree.Name(tree.Place(), variable.name)), variable.domain)
        return tuple(c for c in known if c.symbols or not c.holds_at({}))


def lone_letters(*nodes: Node) -> frozenset[str]:
    """The one-letter names, which longer runs of capitals may be products of."""
    return frozenset(name for node in nodes for name in node.names() if len(name.rstrip("$")) == 1)


def _may_be_product(cut: list[str]) -> bool:
    """`eq` stays one name beside e and q, while `ab`, `FP` and `eqP` may be products."""
    return "".join(cut) not in ("eq", "fe", "pot", "bet", "bb", "ev", "win", "hit", "cap")
