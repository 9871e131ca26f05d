"""Sweep two ranges, into a tally by hand of the first. `two_ranges.py` explains the method.

The first player contends, and the second may. If the second beats the first, it is named the winner without a look
at the dealt players. That is enough for a tally by hand, which asks only how the first fares.
"""

import numpy as np

from exact.holdem.arrays import Array
from exact.holdem.cards import DECK_SIZE
from exact.holdem.kernels.common import credit
from exact.holdem.kernels.compiling import helper, kernel
from exact.holdem.kernels.dealing import best_dealt, current_deal, next_deal, start_dealing
from exact.holdem.kernels.layout import BOARD_MASK, BOARD_WEIGHT, TOTAL
from exact.holdem.kernels.ordering import END, ONE, STRENGTH_SHIFT, keep_free, order_on_board, unpacked
from exact.holdem.kernels.sweeping import Sweep


def scratch() -> Array:
    """Three sums by card, of the second player's combos: all of them, the weaker ones and those no stronger."""
    return np.zeros((3, DECK_SIZE + 1), np.int64)


@helper
def _gather(order: Array, place: Array, limit: int, weights: Array, by_card: Array) -> None:
    """Add the combos from a place in an order, up to the key `limit`, to a sum by card."""
    total = 0
    while order[place] < limit:
        combo, high, low = unpacked(order[place])
        weight = weights[combo]
        by_card[high] += weight
        by_card[low] += weight
        total += weight
        place += ONE
    by_card[TOTAL] += total


@helper
def _without(high: int, low: int, by_card: Array) -> int:
    """The total of a sum by card, less the parts for two cards. The combo of both is taken out twice."""
    return by_card[TOTAL] - by_card[high] - by_card[low]  # type: ignore[no-any-return]


@kernel
def sweep_by_hand(sweep: Sweep, weights: Array, columns: Array, sums: Array, tally: Array) -> None:
    """Add every deal on every board to the tally.

    Args:
        sweep: What to count.
        weights: A row for each of the two players, with its weight of each swept combo.
        columns: The tally's column for each mask of winners.
        sums: The result of `scratch`.
        tally: Where to add.
    """
    first = 1 << len(sweep.hands)  # As a mask of players.
    second = sweep.contenders & (first << 1)  # The same, or 0 if it does not contend.
    firsts, seconds, free = weights[0], weights[1], sweep.free
    everything, weaker, no_stronger = sums[0], sums[1], sums[2]
    for board in sweep.boards:
        order_on_board(board, sweep)
        start_dealing(sweep.stack, board[BOARD_MASK], board[BOARD_WEIGHT])
        while next_deal(sweep.dealt, sweep.starts, sweep.stack, sweep.hands):
            used, weight, _ = current_deal(sweep.stack)
            best, leaders = best_dealt(board, sweep)
            keep_free(sweep.order, sweep.masks, used, free)
            for card in range(DECK_SIZE + 1):
                everything[card] = weaker[card] = no_stronger[card] = 0
            place = np.uint64(0)
            _gather(free, place, END, seconds, everything)

            while free[place] < END:
                start, strength = place, free[place] >> STRENGTH_SHIFT
                limit = (strength + 1) << STRENGTH_SHIFT
                winners = leaders  # Those who win if the second player does not.
                if strength >= best:
                    winners = first if strength > best else leaders | first
                if second:
                    _gather(free, start, limit, seconds, no_stronger)
                while free[place] < limit:
                    combo, high, low = unpacked(free[place])
                    place += ONE
                    row, times = sweep.rows[combo], weight * firsts[combo]
                    met = _without(high, low, everything) + seconds[combo]
                    if second and times:
                        weaker_met = _without(high, low, weaker)
                        no_stronger_met = _without(high, low, no_stronger) + seconds[combo]
                        credit(tally, row, columns[winners], times * weaker_met)
                        credit(tally, row, columns[winners | second], times * (no_stronger_met - weaker_met))
                        credit(tally, row, columns[second], times * (met - no_stronger_met))
                    else:
                        credit(tally, row, columns[winners], times * met)
                if second:
                    _gather(free, start, limit, seconds, weaker)
