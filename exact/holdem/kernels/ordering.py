"""Put the swept combos in order of their strength on a board.

An order is an array of keys, weakest first, that ends with `END`. From its high bits down, a key holds a combo's
strength, its row in `swept`, and its two cards. Indices are cast to unsigned so that numba does not test their sign.
"""

from typing import Any

import numpy as np

from exact.holdem.arrays import Array
from exact.holdem.cards import ALL_RANKS
from exact.holdem.kernels.compiling import helper
from exact.holdem.kernels.layout import HIGH_CARD, LOW_CARD, MASK, RANKS_COLUMN

STRENGTH_SHIFT = 32
END = np.int64(1 << 62)  # Above every key.
_ROW_SHIFT, _ROW_MASK = 16, 0xFFFF
_CARD_SHIFT, _CARD_MASK = 8, 0xFF
_WITHOUT_STRENGTH = (1 << STRENGTH_SHIFT) - 1


@helper
def unpacked(key: int) -> tuple[Any, Any, Any]:
    """A key's row in `swept`, its high card and its low card."""
    return (
        np.uint64((key >> _ROW_SHIFT) & _ROW_MASK),
        np.uint64((key >> _CARD_SHIFT) & _CARD_MASK),
        np.uint64(key & _CARD_MASK),
    )


@helper
def _sort(keys: Array, size: int) -> None:
    """Sort the first `size` keys by Shell's method, which needs no memory, and put `END` after them."""
    gap = size // 5 + 1
    while gap:
        for unsorted in range(gap, size):
            key, place = keys[np.uint64(unsorted)], unsorted
            while place >= gap and keys[np.uint64(place - gap)] > key:
                keys[np.uint64(place)] = keys[np.uint64(place - gap)]
                place -= gap
            keys[np.uint64(place)] = key
        gap = (gap + 1) // 3
    keys[size] = END


@helper
def order_by_ranks(swept: Array, unsuited: Array, order: Array) -> None:
    """Write the order that holds if nobody has a flush. `unsuited` is the board's row of `by_ranks`."""
    for combo in range(len(swept)):
        strength = np.int64(unsuited[swept[combo, RANKS_COLUMN]])
        cards = (swept[combo, HIGH_CARD] << _CARD_SHIFT) | swept[combo, LOW_CARD]
        order[combo] = (strength << STRENGTH_SHIFT) | (combo << _ROW_SHIFT) | cards
    _sort(order, len(swept))


@helper
def order_with_flushes(
    rank_order: Array, swept: Array, board: int, shift: int, flush: Array, flushes: Array, order: Array
) -> None:
    """Copy `rank_order` into `order`, moving up the combos that a flush in the suit at `shift` makes stronger.

    Combos that use a card of the board are left out. `flushes` is working space.
    """
    kept = moved = 0
    for place in range(len(swept)):
        key = rank_order[place]
        combo, _, _ = unpacked(key)
        mask = swept[combo, MASK]
        as_flush = np.int64(flush[np.uint64(((mask | board) >> shift) & ALL_RANKS)]) << STRENGTH_SHIFT
        if as_flush > key and not mask & board:
            flushes[moved] = as_flush | key & _WITHOUT_STRENGTH
            moved += 1
        else:
            order[np.uint64(kept)] = key
            if not mask & board:
                kept += 1
    _sort(flushes, moved)

    # Merge the two from their strong ends, so that no key is overwritten before it has moved.
    order[kept + moved] = END
    while moved:
        if kept and order[kept - 1] > flushes[moved - 1]:
            order[kept + moved - 1] = order[kept - 1]
            kept -= 1
        else:
            order[kept + moved - 1] = flushes[moved - 1]
            moved -= 1
