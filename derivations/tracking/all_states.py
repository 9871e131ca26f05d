"""Every state of a tracked packet, with the NRS estimate beside each exact true count."""

from concurrent.futures import Executor
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any

from derivations.tracking import all_states_page
from derivations.tracking.accuracy import Accuracy, accuracy
from derivations.tracking.rules import Rule, nrs_rule
from exact.blackjack.tracking import states
from exact.blackjack.tracking.states import Row
from exact.blackjack.tracking.track import Track, tracked
from exact.numbers import whole
from exact.page import Block, Shown


@dataclass(frozen=True, repr=False)
class TrackingTable(Shown):
    """The result of `track_table`: the exact true count and the NRS estimate at every state of a tracked packet.

    Attributes:
        track: The tracked shoe.
        rows: Every state that can occur, by depth and then by count.
        nrs: The NRS rule for this shoe.
        expanded: Whether the page shows every state, in place of an overview.
    """

    track: Track
    rows: tuple[Row, ...]
    nrs: Rule
    expanded: bool = False

    @cached_property
    def accuracy(self) -> Accuracy:
        """How far NRS is from the exact true counts."""
        return accuracy(self.rows, self.nrs)

    def estimate(self, row: Row) -> Fraction:
        """The true count by NRS.

        Args:
            row: One of the states.
        """
        return self.nrs.true_count(row.dealt, row.running)

    def to_json(self) -> dict[str, Any]:
        """The result as `--json` prints it."""
        return all_states_page.to_json(self.rows, self.nrs, self.accuracy)

    def to_csv(self) -> str:
        """Every state as a line of CSV."""
        return all_states_page.to_csv(self.rows, self.nrs)

    def blocks(self) -> list[Block]:
        return all_states_page.blocks(self.track, self.rows, self.nrs, self.accuracy, self.expanded)


def track_table(
    *, force: bool = False, executor: Executor | None = None, workers: int | None = None, **shoe: Any
) -> TrackingTable:
    """The exact true count and the NRS estimate at every depth and running count of a tracked packet.

    Args:
        force: Whether to run a job that would be refused as too long.
        executor: Where to run the work, if not in this process.
        workers: How many workers the executor has. Without an executor it is ignored.
        **shoe: The tracked shoe, as for `exact.true_count`: `decks` and `packet`; `slug` and `slug_count`, or
            `cards`; and optionally `system`, `seen` and `seen_count`.

    >>> len(track_table(decks=1, slug=2, slug_count=-2, packet=4).rows)
    14
    """
    track = tracked(**shoe)
    worker_count = whole(workers or 1, "workers", least=1) if executor else 1
    rows = states.table(track, force, executor, worker_count)
    return TrackingTable(track, tuple(rows), nrs_rule(track))
