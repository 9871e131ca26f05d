"""Turn a job into the arrays that kernels take, and their counts into a tally. See `kernels/layout.py`."""

from collections.abc import Sequence
from functools import cache
from itertools import accumulate

import numpy as np

from exact.holdem.arrays import Ints, Tally
from exact.holdem.cards import RANK_COUNT, RIVER, rank_of
from exact.holdem.evaluator import COMBO_FACTS, rank_sets, rows_of
from exact.holdem.jobs import ComboWeights, Job
from exact.holdem.kernels import layout


def blank_digits(job: Job) -> Ints:
    """A tally of zeros for a kernel to add to."""
    return np.zeros((*job.shape, layout.DIGITS), np.int64)


def tally_of(digits: Ints) -> Tally:
    """A kernel's tally, with the two digits of each count joined into a Python integer."""
    unbounded = digits.astype(object)
    low, high = unbounded[:, :, layout.LOW_DIGIT], unbounded[:, :, layout.HIGH_DIGIT]
    tally: Tally = low + (high << layout.DIGIT_BITS)
    return tally


def dealt_combos(ranges: Sequence[ComboWeights], by_hand: bool = False) -> tuple[Ints, Ints]:
    """The arrays `dealt` and `starts`: all players' combos but those of weight 0, and where each player's start.

    Args:
        ranges: Each player's combos.
        by_hand: Whether each of the first player's combos has its own row of the tally.
    """
    combos: list[int] = []
    weights: list[int] = []
    sizes = []
    for player in ranges:
        live = [combo for combo, weight in player.items() if weight]
        combos += live
        weights += [player[combo] for combo in live]
        sizes.append(len(live))

    dealt = np.zeros((len(combos), layout.DEALT_COLUMNS), np.int64)
    dealt[:, : layout.FACT_COLUMNS] = COMBO_FACTS[np.array(combos, np.int64)]
    dealt[:, layout.WEIGHT] = weights
    if by_hand:
        rows = [row for row, weight in enumerate(ranges[0].values()) if weight]
        dealt[: len(rows), layout.TALLY_ROW] = rows
    return dealt, np.array([0, *accumulate(sizes)])


def runouts_of(job: Job) -> Ints:
    """The array `runouts`: the multisets of ranks that can complete a job's board."""
    coming = rank_sets(job.to_come)
    ranks = np.empty((len(coming), job.to_come + len(job.board)), np.int64)
    ranks[:, : job.to_come] = coming
    if job.board:
        ranks[:, job.to_come :] = [rank_of(card) for card in job.board]
        ranks.sort()
    runouts = _runouts_on_any_board(job.to_come).copy()
    runouts[:, layout.RUNOUT_ROW] = rows_of(ranks)
    return runouts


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
