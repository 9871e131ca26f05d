"""What the report says about each figure, and which characters of a text it says that of."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from html import escape
from itertools import groupby

from derivations.checking.check_blocks import text_and_comment
from derivations.checking.findings import Finding, Skipped
from derivations.documents.document import Document, Emphasis
from exact.page import html

_MOST_URGENT_FIRST = ("wrong", "unchecked", "conditional", "rounded", "exact", "skipped")
_EMPHASIS_TAGS = {Emphasis.CODE: "code", Emphasis.ITALIC: "i", Emphasis.BOLD: "b"}


@dataclass(frozen=True, eq=False)
class Remark:
    """A finding or a skipped figure, as the report shows it.

    Attributes:
        about: The finding or the figure.
        error_number: Errors are numbered through the page from 1. For the rest it is 0.
        shows_formula: Whether its note typesets the formula that was read.
    """

    about: Finding | Skipped
    error_number: int = 0
    shows_formula: bool = False

    @property
    def kind(self) -> str:
        """The verdict, or `skipped`."""
        return self.about.verdict if isinstance(self.about, Finding) else "skipped"

    @property
    def anchor(self) -> str:
        """The attribute that lets a link lead to an error."""
        return f' id="error-{self.error_number}"' if self.error_number else ""

    def note(self, quoting: bool = False) -> str:
        """The verdict and its reason as HTML, after the claim itself if it is to be quoted."""
        about = self.about
        title = f"✗{self.error_number} wrong" if self.error_number else self.kind
        reason = about.note if isinstance(about, Finding) else about.reason
        words = escape(f"{about.text}: {reason}" if quoting else reason)
        if isinstance(about, Finding) and self.shows_formula:
            words += f'<span class="formula"><small>read as</small> {html.inline(about.typeset)}</span>'
        heading = f"<b>{title}</b> <small>{about.where}</small>"
        return f'<span class="note {self.kind}">{heading} <span>{words}</span></span>'


def range_in_text(about: Finding | Skipped, document: Document) -> range:
    """The characters to mark in running text: a wrong step alone, or else all of the claim on its line."""
    whole = range(*about.span)
    if isinstance(about, Skipped) or about.mark_span is None:
        return whole
    start, end = about.mark_span
    if about.verdict == "wrong" and start < end:
        return range(start, end)
    first = whole.start + bisect_left(whole, about.line, key=document.line_at)
    last = whole.start + bisect_right(whole, about.line, key=document.line_at)
    return range(min(start, first), max(end, last))


def range_in_line(finding: Finding, line: str) -> range:
    """The same for a line of a `check` block. The range is empty if the line is no part of the claim."""
    text, _ = text_and_comment(line)
    start, end = finding.mark
    # The finding's text is the whole claim, of which the line may be only a part.
    text_start = finding.text.rfind(text, 0, start + len(text))
    if text_start < 0:
        return range(0)
    indent = line.index(text)
    whole = range(indent, indent + len(text))
    step = whole[start - text_start : end - text_start]
    return step if finding.verdict == "wrong" and step else whole


class MarkedText:
    """A text with remarks on some of its characters. Where they overlap, the more urgent one is seen."""

    def __init__(
        self,
        text: str,
        placed: Iterable[tuple[Remark, range]],
        emphasis_at: Callable[[int], Emphasis] = lambda offset: Emphasis.NONE,
    ) -> None:
        self.text = text
        self._emphasis_at = emphasis_at
        # The characters of one figure share one list, whose first remark decides how it looks.
        self._remarks_at: dict[int, list[Remark]] = {}
        self._shown: set[Remark] = set()
        self._notes: list[str] = []
        for remark, offsets in sorted(placed, key=_precedence):
            visible = [offset for offset in offsets if not text[offset].isspace()]
            if free := [offset for offset in visible if offset not in self._remarks_at]:
                figure = [remark]
                for offset in range(free[0], free[-1] + 1):
                    self._remarks_at.setdefault(offset, figure)
            else:
                self._remarks_at[visible[0]].append(remark)

    def html(self, start: int, end: int) -> str:
        """A part of the text. The notes on its errors are kept for `take_notes`."""
        parts = []
        for remarks, offsets in groupby(range(start, end), key=self._remarks_at.get):
            text = self._emphasised(offsets)
            parts.append(self._figure(text, remarks) if remarks and text.strip() else text)
        return "".join(parts)

    def take_notes(self) -> str:
        """The notes on the errors that have been written since the last call."""
        notes, self._notes = self._notes, []
        return "".join(notes)

    def _emphasised(self, offsets: Iterable[int]) -> str:
        """Some characters as HTML, with the emphasis that the article gave them."""
        parts = []
        for emphasis, alike in groupby(offsets, key=self._emphasis_at):
            text = escape("".join(self.text[offset] for offset in alike))
            for kind, tag in _EMPHASIS_TAGS.items():
                if kind in emphasis and text.strip():
                    text = f"<{tag}>{text}</{tag}>"
            parts.append(text)
        return "".join(parts)

    def _figure(self, text: str, remarks: list[Remark]) -> str:
        # A figure may come in pieces, as over a line end, but an error has one note.
        errors = [remark for remark in remarks if remark.error_number and remark not in self._shown]
        self._shown.update(errors)
        self._notes += [error.note() for error in errors]
        numbers = "".join(f"<small{error.anchor}>✗{error.error_number}</small>" for error in errors)
        notes = "".join(remark.note() for remark in remarks if not remark.error_number)
        if not notes:
            return f'<mark class="wrong">{text}{numbers}</mark>'
        return f'<mark class="{remarks[0].kind}" tabindex="0">{text}{numbers}<span class="tip">{notes}</span></mark>'


def _precedence(placed: tuple[Remark, range]) -> tuple[int, int]:
    remark, offsets = placed
    return _MOST_URGENT_FIRST.index(remark.kind), len(offsets)
