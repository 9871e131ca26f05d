"""List the boards that can come, keeping one of each set that differs only by interchangeable suits."""

import numpy as np

from exact.holdem.arrays import Array
from exact.holdem.cards import ALL_RANKS, BITS_PER_SUIT, RIVER, SUIT_COUNT
from exact.holdem.kernels.common import flush_shift
from exact.holdem.kernels.compiling import helper, kernel
from exact.holdem.kernels.layout import (
    BOARD_FLUSH_SHIFT,
    BOARD_MASK,
    BOARD_RUNOUT,
    BOARD_WEIGHT,
    NO_TWIN,
    RUNOUT_COPIES,
    RUNOUT_DISTINCT,
    RUNOUT_RANKS,
)

_MOST_SUITINGS = 6  # Those of a pair.


def _suitings() -> Array:
    """For each number of cards of one rank, the ways to give them suits, as masks of deuces. A 0 ends each row."""
    table = np.zeros((RIVER + 1, _MOST_SUITINGS + 1), np.int64)
    for suits in range(1, 1 << SUIT_COUNT):
        row = table[suits.bit_count()]
        deuces = sum(1 << (BITS_PER_SUIT * suit) for suit in range(SUIT_COUNT) if (suits >> suit) & 1)
        row[np.count_nonzero(row)] = deuces
    return table


SUITINGS = _suitings()


def scratch() -> tuple[Array, ...]:
    """The working space of `list_boards`."""
    tried, cards = np.zeros((2, RIVER + 1), np.int64)
    twins_so_far, equals_so_far = np.zeros((2, SUIT_COUNT), np.int64)
    return tried, cards, twins_so_far, equals_so_far


@helper
def _boards_alike(board: int, twins: Array, twins_so_far: Array, equals_so_far: Array) -> int:
    """How many boards differ from this one only by swaps of twin suits, or 0 if another stands for them.

    The one that stands for them gives no suit higher ranks than its earlier twin. Their number is a multinomial
    coefficient: the orders of the twins, over the orders of those that hold the same ranks.
    """
    orders = repeats = 1
    for suit in range(SUIT_COUNT):
        twin = twins[suit]
        twins_so_far[suit] = equals_so_far[suit] = 1
        if twin != NO_TWIN:
            ranks = (board >> (BITS_PER_SUIT * suit)) & ALL_RANKS
            twin_ranks = (board >> (BITS_PER_SUIT * twin)) & ALL_RANKS
            if ranks > twin_ranks:
                return 0
            twins_so_far[suit] = twins_so_far[twin] + 1
            if ranks == twin_ranks:
                equals_so_far[suit] = equals_so_far[twin] + 1
            orders *= twins_so_far[suit]
            repeats *= equals_so_far[suit]
    return orders // repeats


@kernel
def list_boards(
    known: int, gone: int, runouts: Array, twins: Array, suitings: Array, work: Array, boards: Array
) -> int:
    """Give suits to each runout in every way, write the boards, and return how many were written.

    Args:
        known: The mask of the board so far.
        gone: The mask of the cards that cannot come.
        runouts: The ranks that can come.
        twins: Each suit's earlier twin.
        suitings: `SUITINGS`.
        work: The result of `scratch`.
        boards: Where to write.
    """
    # A depth-first search, one distinct rank to a level: how many suitings were tried, and the board before them.
    tried, cards, twins_so_far, equals_so_far = work
    written = 0
    for runout in range(len(runouts)):
        depth, tried[0], cards[0] = 0, 0, known
        while depth >= 0:
            board = cards[depth]
            if depth == runouts[runout, RUNOUT_DISTINCT]:
                weight = _boards_alike(board, twins, twins_so_far, equals_so_far)
                if weight:
                    boards[written, BOARD_MASK] = board
                    boards[written, BOARD_WEIGHT] = weight
                    boards[written, BOARD_RUNOUT] = runout
                    boards[written, BOARD_FLUSH_SHIFT] = flush_shift(board)
                    written += 1
                depth -= 1
                continue
            deuces = suitings[runouts[runout, RUNOUT_COPIES + depth], tried[depth]]
            coming = deuces << runouts[runout, RUNOUT_RANKS + depth]
            tried[depth] += 1
            if not coming:
                depth -= 1
            elif not coming & gone:
                depth += 1
                tried[depth], cards[depth] = 0, board | coming
    return written
