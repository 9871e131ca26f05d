"""The two routes for wide ranges, which take each board in turn and sweep two or three of the ranges on it."""

from collections.abc import Sequence
from fractions import Fraction

import numpy as np

from exact.holdem.arrays import Ints, Tally
from exact.holdem.cards import DECK_SIZE, SUIT_COUNT, mask_of
from exact.holdem.evaluator import COMBO_FACTS, tables
from exact.holdem.jobs import BOTH_PLAYERS, Job
from exact.holdem.kernels import layout
from exact.holdem.kernels.sweeping import Sweep
from exact.holdem.routes.packing import blank_digits, dealt_combos, runouts_of, tally_of
from exact.holdem.routes.parts import runouts_and_ranges_of_part
from exact.holdem.routes.seating import Seating, seating
from exact.holdem.symmetry import twin_combos, twin_suits


def by_sweep_of_two(job: Job, part: int = 0, parts: int = 1) -> Tally:
    """The tally of one part of a job's boards, with two ranges swept."""
    from exact.holdem.kernels import hand_by_hand, two_ranges

    seats, twins = seating(job, 2), twin_suits(job)
    sweep, weights = _sweep_of(seats, twins, part, parts)
    columns, digits = job.columns(seats.dealt + seats.swept), blank_digits(job.shape)
    by_card = np.zeros(DECK_SIZE, np.int64)
    if seats.swept_by_hand:
        hand_by_hand.sweep_by_hand(sweep, weights, columns, hand_by_hand.scratch(), digits)
    elif seats.swept_contenders == BOTH_PLAYERS:
        two_ranges.sweep_two(sweep, two_ranges.paired(*weights), columns, by_card, digits)
    else:
        two_ranges.sweep_for_side_pot(sweep, two_ranges.paired(*weights), columns, by_card, digits)
    return _shared_among_twins(tally_of(digits), job, twins)


def by_sweep_of_three(job: Job, part: int = 0, parts: int = 1) -> Tally:
    """The tally of one part of a job's boards, with three ranges swept. One of the three must contend."""
    from exact.holdem.kernels.three_ranges import new_layers, sweep_three

    seats, twins = seating(job, 3), twin_suits(job)
    sweep, weights = _sweep_of(seats, twins, part, parts)
    questions = seats.questions()
    layer_weights = np.array([weights[list(layer.players)].prod(axis=0) for layer in questions.layers])
    reach = np.array([layer.reach for layer in questions.layers])
    layers = new_layers(layer_weights, reach, len(questions.single_layers))
    rows, _ = job.shape
    answers = blank_digits((rows, questions.columns_of_answers(len(seats.dealt))))
    sweep_three(sweep, weights, questions.table(), layers, answers)

    by_winners = questions.by_winners(tally_of(answers), len(seats.dealt))
    tally = np.zeros(job.shape, object)
    for winners, column in enumerate(job.columns(seats.dealt + seats.swept)):
        tally[:, column] += by_winners[:, winners]
    return _shared_among_twins(tally, job, twins)


def boards_of(job: Job, runouts: Ints, twins: Sequence[int]) -> Ints:
    """The array `boards` for some runouts, with one board of each set that differs only by twin suits."""
    from exact.holdem.kernels.boards import SUITINGS, list_boards, scratch

    boards = np.empty((len(runouts) * SUIT_COUNT**job.to_come, layout.BOARD_COLUMNS), np.int64)
    written = list_boards(mask_of(job.board), job.gone, runouts, np.array(twins), SUITINGS, scratch(), boards)
    return boards[:written]


def _sweep_of(seats: Seating, twins: Sequence[int], part: int, parts: int) -> tuple[Sweep, Ints]:
    """What a kernel needs for one part of a job, and each swept player's weight of each swept combo."""
    from exact.holdem.kernels.dealing import dealing_space
    from exact.holdem.kernels.ordering import orders_by_ranks

    job = seats.job
    runouts, dealt_ranges = runouts_and_ranges_of_part(runouts_of(job), seats.dealt_ranges, part, parts)
    by_ranks, flush = tables()
    unsuited = by_ranks[runouts[:, layout.RUNOUT_ROW]]
    dealt, starts = dealt_combos(dealt_ranges, job.by_hand and not seats.swept_by_hand)
    stack, hands = dealing_space(starts)

    combos = seats.swept_combos
    facts = COMBO_FACTS[combos]
    rows = np.zeros(len(combos), np.int64)
    if seats.swept_by_hand:
        rows[: len(job.ranges[0])] = np.arange(len(job.ranges[0]))
    flushes, order, free = np.zeros((3, len(combos) + 1), np.int64)
    sweep = Sweep(
        boards=boards_of(job, runouts, twins),
        unsuited=unsuited,
        flush=flush,
        dealt=dealt,
        starts=starts,
        stack=stack,
        hands=hands,
        contenders=seats.contenders,
        masks=facts[:, layout.MASK].copy(),
        rows=rows,
        orders_by_ranks=orders_by_ranks(facts, unsuited),
        flushes=flushes,
        order=order,
        free=free,
    )
    return sweep, np.array([[weights.get(combo, 0) for combo in combos] for weights in seats.swept_ranges])


def _shared_among_twins(tally: Tally, job: Job, twins: Sequence[int]) -> Tally:
    """A listed board stands for its twins, on which a hand's result belongs to that hand's own twins."""
    if job.by_hand:
        for rows in twin_combos(list(job.ranges[0]), twins):
            tally[rows] = tally[rows].sum(axis=0) * Fraction(1, len(rows))
    return tally
