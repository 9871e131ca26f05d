"""The part of a derivation's page that solves for a symbol, and says in words what the solution means."""

from collections.abc import Iterator

import sympy as sp

from derivations.algebra.conditions import divisors, joined
from derivations.algebra.pretty import pretty
from derivations.algebra.solving import OneSided, StraightLine, straight_line
from derivations.algebra.symbols import Variable
from derivations.language.typeset import math
from derivations.modelling.answer import Answer, Solution
from derivations.modelling.worked_lines import as_factor, worked_lines
from exact.page import Equation, Text

SIDE_WORDS = {">": "above", "<": "below", "=": "equal"}

_LONGEST_ROOT_IN_A_SENTENCE = 43


def solving_lines(answer: Answer, unknown: Variable) -> Iterator[Equation]:
    """The equation, its terms gathered if it is linear, and each root."""
    formula = _formula_to_solve(answer)
    yield Equation(
        math(pretty(formula)), "=", math(pretty(answer.target)), f"set {answer.name} to its target"
    )
    line = straight_line(formula - answer.target, unknown)
    if line and answer.solutions and line.slope not in (1, -1):
        yield _gathered(line, unknown)
    one_for_each_root = {solution.root: solution for solution in answer.solutions}
    for solution in one_for_each_root.values():
        forms = [pretty(solution.formula)] if solution.formula.free_symbols else []
        yield from worked_lines(answer, unknown.name, forms, solution.root, "divide" if line else "a root")


def _formula_to_solve(answer: Answer) -> sp.Expr:
    """Where the roots are numbers that come from general formulas, the page solves first and puts in numbers last."""
    from_general_formulas = all(
        solution.general is not None and not solution.root.free_symbols for solution in answer.solutions
    )
    return answer.model[answer.name] if answer.solutions and from_general_formulas else answer.result


def _gathered(line: StraightLine, unknown: Variable) -> Equation:
    slope, right_side = line.slope, -line.intercept
    if pretty(right_side).startswith("-"):
        slope, right_side = -slope, -right_side
    left_side = f"{as_factor(pretty(slope))}*{unknown.name}"
    return Equation(math(left_side), "=", math(pretty(right_side)), f"gather the terms in {unknown.name}")


def conclusions(answer: Answer, unknown: Variable) -> Iterator[Text]:
    """A sentence or two for each case."""
    for solution in answer.solutions:
        yield _about_root(answer, unknown, solution)
    for case in answer.one_sided:
        yield _about_no_root(answer, unknown, case)
    if not answer.solutions and not answer.one_sided:
        yield f"No root lies in the domain: {answer.name} never equals {pretty(answer.target)}."
        return
    has_several_roots = sum(not solution.when for solution in answer.solutions) > 1
    if has_several_roots or any(divisor.has(unknown) for divisor in divisors(answer.result)):
        yield "Each inequality holds as far as the next root or zero divisor."


def _about_root(answer: Answer, unknown: Variable, solution: Solution) -> Text:
    target, root = pretty(answer.target), pretty(solution.root)
    if solution.relation is None:
        return (
            f"{answer.name} touches {target} at ",
            math(f"{unknown.name} = {root}"),
            " without crossing it.",
        )
    sentence: list[Text] = [math(f"{answer.name} > {target}"), " for "]
    is_the_only_root = len({other.root for other in answer.solutions}) == 1
    if is_the_only_root and len(root) > _LONGEST_ROOT_IN_A_SENTENCE:
        sentence.append(f"{unknown.name} {SIDE_WORDS[solution.relation]} the root")
    else:
        sentence.append(math(f"{unknown.name} {solution.relation} {root}"))
    bound = "a minimum" if solution.relation == ">" else "a maximum"
    if solution.when:
        sentence += [f": it is {bound} only for ", math(joined(solution.when)), "."]
    else:
        sentence.append(f": {bound}.")
    if solution.inside:
        sentence += [" It lies in the domain for ", math(joined(solution.inside)), "."]
    return tuple(sentence)


def _about_no_root(answer: Answer, unknown: Variable, case: OneSided) -> Text:
    side = "equal to" if case.relation == "=" else SIDE_WORDS[case.relation]
    always = f"{answer.name} is always {side} {pretty(answer.target)}"
    if case.when:
        return ("For ", math(joined(case.when)), f" there is no root: {always}.")
    opening = "Every value solves it" if case.relation == "=" else "No root lies in the domain"
    return f"{opening} ({unknown.domain.describe(unknown.name)}): {always}."
