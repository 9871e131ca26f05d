"""Lay a derivation out like a page of a textbook: formula, then numbers, then result."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

import sympy as sp

from derivations.algebra.conditions import divisors, joined
from derivations.algebra.numeric import approximation
from derivations.algebra.pretty import for_people, pretty
from derivations.algebra.printing import text_of
from derivations.algebra.rationals import fraction
from derivations.algebra.solving import linear_parts
from derivations.language.typeset import math, with_values
from exact.numbers import abbreviated, exact_text, short_decimal
from exact.page import Block, Bullets, Equation, Equations, Heading, Paragraph, Table, Text

if TYPE_CHECKING:
    from derivations.modelling.derivation import Derivation, Solution

SIDES = {">": "above", "<": "below", "=": "equal"}


def page(d: "Derivation", brief: bool = False) -> list[Block]:
    """`brief` leaves out the model's setting, and all results but the one asked for."""
    blocks: list[Block] = []
    if not brief:
        blocks += _setting(d)
    if not (brief and d.unknown):
        blocks.append(
            Equations(list(_results(d, only_main=brief or d.unknown is not None or d.name != d.model.result)))
        )
    if d.unknown is not None:
        if not brief:
            blocks.append(Heading(f"Solving for {d.unknown.name}", 3))
        blocks += [Equations(list(_solving(d))), *map(Paragraph, _conclusions(d))]
        if not brief and (others := list(_other_numbers(d))):
            blocks += [Heading("Also at these values", 3), Equations(others)]
    return blocks


def derivation_only(d: "Derivation") -> list[Block]:
    """The outcomes and the results, for a page that has words of its own."""
    spellings = [f"{v.also[0]} is {v.name}" for v in d.model.symbols if v.also]
    title = f"Derived by the model {d.model.name}" + f" ({', '.join(spellings)})" * bool(spellings) + ":"
    return [Paragraph(title), *_outcomes(d), Equations(list(_results(d, only_main=False)))]


def steps(d: "Derivation") -> list[str]:
    lines = [*_results(d, only_main=d.unknown is not None), *(_solving(d) if d.unknown else ())]
    written, left = [], ""
    for line in lines:
        left = line.left.text if line.left else left
        written.append(f"{left} {line.relation} {line.right.text}")
    return written


def _setting(d: "Derivation") -> Iterator[Block]:
    model = d.model
    yield Heading(f"{model.title} ({model.name})" if model.name != "formula" else model.title)
    assumptions: list[Text] = [*model.assumptions, *map(math, [*map(str, model.conditions), *d.assumed])]
    if assumptions:
        yield Bullets(assumptions)
    rows: list[list[Text]] = [
        [math(v.name), " ".join(v.also), v.meaning, v.domain.describe(v.name), _given(d, v)]
        for v in model.variables
    ]
    header = ("symbol", "also", "meaning", "domain", "value")
    if kept := [i for i in range(len(header)) if any(row[i] for row in rows)]:
        yield Table([header[i] for i in kept], [[row[i] for i in kept] for row in rows], "l")
    yield from _outcomes(d)


def _outcomes(d: "Derivation") -> Iterator[Block]:
    if d.model.outcomes:
        yield Table(
            ("outcome", "chance", "pot", "hero's gain"),
            [
                (way.label, _cell(d, way.chance), _cell(d, *way.pots), _cell(d, way.payoff))
                for way in d.model.outcomes
            ],
            "l",
        )


def _given(d: "Derivation", variable: sp.Symbol) -> Text:
    return for_people(d.values[variable]) if variable in d.values else ""


def _cell(d: "Derivation", *formulas: sp.Expr) -> Text:
    values = (d.filled(formula) for formula in formulas)
    return math(", ".join("undefined" if value is None else pretty(value) for value in values))


def _weighted_sum(d: "Derivation") -> str:
    text = ""
    for way in [way for way in d.model.outcomes if way.payoff != 0] or d.model.outcomes:
        loss = way.payoff.could_extract_minus_sign() and pretty(way.payoff).startswith("-")
        factors = [pretty(way.chance), pretty(-way.payoff if loss else way.payoff)]
        term = "*".join(f if _is_factor(f) else f"({f})" for f in factors if f != "1") or "1"
        text += (" - " if loss else " + ") + term
    return text[3:] if text.startswith(" + ") else "-" + text[3:]


def _is_factor(text: str) -> bool:
    depth = 0
    for character in text:
        depth += {"(": 1, ")": -1}.get(character, 0)
        if not depth and character in "+-/":
            return False
    return True


def _worked(
    d: "Derivation", name: str, forms: list[str], value: sp.Expr | None, why: str
) -> Iterator[Equation]:
    """The forms of a formula, then its numbers, then its value; a form that repeats is left out."""
    numbers = {v.name: text_of(x) for v, x in d.values.items()}
    if value is not None and forms and not value.free_symbols and all(len(n) < 16 for n in numbers.values()):
        forms = [*forms, with_values(forms[-1], numbers)]
    if value is not None and not value.is_Rational:
        forms = [*forms, pretty(value)]
    lines = [("=", form) for form in forms]
    if value is not None and not value.free_symbols:
        number = fraction(value) if value.is_Rational else approximation(value)
        if value.is_Rational and abbreviated(number, 30) == exact_text(number):
            lines.append(("=", exact_text(number)))
        decimal = short_decimal(number)
        lines.append(("=" if value.is_Rational and sp.Rational(decimal) == value else "≈", decimal))
    for i, (relation, text) in enumerate(dict.fromkeys(lines)):
        yield Equation(None if i else math(name), relation, math(text), "" if i else why)


def _results(d: "Derivation", only_main: bool) -> Iterator[Equation]:
    for line in d.model.lines.values():
        if only_main and line.name != d.name:
            continue
        if line.on_request and line.name != d.name:
            if not d.result.free_symbols and d.values and (number := d.filled(line.formula)) is not None:
                yield from _worked(d, line.name, [], number, line.why) if not number.free_symbols else ()
            continue
        forms, why = [pretty(line.formula)], line.why
        if line.name == "EV" and d.model.outcomes:
            forms, why = [_weighted_sum(d), *forms], "each chance times its gain"
        value = d.filled(line.formula)
        yield from _worked(d, line.name, forms, value, why + " (undefined here)" * (value is None))


def _other_numbers(d: "Derivation") -> Iterator[Equation]:
    shown = {d.result, *(solution.root for solution in d.solutions)}
    for line in d.model.lines.values() if d.solutions else ():
        value = d.filled(line.formula)
        if value is not None and not value.free_symbols and value not in shown and not line.on_request:
            yield from _worked(d, line.name, [], value, line.why)


def _solving(d: "Derivation") -> Iterator[Equation]:
    x = d.unknown
    assert x is not None
    numeric = all(s.general is not None and not s.root.free_symbols for s in d.solutions) and d.solutions
    formula = d.model[d.name] if numeric else d.result
    yield Equation(math(pretty(formula)), "=", math(pretty(d.target)), f"set {d.name} to its target")
    line = linear_parts(formula - d.target, x)
    if line and d.solutions and line[0] not in (1, -1):
        slope, rest = line[0], -line[1]
        if pretty(rest).startswith("-"):
            slope, rest = -slope, -rest
        factor = pretty(slope)
        gathered = f"{factor if _is_factor(factor) else f'({factor})'}*{x.name}"
        yield Equation(math(gathered), "=", math(pretty(rest)), f"gather the terms in {x.name}")
    for solution in {s.root: s for s in d.solutions}.values():
        forms = [pretty(solution.formula)] if solution.formula.free_symbols else []
        yield from _worked(d, x.name, forms, solution.root, "divide" if line else "a root")


def _conclusions(d: "Derivation") -> Iterator[Text]:
    assert d.unknown is not None
    goal = pretty(d.target)
    for solution in d.solutions:
        yield _conclusion(d, solution)
    for region in d.one_sided:
        side = "equal to" if region.relation == "=" else SIDES[region.relation]
        always = f" is always {side} {goal}"
        if region.when:
            yield ("For ", math(joined(region.when)), f" there is no root: {d.name}{always}.")
        else:
            lack = "Every value solves it" if region.relation == "=" else "No root lies in the domain"
            yield f"{lack} ({d.unknown.domain.describe(d.unknown.name)}): {d.name}{always}."
    if not d.solutions and not d.one_sided:
        yield f"No root lies in the domain: {d.name} never equals {goal}."
    elif sum(not s.when for s in d.solutions) > 1 or any(p.has(d.unknown) for p in divisors(d.result)):
        yield "Each inequality holds as far as the next root or zero divisor."


def _conclusion(d: "Derivation", solution: "Solution") -> Text:
    assert d.unknown is not None
    name, goal, root = d.unknown.name, pretty(d.target), pretty(solution.root)
    if solution.relation is None:
        return (f"{d.name} touches {goal} at ", math(f"{name} = {root}"), " without crossing it.")
    limit = "a minimum" if solution.relation == ">" else "a maximum"
    spelled = len(root) < 44 or len({s.root for s in d.solutions}) > 1
    bound = (
        math(f"{name} {solution.relation} {root}")
        if spelled
        else f"{name} {SIDES[solution.relation]} the root"
    )
    parts: list[Text] = [math(f"{d.name} > {goal}"), " for ", bound]
    parts += (
        [f": it is {limit} only for ", math(joined(solution.when)), "."] if solution.when else [f": {limit}."]
    )
    if solution.inside:
        parts += [" It lies in the domain for ", math(joined(solution.inside)), "."]
    return tuple(parts)
