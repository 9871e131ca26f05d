"""Tie the rulings on statements to the lines of a file, and join them with the findings on its sums."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from derivations.checking.corrections import in_the_form_of
from derivations.checking.findings import Finding, Skipped
from derivations.checking.stated.single import JudgedStatement
from derivations.checking.statements.mentions import Mention, Tag
from derivations.checking.statements.situation import Statement
from derivations.checking.text_findings import skipped_at
from derivations.checking.verdicts import Ruling, joined_notes
from derivations.documents.document import Document
from derivations.language import tree
from derivations.language.tree import Place

_CHARACTERS_BEFORE, _CHARACTERS_AFTER = 90, 40


@dataclass(frozen=True)
class StatedFindings:
    """The judged statements of one document."""

    source: str
    document: Document
    judged: Sequence[JudgedStatement]

    def merged_with(self, on_sums: Sequence[Finding]) -> Iterator[Finding]:
        """The findings on sums and on statements. A figure that both are about gets only one."""
        sums = {(finding.line, finding.span): finding for finding in on_sums}
        spans = sorted({finding.span for finding in on_sums})
        for each in self.judged:
            if each.ruling is None:
                continue
            if _adds_nothing(each, on_sums):
                continue
            finding = self._finding(each, each.ruling)
            key = (finding.line, _span_of_its_sum(each.statement.mention, spans))
            if key not in sums:
                yield finding
            elif sums[key].verdict != "wrong" or (each.is_wrong and sums[key].exact != finding.exact):
                sums[key] = _in_place_of(sums[key], finding)
        yield from sums.values()

    def still_skipped(self, skipped: Sequence[Skipped]) -> Iterator[Skipped]:
        """What no statement has judged or used, with a better reason where one was asked for."""
        reasons = {each.statement.mention.place.start: each.question.if_unsettled for each in self.judged}
        proportions = (each.statement.mention for each in self.judged if each.statement.mention.is_proportion)
        left_over = {
            mention.place.start for mention in proportions if mention.place.end - 1 not in self._accounted_for
        }
        for figure in skipped:
            offsets = range(*figure.span)
            if self._accounted_for.isdisjoint(offsets) or not left_over.isdisjoint(offsets):
                yield replace(figure, reason=reasons.get(offsets.start) or figure.reason)

    def unsettled(self, skipped: Sequence[Skipped]) -> Iterator[Skipped]:
        """The counts and amounts that were named but got no verdict, and that are not among some skipped already."""
        listed = {offset for figure in skipped for offset in range(*figure.span)}
        for each in self.judged:
            place = each.statement.mention.place
            is_a_claim = bool(each.question.quantity) and each.statement.mention.figure is not None
            if is_a_claim and place.end - 1 not in self._accounted_for and place.end - 1 not in listed:
                yield skipped_at(self.source, self.document, place, each.question.if_unsettled)

    @cached_property
    def _accounted_for(self) -> set[int]:
        """The offsets of the characters of every figure that has a finding, or that a finding used."""
        places = [each.statement.mention.place for each in self.judged if each.ruling]
        places += [place for each in self.judged for place in each.givens]
        return {offset for place in places for offset in range(place.start, place.end)}

    def _finding(self, each: JudgedStatement, ruling: Ruling) -> Finding:
        place = each.statement.mention.place
        before, after = _words_around(each.statement)
        figure = str(each.statement)
        return Finding(
            self.source,
            self.document.line_at(place.start),
            before + figure + after,
            ruling.verdict,
            ruling.exact,
            joined_notes(_note(each, ruling), self._note_on_earlier_error(each)),
            mark=(len(before), len(before) + len(figure)),
            cell=self.document.cell,
            span=(place.start, place.end),
            read_as=_read_as(ruling, each.relation),
            mark_span=(place.start, place.end),
        )

    def _note_on_earlier_error(self, each: JudgedStatement) -> str:
        if each.follows is None:
            return ""
        earlier = each.follows.statement
        return f"it follows from the wrong {earlier} of line {self.document.line_at(earlier.mention.place.start)}"


def _adds_nothing(each: JudgedStatement, on_sums: Sequence[Finding]) -> bool:
    """Is a figure judged already, as the 25% of "3 to 1 (25%)" is? Only an error of the model is then worth adding."""
    mention = each.statement.mention
    if mention.worked or mention.is_a(Tag.FORMULA):
        return False  # Its finding is merged with that of its sum.
    around = [found for found in on_sums if found.span[0] <= mention.place.start < found.span[1]]
    verdicts = {found.verdict for found in around}
    if verdicts <= {"unchecked"}:
        return False
    start, end = min(found.span[0] for found in around), max(found.span[1] for found in around)
    is_from_the_same_sum = bool(each.givens) and all(start <= place.start < end for place in each.givens)
    is_only_hinted_at = is_from_the_same_sum and not each.question.quantity
    return "wrong" in verdicts or each.question.is_arithmetic or each.is_right or is_only_hinted_at


def _read_as(ruling: Ruling, relation: str) -> tuple[str, ...] | None:
    """A doubt is about the English, so no lines of the claim language could share it."""
    if ruling.reading is None or ruling.verdict == "unchecked":
        return None
    return tuple(ruling.reading.in_claim_language(relation))


def _span_of_its_sum(mention: Mention, spans: Sequence[tuple[int, int]]) -> tuple[int, int]:
    """Which of some findings' spans has a figure as its result, or a formula as its step. It is empty if none has."""
    before = bisect_left(spans, (mention.place.end,)) - 1
    is_a_step = mention.worked is not None or mention.is_a(Tag.FORMULA)
    if is_a_step and before >= 0 and spans[before][0] <= mention.place.start < spans[before][1]:
        return spans[before]
    return (0, 0)


def _in_place_of(on_sum: Finding, on_statement: Finding) -> Finding:
    """One finding for a sum and for what its result is said to be."""
    if on_statement.verdict in ("wrong", "unchecked"):
        on_the_sum = f"the sum fails too: {on_sum.note}" if on_sum.verdict == "wrong" else ""
        return replace(on_statement, note=joined_notes(on_statement.note, on_the_sum), span=on_sum.span)
    if on_sum.verdict == "unchecked":
        return on_sum
    if on_sum.verdict == "rounded" and on_statement.verdict == "exact":
        return replace(on_sum, note=joined_notes(on_statement.note, on_sum.note))
    return replace(on_sum, verdict=on_statement.verdict, note=on_statement.note, read_as=on_statement.read_as)


def _note(each: JudgedStatement, ruling: Ruling) -> str:
    """The judge's note, unless that speaks of a range or a number that the text never printed."""
    reading, figure = ruling.reading, each.statement.mention.figure
    if reading is None:
        return ruling.note
    if figure is None:
        return (
            reading.note if ruling.is_right else joined_notes(f"{reading.note}, which is not so", ruling.slip)
        )
    if (
        isinstance(reading.stated, tree.Span)
        and not isinstance(figure, tree.Span)
        and ruling.value is not None
    ):
        return f"{reading.note}; that comes to {in_the_form_of(figure, ruling.value)}"
    return joined_notes(reading.note, ruling.note) if each.relation in ("<=", ">=") else ruling.note


def _words_around(statement: Statement) -> tuple[str, str]:
    """What a finding quotes before and after its figure: the nearest words of its sentence or row."""
    sentence, place = statement.sentence, statement.mention.place
    worked = statement.mention.worked
    start = min(sentence.start, worked.place.start) if worked else sentence.start
    before = _on_one_line(Place(place.text, start, place.start), sentence.table is not None)
    after = _on_one_line(Place(place.text, place.end, sentence.end), sentence.table is not None)
    if len(before) > _CHARACTERS_BEFORE:
        before = "… " + before[-_CHARACTERS_BEFORE:].partition(" ")[2]
    if len(after) > _CHARACTERS_AFTER:
        after = after[:_CHARACTERS_AFTER].rpartition(" ")[0] + " …"
    return before, after


def _on_one_line(place: Place, is_a_row: bool) -> str:
    text = str(place).replace("\n\n", " | ") if is_a_row else str(place)
    return " ".join(f"[{text}]".split())[1:-1]
