"""Verdicts tied to the lines of a document, and how they are listed."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import groupby, pairwise
from typing import Any, overload

from derivations.checking.premises import Premises
from derivations.checking.verdicts import VERDICTS, Verdict, joined_notes
from derivations.language.tree import Node
from derivations.language.typeset import latex_of_tree, math
from exact.errors import excerpt_and_carets
from exact.numbers import plural
from exact.page import Block, Code, Heading, Math, Paragraph, Shown, Table, Text, Toned
from exact.page.blocks import Tone

TONES: dict[Verdict, Tone] = {
    "exact": "good",
    "rounded": "fair",
    "conditional": "caution",
    "wrong": "bad",
    "unchecked": "faint",
}


def _place_in_words(line: int, cell: int | None) -> str:
    return f"cell {cell}, line {line}" if cell else f"line {line}"


@dataclass(frozen=True)
class Finding:
    """The verdict on one line of a claim.

    Attributes:
        source: The name of the document.
        line: The line's number. In a notebook it counts within the cell.
        text: The claim, as it was written.
        verdict: "exact", "rounded", "conditional", "wrong" or "unchecked".
        exact: The right value or formula, if one is known.
        note: The reason for the verdict, in words.
        mark: The start and end of the part of `text` that the verdict is about.
        label: The comment that follows the claim.
        cell: The number of the notebook's cell, or None in other documents.
        span: The start and end of `text` in the document, for a claim in running text.
        formula: How a claim in running text was read.
        read_as: Lines of the claim language that get the same verdict in a `check` block. For a plain sum
            it is None.
        premises: For a claim in the claim language, the part of its setting that bears on it.
        rests_on_words: Whether it is `conditional` only because of `unstated` words, which nothing computes.
        stands_in_for: What the claim only illustrates, if it is a stand-in.
        mark_span: The start and end of the marked part in the document, or None for a claim in a block.
    """

    source: str
    line: int
    text: str
    verdict: Verdict
    exact: str | None
    note: str
    mark: tuple[int, int] = (0, 0)
    label: str = ""
    cell: int | None = None
    span: tuple[int, int] = (0, 0)
    formula: str = ""
    read_as: tuple[str, ...] | None = None
    premises: Premises = field(default_factory=Premises)
    rests_on_words: bool = False
    stands_in_for: str = ""
    mark_span: tuple[int, int] | None = None
    _tree: Node | None = field(default=None, repr=False, compare=False)

    @property
    def where(self) -> str:
        """Its place in words, such as `cell 2, line 5`."""
        return _place_in_words(self.line, self.cell)

    @property
    def typeset(self) -> Text:
        """The claim for a page. A format that has mathematics shows the formula that was read."""
        if self._tree is not None:
            return Math(self.text, partial(latex_of_tree, self._tree))
        start, end = self.span
        is_running_text = start < end
        return self.text if is_running_text else math(self.text)

    @property
    def badge(self) -> Toned:
        """The verdict in its colour."""
        return Toned(self.verdict, TONES[self.verdict])

    def to_json(self) -> dict[str, Any]:
        fields: dict[str, Any] = {
            "source": self.source,
            "line": self.line,
            "text": self.text,
            "verdict": self.verdict,
            "exact": self.exact,
            "note": self.note,
            "read_as": None if self.read_as is None else list(self.read_as),
            "rests_on_words": self.rests_on_words,
            "stands_in_for": self.stands_in_for or None,
        }
        if self.label:
            fields["label"] = self.label
        if self.cell:
            fields["cell"] = self.cell
        return fields

    def in_detail(self, title: str) -> list[Block]:
        """The verdict and its reason under a title, then the claim with its marked part underlined."""
        marked = "\n".join(excerpt_and_carets(self.text, *self.mark))
        return [Paragraph((self.badge, f"  {title}: {self.note}")), Code(marked)]


@dataclass(frozen=True)
class Skipped:
    """A relation, a percentage or odds that got no verdict, and that no finding used.

    Attributes:
        source: The name of the document.
        line: The line's number. In a notebook it counts within the cell.
        text: What was skipped.
        reason: Why.
        cell: The number of the notebook's cell, or None in other documents.
        span: The start and end of `text` in the document.
    """

    source: str
    line: int
    text: str
    reason: str
    cell: int | None = None
    span: tuple[int, int] = (0, 0)

    @property
    def where(self) -> str:
        """Its place in words, such as `cell 2, line 5`."""
        return _place_in_words(self.line, self.cell)

    def to_json(self) -> dict[str, Any]:
        fields: dict[str, Any] = {
            "source": self.source,
            "line": self.line,
            "text": self.text,
            "reason": self.reason,
        }
        if self.cell:
            fields["cell"] = self.cell
        return fields


@dataclass(frozen=True, repr=False)
class Findings(Shown, Sequence[Finding]):
    """A list of findings, which can be counted and shown."""

    findings: tuple[Finding, ...]

    @overload
    def __getitem__(self, index: int) -> Finding: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Finding]: ...
    def __getitem__(self, index: int | slice) -> Finding | Sequence[Finding]:
        return self.findings[index]

    def __len__(self) -> int:
        return len(self.findings)

    @property
    def counts(self) -> dict[Verdict, int]:
        """How many findings have each verdict."""
        counted = Counter(finding.verdict for finding in self)
        return {verdict: counted[verdict] for verdict in VERDICTS}

    @property
    def conditional_on_words(self) -> int:
        """How many of the `conditional` findings rest on nothing but `unstated` words."""
        return sum(finding.rests_on_words for finding in self)

    @property
    def stand_ins(self) -> int:
        """How many findings are on a claim that only illustrates another, whatever their verdicts."""
        return sum(bool(finding.stands_in_for) for finding in self)

    def to_json(self) -> dict[str, Any]:
        return {
            "findings": [finding.to_json() for finding in self],
            "counts": self.counts,
            "conditional_on_words": self.conditional_on_words,
            "stand_ins": self.stand_ins,
        }

    def summary(self) -> str:
        """The counts in one sentence."""
        if not self:
            return "No claim found."
        counts = self.counts
        unchecked = counts.pop("unchecked")
        checked = f"{plural(sum(counts.values()), 'claim')} checked"
        by_verdict = ", ".join(f"{count} {verdict}" for verdict, count in counts.items() if count)
        on_words = f"{self.conditional_on_words} only on unstated words" if self.conditional_on_words else ""
        stand_ins = plural(self.stand_ins, "stand-in") if self.stand_ins else ""
        if details := joined_notes(by_verdict, on_words, stand_ins):
            checked += f" ({details})"
        return f"{checked}, {unchecked} not checked."

    def blocks(self) -> list[Block]:
        sources = dict.fromkeys(finding.source for finding in self)
        blocks: list[Block] = []
        for source in sources:
            if len(sources) > 1:
                blocks.append(Heading(source, 3))
            blocks += _listing([finding for finding in self if finding.source == source])
        return [*blocks, Paragraph(self.summary())]


def _listing(findings: Sequence[Finding]) -> Iterator[Block]:
    """One document's findings. Those that need attention come last, where a terminal leaves them in view."""
    in_detail = ("unchecked", "wrong")
    in_brief = [finding for finding in _with_their_own_steps(findings) if finding.verdict not in in_detail]
    if in_brief:
        yield Table((), [row(finding.where, finding) for finding in in_brief], "l")
    for verdict in in_detail:
        for finding in findings:
            if finding.verdict == verdict:
                yield from finding.in_detail(finding.where)


def _with_their_own_steps(findings: Sequence[Finding]) -> Iterator[Finding]:
    """Each finding with only its own part of the text, where it shares that with the other lines of a chain."""
    for _, of_one_claim in groupby(findings, key=lambda finding: (finding.cell, finding.span, finding.text)):
        lines = list(of_one_claim)
        if not all(_goes_on_below(earlier, later) for earlier, later in pairwise(lines)):
            yield from lines
            continue
        start = 0
        for finding in lines:
            end = len(finding.text) if finding is lines[-1] else finding.mark[1]
            yield _with_part_of_its_text(finding, start, end)
            start = end


def _goes_on_below(earlier: Finding, later: Finding) -> bool:
    """The figures of a table's row share a text too, but on one line. A repeated claim has the same mark again."""
    return earlier.line < later.line and earlier.mark < later.mark


def _with_part_of_its_text(finding: Finding, start: int, end: int) -> Finding:
    before, part, after = finding.text[:start], finding.text[start:end], finding.text[end:]
    if not before and not after:
        return finding
    return replace(finding, text=("…" if before else "") + part + (" …" if after else ""), _tree=None)


def row(title: str, finding: Finding) -> Sequence[Text]:
    """A finding as one row of a table."""
    return (title, finding.badge, finding.typeset, Toned(finding.note, "faint"))
