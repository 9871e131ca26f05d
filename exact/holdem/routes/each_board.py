"""The route for wide ranges, which takes each board in turn and sweeps two of the ranges on it."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import islice

import numpy as np

from exact.holdem.arrays import Ints, Tally
from exact.holdem.cards import SUIT_COUNT, mask_of
from exact.holdem.evaluator import COMBO_FACTS, rank_sets, tables
from exact.holdem.jobs import BOTH_PLAYERS, ComboWeights, Job
from exact.holdem.kernels import layout
from exact.holdem.routes.packing import blank_digits, dealt_combos, runouts_of, tally_of
from exact.holdem.symmetry import twin_combos, twin_suits


def dealing_order(job: Job) -> list[int]:
    """The players in the order that the kernel takes them. The last two are swept, so they are the widest."""
    seats = sorted(range(len(job.ranges)), key=lambda seat: len(job.ranges[seat]))
    if job.by_hand:  # Only the first of the swept players can be counted hand by hand.
        seats.remove(0)
        return [*seats[:-1], 0, seats[-1]]
    *dealt, first, second = seats
    # A lone contender must be first.
    if (job.contenders >> second) & 1 and not (job.contenders >> first) & 1:
        return [*dealt, second, first]
    return seats


def by_board(job: Job, part: int = 0, parts: int = 1) -> Tally:
    """The tally of one part of a job's boards."""
    from exact.holdem.kernels.by_board import count_by_board, scratch

    seats, twins = dealing_order(job), twin_suits(job)
    *dealt, first, second = (job.ranges[seat] for seat in seats)
    digits = blank_digits(job)

    # Parts share out the runouts. If there are more parts than runouts, they share out a dealt range too.
    runout_parts = min(parts, len(rank_sets(job.to_come)))
    range_parts = parts // runout_parts if dealt else 1
    range_part, runout_part = divmod(part, runout_parts)
    if range_part >= range_parts:
        return tally_of(digits)
    if range_parts > 1:
        dealt[0] = dict(islice(dealt[0].items(), range_part, None, range_parts))
    boards = boards_of(job, runouts_of(job)[runout_part::runout_parts].copy(), twins)

    swept = _swept_combos(first, second, job.by_hand)
    contenders = sum(1 << place for place, seat in enumerate(seats) if (job.contenders >> seat) & 1)
    swept_contenders = contenders >> len(dealt)
    use_sweep_both = not job.by_hand and swept_contenders == BOTH_PLAYERS
    columns, work = job.columns(seats), scratch(len(dealt), len(swept))
    count_by_board(
        boards, *dealt_combos(dealt), swept, contenders, use_sweep_both, *tables(), columns, work, digits
    )

    tally = tally_of(digits)
    if use_sweep_both:  # That sweep leaves its columns in the order of dealing.
        tally[0, columns] = tally[0].copy()
    if job.by_hand:
        # A listed board stands for its twins, on which a hand's result belongs to that hand's own twins.
        for rows in twin_combos(list(first), twins):
            tally[rows] = tally[rows].sum(axis=0) * Fraction(1, len(rows))
    return tally


def boards_of(job: Job, runouts: Ints, twins: Sequence[int]) -> Ints:
    """The array `boards` for some runouts, with one board of each set that differs only by twin suits."""
    from exact.holdem.kernels.boards import SUITINGS, list_boards, scratch

    boards = np.empty((len(runouts) * SUIT_COUNT**job.to_come, layout.BOARD_COLUMNS), np.int64)
    written = list_boards(mask_of(job.board), job.gone, runouts, np.array(twins), SUITINGS, scratch(), boards)
    return boards[:written]


def _swept_combos(first: ComboWeights, second: ComboWeights, by_hand: bool) -> Ints:
    """The array `swept`: the first player's combos in order, then those that only the second has."""
    combos = list({**first, **second})
    swept = np.zeros((len(combos), layout.SWEPT_COLUMNS), np.int64)
    swept[:, : layout.FACT_COLUMNS] = COMBO_FACTS[combos]
    swept[:, layout.FIRST_WEIGHT] = [first.get(combo, 0) for combo in combos]
    swept[:, layout.SECOND_WEIGHT] = [second.get(combo, 0) for combo in combos]
    if by_hand:
        swept[: len(first), layout.SWEPT_TALLY_ROW] = np.arange(len(first))
    return swept
