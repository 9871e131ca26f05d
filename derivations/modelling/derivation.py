"""Derive a model's result at given values, and solve it for a symbol."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

import sympy as sp

from derivations.algebra import solving
from derivations.algebra.conditions import Condition, joined
from derivations.algebra.deadline import deadline
from derivations.algebra.numeric import Undecided, Undefined, substituted
from derivations.algebra.pretty import for_programs, pretty, tidy
from derivations.algebra.printing import python_of
from derivations.algebra.prover import equal, possible
from derivations.algebra.rationals import fraction
from derivations.algebra.symbols import Variable, symbols_in
from derivations.language import tree
from derivations.modelling.derivation_page import SIDES, page, steps
from derivations.modelling.model import Model
from derivations.modelling.setting import Value, Values, setting, texts, written
from exact.errors import InputError, unknown
from exact.page import Block, Equations, Shown, latex


def number(expr: sp.Expr) -> Fraction | sp.Expr | None:
    """A Fraction if it can be one, an exact SymPy number if irrational, None while symbols remain."""
    return fraction(expr) if expr.is_Rational else None if expr.free_symbols else expr


def _value_json(expr: sp.Expr) -> str | None:
    return None if expr.free_symbols else for_programs(expr)


@dataclass(frozen=True)
class Solution:
    """The result exceeds its target for symbol `relation` root, in the case `when`.

    `root` has the given values in it and `general` has none. `inside` says when the root is in the domain.
    """

    root: sp.Expr
    general: sp.Expr | None
    relation: str | None
    when: tuple[Condition, ...]
    inside: tuple[Condition, ...]

    @property
    def formula(self) -> sp.Expr:
        """The formula that `value` comes from, or else the root in the symbols that are left."""
        return self.root if self.root.free_symbols or self.general is None else self.general

    @property
    def value(self) -> Fraction | sp.Expr | None:
        return number(self.root)

    def to_json(self) -> dict[str, Any]:
        return {
            "formula": pretty(self.formula),
            "value": _value_json(self.root),
            "relation": self.relation,
            "when": joined(self.when) or None,
            "in_domain_when": joined(self.inside) or None,
        }


@dataclass(frozen=True, eq=False, repr=False)
class Derivation(Shown):
    """A model's result `name`, with `values` put in, and solved for `unknown` if one was asked for."""

    model: Model
    name: str
    values: Mapping[Variable, sp.Expr]
    assumed: tuple[str, ...]
    conditions: tuple[Condition, ...]
    unknown: Variable | None = None
    target: sp.Expr = sp.S.Zero
    solutions: tuple[Solution, ...] = ()
    one_sided: tuple[solving.OneSided, ...] = ()

    def filled(self, formula: sp.Expr) -> sp.Expr | None:
        """A formula of the model at the given values, or None where it divides by zero."""
        try:
            return substituted(formula, self.values)
        except Undefined:
            return None

    @property
    def result(self) -> sp.Expr:
        return self.filled(self.model[self.name])

    @property
    def formula(self) -> sp.Expr:
        """The formula that `value` comes from, or else the result in the symbols that are left."""
        return self.result if self.result.free_symbols else self.model[self.name]

    @property
    def value(self) -> Fraction | sp.Expr | None:
        return number(self.result)

    def unsolved(self) -> "Derivation":
        return replace(self, unknown=None, solutions=(), one_sided=())

    def _answer(self) -> tuple[str, sp.Expr]:
        if self.unknown is None:
            return self.name, self.formula
        formulas = list(dict.fromkeys(solution.formula for solution in self.solutions))
        if len(formulas) != 1:
            count = len(formulas) or "no"
            raise InputError(
                f"{self.unknown.name} has {count} solutions here; narrow it to one with assumptions"
            )
        return f"break_even_{self.unknown.name}", formulas[0]

    def _parameters(self, formula: sp.Expr) -> list[sp.Symbol]:
        return [s for s in dict.fromkeys([*self.model.variables, *symbols_in(formula)]) if formula.has(s)]

    def to_python(self) -> str:
        """The source of a function for the solution, or for the result if nothing was solved."""
        name, formula = self._answer()
        cases = [
            f" {self.name} exceeds {pretty(self.target)} for {self.unknown} {s.relation} this"
            + (f" when {joined(s.when)}." if s.when else ".")
            for s in self.solutions
            if s.relation
        ]
        about = f"{self.model.title}.{''.join(cases)}"
        return python_of(name.lower(), self._parameters(formula), tidy(formula), about)

    def to_function(self) -> Callable[..., Fraction | sp.Expr | None]:
        """The same function, ready to call with numbers by position or by name."""
        formula = self._answer()[1]
        parameters = self._parameters(formula)

        def function(*numbers: Value, **named: Value) -> Fraction | sp.Expr | None:
            given = dict(zip((p.name for p in parameters), numbers, strict=False)) | named
            return number(setting(self.model, given).filled(formula, tree.Place(pretty(formula))))

        return function

    def to_json(self) -> dict[str, Any]:
        lines = [
            line for line in self.model.lines.values() if not (line.on_request and self.result.free_symbols)
        ]
        results = ((line.name, self.filled(line.formula)) for line in lines)
        with deadline(30):
            return {
                "model": self.model.name,
                "formula": pretty(self.formula),
                "value": _value_json(self.result),
                "assumptions": [*self.model.assumptions, *self.assumed],
                "steps": steps(self),
                "solutions": [solution.to_json() for solution in self.solutions],
                "always": [
                    {"side": SIDES[s.relation], "when": joined(s.when) or None} for s in self.one_sided
                ],
                "results": {name: None if value is None else for_programs(value) for name, value in results},
            }

    def blocks(self) -> list[Block]:
        with deadline(30):
            return page(self)

    def _repr_html_(self) -> None:
        """None, so that a notebook shows the Markdown and typesets it."""

    def _repr_markdown_(self) -> str:
        from exact.page import markdown

        return markdown.write(page(self, brief=bool(self.unknown or self.values)))

    def _repr_latex_(self) -> str:
        lines = [
            line for block in page(self, brief=True) if isinstance(block, Equations) for line in block.lines
        ]
        return f"$$\n{latex.aligned(Equations(lines), reasons=False)}\n$$"


def derivation(
    model: Model,
    solve: str | None = None,
    at: Values = (),
    assume: str | Sequence[str] = (),
    target: Value = 0,
    show: str | None = None,
) -> Derivation:
    name = model.canonical(show) if show else model.result
    if name is None or name not in model.lines:
        raise unknown("result", str(show), model.lines)
    with deadline():
        scope = setting(model, at, assume)
        values = {v: scope.lookup(tree.Name(tree.Place(), v.name)) for v in model.variables}
        values = {variable: value for variable, value in values.items() if value != variable}
        base = Derivation(model, name, values, tuple(texts(assume)), scope.conditions)
        if base.filled(model[name]) is None:
            given = ", ".join(f"{v.name} = {pretty(value)}" for v, value in base.values.items())
            raise InputError(
                f"division by zero, or a root of a negative number: {pretty(model[name])} at {given}"
            )
        if solve is None:
            return base
        x = model.symbol(solve)
        if x in base.values:
            raise InputError(f"{x.name} is both given a value and solved for; leave one out")
        goal = written(target)
        return _solved(base, x, scope(goal) if isinstance(goal, tree.Node) else goal)


def _solved(base: Derivation, x: Variable, target: sp.Expr) -> Derivation:
    gap, given = base.result - target, base.conditions
    solutions = tuple(
        Solution(
            case.root.value, _general(base, x, target, case.root.value), case.relation, case.when, case.inside
        )
        for case in solving.cases(gap, x, given)
    )
    certain = any(not solution.when and not solution.inside for solution in solutions)
    one_sided = () if certain else tuple(solving.one_sided(gap, x, given))
    return replace(base, unknown=x, target=target, solutions=solutions, one_sided=one_sided)


def _general(base: Derivation, x: Variable, target: sp.Expr, root: sp.Expr) -> sp.Expr | None:
    """The root in all the model's symbols that becomes `root` at the given values."""
    gap = base.model[base.name] - target
    if not base.values:
        return root
    if any(value.has(x) for value in base.values.values()) or (
        gap.is_polynomial(x) and sp.degree(gap, x) > 2
    ):
        return None
    try:
        candidates = solving.roots(gap, x, every_kink=True)
    except Undecided:
        return None
    for candidate in candidates:
        value = base.filled(candidate.value)
        if (
            value is not None
            and equal(value, root)
            and possible(*(c.at(base.values) for c in candidate.when))
        ):
            return candidate.value
    return None
