"""What every reader makes of a file: the text that a person would see, with its structure and its places."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, Flag, auto
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

BULLET = "•"


class Style(Enum):
    """How a stretch of text was set, as far as that bears on its meaning."""

    PROSE = auto()
    MATH = auto()  # Typeset mathematics, written out on one line. Letters side by side may be a product.
    WORDS_IN_MATH = auto()  # Words or a function's name inside typeset mathematics, as in \text{ outs}.
    UNKNOWN = auto()  # Markup that the reader does not know. A claim that holds it cannot be checked.


class Emphasis(Flag):
    """How a stretch of text stands out. It changes no verdict, and is kept only for the report."""

    NONE = 0
    BOLD = auto()
    ITALIC = auto()
    CODE = auto()
    QUOTATION = auto()  # A quotation that is set apart from the text.


class PassageRole(Enum):
    """What a passage is in its document."""

    HEADING = auto()
    PARAGRAPH = auto()
    LIST_ITEM = auto()
    TABLE_CELL = auto()
    DISPLAY = auto()  # Mathematics that is set apart from the text.
    PREFORMATTED = auto()  # Text whose lines and spaces are kept, and that is not a program.
    PROGRAM = auto()  # Code in a programming language, which is never judged.


class Run(NamedTuple):
    """A stretch of text in one style and emphasis, from one line of the file. It lasts until the next run."""

    start: int
    line: int
    style: Style
    emphasis: Emphasis = Emphasis.NONE


@dataclass(frozen=True)
class Passage:
    """A heading, a paragraph or the like.

    Attributes:
        role: Which of these it is.
        start: Where it starts in the document's text.
        end: Where it ends there. An empty cell of a table ends where it starts.
        level: The rank of a heading or the depth of a list item, counted from 1. For the rest it is 0.
        marker: For a passage that opens a list item, its number, its letter or BULLET. For the rest it is
            empty, also for the later passages of an item.
    """

    role: PassageRole
    start: int
    end: int
    level: int = 0
    marker: str = ""


@dataclass(frozen=True)
class DocumentTable:
    """A table, as the passages that are its cells. The header is empty if the table has none."""

    header: tuple[Passage, ...]
    rows: tuple[tuple[Passage, ...], ...]


@dataclass(frozen=True)
class CheckBlock:
    """Lines of the claim language, and the number of the first of them in the file."""

    first_line: int
    text: str

    @property
    def lines(self) -> list[tuple[int, str]]:
        return list(enumerate(self.text.split("\n"), self.first_line))


@dataclass(frozen=True)
class Mark:
    """A comment that gives the formula for the figure before it, or for columns of the table after it.

    Attributes:
        text: The comment, which starts with `=`, `≈` or `columns:`.
        line: The line of the file where it starts.
        offset: Where it stands in the document's text.
        reach: Where the text starts in which its figure may be. It is the offset if there is no such text.
        blocks_above: How many of the document's `check` blocks come before it.
        table: The table that a `columns:` mark is for, if there is one.
    """

    text: str
    line: int
    offset: int = 0
    reach: int = 0
    blocks_above: int = 0
    table: DocumentTable | None = None

    @property
    def is_for_columns(self) -> bool:
        return not self.text.startswith(("=", "≈"))


@dataclass(frozen=True)
class Document:
    """A file, or one cell of a notebook, without its markup.

    Attributes:
        text: The passages, with a blank line between each two. Inside a passage, a line end stands for a
            new line or a new row of a formula, and a tab for a wide gap in a formula.
        runs: The line, the style and the emphasis of each stretch of the text, in order.
        passages: Every passage in order, with the cells of tables among them.
        tables: The tables.
        blocks: The `check` blocks, which are no part of the text.
        cell: The number of the notebook's cell, or None in other documents.
        marks: The marks in order, which are no part of the text either.
    """

    text: str = ""
    runs: tuple[Run, ...] = ()
    passages: tuple[Passage, ...] = ()
    tables: tuple[DocumentTable, ...] = ()
    blocks: tuple[CheckBlock, ...] = ()
    cell: int | None = None
    marks: tuple[Mark, ...] = ()

    @cached_property
    def _run_starts(self) -> list[int]:
        return [run.start for run in self.runs]

    def run_at(self, offset: int) -> Run:
        """The run that a character of the text belongs to."""
        return self.runs[max(0, bisect_right(self._run_starts, offset) - 1)]

    def line_at(self, offset: int) -> int:
        """The line of the file that a character of the text came from."""
        return self.run_at(offset).line

    def emphasis_at(self, offset: int) -> Emphasis:
        """How a character of the text stands out."""
        return self.run_at(offset).emphasis

    def stretches_of(self, passage: Passage) -> Iterator[tuple[int, int, Style]]:
        """The start, end and style of each longest stretch of a passage that has one style."""
        first = max(0, bisect_right(self._run_starts, passage.start) - 1)
        runs = self.runs[first : bisect_left(self._run_starts, passage.end)]
        changes = [next(same_style) for _, same_style in groupby(runs, key=lambda run: run.style)]
        ends = [run.start for run in changes[1:]] + [passage.end]
        for run, end in zip(changes, ends, strict=False):
            yield max(run.start, passage.start), end, run.style

    def end_of_text_before(self, line: int) -> int:
        """Where the text ends that comes before a line of the file, such as that of a `check` block."""
        later_runs = (run.start for run in self.runs if run.line >= line)
        return max(0, next(later_runs, len(self.text)) - 1)

    def text_of(self, passage: Passage) -> str:
        return self.text[passage.start : passage.end]
