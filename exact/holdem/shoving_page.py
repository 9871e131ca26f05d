"""The page that shows Sklansky-Chubukov numbers."""

from collections.abc import Sequence

from exact.holdem.heads_up import OPPOSING_COMBOS
from exact.holdem.shove_numbers import Shove
from exact.numbers import fixed, percent
from exact.page import Block, Bullets, Paragraph, Table, Toned

_MOST_HANDS_IN_FULL = 10  # In a longer table, calling ranges are cut short.
_LONGEST_CALLING_RANGE = 60


def blocks(shoves: Sequence[Shove], notes: Sequence[str]) -> list[Block]:
    """A table with a row for each hand, its legend, and any notes on how the hands were read."""
    shorten = len(shoves) > _MOST_HANDS_IN_FULL
    header = ("hand", "number", "big blinds", "calls", "equity", "calling range")
    rows = [_row(shove, shorten) for shove in shoves]
    legend = "The number is the stack in small blinds after posting one. Name a hand to see all who call it."
    page: list[Block] = [Table(header, rows, "lrrrrl"), Paragraph(Toned(legend, "faint"))]
    if notes:
        page.append(Bullets(notes))
    return page


def _row(shove: Shove, shorten: bool) -> list[str]:
    if shove.number is None:
        number = big_blinds = "oo"
    else:
        number, big_blinds = fixed(shove.number, 6), fixed((shove.number + 1) / 2, 1)
    callers = "any two" if shove.calls == OPPOSING_COMBOS else " ".join(shove.calling_range)
    if shorten and len(callers) > _LONGEST_CALLING_RANGE:
        whole_names, _, _ = callers[:_LONGEST_CALLING_RANGE].rpartition(" ")
        callers = whole_names + " …"
    return [shove.hand, number, big_blinds, str(shove.calls), percent(shove.equity), callers]
