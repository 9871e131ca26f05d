"""Verdicts tied to the lines of a document."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, overload

from derivations.checking.verdicts import VERDICTS, Verdict
from derivations.language.typeset import math
from exact.errors import pointing
from exact.page import Block, Code, Heading, Math, Paragraph, Shown, Table, Text, Toned
from exact.page.blocks import Tone

TONES: dict[Verdict, Tone] = {
    "exact": "good",
    "rounded": "fair",
    "conditional": "caution",
    "wrong": "bad",
    "unchecked": "faint",
}


@dataclass(frozen=True)
class Finding:
    """`mark` is the span of `text` that the verdict is about. `label` is the claim's trailing comment.

    In a notebook, `line` counts within `cell`. In running text, `span` is where `text` stands, and `formula` is how
    it was read.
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

    @property
    def where(self) -> str:
        return f"cell {self.cell}, " * bool(self.cell) + f"line {self.line}"

    @property
    def typeset(self) -> Text:
        """The text as it was written, which a page that can shows as the formula that was read."""
        if self.span[0] < self.span[1] and not self.formula:
            return self.text
        return Math(self.text, math(self.formula or self.text).latex)

    @property
    def badge(self) -> Toned:
        return Toned(self.verdict, TONES[self.verdict])

    def to_json(self) -> dict[str, Any]:
        keys = ("source", "line", "text", "verdict", "exact", "note")
        return {key: getattr(self, key) for key in keys} | {
            k: v for k in ("label", "cell") if (v := getattr(self, k))
        }

    def in_detail(self, title: str) -> list[Block]:
        marked = pointing("", self.text, *self.mark).replace("\n    ", "\n")[1:]
        return [Paragraph((self.badge, f"  {title}: {self.note}")), Code(marked)]


@dataclass(frozen=True, repr=False)
class Findings(Shown, Sequence[Finding]):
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
        counted = Counter(finding.verdict for finding in self)
        return {verdict: counted[verdict] for verdict in VERDICTS}

    def to_json(self) -> dict[str, Any]:
        return {"findings": [finding.to_json() for finding in self], "counts": self.counts}

    def summary(self) -> str:
        if not self:
            return "No claim found."
        counts = self.counts
        left = counts.pop("unchecked")
        checked = ", ".join(f"{n} {verdict}" for verdict, n in counts.items() if n)
        claims = f"{len(self) - left} claim{'s' * (len(self) - left != 1)} checked"
        return f"{claims}{f' ({checked})' * bool(checked)}, {left} not checked."

    def blocks(self) -> list[Block]:
        sources = list(dict.fromkeys(finding.source for finding in self))
        blocks: list[Block] = []
        for source in sources:
            blocks += [Heading(source, 3)] * (len(sources) > 1)
            blocks += _listing([finding for finding in self if finding.source == source])
        return [*blocks, Paragraph(self.summary())]


def _listing(findings: Sequence[Finding]) -> Iterator[Block]:
    """What needs attention comes last, where a terminal leaves it in view."""
    if rows := [row(f.where, f) for f in findings if f.verdict not in ("wrong", "unchecked")]:
        yield Table((), rows, "l")
    for verdict in ("unchecked", "wrong"):
        for finding in findings:
            if finding.verdict == verdict:
                yield from finding.in_detail(finding.where)


def row(title: str, finding: Finding) -> Sequence[Text]:
    return (title, finding.badge, finding.typeset, Toned(finding.note, "faint"))
