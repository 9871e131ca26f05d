"""Write blocks as aligned text."""

import re
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

from exact.page.blocks import (
    LEFT,
    Block,
    Bullets,
    Code,
    Equation,
    Equations,
    Heading,
    Paragraph,
    Table,
    Text,
    Toned,
    left_text,
    pieces,
    plain,
)

_ANSI_CODES = {"good": "32", "fair": "36", "caution": "33", "bad": "1;31", "faint": "2", "strong": "1"}
# A document's own escape sequences must not reach the terminal.
_CONTROL_CHARACTER = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")

_UNDERLINES = {1: "=", 2: "-"}  # By the level of the heading.
_INDENT = "  "
_BULLET = "  - "
_BEFORE_COLUMN = "  "
_BEFORE_REASON = "   "

# One long line of working sticks out, and does not move the relations or the reasons of all the others.
_LONGEST_ALIGNED_LEFT_SIDE = 24
_LONGEST_ALIGNED_EQUATION = 63
_NARROWEST_WRAPPED_COLUMN = 30


def write(blocks: Sequence[Block], colour: bool = False, width: int = 110) -> str:
    """The blocks as text for a terminal.

    Args:
        blocks: The parts of the page.
        colour: Whether to show tones, with ANSI escape sequences.
        width: The number of columns at which words are wrapped.

    >>> print(write([Heading("Outs"), Table(("draw", "outs"), [("flush", "9"), ("monster", "15")])]))
    Outs
    ----
    <BLANKLINE>
      draw     outs
      flush       9
      monster    15
    """
    terminal = _Terminal(colour, width)
    written = []
    for block in blocks:
        written.append("\n".join(line.rstrip() for line in terminal.lines(block)))
    return "\n\n".join(written)


def _wrap(text: Text, width: int) -> list[Text]:
    """A text as lines of at most `width`. Long words are not broken, and a text in one tone keeps it."""
    words = plain(text)
    if len(words) <= width and "\n" not in words:
        return [text]
    lines = []
    for paragraph in words.split("\n"):
        lines += textwrap.wrap(paragraph, width, break_long_words=False, break_on_hyphens=False)
    if not lines:
        return [""]
    if isinstance(text, Toned):
        return [Toned(line, text.tone) for line in lines]
    return list(lines)


def _align_relations(lines: Sequence[Equation]) -> list[str]:
    """Each equation as text, with the relations one below another."""
    lengths = [len(left_text(line)) for line in lines]
    left_width = max((length for length in lengths if length <= _LONGEST_ALIGNED_LEFT_SIDE), default=0)
    return [f"{_INDENT}{left_text(line):>{left_width}} {line.relation} {line.right.text}" for line in lines]


def _column_widths(rows: Sequence[Sequence[Text]], sides: str, page_width: int) -> list[int]:
    """The width of each column of a table. If it is too wide, columns of words give way, but never numbers."""
    widths = []
    for column in zip(*rows, strict=True):
        widths.append(max(len(plain(cell)) for cell in column))
    word_columns = [column for column, side in enumerate(sides) if side == LEFT]
    excess = sum(widths) + len(_BEFORE_COLUMN) * len(widths) - page_width
    while word_columns and excess > 0:
        widest = max(word_columns, key=lambda column: widths[column])
        if widths[widest] <= _NARROWEST_WRAPPED_COLUMN:
            break
        widths[widest] -= 1
        excess -= 1
    return widths


@dataclass(frozen=True)
class _Terminal:
    """A terminal of a given width, with or without colour, which lays out each kind of block."""

    colour: bool
    width: int

    def lines(self, block: Block) -> list[str]:
        """The lines of one block."""
        match block:
            case Heading():
                return self.heading(block)
            case Paragraph(text):
                return [self.paint(line) for line in _wrap(text, self.width)]
            case Bullets():
                return self.bullets(block)
            case Code(text):
                return [_INDENT + line for line in self.paint(text).split("\n")]
            case Equations():
                return self.equations(block)
            case Table():
                return self.table(block)

    def paint(self, text: Text) -> str:
        """A text that is safe to print, with its tones in colour if the terminal has colour."""
        painted = []
        for piece in pieces(text):
            words = _CONTROL_CHARACTER.sub(" ", plain(piece))
            if self.colour and words and isinstance(piece, Toned):
                words = f"\x1b[{_ANSI_CODES[piece.tone]}m{words}\x1b[0m"
            painted.append(words)
        return "".join(painted)

    def heading(self, heading: Heading) -> list[str]:
        """A heading, underlined if it is a large one."""
        lines = [self.paint(Toned(heading.text, "strong"))]
        if heading.level in _UNDERLINES:
            lines.append(_UNDERLINES[heading.level] * len(heading.text))
        return lines

    def bullets(self, bullets: Bullets) -> list[str]:
        """A list whose items hang from their bullets."""
        lines = []
        for item in bullets.items:
            first, *rest = _wrap(item, self.width - len(_BULLET))
            lines.append(_BULLET + self.paint(first))
            lines += [" " * len(_BULLET) + self.paint(line) for line in rest]
        return lines

    def equations(self, block: Equations) -> list[str]:
        """Lines of working. Each reason stands to the right of its line, or above it if it does not fit."""
        equations = _align_relations(block.lines)
        reasons = [line.why for line in block.lines]
        reason_column = 0
        for equation, reason in zip(equations, reasons, strict=True):
            if reason and len(equation) <= _LONGEST_ALIGNED_EQUATION:
                reason_column = max(reason_column, len(equation))

        lines = []
        for equation, reason in zip(equations, reasons, strict=True):
            padded = self.paint(equation).ljust(reason_column)
            faint_reason = self.paint(Toned(reason, "faint"))
            if reason and len(padded + _BEFORE_REASON + reason) > self.width:
                lines += [f"{_INDENT}{faint_reason}:", self.paint(equation)]
            else:
                lines.append(padded + _BEFORE_REASON + faint_reason)
        return lines

    def table(self, table: Table) -> list[str]:
        """A table with a faint header. A row takes several lines if one of its cells is wrapped."""
        rows = list(table.rows)
        if table.header:
            rows.insert(0, [Toned(plain(title), "faint") for title in table.header])
        sides = table.sides
        widths = _column_widths(rows, sides, self.width)
        lines = []
        for row in rows:
            wrapped = [_wrap(cell, width) for cell, width in zip(row, widths, strict=True)]
            for cells in zip_longest(*wrapped, fillvalue=""):
                lines.append(self.table_line(cells, widths, sides))
        return lines

    def table_line(self, cells: Sequence[Text], widths: Sequence[int], sides: str) -> str:
        """One line of a table, with each cell padded to the width of its column."""
        line = ""
        for cell, width, side in zip(cells, widths, sides, strict=True):
            # Escape sequences take up no room, so the padding is measured without them.
            padding = " " * (width - len(plain(cell)))
            painted = self.paint(cell)
            line += _BEFORE_COLUMN + (painted + padding if side == LEFT else padding + painted)
        return line
