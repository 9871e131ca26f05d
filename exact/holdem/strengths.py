"""Work out the strength of every hand, for the evaluator's tables.

A set of ranks is a 13-bit mask. Each function here works on whole arrays of them at once.
"""

from functools import cache
from math import comb
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from exact.holdem.arrays import Array, Ints
from exact.holdem.cards import ACE, ALL_RANKS, HAND_SIZE, RANK_COUNT, SUIT_COUNT
from exact.holdem.kernels.layout import (
    FLUSH,
    FULL_HOUSE,
    HIGH_CARD_ONLY,
    PAIR,
    QUADS,
    STRAIGHT,
    STRAIGHT_FLUSH,
    TRIPS,
    TWO_PAIR,
)

Strengths = NDArray[np.uint16]

_EVERY_SET = np.arange(ALL_RANKS + 1, dtype=np.uint16)
_BIT_OF_RANK = (1 << np.arange(RANK_COUNT)).astype(np.uint16)


def _highest_ranks() -> Array:
    """For each set, its highest rank, or 0 if it is empty."""
    highest = np.zeros_like(_EVERY_SET)
    for rank in range(RANK_COUNT):
        highest[1 << rank :] = rank
    return highest


_HIGHEST = _highest_ranks()


@cache
def _kickers(wanted: int) -> Array:
    """For each set, the place of its `wanted` highest ranks among all sets of that size, from the weakest."""
    places, left = np.zeros_like(_EVERY_SET), _EVERY_SET
    for size in range(wanted, 0, -1):
        rank = _HIGHEST[left]
        places += np.array([comb(below, size) for below in range(RANK_COUNT)], np.uint16)[rank]
        left = left & ~_BIT_OF_RANK[rank]
    return places


@cache
def _straights() -> Array:
    """For each set, its best straight, from 1 for the wheel to 10 for ace-high, or 0 for none."""
    ranks = (_EVERY_SET << 1) | (_EVERY_SET >> ACE)  # The ace also plays below the deuce.
    low_ends = ranks & (ranks >> 1) & (ranks >> 2) & (ranks >> 3) & (ranks >> 4)  # Of five ranks in a row.
    return np.where(low_ends, _HIGHEST[low_ends] + 1, 0)


class _Held(NamedTuple):
    """Some cards without their suits: the sets of the ranks that are there at least once, twice, and so on."""

    ranks: Array
    pairs: Array
    trips: Array
    quads: Array

    def with_card(self, rank: Array) -> "_Held":
        """The same with one more card."""
        card = _BIT_OF_RANK[rank]
        ranks, pairs, trips, quads = self
        return _Held(ranks | card, pairs | (ranks & card), trips | (pairs & card), quads | (trips & card))


def strengths_by_ranks(boards: Ints, hands: Ints) -> Strengths:
    """The strength of each hand on each board, if it is no flush. Both are given as rows of ranks."""
    held = _Held(*np.zeros((SUIT_COUNT, 1, 1), np.uint16))
    for ranks_of_a_card in boards.T:
        held = held.with_card(ranks_of_a_card[:, None])
    for ranks_of_a_card in hands.T:
        held = held.with_card(ranks_of_a_card)
    ranks, pairs, trips, quads = held

    # The main rank is that of the largest group, and the second is that of the best other pair.
    main = _HIGHEST.take(np.where(quads, quads, np.where(trips, trips, pairs)))
    not_main = ~_BIT_OF_RANK.take(main)
    others, other_pairs = ranks & not_main, pairs & not_main
    second = _HIGHEST.take(other_pairs)
    last_kicker = _HIGHEST.take(others & ~_BIT_OF_RANK.take(second))
    straight = _straights().take(ranks)

    best_first = [
        (quads > 0, QUADS + RANK_COUNT * main + _HIGHEST.take(others)),
        ((trips > 0) & (other_pairs > 0), FULL_HOUSE + RANK_COUNT * main + second),
        (straight > 0, STRAIGHT + straight),
        (trips > 0, TRIPS + comb(RANK_COUNT, 2) * main + _kickers(2).take(others)),
        (other_pairs > 0, TWO_PAIR + RANK_COUNT * (RANK_COUNT * main + second) + last_kicker),
        (pairs > 0, PAIR + comb(RANK_COUNT, 3) * main + _kickers(3).take(others)),
    ]
    is_made, strength_if_made = zip(*best_first, strict=True)
    high_card = HIGH_CARD_ONLY + _kickers(HAND_SIZE).take(ranks)
    strengths: Strengths = np.select(is_made, strength_if_made, high_card)
    return strengths


def strengths_of_flushes() -> Strengths:
    """The strength of each set of ranks in one suit, which is 0 below five cards."""
    straight = _straights()
    strengths: Strengths = np.where(straight, STRAIGHT_FLUSH + straight, FLUSH + _kickers(HAND_SIZE))
    strengths[np.bitwise_count(_EVERY_SET) < HAND_SIZE] = 0
    return strengths
