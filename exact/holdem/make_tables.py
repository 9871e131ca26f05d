"""Make the two tables that are shipped: `python -m exact.holdem.make_tables`."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from exact import parallel
from exact.holdem import heads_up, rankings
from exact.holdem.cards import CLASSES, COMBO_COUNT, RIVER
from exact.holdem.equities import equity
from exact.holdem.jobs import BOTH_PLAYERS, LOST, WON, Job
from exact.holdem.routes.each_deal import by_deal
from exact.numbers import fixed

SAMPLES = 1_000_000


def heads_up_table() -> NDArray[np.int32]:
    """A row for each matchup: the boards that the first hand wins, and those that the second wins."""
    first, second = np.divmod(heads_up.matchups().keys, COMBO_COUNT)
    table = np.zeros((len(first), 2), np.int32)

    def fill_rows_of(hand: int) -> None:
        # The tally is by the second hands, so their losses are the first hand's wins.
        rows = first == hand
        ranges = (dict.fromkeys(second[rows].tolist(), 1), {hand: 1})
        job = Job(ranges, board=(), dead=(), to_come=RIVER, contenders=BOTH_PLAYERS, by_hand=True)
        table[rows] = by_deal(job)[:, [LOST, WON]]

    list(parallel.results(fill_rows_of, np.unique(first).tolist(), "counting matchups", parallel.cores()))
    return table


def against_three_table() -> str:
    """A CSV table of each class's estimated equity against three random hands, best first."""
    opponents = ["random"] * 3
    results = {name: equity(name, *opponents, sample=SAMPLES).players[0] for name in CLASSES}
    lines = ["hand,estimated_equity,standard_error\n"]
    for name in sorted(results, key=lambda name: -results[name].equity):
        lines.append(f"{name},{fixed(results[name].equity, 5)},{results[name].standard_error:.5f}\n")
    return "".join(lines)


if __name__ == "__main__":
    np.save(str(heads_up.TABLE), heads_up_table())
    Path(str(rankings.AGAINST_THREE)).write_text(against_three_table())
