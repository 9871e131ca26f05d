"""The page that shows a range on the 13×13 grid. `shares` says how much of each class is in the range."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from exact.holdem.cards import COMBO_COUNT, GRID
from exact.numbers import percent, short_decimal
from exact.page import Block, Bullets, Paragraph, Table, Text, Toned, html

_WHOLE_CLASS_COLOURS = "background-color:#56b4e9;color:#111"
_PART_OF_A_CLASS_COLOURS = "background-color:#bfe1f6;color:#111"
# These greys let the page show through, so that the range stands out in a dark theme as it does in a light one.
_ABSENT_CLASS_COLOURS = "background-color:rgba(128,128,128,0.1);opacity:0.7"
_CELL_STYLE = "border:1px solid rgba(128,128,128,0.3);padding:5px 4px;text-align:center"


def title(combos: int, total_weight: int | Fraction) -> Block:
    """The size of a range in words."""
    size = "1 combo" if combos == 1 else f"{combos} combos"
    if total_weight != combos:
        size += f" with a total weight of {short_decimal(total_weight)}"
    return Paragraph(f"{size}, {percent(Fraction(total_weight, COMBO_COUNT), 1)} of all hands")


def blocks(heading: Block, shares: Mapping[str, Fraction], notes: Sequence[str]) -> list[Block]:
    """The page, with a star on each class that is only partly in the range."""
    return [heading, starred_grid(shares), *_note_blocks(notes)]


def starred_grid(shares: Mapping[str, Fraction]) -> Table:
    """The grid alone, with a dot for each class that is not in the range."""
    return Table((), [[_cell(name, shares[name]) for name in row] for row in GRID], "l")


def shaded_html(heading: Block, shares: Mapping[str, Fraction], notes: Sequence[str]) -> str:
    """The page in HTML, with a paler cell for each class that is only partly in the range."""
    grid = '<table style="border-collapse:collapse">'
    for row in GRID:
        cells = "".join(_shaded_cell(name, shares[name]) for name in row)
        grid += f"<tr>{cells}</tr>"
    grid += "</table>"
    return html.write([heading]) + grid + html.write(_note_blocks(notes))


def _note_blocks(notes: Sequence[str]) -> list[Block]:
    return [Bullets(notes)] if notes else []


def _cell(name: str, share: Fraction) -> Text:
    if share == 1:
        return Toned(name, "good")
    if share:
        return Toned(name + "*", "caution")
    return Toned("·", "faint")


def _shaded_cell(name: str, share: Fraction) -> str:
    if share == 1:
        colours = _WHOLE_CLASS_COLOURS
    elif share:
        colours = _PART_OF_A_CLASS_COLOURS
    else:
        colours = _ABSENT_CLASS_COLOURS
    return f'<td style="{colours};{_CELL_STYLE}" title="{percent(share, 0)}">{name}</td>'
