"""Tie the rulings on a calculation in running text to the lines of its file."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from derivations.checking.claims import Claim
from derivations.checking.finders.chains import WrittenChain
from derivations.checking.findings import Finding, Skipped
from derivations.checking.verdicts import Ruling, joined_notes
from derivations.documents.document import Document
from derivations.language import tree
from derivations.language.spelling import spelled
from derivations.language.tree import Node, Place

_LONGEST_SKIPPED_TEXT = 200


class RuledStep(NamedTuple):
    """The claim that a step of a chain makes, and the ruling on it. The chain's first step has the number 0."""

    number: int
    claim: Claim
    ruling: Ruling


def findings_of(
    source: str, document: Document, chain: WrittenChain, steps: Sequence[RuledStep]
) -> Iterator[Finding]:
    """One finding for each line of a chain that has a ruling: the worst of those on it."""
    first, last = 0 if chain.name else steps[0].number - 1, steps[-1].number
    place, formula = chain.place_of_steps(first, last), _as_one_tree(chain, first, last)

    def marked(step: RuledStep) -> Place:
        """What a ruling is about. It may lie outside the chain, in a given."""
        about = step.ruling.place
        return (
            about if about.text is place.text and place.start <= about.start < place.end else step.claim.place
        )

    in_order = sorted(steps, key=lambda step: marked(step).start)
    for line, group in groupby(in_order, key=lambda step: document.line_at(marked(step).start)):
        on_line = list(group)
        worst = max(on_line, key=lambda step: step.ruling.severity)
        verdict = worst.ruling.verdict
        yield Finding(
            source,
            line,
            _on_one_line(place),
            verdict,
            worst.ruling.exact,
            joined_notes(*(step.ruling.note for step in on_line if step.ruling.verdict == verdict)),
            mark=(
                _offset_on_one_line(place, marked(worst).start),
                _offset_on_one_line(place, marked(worst).end),
            ),
            cell=document.cell,
            span=(place.start, place.end),
            formula=spelled(formula) if formula else "",
            read_as=_read_as(worst),
            mark_span=(marked(worst).start, marked(worst).end),
            _tree=formula,
        )


def skipped_at(source: str, document: Document, place: Place, reason: str) -> Skipped:
    text = _on_one_line(place)
    if len(text) > _LONGEST_SKIPPED_TEXT:
        text = text[:_LONGEST_SKIPPED_TEXT] + "…"
    return Skipped(
        source, document.line_at(place.start), text, reason, document.cell, (place.start, place.end)
    )


def _on_one_line(place: Place) -> str:
    return " ".join(str(place).split())


def _offset_on_one_line(place: Place, offset: int) -> int:
    """Where a character of a place is, once each run of white space in it has become one space."""
    return len(re.sub(r"\s+", " ", place.text[place.start : offset]))


def _as_one_tree(chain: WrittenChain, first: int, last: int) -> Node | None:
    """Some steps of a chain as a formula to typeset, if all of them can be read."""
    steps = chain.steps[first : last + 1]
    formulas = tuple(step.formula for step in steps if step.formula is not None)
    if len(formulas) < len(steps):
        return None
    relations = tuple(join.relation for join in chain.joins[first:last])
    return tree.Chain(chain.place_of_steps(first, last), formulas, relations)


def _read_as(step: RuledStep) -> tuple[str, ...] | None:
    """The lines of the claim language for a ruling, unless it is on a plain sum."""
    reading = step.ruling.reading
    if reading is None:
        return None
    sides = (reading.source, reading.stated)
    has_direction = any(isinstance(side, tree.Odds) and side.direction for side in sides)
    if not has_direction and not any(side.names() for side in sides):
        return None
    earlier_results = [result.claim for result in step.ruling.results_used]
    return (*earlier_results, *reading.in_claim_language(step.claim.relation))
