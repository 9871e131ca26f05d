"""Write blocks as Markdown, for GitHub or for Jupyter.

The two differ only in what stands around a formula. GitHub applies Markdown's escapes and emphasis between plain
dollar signs, and leaves a formula alone only if it is marked as code. Jupyter knows only the plain dollar signs.
"""

import re
from collections.abc import Sequence

from exact.page.blocks import (
    RIGHT,
    Block,
    Bullets,
    Code,
    Equations,
    Heading,
    HeadingLink,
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
# Formulas are looked for after the escapes are gone, but never across the edge of an element.
_FORMULA_OPENER = re.compile(r"\\[\\$]")
_SHORTEST_FENCE = 3


def write(blocks: Sequence[Block], jupyter: bool = False) -> str:
    """The blocks as Markdown.

    Args:
        blocks: The parts of the page.
        jupyter: Whether formulas stand between plain dollar signs.

    >>> write([Heading("Pot odds"), Paragraph("Call $5.")])
    '## Pot odds\\n\\nCall <span>\\\\$</span>5.'
    """
    return "\n\n".join(_block(block, jupyter) for block in blocks)


def _escape(words: str) -> str:
    """Plain words, with nothing left in them that Markdown would take for markup or HTML."""
    escaped = _MARKUP.sub(r"\\\g<0>", words).replace("&", "&amp;").replace("<", "&lt;")
    return _FORMULA_OPENER.sub(r"<span>\g<0></span>", escaped)


def _text(text: Text, jupyter: bool) -> str:
    """Running text as one line of Markdown."""
    written = []
    for piece in pieces(text):
        if isinstance(piece, Math):
            written.append(f"${piece.latex()}$" if jupyter else f"$`{piece.latex()}`$")
        elif isinstance(piece, HeadingLink):
            written.append(f"[{_escape(piece.text)}](#{anchor(piece.heading)})")
        else:
            words = _escape(plain(piece))
            written.append(f"**{words}**" if words and is_bold(piece) else words)
    return "".join(written).replace("\n", " ")


def _block(block: Block, jupyter: bool) -> str:
    """One block as Markdown."""
    match block:
        case Heading(text, level):
            return f"{'#' * level} {_text(text, jupyter)}"
        case Paragraph(text):
            return _text(text, jupyter)
        case Bullets(items):
            return "\n".join(f"- {_text(item, jupyter)}" for item in items)
        case Code(text):
            return _fenced(text)
        case Equations():
            return f"$$\n{aligned(block)}\n$$" if jupyter else f"```math\n{aligned(block)}\n```"
        case Table():
            return _table(block, jupyter)


def _fenced(code: str) -> str:
    """Code between fences that are longer than any run of backticks in it."""
    longest_run = max(map(len, re.findall("`+", code)), default=0)
    fence = "`" * max(_SHORTEST_FENCE, longest_run + 1)
    return f"{fence}\n{code}\n{fence}"


def _table(table: Table, jupyter: bool) -> str:
    """A table with pipes. Markdown has none without a header, so a missing header is written blank."""
    header = table.header or [""] * len(table.sides)
    rule = ["--:" if side == RIGHT else "---" for side in table.sides]
    return "\n".join(_row(cells, jupyter) for cells in [header, rule, *table.rows])


def _row(cells: Sequence[Text], jupyter: bool) -> str:
    return "| " + " | ".join(_text(cell, jupyter) for cell in cells) + " |"
