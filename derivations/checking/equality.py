"""Hold one stated step against the formula that it is said to equal."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import permutations

import sympy as sp

from derivations.algebra.conditions import Condition, all_hold_at, where_defined
from derivations.algebra.constants import approximation
from derivations.algebra.errors import Undecided, Undefined
from derivations.algebra.intervals import Interval, enclose
from derivations.algebra.numeric import Point
from derivations.algebra.pretty import for_programs
from derivations.algebra.prover import equal, point_of_difference, refuse_empty_domain, witness
from derivations.algebra.rationals import sympy_number
from derivations.algebra.symbols import Domain, domain_of, symbols_in
from derivations.checking.corrections import correction, in_the_form_of
from derivations.checking.leeway import Unrounded, unroundings
from derivations.checking.rounding import Allowance, allowances
from derivations.checking.verdicts import EarlierResult, Ruling, Verdict, joined_notes
from derivations.language import tree
from derivations.language.tree import Node
from derivations.modelling.scope import Evaluated, Scope

_MOST_OPERATIONS_TO_CANCEL = 60
_NAME_OF_A_CHANCE = re.compile(r"(?:[pq]|eq|fe)(?![A-Za-z])|Pr?\[|(?i:.*(?:prob|chance|equity))")
_SIMPLE_CHANCES = (Fraction(1, 4), Fraction(3, 4), Fraction(1, 2), Fraction(1, 10))
_NO_GAP = Allowance(Fraction(0), Fraction(0), "is")


@dataclass(frozen=True)
class Equality:
    """`source = stated`, with both sides in one kind of number.

    Attributes:
        source: What the stated step is worked out from.
        stated: The step, as it was printed.
        scope: What the names in both mean.
        is_hedged: Whether the result is said to be approximate.
        note: How the source was converted, if it was.
    """

    source: Node
    stated: Node
    scope: Scope
    is_hedged: bool = False
    note: str = ""

    @cached_property
    def _source(self) -> Evaluated:
        return self.scope.evaluate_with_needs(self.source)

    @cached_property
    def _stated(self) -> Evaluated:
        # A range has no one value. Its middle is what a wrong value is far from.
        if isinstance(self.stated, tree.Span):
            return Evaluated(sp.Add(*map(self.scope.evaluate, self.stated.operands)) / 2)
        return self.scope.evaluate_with_needs(self.stated)

    @cached_property
    def value(self) -> sp.Expr:
        """What the stated step should be."""
        return _number_if_symbols_cancel(self._source.value)

    @property
    def stated_value(self) -> sp.Expr:
        return self._stated.value

    @cached_property
    def _domain(self) -> list[Condition]:
        """Where both sides are defined, as they were written."""
        needs = list(dict.fromkeys([*self._source.needs, *self._stated.needs, *where_defined(self.value)]))
        domain = [*self.scope.conditions, *needs]
        if needs or symbols_in(self.value, self.stated_value):
            refuse_empty_domain(domain)
        return domain

    @cached_property
    def _counterexample(self) -> Point | None:
        return point_of_difference(self.value, self.stated_value, self._domain)

    @cached_property
    def _allowances(self) -> list[Allowance]:
        return allowances(self.stated, self.is_hedged)

    def _ruling(self, verdict: Verdict, value: sp.Expr, note: str = "") -> Ruling:
        return Ruling(
            verdict, self.stated.place, for_programs(value), joined_notes(self.note, note), value=value
        )

    def as_written(self) -> Ruling | None:
        """The ruling if the step is right with every number of the formulas standing for itself."""
        if self._counterexample is None and not isinstance(self.stated, tree.Span):
            return self._ruling("exact", self.value)
        return self._as_result_of(self.value)

    def _as_result_of(self, value: sp.Expr) -> Ruling | None:
        if value.free_symbols:
            return None
        for allowance in self._allowances:
            if allowance.holds(value):
                note = f"{in_the_form_of(self.stated, value)} {allowance.verb} {self.stated.place}"
                return self._ruling("rounded", value, note)
        return None

    def with_leeway(self, results: Sequence[EarlierResult]) -> Ruling | None:
        """The ruling if the step is right once numbers in the formulas stand for what they may."""
        for unrounded in unroundings(self.source, self.stated, self.scope, results):
            try:
                agrees = self._agrees_in_ranges(unrounded) if unrounded.ranges else self._agrees(unrounded)
            except (Undecided, Undefined, sp.PolynomialError):
                continue  # Leeway has to be proved.
            if agrees:
                value = self.value if unrounded.ranges else unrounded.source
                note = f"{in_the_form_of(self.stated, value)}, {unrounded.note}"
                return replace(self._ruling("rounded", value, note), results_used=unrounded.results)
        return None

    def _agrees(self, unrounded: Unrounded) -> bool:
        stated = self.stated_value if unrounded.stated is None else unrounded.stated
        return (
            equal(unrounded.source, stated, self._domain) or self._as_result_of(unrounded.source) is not None
        )

    def _agrees_in_ranges(self, unrounded: Unrounded) -> bool:
        stated = self.stated_value if unrounded.stated is None else unrounded.stated
        gap = unrounded.source - stated
        if variables := [variable for variable in symbols_in(gap) if variable not in unrounded.ranges]:
            # The same roundings must serve at every point, so each coefficient of the gap must vanish.
            coefficients = sp.Poly(sp.numer(sp.together(gap)), *variables).coeffs()
            return witness(*(Condition(coefficient, "=") for coefficient in coefficients)) is not None
        if any(_can_reach(unrounded.source, unrounded.ranges, allowance) for allowance in self._allowances):
            return True
        return _can_reach(gap, unrounded.ranges, _NO_GAP)

    def distance(self) -> Fraction:
        """How far off the stated step is. It only chooses among corrections."""
        if symbols_in(self.value, self.stated_value):
            return Fraction(0)
        return abs(approximation(self.value - self.stated_value))

    def as_wrong(self) -> Ruling:
        """The ruling on a step that is not right, with its correction."""
        note = correction(self.value, self.stated, self.stated_value, self._sensible_counterexample())
        return self._ruling("wrong", self.value, note)

    def _sensible_counterexample(self) -> Point:
        """A point where the sides differ, with each chance between 0 and 1 if some such point shows it."""
        found = self._counterexample or {}
        strays = [x for x, value in found.items() if not 0 <= value <= 1 and self._may_be_a_chance(x)]
        they_differ = [Condition(self.value, "!=", self.stated_value), *self._domain]
        for values in permutations(_SIMPLE_CHANCES, len(strays)) if strays else ():
            point = {**found, **dict(zip(strays, values, strict=True))}
            with suppress(Undecided, Undefined, OverflowError):
                if all_hold_at(they_differ, point):
                    return point
        return found

    def _may_be_a_chance(self, variable: sp.Symbol) -> bool:
        """Has a symbol with no domain of its own the name of a chance, or is it taken from 1 as a chance is?"""
        is_taken = 1 - variable in sp.Tuple(self.value, self.stated_value).atoms(sp.Add)
        return domain_of(variable) == Domain() and (is_taken or bool(_NAME_OF_A_CHANCE.match(variable.name)))


def _can_reach(formula: sp.Expr, ranges: dict[sp.Symbol, Interval], allowance: Allowance) -> bool:
    """Is it proved that some values of a formula's symbols bring it within an allowance?"""
    if not allowance.meets(enclose(formula, ranges)):
        return False
    if all(formula.count(variable) <= 1 for variable in ranges):
        return True  # Then the enclosure is tight.
    low, high = sympy_number(allowance.low), sympy_number(allowance.high)
    return witness(Condition(formula, ">=", low), Condition(formula, "<=", high)) is not None


def _number_if_symbols_cancel(value: sp.Expr) -> sp.Expr:
    """The number that a short polynomial multiplies out to, or else the formula as it is."""
    variables = symbols_in(value)
    if not variables or any(value.count(variable) == 1 for variable in variables):
        return value
    if not value.is_polynomial() or value.count_ops() > _MOST_OPERATIONS_TO_CANCEL:
        return value
    at_one = value.xreplace(dict.fromkeys(variables, sp.S.One))
    return at_one if equal(value, at_one) else value
