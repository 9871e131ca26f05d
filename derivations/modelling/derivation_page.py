"""Lay a derivation out like a page of a textbook: the setting, the outcomes, the results and the solution."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import sympy as sp

from derivations.algebra.conditions import all_at, within
from derivations.algebra.piecewise import Cases
from derivations.algebra.pretty import for_people, pretty
from derivations.algebra.prover import possible
from derivations.algebra.symbols import Variable, domain_of
from derivations.language.typeset import math, with_values
from derivations.modelling.accounting import Outcome
from derivations.modelling.answer import Answer
from derivations.modelling.solution_page import conclusions, solving_lines
from derivations.modelling.worked_lines import as_factor, case_lines, worked_lines
from derivations.modelling.working import Line
from exact.page import Block, Bullets, Equation, Equations, Heading, Paragraph, Table, Text


def full_page(answer: Answer, other_results: bool = True) -> list[Block]:
    """The whole derivation, from the model's assumptions on. `other_results` lets those follow a solution."""
    blocks = [*setting(answer), *_outcome_table(answer)]
    if answer.unknown is None and answer.name == answer.model.result:
        return [*blocks, Equations(_all_results(answer))]
    blocks.append(Equations(_chosen_result(answer)))
    if answer.unknown is not None:
        blocks += [Heading(f"Solving for {answer.unknown.name}", 3), *_solution(answer, answer.unknown)]
    if other_results and (other_numbers := _other_numbers(answer)):
        blocks += [Heading("Also at these values", 3), Equations(other_numbers)]
    return blocks


def result_page(answer: Answer) -> list[Block]:
    """The derivation of the one result that was asked for, for a page that goes on from there."""
    return [*setting(answer), *_outcome_table(answer), Equations(_chosen_result(answer))]


def brief_page(answer: Answer) -> list[Block]:
    """Only what was asked for: the solution, or else the result."""
    if answer.unknown is None:
        return [Equations(_chosen_result(answer))]
    return _solution(answer, answer.unknown)


def derivation_only(answer: Answer) -> list[Block]:
    """The outcomes and the results, for a page that has words of its own."""
    title = f"The model {answer.model.name}"
    spellings = [
        f"{variable.also[0]} is {variable.name}" for variable in answer.model.symbols if variable.also
    ]
    if spellings:
        title += f" ({', '.join(spellings)})"
    return [Paragraph(f"{title}:"), *_outcome_table(answer), Equations(_all_results(answer))]


def steps(answer: Answer) -> list[str]:
    """The equations of the page as plain text, each with its left side written out."""
    answer = replace(answer, spellings={}, target_spelling="")  # Programs get every value as a fraction.
    if answer.unknown is None:
        lines = _all_results(answer)
    else:
        lines = [*_chosen_result(answer), *solving_lines(answer, answer.unknown)]
    written, left = [], ""
    for line in lines:
        if line.left:
            left = line.left.text
        written.append(f"{left} {line.relation} {line.right.text}")
    return written


def _solution(answer: Answer, unknown: Variable) -> list[Block]:
    return [Equations(list(solving_lines(answer, unknown))), *map(Paragraph, conclusions(answer, unknown))]


def setting(answer: Answer) -> Iterator[Block]:
    """The title, the assumptions and the symbols."""
    model = answer.model
    yield Heading(model.title if model.name == "formula" else f"{model.title} ({model.name})")
    conditions = [*map(str, model.conditions), *answer.assumed]
    if model.assumptions or conditions:
        yield Bullets([*model.assumptions, *map(math, conditions)])
    if model.variables:
        yield _symbol_table(answer)


def _symbol_table(answer: Answer) -> Table:
    variables = answer.model.variables
    columns: dict[str, Sequence[Text]] = {
        "symbol": [math(variable.name) for variable in variables],
        "also": [" ".join(variable.also) for variable in variables],
        "meaning": [variable.meaning for variable in variables],
        "domain": [variable.domain.describe(variable.name) for variable in variables],
        "value": [_given_value(answer, variable) for variable in variables],
    }
    in_use = {title: cells for title, cells in columns.items() if any(cells)}
    return Table(list(in_use), list(zip(*in_use.values(), strict=True)), "l")


def _given_value(answer: Answer, variable: Variable) -> str:
    if variable not in answer.values:
        return ""
    return answer.spellings.get(variable.name) or for_people(answer.values[variable])


def _outcome_table(answer: Answer) -> list[Block]:
    """The table of outcomes, if the model has a play."""

    def cell(*formulas: sp.Expr) -> Text:
        values = map(answer.filled, formulas)
        return math(", ".join("undefined" if value is None else pretty(value) for value in values))

    def chance(formula: sp.Expr) -> Text:
        names = {variable.name for variable in formula.free_symbols}
        if names and names <= set(answer.spellings) and answer.filled(formula) is not None:
            return math(with_values(pretty(formula), answer.spellings))
        return cell(formula)

    rows = [
        (outcome.label, chance(outcome.chance), cell(*outcome.pots), cell(outcome.payoff))
        for outcome in answer.model.outcomes
    ]
    return [Table(("outcome", "chance", "pot", "hero's gain"), rows, "l")] if rows else []


def _chosen_result(answer: Answer) -> list[Equation]:
    return _result(answer, answer.model.lines[answer.name])


def _all_results(answer: Answer) -> list[Equation]:
    """Every result. One with a long formula shows only its value, and only once that is a number."""
    equations = []
    for line in answer.model.lines.values():
        if not line.on_request or line.name == answer.name:
            equations += _result(answer, line)
        elif answer.values and not answer.result.free_symbols:
            value = answer.filled(line.formula)
            if value is not None and not value.free_symbols:
                equations += worked_lines(answer, line.name, [], value, _reason(line, line.why))
    return equations


def _result(answer: Answer, line: Line) -> list[Equation]:
    if line.formula.has(Cases):
        return _result_by_cases(answer, line)
    forms, why = [answer.spellings.get(line.name) or pretty(line.formula)], line.why
    if line.name == "EV" and answer.model.outcomes:
        forms, why = [_weighted_sum(answer.model.outcomes), *forms], "each chance times its gain"
    why, value = _reason(line, why), answer.filled(line.formula)
    if value is None:
        return worked_lines(answer, line.name, forms, value, f"{why} (undefined here)")
    return worked_lines(answer, line.name, forms, value, why + _warning(answer, line, value))


def _result_by_cases(answer: Answer, line: Line) -> list[Equation]:
    """A result's cases, as far as they are not ruled out. If one is proved, it is worked like any formula."""
    why, value = _reason(line, line.why), answer.filled(line.formula)
    if value is None:
        return case_lines(line.name, line.formula, f"{why} (undefined here)")
    left = answer.cases_left(line.formula)
    if not left.has(Cases):
        return worked_lines(answer, line.name, [pretty(left)], value, f"{why} (the case that holds here)")
    with_values = case_lines(line.name, value, "at these values") if value != left else []
    return [*case_lines(line.name, left, why), *with_values]


def _reason(line: Line, why: str) -> str:
    """The words beside a line, which first say whether it was stated or derived."""
    return f"{line.origin}: {why}" if why else line.origin


def _warning(answer: Answer, line: Line, value: sp.Expr) -> str:
    """A remark for a solution that the given values have made a number which its symbol cannot take."""
    if line.solves_for is None or value.free_symbols:
        return ""
    if not possible(*all_at(line.needs, answer.values)):
        return " (no solution at these values)"
    domain = domain_of(line.solves_for)
    return "" if possible(*within(value, domain)) else f" (outside {domain.describe(line.solves_for.name)})"


def _weighted_sum(outcomes: Sequence[Outcome]) -> str:
    """The EV before it is simplified, with a term for each outcome that gains or loses something."""
    text = ""
    for outcome in [outcome for outcome in outcomes if outcome.payoff != 0] or outcomes:
        is_loss = outcome.payoff.could_extract_minus_sign() and pretty(outcome.payoff).startswith("-")
        factors = [pretty(outcome.chance), pretty(-outcome.payoff if is_loss else outcome.payoff)]
        term = "*".join(as_factor(factor) for factor in factors if factor != "1") or "1"
        if text:
            text += f" - {term}" if is_loss else f" + {term}"
        else:
            text = f"-{term}" if is_loss else term
    return text


def _other_numbers(answer: Answer) -> list[Equation]:
    """The further results that the given values make numbers of, to follow a solution."""
    if not answer.solutions:
        return []
    already_shown = {answer.result, *(solution.root for solution in answer.solutions)}
    equations = []
    for line in answer.model.lines.values():
        value = answer.filled(line.formula)
        if (
            value is not None
            and not value.free_symbols
            and value not in already_shown
            and not line.on_request
        ):
            why = _reason(line, line.why) + _warning(answer, line, value)
            equations += worked_lines(answer, line.name, [], value, why)
    return equations
