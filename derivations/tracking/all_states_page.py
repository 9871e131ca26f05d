"""Every state of a tracked packet, as a page, as JSON and as CSV."""

from collections.abc import Sequence
from typing import Any

from derivations.tracking.accuracy import LIKELY, Accuracy
from derivations.tracking.rules import Rule
from exact.blackjack.tracking.states import Row
from exact.blackjack.tracking.track import Track
from exact.numbers import exact_text, percent, short_decimal, signed
from exact.page import Block, Paragraph, Table, Text, Toned, csv

_OVERVIEW_COLUMNS = 7


def blocks(track: Track, rows: Sequence[Row], nrs: Rule, accuracy: Accuracy, expanded: bool) -> list[Block]:
    """The shoe, its states, and the accuracy of NRS.

    Args:
        track: The tracked shoe.
        rows: Every state that can occur.
        nrs: The NRS rule for this shoe.
        accuracy: Its errors over those states.
        expanded: Whether to show every state, in place of an overview.
    """
    page: list[Block] = [Paragraph(track.title)]
    if expanded:
        page.append(_every_state(rows, nrs))
    else:
        legend = f"Each cell is the exact true count, then NRS. This is a part of the {len(rows):,} states."
        page += [_overview(track, rows, nrs), Paragraph(Toned(legend, "faint"))]
    page.append(Table(("NRS", ""), accuracy.lines(), align="l"))
    return page


def _every_state(rows: Sequence[Row], nrs: Rule) -> Table:
    """A table with a line for each state."""
    lines = [
        [
            str(row.dealt),
            signed(row.running),
            percent(row.chance, 3),
            signed(row.true_count, 3),
            signed(nrs.true_count(row.dealt, row.running), 3),
        ]
        for row in rows
    ]
    return Table(("dealt", "count", "chance", "exact", "NRS"), lines, align="r")


def _overview(track: Track, rows: Sequence[Row], nrs: Rule) -> Table:
    """A grid of a few evenly spaced depths, by the running counts that are likely at any of them."""
    last_depth = track.packet - 1
    depths = sorted({last_depth * column // (_OVERVIEW_COLUMNS - 1) for column in range(_OVERVIEW_COLUMNS)})
    shown = [row for row in rows if row.dealt in depths]
    cells = {(row.dealt, row.running): _overview_cell(row, nrs) for row in shown}
    likely_counts = {row.running for row in shown if row.chance >= LIKELY}
    lines = []
    for count in sorted(likely_counts, reverse=True):
        lines.append([signed(count), *(cells.get((depth, count), "") for depth in depths)])
    return Table(["count", *(f"{depth} dealt" for depth in depths)], lines, align="r")


def _overview_cell(row: Row, nrs: Rule) -> Text:
    """The exact true count, then the estimate in a faint tone."""
    estimate = signed(nrs.true_count(row.dealt, row.running), 2)
    return (signed(row.true_count, 2), Toned(f" {estimate:>6}", "faint"))


def to_json(rows: Sequence[Row], nrs: Rule, accuracy: Accuracy) -> dict[str, Any]:
    """The rule, its accuracy and every state, in exact fractions.

    Args:
        rows: Every state that can occur.
        nrs: The NRS rule for this shoe.
        accuracy: Its errors over those states.
    """
    states = [
        {
            "dealt": row.dealt,
            "count": exact_text(row.running),
            "chance": exact_text(row.chance),
            "true_count": exact_text(row.true_count),
            "nrs": exact_text(nrs.true_count(row.dealt, row.running)),
        }
        for row in rows
    ]
    return {"nrs": nrs.to_json(), "accuracy": accuracy.to_json(), "states": states}


def to_csv(rows: Sequence[Row], nrs: Rule) -> str:
    """A line of decimals for each state, which ends with the true count as an exact fraction.

    Args:
        rows: Every state that can occur.
        nrs: The NRS rule for this shoe.
    """
    lines = [["dealt", "count", "chance", "true_count", "nrs", "error", "exact", *csv.FRACTION_HEADER]]
    for row in rows:
        estimate = nrs.true_count(row.dealt, row.running)
        numbers = (row.dealt, row.running, row.chance, row.true_count, estimate, estimate - row.true_count)
        decimals = [short_decimal(number, csv.SPREADSHEET_DIGITS) for number in numbers]
        lines.append([*decimals, exact_text(row.true_count), *csv.fraction_cells(row.true_count)])
    return csv.write(lines)
