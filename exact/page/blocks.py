"""The parts of a page. Every `str` in them is plain text, which each writer escapes."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

Tone = Literal["good", "fair", "caution", "bad", "faint", "strong"]
# Formats that have no colour set these tones in bold, and the others as ordinary text.
BOLD_TONES: frozenset[Tone] = frozenset({"strong", "bad"})

# The letters that align a table's columns.
LEFT = "l"
RIGHT = "r"


@dataclass(frozen=True)
class Math:
    """A formula.

    Attributes:
        text: The formula as plain text.
        latex: A function that typesets it. The terminal never calls it, and so does not wait for it.
    """

    text: str
    latex: Callable[[], str]


@dataclass(frozen=True)
class Toned:
    """Words with an emphasis, which each format shows in its own way: by colour, by weight or not at all."""

    text: str
    tone: Tone


@dataclass(frozen=True)
class HeadingLink:
    """Words that lead to a heading on the same page, in the formats that have links.

    Attributes:
        text: The words.
        heading: The text of the heading. If several have it, the first is meant.
    """

    text: str
    heading: str


TextPiece: TypeAlias = str | Math | Toned | HeadingLink
# Running text: one piece, or a tuple of pieces that follow one another.
Text: TypeAlias = "TextPiece | tuple[Text, ...]"


@dataclass(frozen=True)
class Heading:
    """A heading. Level 1 is the title of a page, and higher levels are smaller."""

    text: str
    level: int = 2


@dataclass(frozen=True)
class Paragraph:
    """A paragraph of running text."""

    text: Text


@dataclass(frozen=True)
class Bullets:
    """A bulleted list."""

    items: Sequence[Text]


@dataclass(frozen=True)
class Code:
    """Lines in a fixed-width font, which are never wrapped."""

    text: str


@dataclass(frozen=True)
class Equation:
    """One line of working.

    Attributes:
        left: The left side, or None if this line continues the one before.
        relation: The sign between the sides, such as "=" or "<=".
        right: The right side.
        why: The reason for this line, if it needs one.
    """

    left: Math | None
    relation: str
    right: Math
    why: str = ""


@dataclass(frozen=True)
class Equations:
    """Lines of working, aligned on their relations."""

    lines: Sequence[Equation]


@dataclass(frozen=True)
class Table:
    """A table.

    Attributes:
        header: The title of each column. It is empty if the table has no header.
        rows: The cells, row by row.
        align: An l (left) or an r (right) for each column. The last letter also serves all later columns.
    """

    header: Sequence[Text]
    rows: Sequence[Sequence[Text]]
    align: str = "lr"

    @property
    def sides(self) -> str:
        """The alignment, with exactly one letter for each column."""
        columns = len(self.header or self.rows[0])
        return self.align.ljust(columns, self.align[-1])[:columns]


Block: TypeAlias = Heading | Paragraph | Bullets | Code | Equations | Table


def pieces(text: Text) -> Iterator[TextPiece]:
    """The pieces of a text in reading order.

    Args:
        text: Running text, whose tuples may be nested.
    """
    if isinstance(text, tuple):
        for part in text:
            yield from pieces(part)
    else:
        yield text


def plain(text: Text) -> str:
    """A text without its tones and typesetting.

    Args:
        text: Running text.

    >>> plain(("The call is ", Toned("wrong", "bad"), "."))
    'The call is wrong.'
    """
    return "".join(piece if isinstance(piece, str) else piece.text for piece in pieces(text))


def is_bold(piece: TextPiece) -> bool:
    """Whether a format that has no colour sets a piece of text in bold.

    Args:
        piece: One of the `pieces` of a text.
    """
    return isinstance(piece, Toned) and piece.tone in BOLD_TONES


def anchor(heading: str) -> str:
    """The name by which a link finds a heading. It is the one that GitHub gives.

    Args:
        heading: The text of the heading.

    >>> anchor("Hold'em EV (all-in)")
    'holdem-ev-all-in'
    """
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def left_text(line: Equation) -> str:
    """The left side of an equation as plain text, which is empty if it has none.

    Args:
        line: A line of working.
    """
    return line.left.text if line.left else ""
