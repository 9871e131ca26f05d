"""The chart of basic strategy as players know it: rows of totals and pairs, a column for each upcard, and letters."""

from collections.abc import Mapping
from itertools import groupby
from typing import TypeAlias

from exact.blackjack.cards import RANKS
from exact.blackjack.play.by_totals import ChartColumn, ChartPlay, HandTotal
from exact.blackjack.play.hands import ACES, ALL_RANKS

# By the kind of hand (hard, soft or pair), then by the total or the pair, then by the upcard: the letters of a play.
ChartLetters: TypeAlias = Mapping[str, Mapping[str, Mapping[str, str]]]

MEANINGS = {
    "S": "stand",
    "H": "hit",
    "Dh": "double, or else hit",
    "Ds": "double, or else stand",
    "Rh": "surrender, or else hit",
    "Rs": "surrender, or else stand",
    "P": "split",
}
ACE_LAST = [*ALL_RANKS[1:], ACES]
_ROWS = {
    "hard": [HandTotal(False, total) for total in range(4, 22)],
    "soft": [HandTotal(True, total) for total in range(13, 22)],
}
_LETTER = {"stand": "S", "hit": "H", "double": "D", "surrender": "R", "split": "P"}


def letters_of(play: ChartPlay) -> str:
    """A play as a chart writes it. A small letter says what to do where the first play is not allowed.

    >>> letters_of(ChartPlay("double", "stand")), letters_of(ChartPlay("hit", "hit"))
    ('Ds', 'H')
    """
    if play.first in ("double", "surrender"):
        return _LETTER[play.first] + _LETTER[play.later].lower()
    return _LETTER[play.first]


def chart_letters(columns: Mapping[int, ChartColumn]) -> ChartLetters:
    """The chart's cells. One that the shoe cannot deal is left out."""
    upcards = {RANKS[upcard]: columns[upcard] for upcard in ACE_LAST if upcard in columns}
    chart: dict[str, dict[str, dict[str, str]]] = {"hard": {}, "soft": {}, "pair": {}}
    for upcard, column in upcards.items():
        for kind, rows in _ROWS.items():
            for row in rows:
                cells = chart[kind].setdefault(str(row.total), {})
                if row in column.totals:
                    cells[upcard] = letters_of(column.totals[row])
        for rank in ACE_LAST:
            cells = chart["pair"].setdefault(RANKS[rank] * 2, {})
            if rank in column.pairs:
                cells[upcard] = letters_of(column.pairs[rank])
    return {kind: {row: cells for row, cells in rows.items() if cells} for kind, rows in chart.items()}


def merged_rows(chart: ChartLetters, kind: str) -> list[tuple[str, Mapping[str, str]]]:
    """The titles and cells of one kind of hand, with neighbouring totals that play alike in one row."""
    if kind == "pair":
        return list(chart[kind].items())
    rows = []
    for cells, alike in groupby(chart[kind], key=chart[kind].__getitem__):
        first, *others = alike
        rows.append((f"{first}–{others[-1]}" if others else first, cells))
    return rows


def upcards_of(chart: ChartLetters) -> list[str]:
    """The upcards that the chart has columns for, with the ace last."""
    present = {upcard for rows in chart.values() for cells in rows.values() for upcard in cells}
    return [RANKS[rank] for rank in ACE_LAST if RANKS[rank] in present]


def letters_in(chart: ChartLetters) -> list[str]:
    """The plays that a chart has, in the order of MEANINGS."""
    used = {letters for rows in chart.values() for cells in rows.values() for letters in cells.values()}
    return [letters for letters in MEANINGS if letters in used]
