"""The ways in which a step may be meant, the likeliest first."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from derivations.checking.prose.steps import Step
from derivations.checking.prose.words import Habits
from derivations.language.grammar import parse
from derivations.language.tree import FormulaError, Node

_THOUSANDS = re.compile(r"[$€£]?[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?[$€£]?")
_DECIMAL_COMMA = re.compile(r"[$€£]?(?:\d+|[1-9]\d{0,2}(?:\.\d{3})+),\d+[$€£]?")
_SCALES = {"k": 10**3, "thousand": 10**3, "m": 10**6, "million": 10**6, "billion": 10**9}
_TITLE = re.compile(r"\b(?:step|example|case|hand|option|scenario|player|question|answer|part|round|level) $")


@dataclass(frozen=True)
class Reading:
    """A `doubt` keeps the reading from making a claim right or wrong."""

    node: Node
    doubt: str = ""


def readings(step: Step, habits: Habits, lead: str = "") -> list[Reading]:
    """Raises FormulaError if even the likeliest cannot be parsed."""
    found: list[Reading] = []
    for variant, doubt in _with_decimal_marks(step, habits):
        for text in dict.fromkeys(_texts(variant, habits, lead)):
            try:
                found.append(Reading(parse(text), doubt))
            except FormulaError:
                if not found:
                    raise
    return found


def _with_decimal_marks(step: Step, habits: Habits) -> Iterator[tuple[Step, str]]:
    numbers = [step.parts[i] for i in step.commas]
    decimal = [n for n in numbers if _DECIMAL_COMMA.fullmatch(n)]
    as_decimals = replace(step, parts=list(step.parts))
    for i in step.commas:
        if step.parts[i] in decimal or "," not in step.parts[i]:
            as_decimals.parts[i] = step.parts[i].replace(".", "").replace(",", ".")
    doubt = (
        f"the comma in {decimal[0]} may be a decimal comma; write a point to have it checked"
        if decimal
        else ""
    )
    thousands = all(_THOUSANDS.fullmatch(n) or "," not in n for n in numbers)
    if habits.decimal_mark == "comma" and numbers:
        yield as_decimals, ""
    if thousands or not decimal:
        yield step, ""
    if decimal and habits.decimal_mark != "comma":
        yield as_decimals, doubt


def _scaled(number: re.Match[str]) -> str:
    scale = _SCALES.get(number[2].lower().removesuffix("s"))
    return f"({number[1]}*{scale})" if scale else number[0]


def _texts(step: Step, habits: Habits, lead: str) -> Iterator[str]:
    symbolic = step.units and all(step.parts[i][1:] in habits.symbols for i in step.units)
    has_names = re.search(r"[^\W\d]", step.formula().replace(" to ", ""))
    texts = [step.formula(), *[step.formula(units=True)] * bool(symbolic or (step.units and has_names))]
    for text in texts[::-1] if symbolic and has_names else texts:
        # B/2P is read both ways.
        yield re.sub(r"/([\d.]+)(?=[^\W\d]|\()", r"/\1*", re.sub(r"(/\([^()]*\)) ?(?=[\w(])", r"\1*", text))
        yield re.sub(r"/([\d.]+[^\W\d]\w*|(?:\d+!|\([^()]*\)!?){2,}|\d+! ?\* ?\d+!)", r"/(\1)", text)
    if lead != "result" and re.fullmatch(r"\d+ \d+/\d\d+", step.formula()):
        yield step.formula().partition(" ")[2]  # The cell before, in a table that has lost its lines.
    if step.unit_words and step.unit_words <= _SCALES.keys():
        yield re.sub(r"(\$?[\d.,]+)\*([A-Za-z]+)", _scaled, step.formula(units=True))
    for cut in (*step.asides, *step.dashes):
        remark = step.parts[cut - 1] == "%" or " to " in step.parts[cut:] or max(step.units, default=0) > cut
        if cut in step.asides or (lead == "result" and remark and not has_names):
            yield step.formula(stop=cut)
    for cut in step.dashes[:1] if lead != "result" else ():
        if cut - 1 in step.units or _TITLE.search(lead) or step.formula(stop=cut).isalpha():
            yield step.formula(start=cut + 1)
