"""Every state of a tracked packet, and how far a linear rule is from the exact true counts."""

from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any

from derivations.tracking.rules import Rule, nrs_rule
from exact.blackjack.tracking import states
from exact.blackjack.tracking.states import Row
from exact.blackjack.tracking.track import Track, tracked
from exact.numbers import exact_text, fixed, percent, short_decimal, signed, whole
from exact.page import Block, Paragraph, Shown, Table, Text, Toned, csv

LIKELY = Fraction(1, 100)


@dataclass(frozen=True)
class Accuracy:
    """Each depth counts equally, and each running count there by its chance."""

    mean_error: Fraction
    worst_error: Fraction
    worst: Row
    wrong_sign: Fraction

    def to_json(self) -> dict[str, Any]:
        numbers = {key: exact_text(getattr(self, key)) for key in ("mean_error", "worst_error", "wrong_sign")}
        return numbers | {"worst_at": {"dealt": self.worst.dealt, "count": exact_text(self.worst.running)}}

    def lines(self) -> list[tuple[str, str]]:
        where = f"{self.worst.dealt} dealt, count {signed(self.worst.running)}"
        return [
            ("mean error, weighted by chance", fixed(self.mean_error, 4)),
            ("worst error in a state at least 1% likely", f"{fixed(self.worst_error, 4)} ({where})"),
            ("chance of the wrong sign", percent(self.wrong_sign, 3)),
        ]


def accuracy(rows: Sequence[Row], rule: Rule) -> Accuracy:
    """A sign is wrong where one of the two counts is above 0 and the other below."""
    depths = rows[-1].dealt + 1
    estimates = [(row, rule.true_count(row.dealt, row.running)) for row in rows]
    errors = [(abs(estimate - row.true_count), row) for row, estimate in estimates]
    by_depth = [Fraction(0)] * depths  # Sums within a depth share their denominators, which keeps them quick.
    for error, row in errors:
        by_depth[row.dealt] += error * row.chance
    flipped = (row.chance for row, estimate in estimates if estimate.numerator * row.true_count.numerator < 0)
    worst = max(pair for pair in errors if pair[1].chance >= LIKELY)
    return Accuracy(sum(by_depth, Fraction(0)) / depths, *worst, sum(flipped, Fraction(0)) / depths)


@dataclass(frozen=True, repr=False)
class TrackingTable(Shown):
    """`expanded` shows every state, where the default is an overview."""

    track: Track
    rows: tuple[Row, ...]
    nrs: Rule
    expanded: bool = False

    @cached_property
    def accuracy(self) -> Accuracy:
        return accuracy(self.rows, self.nrs)

    def estimate(self, row: Row) -> Fraction:
        return self.nrs.true_count(row.dealt, row.running)

    def to_json(self) -> dict[str, Any]:
        keys = ("count", "chance", "true_count", "nrs")
        rows = [
            {"dealt": row.dealt}
            | dict(zip(keys, map(exact_text, (*row[1:], self.estimate(row))), strict=True))
            for row in self.rows
        ]
        return {"nrs": self.nrs.to_json(), "accuracy": self.accuracy.to_json(), "states": rows}

    def to_csv(self) -> str:
        header = ["dealt", "count", "chance", "true_count", "nrs", "error", "exact"]
        numbers = ((*row, self.estimate(row), self.estimate(row) - row.true_count) for row in self.rows)
        return csv.write(
            [header, *([*(short_decimal(x, 15) for x in row), exact_text(row[3])] for row in numbers)]
        )

    def blocks(self) -> list[Block]:
        shown = self._every_state() if self.expanded else self._overview()
        return [Paragraph(self.track.title), *shown, Table(("NRS", ""), self.accuracy.lines(), "l")]

    def _every_state(self) -> list[Block]:
        rows = [
            [
                str(r.dealt),
                signed(r.running),
                percent(r.chance, 3),
                *(signed(x, 3) for x in (r.true_count, self.estimate(r))),
            ]
            for r in self.rows
        ]
        return [Table(("dealt", "count", "chance", "exact", "NRS"), rows, "r")]

    def _overview(self) -> list[Block]:
        last = self.track.packet - 1
        depths = sorted({last * i // 6 for i in range(7)})
        cells = {(row.dealt, row.running): row for row in self.rows if row.dealt in depths}
        counts = sorted({row.running for row in cells.values() if row.chance >= LIKELY}, reverse=True)

        def cell(row: Row | None) -> Text:
            if row is None:
                return ""
            return (signed(row.true_count, 2), Toned(f" {signed(self.estimate(row), 2):>6}", "faint"))

        header = ["count", *(f"{depth} dealt" for depth in depths)]
        rows = [[signed(count), *(cell(cells.get((depth, count))) for depth in depths)] for count in counts]
        legend = (
            f"Each cell is the exact true count, then NRS. This is a part of the {len(self.rows):,} states."
        )
        return [Table(header, rows, "r"), Paragraph(Toned(legend, "faint"))]


def track_table(
    *, force: bool = False, executor: Executor | None = None, workers: int | None = None, **shoe: Any
) -> TrackingTable:
    """The exact and the NRS true count at every depth and count. The shoe is given as to `exact.true_count`."""
    setting = tracked(**shoe)
    rows = states.table(setting, force, executor, whole(workers or 1, "workers", 1) if executor else 1)
    return TrackingTable(setting, tuple(rows), nrs_rule(setting))
