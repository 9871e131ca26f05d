"""Derive a model's result at given values, and give it out as a page, as JSON or as Python."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

import sympy as sp

from derivations.algebra.conditions import joined
from derivations.algebra.piecewise import NO_VALUE
from derivations.algebra.pretty import for_programs, pretty
from derivations.algebra.prover import possible
from derivations.algebra.symbols import SymbolOrName, symbols_in
from derivations.algebra.tidying import tidy
from derivations.algebra.time_limits import deadline
from derivations.language.python_code import python_of
from derivations.language.tree import Node, Place
from derivations.modelling.answer import Answer, number, number_for_json, values_text
from derivations.modelling.break_even import solved
from derivations.modelling.definition import ModelDefinition
from derivations.modelling.derivation_page import brief_page, full_page, steps
from derivations.modelling.equations_alone import EquationsAlone, equations_in
from derivations.modelling.setting import (
    Assumptions,
    Value,
    Values,
    as_texts,
    read_value,
    scope_for,
    spelling_of,
    spellings_in,
)
from derivations.modelling.solution_page import SIDE_WORDS, incompleteness
from derivations.modelling.unknown_functions import refuse_unknown_functions
from exact.errors import InputError, unknown
from exact.page import Block, Equations, latex, markdown
from exact.page.shown import ShownWithFormulas

_SECONDS_FOR_A_PAGE = 30  # Every formula on it is tidied, which can take longer than deriving it.


@dataclass(frozen=True, eq=False, repr=False)
class Derivation(Answer, ShownWithFormulas):
    """A model's result at some values, and its solutions if a symbol was solved for."""

    def unsolved(self) -> "Derivation":
        """The same derivation, with no symbol solved for."""
        return replace(self, unknown=None, solutions=(), one_sided=(), intervals=(), open_cases=())

    def equations(self) -> EquationsAlone:
        """The equations alone, with no headings, tables or reasons. They have `to_latex` and the other formats."""
        with deadline(_SECONDS_FOR_A_PAGE):
            return equations_in(full_page(self, other_results=False))

    def to_python(self) -> str:
        """The source of a function for the solution, or for the result if nothing was solved."""
        name = self.name if self.unknown is None else f"break_even_{self.unknown.name}"
        sentences = [f"{self.model.title}."]
        for solution in self.solutions:
            if solution.relation:
                side = (
                    f"{self.name} exceeds {pretty(self.target)} for {self.unknown} {solution.relation} this"
                )
                sentences.append(f"{side} when {joined(solution.when)}." if solution.when else f"{side}.")
        sentences += (
            f"Every value with {joined(interval)} is a solution too." for interval in self.intervals
        )
        if self.open_cases:
            sentences.append(incompleteness(self.open_cases))
        formula = self._one_formula()
        return python_of(name.lower(), parameters_of(self.model, formula), tidy(formula), " ".join(sentences))

    def to_function(self) -> Callable[..., Fraction | sp.Expr | None]:
        """The function that `to_python` writes, ready to call with numbers by position or by name."""
        return function_of(self.model, self._one_formula())

    def _one_formula(self) -> sp.Expr:
        """The result, or the solution if there is exactly one."""
        if self.unknown is None:
            return self.formula
        formulas = {solution.formula for solution in self.solutions}
        if len(formulas) != 1:
            count = len(formulas) or "no"
            raise InputError(
                f"{self.unknown.name} has {count} solutions here; narrow it to one with assumptions"
            )
        return formulas.pop()

    def to_json(self) -> dict[str, Any]:
        with deadline(_SECONDS_FOR_A_PAGE):
            return {
                "model": self.model.name,
                "formula": pretty(self.formula),
                "value": number_for_json(self.result),
                "assumptions": [*self.model.assumptions, *self.assumed],
                "steps": steps(self),
                "solutions": [solution.to_json() for solution in self.solutions],
                "always": [
                    {"side": SIDE_WORDS[case.relation], "when": joined(case.when) or None}
                    for case in self.one_sided
                ],
                "intervals": [{"when": joined(interval) or None} for interval in self.intervals],
                "complete": self.is_complete,
                "left_out": [str(case) for case in self.open_cases],
                "results": self._results_for_json(),
                "origins": self.model.origins,
            }

    def _results_for_json(self) -> dict[str, str | None]:
        results = {}
        for line in self.model.lines.values():
            if line.on_request and self.result.free_symbols:
                continue
            value = self.filled(line.formula)
            results[line.name] = None if value is None else for_programs(value)
        return results

    def blocks(self) -> list[Block]:
        with deadline(_SECONDS_FOR_A_PAGE):
            return full_page(self)

    def _repr_markdown_(self) -> str:
        # In a notebook the model has usually been shown already, in a cell of its own.
        asks_a_question = self.unknown is not None or bool(self.values)
        return markdown.write(brief_page(self) if asks_a_question else full_page(self), jupyter=True)

    def _repr_latex_(self) -> str:
        lines = [line for block in brief_page(self) if isinstance(block, Equations) for line in block.lines]
        return f"$$\n{latex.aligned(Equations(lines), reasons=False)}\n$$"


def parameters_of(model: ModelDefinition, formula: sp.Expr) -> list[sp.Symbol]:
    """The symbols of a formula, in the model's order."""
    in_order = dict.fromkeys([*model.variables, *symbols_in(formula)])
    return [variable for variable in in_order if formula.has(variable)]


def function_of(model: ModelDefinition, formula: sp.Expr) -> Callable[..., Fraction | sp.Expr | None]:
    """A formula of a model as a function, to be called with numbers by position or by name."""
    names = [parameter.name for parameter in parameters_of(model, formula)]

    def function(*numbers: Value, **named: Value) -> Fraction | sp.Expr | None:
        scope = scope_for(model, dict(zip(names, numbers, strict=False)) | named)
        return number(scope.filled(formula, Place(pretty(formula))))

    return function


def derivation(
    model: ModelDefinition,
    solve: SymbolOrName | None = None,
    at: Values = (),
    assume: Assumptions = (),
    target: Value = 0,
    show: str | None = None,
    counted: Mapping[str, Node | sp.Expr] | None = None,
) -> Derivation:
    """A model's derivation. `derivations.derive` explains the parameters, and `scope_for` the last of them."""
    name = model.canonical(show) if show else model.result
    if name is None or name not in model.lines:
        raise unknown("result", str(show), model.lines)
    with deadline():
        scope = scope_for(model, at, assume, counted)
        values = {variable: scope.filled(variable) for variable in model.variables}
        given = {variable: value for variable, value in values.items() if value != variable}
        needs = [scope.filled_condition(need) for need in model.lines[name].needs]
        if needs and not possible(*needs, *scope.conditions):
            raise InputError(f"{name} has no value here, as it needs {joined(model.lines[name].needs)}")
        conditions = (*scope.conditions, *(need for need in needs if need.symbols))
        spellings = spellings_in(scope)
        if as_typed := model.lines[name].as_typed:
            spellings[name] = as_typed
        derived = Derivation(model, name, given, tuple(as_texts(assume)), conditions, spellings=spellings)
        if derived.filled(model[name]) is None:
            if derived.cases_left(model[name]) == NO_VALUE:
                raise InputError(
                    f"{name} has no value here, as none of its cases gives one: {pretty(model[name])}"
                )
            where = f"{pretty(model[name])} at {values_text(derived)}"
            raise InputError(f"division by zero, or a root of a negative number: {where}")
        if solve is None:
            return derived
        solve_for = model.symbol(solve)
        if solve_for in given:
            raise InputError(f"{solve_for.name} is both given a value and solved for; leave one out")
        goal = read_value(target)
        derived = replace(derived, target_spelling=spelling_of(goal))
        if isinstance(goal, Node):
            refuse_unknown_functions(goal, scope)
            goal = scope.evaluate(goal)
        return solved(derived, solve_for, goal)
