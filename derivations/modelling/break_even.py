"""Solve a model's result for one of its symbols."""

from dataclasses import replace
from typing import TypeVar

import sympy as sp

from derivations.algebra import solving
from derivations.algebra.errors import Undecided
from derivations.algebra.prover import equal, possible
from derivations.algebra.symbols import Variable
from derivations.modelling.answer import Answer, Solution

AnyAnswer = TypeVar("AnyAnswer", bound=Answer)


def solved(answer: AnyAnswer, unknown: Variable, target: sp.Expr) -> AnyAnswer:
    """The answer with the values of `unknown` at which its result equals `target`."""
    gap = answer.result - target
    solutions = []
    for case in solving.cases(gap, unknown, answer.conditions):
        general = _general_root(answer, unknown, target, case.root.value)
        solutions.append(Solution(case.root.value, general, case.relation, case.when, case.inside))
    always_has_a_root = any(not solution.when and not solution.inside for solution in solutions)
    one_sided = [] if always_has_a_root else solving.one_sided(gap, unknown, answer.conditions)
    return replace(
        answer, unknown=unknown, target=target, solutions=tuple(solutions), one_sided=tuple(one_sided)
    )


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
        candidates = solving.roots(gap, unknown, every_kink=True)
    except Undecided:
        return None
    for candidate in candidates:
        value = answer.filled(candidate.value)
        if value is None or not equal(value, root):
            continue
        if possible(*(condition.at(answer.values) for condition in candidate.when)):
            return candidate.value
    return None
