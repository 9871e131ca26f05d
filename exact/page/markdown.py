"""Write blocks as Markdown with dollar-sign mathematics, as GitHub and Jupyter read it."""

import re
from collections.abc import Sequence

from exact.page.blocks import (
    RIGHT,
    Block,
    Bullets,
    Code,
    Equations,
    Heading,
    Link,
    Math,
    Paragraph,
    Table,
    Text,
    anchor,
    is_bold,
    pieces,
    plain,
)
from exact.page.latex import aligned

_MARKUP = re.compile(
    r"""
    [\\`*\[\]|$~]
    | (?<![^\W_]) _ | _ (?![^\W_])      # An underscore is harmless between two letters or digits.
    | ^\#
    """,
    re.VERBOSE,
)
_SHORTEST_FENCE = 3


def write(blocks: Sequence[Block]) -> str:
    """The blocks as Markdown.

    Args:
        blocks: The parts of the page.

    >>> write([Heading("Pot odds"), Paragraph("Call $5.")])
    '## Pot odds\\n\\nCall \\\\$5.'
    """
    return "\n\n".join(map(_block, blocks))


def _escape(words: str) -> str:
    """Plain words, with nothing left in them that Markdown would take for markup or HTML."""
    return _MARKUP.sub(r"\\\g<0>", words).replace("&", "&amp;").replace("<", "&lt;")


def _text(text: Text) -> str:
    """Running text as one line of Markdown."""
    written = []
    for piece in pieces(text):
        if isinstance(piece, Math):
            written.append(f"${piece.latex()}$")
        elif isinstance(piece, Link):
            written.append(f"[{_escape(piece.text)}](#{anchor(piece.heading)})")
        else:
            words = _escape(plain(piece))
            written.append(f"**{words}**" if words and is_bold(piece) else words)
    return "".join(written).replace("\n", " ")


def _block(block: Block) -> str:
    """One block as Markdown."""
    match block:
        case Heading(text, level):
            return f"{'#' * level} {_text(text)}"
        case Paragraph(text):
            return _text(text)
        case Bullets(items):
            return "\n".join(f"- {_text(item)}" for item in items)
        case Code(text):
            return _fenced(text)
        case Equations():
            return f"$$\n{aligned(block)}\n$$"
        case Table():
            return _table(block)


def _fenced(code: str) -> str:
    """Code between fences that are longer than any run of backticks in it."""
    longest_run = max(map(len, re.findall("`+", code)), default=0)
    fence = "`" * max(_SHORTEST_FENCE, longest_run + 1)
    return f"{fence}\n{code}\n{fence}"


def _table(table: Table) -> str:
    """A table with pipes. Markdown has none without a header, so a missing header is written blank."""
    header = table.header or [""] * len(table.sides)
    rule = ["--:" if side == RIGHT else "---" for side in table.sides]
    return "\n".join([_row(header), _row(rule), *map(_row, table.rows)])


def _row(cells: Sequence[Text]) -> str:
    return "| " + " | ".join(map(_text, cells)) + " |"
