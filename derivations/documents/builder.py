"""Collect what a reader finds, and make a Document of it."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from derivations.documents.document import (
    CheckBlock,
    Document,
    DocumentTable,
    Emphasis,
    Mark,
    Passage,
    PassageRole,
    Run,
    Style,
)
from derivations.documents.markup.mark_comments import MarkComment
from exact.errors import LimitError

# A cell that claims to span more columns or rows than this is damaged.
MOST_SPANNED = 50
MOST_CELLS = 200_000
MOST_MARKS = 2_000
# A caption or a few words may stand between a `columns:` mark and its table.
MOST_PASSAGES_BEFORE_A_TABLE = 2

_INVISIBLE = re.compile("[\ufeff\u200b-\u200f\u2060\u00ad\u202a-\u202e\x00-\x08\x0e-\x1b\ud800-\udfff]")
_ODD_SPACE = re.compile(r"[^\S\n\t ]")
# Where gaps meet, only the widest is kept.
_GAPS_BY_WIDTH = (" ", "\t", "\n")
_STARTS_A_FIGURE = re.compile(r"[\d$€£]")


class StyledText(NamedTuple):
    """A piece of text in one style, and the line of the file where it starts."""

    text: str
    line: int
    style: Style = Style.PROSE
    emphasis: Emphasis = Emphasis.NONE


def without_invisibles(text: str) -> str:
    """The text without characters that take no room, and with plain spaces for the other kinds."""
    return _ODD_SPACE.sub(" ", _INVISIBLE.sub("", text))


class MarkDraft(NamedTuple):
    """A mark, and how many pieces of its passage come before it."""

    mark: Mark
    pieces_before: int
    is_adrift: bool


@dataclass(eq=False)
class PassageDraft:
    """A passage that has no place in the document's text yet. Each of its pieces is from one line."""

    role: PassageRole
    level: int = 0
    pieces: list[StyledText] = field(default_factory=list)
    marks: list[MarkDraft] = field(default_factory=list)
    marker: str = ""


@dataclass
class TableDraft:
    """A table that is being read. If it has a header, that is its first row."""

    rows: list[list[PassageDraft]] = field(default_factory=list)
    has_header: bool = False


class DocumentBuilder:
    """Takes text in reading order. It drops needless white space, and passages that stay empty.

    Attributes:
        blocks: The `check` blocks so far.
        emphasis: That of the text which is added next.
    """

    def __init__(self) -> None:
        self.blocks: list[CheckBlock] = []
        self.emphasis = Emphasis.NONE
        self._finished: list[PassageDraft | TableDraft] = []
        self._footnotes: list[PassageDraft | TableDraft] = []
        self._passage = PassageDraft(PassageRole.PARAGRAPH)
        self._gap: StyledText | None = None
        self._keep_apart = False
        self._cells = 0
        self._marks = 0
        self._item_marker = ""

    @property
    def in_cell(self) -> bool:
        return self._passage.role is PassageRole.TABLE_CELL

    @property
    def is_at_line_start(self) -> bool:
        return not self._passage.pieces or (self._gap is not None and self._gap.text == "\n")

    def start(self, role: PassageRole = PassageRole.PARAGRAPH, level: int = 0) -> None:
        """End the passage and start another. A table's cell is one passage, so there it starts a line."""
        if self.in_cell:
            self._add_gap(StyledText("\n", 0))
            return
        if self._passage.pieces and self._passage.role is PassageRole.LIST_ITEM:
            self._passage.marker, self._item_marker = self._item_marker, ""
        if self._passage.pieces or self._passage.marks:
            self._finished.append(self._passage)
        self._finished += self._footnotes
        self._footnotes = []
        self._passage = PassageDraft(role, level)
        self._gap = None

    def start_item(self, level: int, marker: str) -> None:
        """Start an item of a list. Its marker goes to the first of its passages that has any text."""
        self.start(PassageRole.LIST_ITEM, level)
        self._item_marker = marker

    def add(self, text: str, line: int, style: Style = Style.PROSE) -> None:
        """Add running text, in which each line end is also one of the file."""
        for offset, part in enumerate(without_invisibles(text).split("\n")):
            if offset:
                self._add_gap(StyledText("\n", line + offset - 1, style))
            self._add_words(part, line + offset, style)

    def add_mark(self, comment: MarkComment) -> None:
        """Add a mark after the text that has been added so far."""
        self._marks += 1
        if self._marks > MOST_MARKS:
            raise LimitError(f"the document is past the limit of {MOST_MARKS:,} marks")
        mark = Mark(comment.text.strip(), comment.line, blocks_above=len(self.blocks))
        self._passage.marks.append(MarkDraft(mark, len(self._passage.pieces), comment.is_adrift))

    def add_formula(self, formula: Iterable[StyledText | MarkComment]) -> None:
        """Add mathematics that stands inside a sentence."""
        self.keep_apart()
        for piece in formula:
            if isinstance(piece, MarkComment):
                self.add_mark(piece)
            elif piece.text in _GAPS_BY_WIDTH:
                self._add_gap(piece)
            else:
                self._add_words(without_invisibles(piece.text), piece.line, piece.style)
        self.keep_apart()

    def add_display(self, formula: Iterable[StyledText | MarkComment]) -> None:
        """Add mathematics that is set apart. The text after it keeps the role of the text before."""
        role, level = self._passage.role, self._passage.level
        self.start(PassageRole.DISPLAY)
        self.add_formula(formula)
        self.start(role, level)

    def add_verbatim(self, pieces: Iterable[StyledText], role: PassageRole) -> None:
        """Add a passage whose lines and indents are kept."""
        self.start(role)
        if self.in_cell:
            for piece in pieces:
                self.add(piece.text, piece.line, piece.style)
        else:
            self._passage.pieces += _verbatim_lines(pieces)
        self.start()

    def keep_apart(self) -> None:
        """Mark a place where markup was removed, so that figures on its two sides do not become one."""
        self._keep_apart = True

    @contextmanager
    def footnote(self) -> Iterator[None]:
        """Hold back what is added meanwhile, and put it after the passage that is being read."""
        finished, footnotes, passage, gap = self._finished, self._footnotes, self._passage, self._gap
        self._finished, self._footnotes, self._passage = footnotes, [], PassageDraft(PassageRole.PARAGRAPH)
        self._gap = None
        yield
        self.start()
        self._finished, self._footnotes, self._passage, self._gap = finished, footnotes, passage, gap
        self.keep_apart()

    @contextmanager
    def table(self) -> Iterator[TableDraft]:
        """A table to fill with `cell`, after appending each row to its `rows`."""
        self.start()
        table = TableDraft()
        yield table
        table.rows = [row for row in table.rows if row]
        if table.rows:
            self._finished.append(table)
        self.start()

    @contextmanager
    def cell(self, table: TableDraft, columns: int = 1) -> Iterator[None]:
        """Put what is added meanwhile into a new cell of the last row, padded to the columns that it spans."""
        columns = min(columns, MOST_SPANNED)
        self._cells += columns
        if self._cells > MOST_CELLS:
            raise LimitError(f"the document is past the limit of {MOST_CELLS:,} cells in its tables")
        outside = self._passage
        self._passage, self._gap = PassageDraft(PassageRole.TABLE_CELL), None
        table.rows[-1].append(self._passage)
        table.rows[-1] += [PassageDraft(PassageRole.TABLE_CELL) for _ in range(columns - 1)]
        yield
        self._passage, self._gap = outside, None

    def document(self) -> Document:
        self.start()
        layout = _TextLayout()
        tables = []
        for draft in self._finished:
            if isinstance(draft, TableDraft):
                tables.append(layout.place_table(draft))
            elif draft.pieces:
                layout.place(draft)
            else:
                layout.place_lone_marks(draft)
        blocks = sorted(self.blocks, key=lambda block: block.first_line)
        text = "".join(layout.texts)
        runs, passages, marks = tuple(layout.runs), tuple(layout.passages), tuple(layout.marks)
        return Document(text, runs, passages, tuple(tables), tuple(blocks), marks=marks)

    def _add_words(self, text: str, line: int, style: Style) -> None:
        if text[:1].isspace():
            self._add_gap(StyledText(" ", line, style))
        words = " ".join(text.split())
        if not words:
            return
        pieces = self._passage.pieces
        if pieces and self._gap:
            on_both_sides = pieces[-1].emphasis & self.emphasis
            pieces.append(self._gap._replace(line=self._gap.line or pieces[-1].line, emphasis=on_both_sides))
        elif pieces and self._keep_apart and _would_join(pieces[-1].text, words):
            pieces.append(StyledText(" ", line))
        pieces.append(StyledText(words, line, style, self.emphasis))
        self._gap, self._keep_apart = None, False
        if text[-1].isspace():
            self._gap = StyledText(" ", line, style)

    def _add_gap(self, gap: StyledText) -> None:
        if self._gap is None or _GAPS_BY_WIDTH.index(gap.text) > _GAPS_BY_WIDTH.index(self._gap.text):
            self._gap = gap


def _goes_on(run: Run, piece: StyledText) -> bool:
    """Whether a piece of text belongs to the run before it."""
    return (run.line, run.style, run.emphasis) == (piece.line, piece.style, piece.emphasis)


def _would_join(before: str, after: str) -> bool:
    return (before[-1].isalnum() or before[-1] == "%") and bool(_STARTS_A_FIGURE.match(after))


def _verbatim_lines(pieces: Iterable[StyledText]) -> list[StyledText]:
    """The pieces cut at their line ends, without trailing spaces or blank lines at either end."""
    lines: list[StyledText] = []
    for piece in pieces:
        for offset, part in enumerate(without_invisibles(piece.text).split("\n")):
            if offset:
                _trim_end(lines, " \t")
                if lines:
                    lines.append(StyledText("\n", piece.line + offset - 1))
            if part:
                lines.append(StyledText(part, piece.line + offset, piece.style))
    _trim_end(lines, " \t\n")
    return lines


def _trim_end(pieces: list[StyledText], spaces: str) -> None:
    while pieces and not pieces[-1].text.strip(spaces):
        pieces.pop()
    if pieces:
        pieces[-1] = pieces[-1]._replace(text=pieces[-1].text.rstrip(spaces))


class _TextLayout:
    """Gives each passage and each mark its place in the document's text."""

    def __init__(self) -> None:
        self.texts: list[str] = []
        self.runs: list[Run] = []
        self.passages: list[Passage] = []
        self.marks: list[Mark] = []
        self._length = 0
        # For each `columns:` mark that has no table yet, its index and the number of passages up to it.
        self._awaiting_a_table: list[tuple[int, int]] = []

    def place(self, draft: PassageDraft) -> Passage:
        if self.passages:
            self._write(StyledText("\n\n", self.runs[-1].line if self.runs else 1))
        start, display = self._length, self._display_just_placed()
        offsets = [start]
        for piece in draft.pieces:
            self._write(piece)
            offsets.append(self._length)
        self.passages.append(Passage(draft.role, start, self._length, draft.level, draft.marker))
        if draft.role is PassageRole.HEADING:
            self._awaiting_a_table = []
        for mark in draft.marks:
            if display and not mark.pieces_before and draft.role is not PassageRole.TABLE_CELL:
                self._place_mark(mark, display.start, display.end)
            else:
                self._place_mark(mark, start, offsets[mark.pieces_before])
        return self.passages[-1]

    def place_lone_marks(self, draft: PassageDraft) -> None:
        """Place the marks of a passage that has no text. They may follow displayed mathematics."""
        display = self._display_just_placed()
        for mark in draft.marks:
            self._place_mark(mark, display.start if display else self._length, self._length)

    def place_table(self, table: TableDraft) -> DocumentTable:
        """The first row is the header of any table that a mark names the columns of."""
        earliest = len(self.passages) - MOST_PASSAGES_BEFORE_A_TABLE
        rows = tuple(tuple(self.place(cell) for cell in row) for row in table.rows)
        its_marks = [index for index, passages in self._awaiting_a_table if passages >= earliest]
        self._awaiting_a_table = []
        placed = (
            DocumentTable(rows[0], rows[1:]) if table.has_header or its_marks else DocumentTable((), rows)
        )
        for index in its_marks:
            self.marks[index] = replace(self.marks[index], table=placed)
        return placed

    def _display_just_placed(self) -> Passage | None:
        return self.passages[-1] if self.passages and self.passages[-1].role is PassageRole.DISPLAY else None

    def _place_mark(self, draft: MarkDraft, reach: int, offset: int) -> None:
        if draft.mark.is_for_columns:
            self._awaiting_a_table.append((len(self.marks), len(self.passages)))
        self.marks.append(replace(draft.mark, offset=offset, reach=offset if draft.is_adrift else reach))

    def _write(self, piece: StyledText) -> None:
        if not self.runs or not _goes_on(self.runs[-1], piece):
            self.runs.append(Run(self._length, piece.line, piece.style, piece.emphasis))
        self.texts.append(piece.text)
        self._length += len(piece.text)
