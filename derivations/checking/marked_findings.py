"""Judge the marks that an author has tied to figures and columns, and join their findings with the others."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from derivations.checking.finders.marks import FaultyMark, MarkedClaim, MarkFinder
from derivations.checking.findings import Finding, Skipped
from derivations.checking.judge import Judge
from derivations.checking.script import Script
from derivations.checking.verdicts import Ruling, joined_notes
from derivations.documents.document import Document, Mark, Passage
from derivations.language.tree import Place, cause_of
from exact import progress
from exact.errors import InputError

# How much of the text before a marked figure, and of its rule, a finding quotes.
_CHARACTERS_BEFORE, _LONGEST_RULE = 40, 200


@dataclass
class MarkedFindings:
    """The findings on the marks of one document, which are judged one at a time among its `check` blocks."""

    source: str
    document: Document
    finder: MarkFinder
    _on_figures: dict[tuple[int, int], Finding] = field(default_factory=dict)
    _without_a_figure: list[Finding] = field(default_factory=list)
    # The offsets of the characters of the marked figures, and of the cells that rules used.
    _marked: set[int] = field(default_factory=set)
    _used: set[int] = field(default_factory=set)

    def judge(self, mark: Mark, script: Script) -> None:
        """Judge a mark in the setting that the script has reached."""
        # A cell may be worked out from the true value of one that an earlier rule has found to be rounded.
        judges: dict[tuple[Passage, ...], Judge] = {}
        for found in self.finder.claims_of(mark, script.scope):
            if isinstance(found, FaultyMark):
                self._add(self._on_fault(found))
                continue
            progress.report(f"checking line {self.document.line_at(found.figure.place.start)}")
            try:
                ruling = script.judge_marked(found, judges.setdefault(found.row, Judge()))
            except InputError as error:
                ruling = Ruling("unchecked", found.figure.place, note=cause_of(error))
            self._add(self._on_ruling(found, ruling))
            for place in found.givens:
                self._used.update(range(place.start, place.end))

    def is_marked(self, place: Place) -> bool:
        return not self._marked.isdisjoint(range(place.start, place.end))

    def merged_with(self, others: Iterable[Finding]) -> Iterator[Finding]:
        """These findings and others. A sum with a marked result keeps its own only where that tells more."""
        on_figures = dict(self._on_figures)
        by_end = {end: (start, end) for start, end in on_figures}
        by_start = {start: (start, end) for start, end in on_figures}
        for other in others:
            span = self._marked_side(other, by_end, by_start)
            on_mark = on_figures.get(span) if span else None
            if span is None or on_mark is None:
                yield other
            elif other.verdict == "wrong" and on_mark.verdict == "wrong":
                on_figures[span] = replace(on_mark, note=f"{on_mark.note}; the sum fails too: {other.note}")
            elif other.verdict == "wrong":
                note = f"by its mark the figure is {on_mark.verdict}"
                del on_figures[span]
                yield replace(other, note=joined_notes(other.note, note, on_mark.note))
        yield from on_figures.values()
        yield from self._without_a_figure

    def still_skipped(self, skipped: Iterable[Skipped]) -> Iterator[Skipped]:
        """What no mark has judged or used."""
        accounted_for = self._marked | self._used
        return (figure for figure in skipped if accounted_for.isdisjoint(range(*figure.span)))

    def _marked_side(
        self, on_sum: Finding, by_end: dict[int, tuple[int, int]], by_start: dict[int, tuple[int, int]]
    ) -> tuple[int, int] | None:
        """The marked figure that a finding is about, as the first or the last step of its sum."""
        start, end = on_sum.span
        ends = (at for at in range(end, start, -1) if at in by_end) if self._marked else iter(())
        for span in (by_end.get(next(ends, -1)), by_start.get(start)):
            if span is None or self.document.line_at(span[0]) != on_sum.line:
                continue
            figure = self.document.text[span[0] : span[1]]
            step = on_sum.text[on_sum.mark[0] : on_sum.mark[1]]
            is_last = not _digits(self.document.text[span[1] : end])
            is_a_result = is_last and self.document.text[start : span[0]].rstrip().endswith(("=", "≈"))
            if _digits(step) == _digits(figure) or (is_a_result and on_sum.verdict in ("exact", "rounded")):
                return span
        return None

    def _add(self, finding: Finding) -> None:
        """A figure with two marks gets the worse finding."""
        start, end = finding.span
        if start == end:
            self._without_a_figure.append(finding)
            return
        self._marked.update(range(start, end))
        if earlier := self._on_figures.get(finding.span):
            better, worse = sorted(
                (finding, earlier), key=lambda each: Ruling(each.verdict, Place()).severity
            )
            is_right = better.verdict in ("exact", "rounded")
            finding = worse if is_right else replace(worse, note=joined_notes(worse.note, better.note))
        self._on_figures[finding.span] = finding

    def _on_fault(self, fault: FaultyMark) -> Finding:
        return replace(self._unchecked(fault.place, fault.rule), line=fault.line, note=fault.reason)

    def _on_ruling(self, claim: MarkedClaim, ruling: Ruling) -> Finding:
        finding = self._unchecked(claim.figure.place, claim.rule, claim.row)
        finding = replace(finding, verdict=ruling.verdict, exact=ruling.exact, note=ruling.note)
        if ruling.restatement is None:
            return finding
        premises, step = ruling.restatement.premises, ruling.restatement.step
        results = list(dict.fromkeys(result.claim for result in ruling.results_used))
        return replace(finding, read_as=(*premises.lines(results), step), premises=premises)

    def _unchecked(self, place: Place, rule: str, row: tuple[Passage, ...] = ()) -> Finding:
        """A finding that quotes a figure after its nearest words, and then its rule."""
        rule = _on_one_line(rule)
        if len(rule) > _LONGEST_RULE:
            rule = rule[:_LONGEST_RULE] + "…"
        before, figure = _words_before(place, row), _on_one_line(str(place))
        return Finding(
            self.source,
            self.document.line_at(place.start) if figure else 0,
            f"{before}{figure} [{rule}]" if figure else rule,
            "unchecked",
            None,
            "",
            mark=(len(before), len(before) + len(figure)) if figure else (0, len(rule)),
            cell=self.document.cell,
            span=(place.start, place.end),
            mark_span=(place.start, place.end),
        )


def _digits(text: str) -> str:
    return "".join(filter(str.isdigit, text))


def _on_one_line(text: str) -> str:
    return " ".join(text.split())


def _words_before(place: Place, row: tuple[Passage, ...]) -> str:
    """The last few words before a figure, in its passage or its row."""
    start = max(row[0].start if row else 0, place.start - _CHARACTERS_BEFORE)
    text = place.text[start : place.start]
    nearest = text.replace("\n\n", " | ") if row else text.rpartition("\n\n")[2]
    if len(nearest) >= _CHARACTERS_BEFORE:
        nearest = "… " + nearest.partition(" ")[2]
    return _on_one_line(nearest + "]")[:-1]
