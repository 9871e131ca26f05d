"""Solve a model's result for one of its symbols."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

import sympy as sp

from derivations.algebra.conditions import (
    Condition,
    all_at,
    between_whole_numbers_too,
    symbols_of,
    where_defined,
)
from derivations.algebra.crossings import OneSided, cases_at, one_sided
from derivations.algebra.errors import Undecided, Undefined
from derivations.algebra.prover import equal, possible, refuse_empty_domain
from derivations.algebra.regions import simplified
from derivations.algebra.solving import SolutionSet, candidates_of, solution_set
from derivations.algebra.symbols import Variable
from derivations.modelling.answer import Answer, OpenCase, Solution

AnyAnswer = TypeVar("AnyAnswer", bound=Answer)


def solved(
    answer: AnyAnswer, unknown: Variable, target: sp.Expr, with_general_formulas: bool = True
) -> AnyAnswer:
    """The answer with the values of `unknown` at which its result equals `target`.

    A page shows the general formula that each value comes from. A table has no use for it.
    """
    gap = answer.result - target
    given = tuple(between_whole_numbers_too(known_conditions(answer, gap), unknown))
    refuse_empty_domain([*given, *where_defined(gap)])
    found = solution_set(gap, unknown, given, every_kink=True)
    answer = replace(
        answer, unknown=unknown, target=target, solutions=(), one_sided=(), intervals=(), open_cases=()
    )
    solutions, left_out = [], [case.when for case in found.cases_left_out]
    for root in found.roots:
        cases, boundaries = cases_at(root, gap, unknown, given)
        general = _general_root(answer, unknown, target, root.value) if with_general_formulas else None
        solutions += [Solution.of(case, general) for case in cases]
        left_out += [(boundary,) for boundary in boundaries]
    always_has_a_root = any(not solution.when and not solution.inside for solution in solutions)
    without_root = [] if always_has_a_root else one_sided(gap, unknown, given)
    if any(not case.when for case in without_root):
        # It keeps one sign, which leaves no more to say.
        return replace(answer, one_sided=tuple(without_root))
    if found.unsolved and not solutions and not found.intervals:
        raise Undecided(f"found no closed form for {unknown.name}{_advice(gap, unknown)}")
    stretches = [*found.intervals, *(case.when for case in found.special_cases if case.throughout)]
    intervals = []
    for conditions in dict.fromkeys(simplified(stretch, given) for stretch in stretches):
        if unknown in symbols_of(conditions):
            intervals.append(conditions)
        else:
            without_root.append(OneSided("=", conditions))
    return replace(
        answer,
        solutions=tuple(solutions),
        one_sided=tuple(without_root),
        intervals=tuple(intervals),
        open_cases=_open_cases(found, left_out, given),
    )


def known_conditions(answer: Answer, gap: sp.Expr) -> tuple[Condition, ...]:
    """The assumptions, and any need of the model's formula that the given values have cancelled out of sight."""
    needs = all_at(where_defined(answer.model[answer.name]), answer.values)
    cancelled = [need for need in needs if need.symbols and need not in where_defined(gap)]
    return (*answer.conditions, *cancelled)


def _advice(gap: sp.Expr, unknown: Variable) -> str:
    if gap.free_symbols - {unknown}:
        return "; give the other symbols values"
    return ", and no proof that there is no root; a table shows where the sign changes"


def _open_cases(
    found: SolutionSet, special_cases: Sequence[tuple[Condition, ...]], given: Sequence[Condition]
) -> tuple[OpenCase, ...]:
    cases = [OpenCase(simplified(part.when, given), Condition(part.factor, "=")) for part in found.unsolved]
    for conditions in special_cases:
        # The equation is what marks the case out. Its other conditions would only lengthen the sentence.
        equations = [condition for condition in conditions if condition.relation == "="]
        cases.append(OpenCase(simplified(equations, given) or tuple(equations)))
    return tuple(dict.fromkeys(cases))


def _general_root(answer: Answer, unknown: Variable, target: sp.Expr, root: sp.Expr) -> sp.Expr | None:
    """The root in all the model's symbols that becomes `root` at the given values, if a readable one is found."""
    if not answer.values:
        return root
    if any(value.has(unknown) for value in answer.values.values()):
        return None
    gap = answer.model[answer.name] - target
    if gap.is_polynomial(unknown) and sp.degree(gap, unknown) > 2:
        return None  # The formulas for cubics and quartics tell a reader nothing.
    try:
        for candidate in candidates_of(gap, unknown):
            value = answer.filled(candidate.value)
            if value is not None and equal(value, root) and possible(*all_at(candidate.when, answer.values)):
                return candidate.value
    except (Undecided, Undefined):
        return None
    return None
