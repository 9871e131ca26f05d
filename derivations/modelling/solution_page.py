"""The part of a derivation's page that solves for a symbol, and says in words what the solution means."""

from collections.abc import Iterator, Sequence

from derivations.algebra.conditions import Condition, divisors, is_whole, joined, where_defined
from derivations.algebra.crossings import Crossing, OneSided
from derivations.algebra.operations import ceiling, floor
from derivations.algebra.piecewise import Cases
from derivations.algebra.pretty import pretty
from derivations.algebra.prover import possible
from derivations.algebra.slopes import StraightLine, has_cases_in, may_leave_a_gap, straight_line
from derivations.algebra.symbols import Variable
from derivations.language.typeset import math
from derivations.modelling.answer import Answer, OpenCase, Solution, target_text
from derivations.modelling.worked_lines import as_factor, worked_lines
from exact.page import Equation, Text

SIDE_WORDS = {">": "above", "<": "below", "=": "equal"}
_LONGEST_ROOT_IN_A_SENTENCE = 43


def solving_lines(answer: Answer, unknown: Variable) -> Iterator[Equation]:
    """The equation, its terms gathered if it is linear, and each root."""
    is_general = _is_solved_in_general(answer)
    formula = answer.cases_left(answer.model[answer.name]) if is_general else answer.result
    if formula.has(Cases):
        left_side = answer.name  # The cases stand just above.
    elif formula == answer.model[answer.name]:  # No value has been put in, so it can stand as it was typed.
        left_side = answer.spellings.get(answer.name) or pretty(formula)
    else:
        left_side = pretty(formula)
    yield Equation(math(left_side), "=", math(target_text(answer)), f"set {answer.name} to its target")
    line = straight_line(formula - answer.target, unknown)
    if line and answer.solutions and line.slope not in (1, -1):
        yield _gathered(line, unknown)
    one_for_each_root = {solution.root: solution for solution in answer.solutions}
    for solution in one_for_each_root.values():
        root = solution.general if is_general and solution.general is not None else solution.formula
        forms = [pretty(root)] if root.free_symbols else []
        yield from worked_lines(answer, unknown.name, forms, solution.root, "divide" if line else "a root")


def _is_solved_in_general(answer: Answer) -> bool:
    """Whether the page solves in symbols first, and puts in the given values last.

    It does so if the roots are then numbers, or if a value such as 35% would otherwise be lost in a fraction.
    """
    if not answer.solutions or any(solution.general is None for solution in answer.solutions):
        return False
    has_spelled_values = any(variable.name in answer.spellings for variable in answer.values)
    return has_spelled_values or not any(solution.root.free_symbols for solution in answer.solutions)


def _gathered(line: StraightLine, unknown: Variable) -> Equation:
    slope, right_side = line.slope, -line.intercept
    if pretty(right_side).startswith("-"):
        slope, right_side = -slope, -right_side
    left_side = f"{as_factor(pretty(slope))}*{unknown.name}"
    return Equation(math(left_side), "=", math(pretty(right_side)), f"gather the terms in {unknown.name}")


def conclusions(answer: Answer, unknown: Variable) -> Iterator[Text]:
    """A sentence or two for each case."""
    target = target_text(answer)
    for solution in answer.solutions:
        yield (*_about_root(answer, unknown, solution), *_about_domain(answer, unknown, solution))
    for interval in answer.intervals:
        yield (math(f"{answer.name} = {target}"), " wherever ", math(joined(interval)), ".")
    for case in answer.one_sided:
        yield _about_no_root(answer, unknown, case)
    if not (answer.solutions or answer.intervals or answer.one_sided):
        unless = "" if answer.is_complete else ", but for what is left out below"
        yield f"No root lies in the domain: {answer.name} never equals {target}{unless}."
    elif not answer.solutions and all(case.when for case in answer.one_sided) and answer.is_complete:
        yield "There is no other solution."
    elif sign_may_change_elsewhere(answer, unknown):
        yield how_far_it_holds(answer)
    if answer.open_cases:
        yield incompleteness(answer.open_cases)


def incompleteness(open_cases: Sequence[OpenCase]) -> str:
    """The sentences that warn of solutions which are not listed."""
    warning = f"This list may not be complete. It leaves out {'; and '.join(map(str, open_cases))}."
    if any(case.equation is None for case in open_cases):
        warning += " Give the other symbols values to solve such a case."
    return warning


def how_far_it_holds(answer: Answer) -> str:
    """The sentence that limits an inequality. A result that goes by cases may jump past its target."""
    limits = ["root", "zero divisor"]
    if (answer.result - answer.target).has(Cases):
        limits = ["root", "border between cases", "zero divisor"]
    return f"Each inequality holds as far as the next {', '.join(limits)} or gap in the domain."


def sign_may_change_elsewhere(answer: Answer, unknown: Variable) -> bool:
    """Might an inequality that is stated for one side of a root fail further along that side?"""
    if not any(solution.relation for solution in answer.solutions):
        return False
    if has_cases_in(answer.result - answer.target, unknown):
        return True
    has_other_roots = len({solution.root for solution in answer.solutions}) > 1 or len(answer.intervals) > 1
    has_pole = any(divisor.has(unknown) for divisor in divisors(answer.result - answer.target))
    known = [*answer.conditions, *where_defined(answer.result)]
    may_have_gap = any(may_leave_a_gap(condition, unknown) for condition in known)
    return has_other_roots or has_pole or may_have_gap or any(case.equation for case in answer.open_cases)


def _about_root(answer: Answer, unknown: Variable, solution: Solution) -> list[Text]:
    target, root = target_text(answer), pretty(solution.root)
    if solution.relation is None:
        return _about_root_without_a_side(answer, unknown, solution)
    sentence: list[Text] = [math(f"{answer.name} > {target}"), " for "]
    is_the_only_root = len({other.root for other in answer.solutions}) == 1
    if is_the_only_root and len(root) > _LONGEST_ROOT_IN_A_SENTENCE:
        sentence.append(f"{unknown.name} {SIDE_WORDS[solution.relation]} the root")
    else:
        sentence.append(math(f"{unknown.name} {solution.relation} {root}"))
    bound = bound_word(answer.name, solution.relation)
    if not solution.when:
        return [*sentence, f": a {bound}." if bound else "."]
    if solution.may_be_no_root:
        opening = f": it is a root, and a {bound}, only for " if bound else ": it is such a root only for "
    else:
        opening = f": it is a {bound} only for " if bound else ", but only for "
    return [*sentence, opening, math(joined(solution.when)), "."]


def bound_word(result: str, relation: str) -> str | None:
    """Whether a break-even is a minimum or a maximum. That is said only of an EV, of which more is better."""
    if result != "EV":
        return None
    return "minimum" if relation == ">" else "maximum"


def _about_root_without_a_side(answer: Answer, unknown: Variable, solution: Solution) -> list[Text]:
    name, target = answer.name, target_text(answer)
    point = math(f"{unknown.name} = {pretty(solution.root)}")
    case: list[Text] = [", for ", math(joined(solution.when)), ","] if solution.when else []
    if solution.crossing is Crossing.UNKNOWN:
        return [f"{name} equals {target} at ", point, *case, " but its sign nearby could not be proved."]
    ending = {
        Crossing.POSITIVE_ON_BOTH_SIDES: f" It is above {target} on both sides.",
        Crossing.POSITIVE_ON_NEITHER_SIDE: f" It is above {target} on neither side.",
    }
    return [
        f"{name} touches {target} at ",
        point,
        *case,
        " without crossing it.",
        ending.get(solution.crossing, ""),
    ]


def _about_domain(answer: Answer, unknown: Variable, solution: Solution) -> Iterator[Text]:
    """When the root lies in the domain, and what it means if the unknown is a whole number."""
    if solution.inside:
        yield from (" It lies in the domain for ", math(joined(solution.inside)), ".")
    if solution.relation:
        beyond_the_root = Condition(unknown, solution.relation, solution.root)
        if not possible(beyond_the_root, *solution.when, *solution.inside, *answer.conditions):
            yield f" But the domain has no {unknown.name} on that side."
    is_whole_number = unknown.domain.whole or is_whole(unknown) in answer.conditions
    if is_whole_number and not solution.root.free_symbols and floor(solution.root) != solution.root:
        neighbours = f"{floor(solution.root)} and {ceiling(solution.root)}"
        yield f" As {unknown.name} is a whole number, this is only a threshold between {neighbours}."


def _about_no_root(answer: Answer, unknown: Variable, case: OneSided) -> Text:
    side = "equal to" if case.relation == "=" else SIDE_WORDS[case.relation]
    always = f"{answer.name} is always {side} {target_text(answer)}"
    if any(
        unknown in need.symbols and possible(~need, *answer.conditions)
        for need in where_defined(answer.result)
    ):
        always += ", where it is defined"
    if case.when:
        roots = "every value solves it" if case.relation == "=" else "there is no root"
        return ("For ", math(joined(case.when)), f" {roots}: {always}.")
    opening = "Every value solves it" if case.relation == "=" else "No root lies in the domain"
    return f"{opening} ({unknown.domain.describe(unknown.name)}): {always}."
