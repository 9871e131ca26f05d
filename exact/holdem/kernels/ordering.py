"""Put the swept combos in order of their strength on a board.

An order is an array of keys, weakest first, that ends with `END`. From its high bits down, a key holds a combo's
strength, its place among the swept combos, and its two cards. Indices are cast to unsigned so that numba does not
test their sign.
"""

from typing import Any

import numpy as np

from exact.holdem.arrays import Array
from exact.holdem.cards import ALL_RANKS
from exact.holdem.kernels.compiling import helper
from exact.holdem.kernels.layout import (
    BOARD_FLUSH_SHIFT,
    BOARD_MASK,
    BOARD_RUNOUT,
    HIGH_CARD,
    LOW_CARD,
    NO_FLUSH,
    RANKS_COLUMN,
)
from exact.holdem.kernels.sweeping import Sweep

STRENGTH_SHIFT = 32
END = np.int64(1 << 62)  # Above every key.
ONE = np.uint64(1)  # The step of an unsigned index. Adding a signed 1 would make a float of it.
_PLACE_SHIFT, _PLACE_MASK = 16, 0xFFFF
_CARD_SHIFT, _CARD_MASK = 8, 0xFF
_WITHOUT_STRENGTH = (1 << STRENGTH_SHIFT) - 1


def orders_by_ranks(swept: Array, unsuited: Array) -> Array:
    """For each of some rows of the evaluator's `by_ranks`, the order of a table of combos if nobody has a flush."""
    places = np.arange(len(swept))
    orders = np.full((len(unsuited), len(swept) + 1), END)
    orders[:, :-1] = unsuited[:, swept[:, RANKS_COLUMN]]
    orders[:, :-1] <<= STRENGTH_SHIFT
    orders[:, :-1] |= (places << _PLACE_SHIFT) | (swept[:, HIGH_CARD] << _CARD_SHIFT) | swept[:, LOW_CARD]
    orders.sort()
    return orders


@helper
def unpacked(key: int) -> tuple[Any, Any, Any]:
    """A key's place among the swept combos, its high card and its low card."""
    return (
        np.uint64((key >> _PLACE_SHIFT) & _PLACE_MASK),
        np.uint64((key >> _CARD_SHIFT) & _CARD_MASK),
        np.uint64(key & _CARD_MASK),
    )


@helper
def order_on_board(board: Array, sweep: Sweep) -> None:
    """Write `sweep.order` for one of the boards: the order by ranks, with the combos that make a flush moved up."""
    by_ranks, shift = sweep.orders_by_ranks[board[BOARD_RUNOUT]], board[BOARD_FLUSH_SHIFT]
    cards, masks, flushes, order = board[BOARD_MASK], sweep.masks, sweep.flushes, sweep.order
    if shift == NO_FLUSH:
        for place in range(len(order)):
            order[place] = by_ranks[place]
        return

    kept = moved = 0
    for place in range(len(masks)):
        key = by_ranks[place]
        combo, _, _ = unpacked(key)
        in_suit = ((masks[combo] | cards) >> shift) & ALL_RANKS
        as_flush = np.int64(sweep.flush[np.uint64(in_suit)]) << STRENGTH_SHIFT
        if as_flush > key:
            flushes[np.uint64(moved)] = as_flush | (key & _WITHOUT_STRENGTH)
            moved += 1
        else:
            order[np.uint64(kept)] = key
            kept += 1

    # Sort the flushes by Shell's method, which needs no memory.
    gap = moved // 5 + 1
    while gap:
        for unsorted in range(gap, moved):
            key, place = flushes[np.uint64(unsorted)], unsorted
            while place >= gap and flushes[np.uint64(place - gap)] > key:
                flushes[np.uint64(place)] = flushes[np.uint64(place - gap)]
                place -= gap
            flushes[np.uint64(place)] = key
        gap = (gap + 1) // 3

    # Merge the two from their strong ends, so that no key is overwritten before it has moved.
    order[len(masks)] = END
    while moved:
        if kept and order[kept - 1] > flushes[moved - 1]:
            order[kept + moved - 1] = order[kept - 1]
            kept -= 1
        else:
            order[kept + moved - 1] = flushes[moved - 1]
            moved -= 1


@helper
def keep_free(order: Array, masks: Array, used: int, free: Array) -> Array:
    """Copy an order into `free`, without the combos that hold a card of `used`. Return its size."""
    kept = np.uint64(0)
    for place in range(len(masks)):
        # Every key is written, and a blocked one is then overwritten. That is faster than a branch.
        key = order[place]
        combo, _, _ = unpacked(key)
        free[kept] = key
        kept += np.uint64((masks[combo] & used) == 0)
    free[kept] = END
    return kept
