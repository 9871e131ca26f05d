"""Sweep two ranges, into a tally of who wins.

The sweep keeps the total weight of the combos that it has passed, and in `by_card` the part of it that holds each
card. The weight that a hand can meet is the total less the parts for its two cards, so the cost is linear in combos.

The two players are called first and second. Their weights are paired in one number, so that one addition serves
both. `HEAVIEST_COMBO` keeps each half of such a number from running into the other.
"""

import numpy as np

from exact.holdem.arrays import Array
from exact.holdem.cards import DECK_SIZE
from exact.holdem.kernels.common import credit
from exact.holdem.kernels.compiling import helper, kernel
from exact.holdem.kernels.dealing import best_dealt, current_deal, next_deal, start_dealing
from exact.holdem.kernels.layout import BOARD_MASK, BOARD_WEIGHT
from exact.holdem.kernels.ordering import END, ONE, STRENGTH_SHIFT, keep_free, order_on_board, unpacked
from exact.holdem.kernels.sweeping import Sweep

_HALF_BITS = 32
_LOW_HALF = (1 << _HALF_BITS) - 1
_ABOVE_ALL = END >> STRENGTH_SHIFT  # As a strength.


def paired(first: Array, second: Array) -> Array:
    """Two players' weights, with the first's in the low half of each number."""
    return first + (second << _HALF_BITS)


@helper
def _first_by_second(one: int, other: int) -> int:
    """The first player's weight in one pair of weights, times the second player's in another."""
    return (one & _LOW_HALF) * (other >> _HALF_BITS)


@helper
def _pass_the_beaten(order: Array, best: int, weights: Array, by_card: Array) -> tuple[Array, int, int]:
    """Start a sweep by passing the combos that are weaker than `best`.

    Returns the next place in the order, the weights passed, and the weight of the deals among those combos.
    """
    for card in range(DECK_SIZE):
        by_card[card] = 0
    place, passed, same_combo = np.uint64(0), 0, 0
    while order[place] < best << STRENGTH_SHIFT:
        combo, high, low = unpacked(order[place])
        weight = weights[combo]
        passed += weight
        by_card[high] += weight
        by_card[low] += weight
        same_combo += _first_by_second(weight, weight)
        place += ONE

    # Take away the picks that share a card. Those of the same combo are taken away twice.
    deals = _first_by_second(passed, passed) + same_combo
    for card in range(DECK_SIZE):
        deals -= _first_by_second(by_card[card], by_card[card])
    return place, passed, deals


@helper
def _pass_one_strength(
    order: Array, start: Array, weights: Array, passed: int, by_card: Array
) -> tuple[Array, int, int, int, int]:
    """Pass the combos that are as strong as the one at `start`, and count the deals whose stronger hand is one.

    Returns the next place, the weights passed, and the deals that have the first ahead, the second ahead and a tie.
    """
    limit = ((order[start] >> STRENGTH_SHIFT) + 1) << STRENGTH_SHIFT
    end, first_ahead, second_ahead = start, 0, 0
    while order[end] < limit:
        combo, high, low = unpacked(order[end])
        met = passed - by_card[high] - by_card[low]
        first_ahead += _first_by_second(weights[combo], met)
        second_ahead += _first_by_second(met, weights[combo])
        end += ONE

    # Now each combo also meets those of its own strength that were passed before it.
    deals = 0
    for place in range(start, end):
        combo, high, low = unpacked(order[place])
        weight, with_high, with_low = weights[combo], by_card[high], by_card[low]
        met = passed - with_high - with_low
        deals += _first_by_second(weight, met) + _first_by_second(met, weight)
        passed += weight
        by_card[high], by_card[low] = with_high + weight, with_low + weight
    return end, passed, first_ahead, second_ahead, deals - first_ahead - second_ahead


@kernel
def sweep_two(sweep: Sweep, weights: Array, columns: Array, by_card: Array, tally: Array) -> None:
    """Add every deal on every board to the tally, where both swept players contend.

    Args:
        sweep: What to count.
        weights: The paired weights of each swept combo.
        columns: The tally's column for each mask of winners.
        by_card: Working space, with a place for each card.
        tally: Where to add.
    """
    first = 1 << len(sweep.hands)  # As a mask of players.
    second = first << 1
    free = sweep.free
    for board in sweep.boards:
        order_on_board(board, sweep)
        start_dealing(sweep.stack, board[BOARD_MASK], board[BOARD_WEIGHT])
        while next_deal(sweep.dealt, sweep.starts, sweep.stack, sweep.hands):
            used, weight, row = current_deal(sweep.stack)
            best, leaders = best_dealt(board, sweep)
            keep_free(sweep.order, sweep.masks, used, free)
            place, passed, both_lose = _pass_the_beaten(free, best, weights, by_card)
            credit(tally, row, columns[leaders], weight * both_lose)

            first_wins = second_wins = both_win = 0
            while free[place] < END:
                ties_the_leaders = free[place] >> STRENGTH_SHIFT == best
                place, passed, first_ahead, second_ahead, tied = _pass_one_strength(
                    free, place, weights, passed, by_card
                )
                if ties_the_leaders:
                    credit(tally, row, columns[leaders | first], weight * first_ahead)
                    credit(tally, row, columns[leaders | second], weight * second_ahead)
                    credit(tally, row, columns[leaders | first | second], weight * tied)
                else:
                    first_wins += first_ahead
                    second_wins += second_ahead
                    both_win += tied
            credit(tally, row, columns[first], weight * first_wins)
            credit(tally, row, columns[second], weight * second_wins)
            credit(tally, row, columns[first | second], weight * both_win)


@kernel
def sweep_for_side_pot(sweep: Sweep, weights: Array, columns: Array, by_card: Array, tally: Array) -> None:
    """The same where the second player only holds cards. The first may contend or not."""
    first = sweep.contenders & (1 << len(sweep.hands))  # As a mask of players, or else 0.
    free = sweep.free
    for board in sweep.boards:
        order_on_board(board, sweep)
        start_dealing(sweep.stack, board[BOARD_MASK], board[BOARD_WEIGHT])
        while next_deal(sweep.dealt, sweep.starts, sweep.stack, sweep.hands):
            used, weight, row = current_deal(sweep.stack)
            best, leaders = best_dealt(board, sweep)
            keep_free(sweep.order, sweep.masks, used, free)
            place, passed, deals = _pass_the_beaten(free, _ABOVE_ALL, weights, by_card)

            # Go back over the first player's combos that do not lose to the dealt players.
            wins = ties = 0
            while first and place and free[place - ONE] >> STRENGTH_SHIFT >= best:
                place -= ONE
                combo, high, low = unpacked(free[place])
                own = weights[combo]
                # The second player's copy of this very combo is taken out twice, once for each card.
                met = _first_by_second(own, passed - by_card[high] - by_card[low] + own)
                if free[place] >> STRENGTH_SHIFT == best:
                    ties += met
                else:
                    wins += met
            credit(tally, row, columns[first], weight * wins)
            credit(tally, row, columns[leaders | first], weight * ties)
            credit(tally, row, columns[leaders], weight * (deals - wins - ties))
