"""Count the showdowns of two ranges on one board, in one pass over their combos from weakest to strongest.

A sweep keeps the total weight of the combos that it has passed, and in `by_card` the part of it that holds each
card. The weight that a hand can meet is the total less the parts for its two cards, so the cost is linear in combos.

The two swept players are called first and second. Any others have been dealt already, and both sweeps take:

    order: The keys of the swept combos, weakest first.
    used: The mask of the board and the dealt hands.
    best: The best strength among the dealt contenders.
    leaders: The mask of the dealt players who have it.
    first_bit: The first swept player's bit in a mask of players. The second's is the next.
    weight: The weight of the board and the dealt hands together.

To keep branches out of the inner loops, `free` is all ones for a combo that uses no card of `used`, and else 0.
"""

import numpy as np

from exact.holdem.arrays import Array
from exact.holdem.kernels.common import credit
from exact.holdem.kernels.compiling import helper
from exact.holdem.kernels.layout import FIRST_WEIGHT, MASK, SECOND_WEIGHT, SWEPT_TALLY_ROW
from exact.holdem.kernels.ordering import END, STRENGTH_SHIFT, unpacked

BY_CARD_COLUMNS = 4  # Three are used; a power of two makes a row quick to find.
# The columns of `by_card` in `sweep_both`: each player's combos that have been passed.
_FIRST, _SECOND = range(2)
# Its columns in `sweep_each`: all the second player's combos, the weaker ones, and those that are no stronger.
_ALL, _WEAKER, _NO_STRONGER = np.arange(3, dtype=np.int64)
_ONLY_ROW = np.int64(0)  # Of a tally that is not by hand.


@helper
def sweep_both(
    order: Array,
    swept: Array,
    by_card: Array,
    used: int,
    best: int,
    leaders: int,
    first_bit: int,
    weight: int,
    tally: Array,
) -> None:
    """Count two swept players who both contend, into a tally whose columns are masks of winners."""
    second_bit = first_bit << 1
    both_bits = first_bit | second_bit
    first_passed = second_passed = both_lose = first_wins = second_wins = both_win = 0
    start, step = np.uint64(0), np.uint64(1)
    while order[start] < END:
        # Take the combos of one strength together, or all those that lose to the dealt players.
        strength = order[start] >> STRENGTH_SHIFT
        limit = max(strength + 1, best) << STRENGTH_SHIFT

        # The deals in which one player holds a combo of this group, and the other a weaker one.
        first_ahead = second_ahead = 0
        if strength >= best:
            place = start
            while order[place] < limit:
                combo, high, low = unpacked(order[place])
                # Negated, True is all ones and False is 0. So `& free` zeroes the weights of a blocked combo.
                free = -((swept[combo, MASK] & used) == 0)
                first, second = swept[combo, FIRST_WEIGHT] & free, swept[combo, SECOND_WEIGHT] & free
                first_ahead += first * (second_passed - by_card[high, _SECOND] - by_card[low, _SECOND])
                second_ahead += second * (first_passed - by_card[high, _FIRST] - by_card[low, _FIRST])
                place += step

        # Pass the group, counting every deal whose stronger hand is in it.
        deals = 0
        while order[start] < limit:
            combo, high, low = unpacked(order[start])
            free = -((swept[combo, MASK] & used) == 0)
            first, second = swept[combo, FIRST_WEIGHT] & free, swept[combo, SECOND_WEIGHT] & free
            first_high, second_high = by_card[high, _FIRST], by_card[high, _SECOND]
            first_low, second_low = by_card[low, _FIRST], by_card[low, _SECOND]
            deals += first * (second_passed - second_high - second_low)
            deals += second * (first_passed - first_high - first_low)
            first_passed += first
            second_passed += second
            by_card[high, _FIRST], by_card[high, _SECOND] = first_high + first, second_high + second
            by_card[low, _FIRST], by_card[low, _SECOND] = first_low + first, second_low + second
            start += step

        tied = deals - first_ahead - second_ahead
        if strength < best:
            both_lose += deals
        elif strength == best:
            credit(tally, _ONLY_ROW, leaders | first_bit, weight * first_ahead)
            credit(tally, _ONLY_ROW, leaders | second_bit, weight * second_ahead)
            credit(tally, _ONLY_ROW, leaders | both_bits, weight * tied)
        else:
            first_wins += first_ahead
            second_wins += second_ahead
            both_win += tied
    credit(tally, _ONLY_ROW, leaders, weight * both_lose)
    credit(tally, _ONLY_ROW, first_bit, weight * first_wins)
    credit(tally, _ONLY_ROW, second_bit, weight * second_wins)
    credit(tally, _ONLY_ROW, both_bits, weight * both_win)


@helper
def _gather(
    order: Array, start: int, limit: int, swept: Array, used: int, by_card: Array, column: int
) -> int:
    """Add the second player's combos, from `start` to the key `limit`, to a column, and return their weight."""
    total = 0
    while order[start] < limit:
        combo, high, low = unpacked(order[start])
        free = -((swept[combo, MASK] & used) == 0)
        second = swept[combo, SECOND_WEIGHT] & free
        by_card[high, column] += second
        by_card[low, column] += second
        total += second
        start += 1
    return total


@helper
def sweep_each(
    order: Array,
    swept: Array,
    by_card: Array,
    used: int,
    best: int,
    leaders: int,
    first_bit: int,
    contenders: int,
    weight: int,
    columns: Array,
    tally: Array,
) -> None:
    """Count each combo of the first swept player by itself, whether or not the two contend.

    If the second contends and beats the first, it is named the winner without a look at the dealt players. That
    is enough for a tally by hand, which asks only how the first fares.
    """
    second_bit_if_contending = contenders & (first_bit << 1)  # Otherwise 0.
    start = weaker = no_stronger = np.int64(0)
    total = _gather(order, start, END, swept, used, by_card, _ALL)
    while order[start] < END:
        strength = order[start] >> STRENGTH_SHIFT
        limit = (strength + 1) << STRENGTH_SHIFT
        if second_bit_if_contending:
            no_stronger += _gather(order, start, limit, swept, used, by_card, _NO_STRONGER)

        winners = leaders  # Those who win if the second player does not.
        if (contenders & first_bit) and strength >= best:
            winners = first_bit if strength > best else leaders | first_bit

        place = start
        while order[place] < limit:
            combo, high, low = unpacked(order[place])
            place += 1
            if swept[combo, FIRST_WEIGHT] and not (swept[combo, MASK] & used):
                row, times = swept[combo, SWEPT_TALLY_ROW], weight * swept[combo, FIRST_WEIGHT]
                # The second player's copy of this very combo is taken out twice, once for each card.
                same = swept[combo, SECOND_WEIGHT]
                met = total - by_card[high, _ALL] - by_card[low, _ALL] + same
                second_loses = met  # Always, unless it contends.
                if second_bit_if_contending:
                    second_loses = weaker - by_card[high, _WEAKER] - by_card[low, _WEAKER]
                    not_ahead = no_stronger - by_card[high, _NO_STRONGER] - by_card[low, _NO_STRONGER] + same
                    tied = not_ahead - second_loses
                    credit(tally, row, columns[winners | second_bit_if_contending], times * tied)
                    credit(tally, row, columns[second_bit_if_contending], times * (met - second_loses - tied))
                credit(tally, row, columns[winners], times * second_loses)

        if second_bit_if_contending:
            weaker += _gather(order, start, limit, swept, used, by_card, _WEAKER)
        start = place
