"""Count showdowns board by board, for wide ranges.

On each board the last two players' combos are put in order (`ordering.py`) and swept (`sweeps.py`). Any other
players are dealt in every way, with a sweep for each deal.
"""

import numpy as np

from exact.holdem.arrays import Array
from exact.holdem.cards import ALL_RANKS, DECK_SIZE
from exact.holdem.kernels.compiling import helper, kernel
from exact.holdem.kernels.layout import (
    BOARD_FLUSH_SHIFT,
    BOARD_MASK,
    BOARD_ROW,
    BOARD_WEIGHT,
    MASK,
    NO_FLUSH,
    NO_STRENGTH,
    RANKS_COLUMN,
    WEIGHT,
)
from exact.holdem.kernels.ordering import order_by_ranks, order_with_flushes
from exact.holdem.kernels.sweeps import BY_CARD_COLUMNS, sweep_both, sweep_each

# `stack` has a row for each player to be dealt: the next of its combos to try, then of the deal before it the
# cards used, the weight, the best strength among the contenders, and the mask of those who have it.
_STACK_COLUMNS = 5
_NEXT_COMBO, _USED, _DEAL_WEIGHT, _BEST, _LEADERS = range(_STACK_COLUMNS)


def scratch(dealt_players: int, swept_combos: int) -> tuple[Array, ...]:
    """The working space of `count_by_board`."""
    rank_order, flush_order, flushes = np.zeros((3, swept_combos + 1), np.int64)
    by_card = np.zeros((DECK_SIZE, BY_CARD_COLUMNS), np.int64)
    stack = np.zeros((dealt_players + 1, _STACK_COLUMNS), np.int64)
    return rank_order, flush_order, flushes, by_card, stack


@helper
def _clear(by_card: Array) -> None:
    for card in range(DECK_SIZE):
        for column in range(BY_CARD_COLUMNS):
            by_card[card, column] = 0


@kernel
def count_by_board(
    boards: Array,
    dealt: Array,
    starts: Array,
    swept: Array,
    contenders: int,
    use_sweep_both: bool,
    by_ranks: Array,
    flush: Array,
    columns: Array,
    work: Array,
    tally: Array,
) -> None:
    """Add every deal on every board to the tally.

    Args:
        boards: The boards, with those of the same ranks side by side so that they share one sort.
        dealt: The combos of all but the last two players.
        starts: Where each player's combos start in `dealt`, and where the last one's end.
        swept: The combos of the last two players.
        contenders: The mask of the players who can win.
        use_sweep_both: Whether to use `sweep_both` in place of `sweep_each`. It is faster, but needs both
            swept players to contend, and does not apply `columns`.
        by_ranks: The evaluator's strengths without flushes.
        flush: The evaluator's strengths of flushes.
        columns: The tally's column for each mask of winners.
        work: The result of `scratch`.
        tally: Where to add.
    """
    dealt_players = len(starts) - 1
    rank_order, flush_order, flushes, by_card, stack = work
    for index in range(len(boards)):
        board, shift = boards[index, BOARD_MASK], boards[index, BOARD_FLUSH_SHIFT]
        unsuited = by_ranks[boards[index, BOARD_ROW]]
        if index == 0 or boards[index, BOARD_ROW] != boards[index - 1, BOARD_ROW]:
            order_by_ranks(swept, unsuited, rank_order)
        order = rank_order
        if shift != NO_FLUSH:
            order_with_flushes(rank_order, swept, board, shift, flush, flushes, flush_order)
            order = flush_order

        stack[0, _NEXT_COMBO], stack[0, _USED], stack[0, _DEAL_WEIGHT] = 0, board, boards[index, BOARD_WEIGHT]
        stack[0, _BEST], stack[0, _LEADERS] = NO_STRENGTH, 0
        player = 0
        while player >= 0:
            used, weight = stack[player, _USED], stack[player, _DEAL_WEIGHT]
            best, leaders, bit = stack[player, _BEST], stack[player, _LEADERS], 1 << player
            if player == dealt_players:
                _clear(by_card)
                if use_sweep_both:
                    sweep_both(order, swept, by_card, used, best, leaders, bit, weight, tally)
                else:
                    sweep_each(
                        order, swept, by_card, used, best, leaders, bit, contenders, weight, columns, tally
                    )
                player -= 1
                continue

            combo = stack[player, _NEXT_COMBO]
            while combo < starts[player + 1] and (dealt[combo, MASK] & used):
                combo += 1
            if combo == starts[player + 1]:
                player -= 1
                continue
            stack[player, _NEXT_COMBO] = combo + 1

            # On a board that allows no flush any suit will do, since `flush` then gives 0.
            in_suit = ((dealt[combo, MASK] | board) >> max(shift, 0)) & ALL_RANKS
            strength = np.int64(max(unsuited[dealt[combo, RANKS_COLUMN]], flush[in_suit]))
            if (contenders & bit) and strength >= best:
                leaders = bit if strength > best else leaders | bit
                best = strength

            player += 1
            stack[player, _NEXT_COMBO] = starts[player]
            stack[player, _USED] = used | dealt[combo, MASK]
            stack[player, _DEAL_WEIGHT] = weight * dealt[combo, WEIGHT]
            stack[player, _BEST], stack[player, _LEADERS] = best, leaders
