"""Turn a job into the arrays that kernels take, and their counts into a tally. See `kernels/layout.py`."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from exact.holdem.arrays import Ints, Tally
from exact.holdem.cards import RANK_COUNT, RIVER, rank_of
from exact.holdem.evaluator import COMBO_FACTS, rank_sets, rows_of
from exact.holdem.jobs import ComboWeights, Job
from exact.holdem.kernels import layout

# Each combo's row in the array `dealt`, before it is given a weight.
_DEALT_ROWS = np.pad(COMBO_FACTS, [(0, 0), (0, layout.DEALT_COLUMNS - layout.FACT_COLUMNS)])


def blank_digits(shape: tuple[int, int]) -> Ints:
    """A tally of zeros for a kernel to add to, with the given numbers of rows and columns."""
    return np.zeros((*shape, layout.DIGITS), np.int64)


def tally_of(digits: Ints) -> Tally:
    """A kernel's tally, with the two digits of each count joined into a Python integer."""
    low, high = digits[:, :, layout.LOW_DIGIT], digits[:, :, layout.HIGH_DIGIT]
    tally: Tally = low.astype(object)
    if np.count_nonzero(high):
        tally += high.astype(object) << layout.DIGIT_BITS
    return tally


def dealt_combos(ranges: Sequence[ComboWeights], by_hand: bool = False) -> tuple[Ints, Ints]:
    """The arrays `dealt` and `starts`: all players' combos but those of weight 0, and where each player's start.

    Args:
        ranges: Each player's combos.
        by_hand: Whether each of the first player's combos has its own row of the tally.
    """
    combos: list[int] = []
    weights: list[int] = []
    starts = [0]
    for player in ranges:
        combos += [combo for combo, weight in player.items() if weight]
        weights += [weight for weight in player.values() if weight]
        starts.append(len(combos))

    dealt = _DEALT_ROWS.take(combos, axis=0)
    dealt[:, layout.WEIGHT] = weights
    if by_hand:
        rows = [row for row, weight in enumerate(ranges[0].values()) if weight]
        dealt[: len(rows), layout.TALLY_ROW] = rows
    return dealt, np.array(starts)


def runouts_of(job: Job) -> Ints:
    """The array `runouts`: the multisets of ranks that can complete a job's board."""
    runouts = _runouts_on_any_board(job.to_come).copy()
    board = tuple(sorted(map(rank_of, job.board)))
    runouts[:, layout.RUNOUT_ROW] = _rows_after(len(board), job.to_come)[board]
    return runouts


@cache
def _rows_after(on_board: int, to_come: int) -> dict[tuple[int, ...], Ints]:
    """For the ascending ranks of each board of some size, its row in `by_ranks` after each runout."""
    boards, coming = rank_sets(on_board), rank_sets(to_come)
    ranks = np.hstack([np.repeat(boards, len(coming), axis=0), np.tile(coming, (len(boards), 1))])
    rows = rows_of(np.sort(ranks)).reshape(len(boards), len(coming))
    return dict(zip(map(tuple, boards.tolist()), rows, strict=True))


@cache
def _runouts_on_any_board(to_come: int) -> Ints:
    """The array `runouts`, but for the one column that depends on the board."""
    copies = (rank_sets(to_come)[:, :, None] == np.arange(RANK_COUNT)).sum(axis=1)
    ranks = np.argsort(copies == 0, axis=1, kind="stable")[:, :RIVER]  # Those that come are sorted first.
    runouts = np.zeros((len(copies), layout.RUNOUT_COLUMNS), np.int64)
    runouts[:, layout.RUNOUT_DISTINCT] = np.count_nonzero(copies, axis=1)
    runouts[:, layout.RUNOUT_RANKS : layout.RUNOUT_COPIES] = ranks
    runouts[:, layout.RUNOUT_COPIES :] = np.take_along_axis(copies, ranks, axis=1)
    return runouts
