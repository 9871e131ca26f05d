"""Lay out an audit's claims, each with the setting that it was judged in."""

import re
from collections.abc import Iterator, Sequence

from derivations.checking.findings import Finding
from derivations.language.typeset import math
from exact.page import Block, Paragraph, Table, Text, Toned

_LONGEST_SETTING_TO_REPEAT = 40


def claim_tables(findings: Sequence[Finding]) -> Iterator[Block]:
    """A table for each run of claims about one model, since a name such as EV means another thing in the next."""
    for model, run in _runs_by_model(findings):
        if model:
            yield Paragraph(f"Judged in the model {model}:")
        yield Table((), list(_rows(run)), "l")


def erratum(finding: Finding) -> Iterator[Block]:
    """A wrong claim in detail, with its setting."""
    # A comma sets the claim's number apart from any words after it.
    label = finding.label.replace(" ", ", ", 1)
    verdict, claim = finding.in_detail(f"{finding.source} {label}")
    yield verdict
    model, conditions = finding.premises.model, _conditions(finding)
    if model and conditions:
        yield Paragraph((f"Judged in the model {model}, given ", _listed(conditions), "."))
    elif model:
        yield Paragraph(f"Judged in the model {model}.")
    elif conditions:
        yield Paragraph(("Given ", _listed(conditions), "."))
    yield claim


def _runs_by_model(findings: Sequence[Finding]) -> Iterator[tuple[str, list[Finding]]]:
    """The findings in runs. One that needs no model stays with its neighbours."""
    model = ""
    run: list[Finding] = []
    for finding in findings:
        if model and finding.premises.model not in ("", model):
            yield model, run
            run = []
        model = finding.premises.model or model
        run.append(finding)
    if run:
        yield model, run


def _rows(findings: Sequence[Finding]) -> Iterator[Sequence[Text]]:
    """A row for each claim. Its setting shares its cell, so that the one is never read without the other."""
    conditions_above: list[str] = []
    for finding in findings:
        claim, conditions = finding.typeset, _conditions(finding)
        if conditions == conditions_above and len(", ".join(conditions)) > _LONGEST_SETTING_TO_REPEAT:
            claim = (claim, Toned(", given the same", "faint"))
        elif conditions:
            claim = (claim, Toned(", given ", "faint"), _listed(conditions))
        yield claim_number(finding), finding.badge, claim, Toned(finding.note, "faint")
        conditions_above = conditions


def claim_number(finding: Finding) -> str:
    """The first word of a claim's label, such as L13a for the first claim on line 13 of the article."""
    return finding.label.split(" ")[0]


def _conditions(finding: Finding) -> list[str]:
    """The values and conditions to show beside a claim. A conditional one's note has the unstated ones already."""
    premises = finding.premises
    unstated = () if finding.verdict == "conditional" else premises.unstated
    return [*premises.values, *premises.assumed, *unstated]


def _listed(conditions: Sequence[str]) -> Text:
    """Conditions with commas between them. Words and ranges are not typeset, so that a long one can wrap."""
    pieces: list[Text] = []
    for condition in conditions:
        if '"' in condition:
            pieces += [", ", re.sub(r",(?=\S)", ", ", condition)]
        else:
            pieces += [", ", math(condition)]
    return tuple(pieces[1:])
