"""What deriving a model finds, as data. `Derivation` adds the ways to show it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import Any

import sympy as sp

from derivations.algebra.cases import narrowed
from derivations.algebra.conditions import Condition, joined
from derivations.algebra.crossings import Case, Crossing, OneSided
from derivations.algebra.errors import Undefined
from derivations.algebra.numeric import substituted
from derivations.algebra.piecewise import NO_VALUE, Cases
from derivations.algebra.pretty import for_programs, pretty
from derivations.algebra.rationals import fraction
from derivations.algebra.symbols import Variable
from derivations.modelling.definition import ModelDefinition


def number(value: sp.Expr) -> Fraction | sp.Expr | None:
    """A value as a Fraction if it is rational, as it is if it is irrational, and None while it has symbols."""
    if value.free_symbols:
        return None
    return fraction(value) if value.is_Rational else value


def number_for_json(value: sp.Expr) -> str | None:
    """A value as text, or None while it has symbols."""
    return None if value.free_symbols else for_programs(value)


@dataclass(frozen=True)
class Solution:
    """A value of the unknown at which the result meets its target.

    Attributes:
        root: The value, with the given values of the other symbols in it.
        general: The same in all the model's symbols, if such a formula was found.
        relation: ">" if the result exceeds its target above the root, "<" if below, and else None.
        when: What the other symbols must satisfy for that to be so.
        inside: What more they must satisfy for the root to lie in the unknown's domain.
        crossing: What the result does at the root, in more detail than `relation` gives.
        may_be_no_root: Whether `when` also decides if it is a root at all.
    """

    root: sp.Expr
    general: sp.Expr | None
    relation: str | None
    when: tuple[Condition, ...]
    inside: tuple[Condition, ...]
    crossing: Crossing = Crossing.UNKNOWN
    may_be_no_root: bool = False

    @classmethod
    def of(cls, case: Case, general: sp.Expr | None) -> "Solution":
        """The solution for one case at a root."""
        crossing = case.crossing
        return cls(
            case.root.value, general, crossing.relation, case.when, case.inside, crossing, case.may_be_no_root
        )

    @property
    def formula(self) -> sp.Expr:
        """The formula that `value` comes from, or else the root in the symbols that are left."""
        if self.root.free_symbols or self.general is None:
            return self.root
        return self.general

    @property
    def value(self) -> Fraction | sp.Expr | None:
        """The root as an exact number, or None while it has symbols."""
        return number(self.root)

    def to_json(self) -> dict[str, Any]:
        return {
            "formula": pretty(self.formula),
            "value": number_for_json(self.root),
            "relation": self.relation,
            "when": joined(self.when) or None,
            "in_domain_when": joined(self.inside) or None,
        }


@dataclass(frozen=True)
class OpenCase:
    """A part of an equation's solutions that is not listed.

    Attributes:
        when: What the symbols satisfy there.
        equation: The equation that could not be solved. It is None for a special case of the other symbols,
            which can be solved once they have values.
    """

    when: tuple[Condition, ...]
    equation: Condition | None = None

    def __str__(self) -> str:
        if self.equation is None:
            return f"the case {joined(self.when)}"
        where = f" where {joined(self.when)}" if self.when else ""
        return f"any root of {self.equation}{where}, for which no closed form was found"


@dataclass(frozen=True, eq=False, repr=False)
class Answer:
    """One result of a model at some values, and its solutions if a symbol was solved for.

    Attributes:
        model: The model.
        name: Which of its results this is.
        values: The values that were given to its symbols.
        assumed: The assumptions, as they were written.
        conditions: All that is known about the symbols beyond their domains.
        unknown: The symbol that was solved for, if any.
        target: What the result was set equal to.
        solutions: The roots, case by case.
        one_sided: The cases in which there is no root.
        intervals: For each stretch on which every value is a solution, the conditions that mark it out.
        open_cases: Where the list of solutions may not be complete.
        spellings: The values and formulas that were given with percentages or decimals, as they were written, by name.
        target_spelling: The target as it was written, if that was a percentage or a decimal.
    """

    model: ModelDefinition
    name: str
    values: Mapping[Variable, sp.Expr]
    assumed: tuple[str, ...]
    conditions: tuple[Condition, ...]
    unknown: Variable | None = None
    target: sp.Expr = sp.S.Zero
    solutions: tuple[Solution, ...] = ()
    one_sided: tuple[OneSided, ...] = ()
    intervals: tuple[tuple[Condition, ...], ...] = ()
    open_cases: tuple[OpenCase, ...] = ()
    spellings: Mapping[str, str] = field(default_factory=dict)
    target_spelling: str = ""

    @property
    def is_complete(self) -> bool:
        """Is it proved that there are no solutions but those listed?"""
        return not self.open_cases

    def filled(self, formula: sp.Expr) -> sp.Expr | None:
        """A formula of the model at the given values, or None if it is undefined there."""
        left = self.cases_left(formula)
        try:
            return None if left == NO_VALUE else substituted(left, self.values)
        except Undefined:
            return None

    def cases_left(self, formula: sp.Expr) -> sp.Expr:
        """A formula of the model, without the cases that the values and the assumptions rule out."""
        if not formula.has(Cases) or not (self.values or self.assumed):
            return formula
        try:
            return narrowed(formula, self.conditions, self.values)
        except Undefined:
            return NO_VALUE

    @cached_property
    def result(self) -> sp.Expr:
        """The result at the given values."""
        return self.filled(self.model[self.name])

    @property
    def formula(self) -> sp.Expr:
        """The formula that `value` comes from, or else the result in the symbols that are left."""
        return self.result if self.result.free_symbols else self.model[self.name]

    @property
    def value(self) -> Fraction | sp.Expr | None:
        """The result as an exact number, or None while it has symbols."""
        return number(self.result)


def target_text(answer: Answer) -> str:
    """The target as text, in which a 35% that was typed stays 35%."""
    return answer.target_spelling or pretty(answer.target)


def values_text(answer: Answer) -> str:
    """The given values as text, such as `pot = 380, eq = 7/20`."""
    return ", ".join(f"{variable.name} = {pretty(value)}" for variable, value in answer.values.items())
