"""The strength of two cards on a board: the better of a look-up by ranks and a look-up by suit.

A strength is a number, and the higher one wins. The weakest of a category is `CATEGORY_SPAN` times its place in
`CATEGORIES`.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations, combinations_with_replacement
from math import comb
from typing import NamedTuple

import numpy as np

from exact.holdem.arrays import Ints
from exact.holdem.cards import (
    ACE,
    ALL_RANKS,
    BITS_PER_SUIT,
    COMBOS,
    FLOP,
    HAND_SIZE,
    HOLE_CARDS,
    RANK_COUNT,
    RANKS,
    RIVER,
    SUIT_COUNT,
    TURN,
    combo,
    mask_of,
    rank_of,
)
from exact.holdem.kernels.layout import CATEGORY_SPAN, MASK, RANKS_COLUMN
from exact.holdem.strengths import Strengths, strengths_by_ranks, strengths_of_flushes

CATEGORIES = (
    "high card",
    "pair",
    "two pair",
    "three of a kind",
    "straight",
    "flush",
    "full house",
    "four of a kind",
    "straight flush",
)
_BOARDS_AT_A_TIME = 250  # So few keep the work of filling a table in the processor's cache.
_WHEEL = {RANKS.index(rank) for rank in "A2345"}


def _rank_set_count(size: int) -> int:
    """How many multisets of ranks have a given size."""
    return comb(RANK_COUNT + size - 1, size)


def _facts(high: int, low: int) -> tuple[int, int, int, int]:
    """A combo's row in `COMBO_FACTS`."""
    ranks_column = rank_of(high) * (rank_of(high) + 1) // 2 + rank_of(low)
    return mask_of((high, low)), high, low, ranks_column


CHOOSE = np.array([[comb(n, k) for k in range(RIVER + 1)] for n in range(RANK_COUNT + RIVER)])
# A row for each combo, with the columns that `kernels/layout.py` names.
COMBO_FACTS = np.array([_facts(high, low) for high, low in COMBOS])
# Where the boards of each size start in `StrengthTables.by_ranks`.
FIRST_ROW = {RIVER: 0, TURN: _rank_set_count(RIVER), FLOP: _rank_set_count(RIVER) + _rank_set_count(TURN)}


class StrengthTables(NamedTuple):
    """The two look-ups that give every strength.

    Attributes:
        by_ranks: The strength if suits are ignored, with a row for the board's ranks and a column for the hand's.
        flush: The strength of each mask of ranks in one suit, which is 0 below five cards.
    """

    by_ranks: Strengths
    flush: Strengths


@cache
def rank_sets(size: int) -> Ints:
    """Every multiset of ranks of a given size, each as an ascending row."""
    sets = list(combinations_with_replacement(range(RANK_COUNT), size))
    return np.array(sets, np.int64).reshape(len(sets), size)


def rows_of(ranks: Ints) -> Ints:
    """The row in `StrengthTables.by_ranks` of each board, given as an ascending row of ranks."""
    size = ranks.shape[1]
    # Adding its place to each rank makes them distinct, and the combinatorial number system numbers such sets.
    places = np.arange(size)
    rows: Ints = FIRST_ROW[size] + CHOOSE[ranks + places, places + 1].sum(axis=1)
    return rows


@cache
def tables() -> StrengthTables:
    """The look-ups, which are filled on first use."""
    high_and_low = np.column_stack(np.tril_indices(RANK_COUNT))  # The columns run 22, 32, 33, 42, 43, 44…
    by_ranks = np.zeros((sum(map(_rank_set_count, FIRST_ROW)), len(high_and_low)), np.uint16)
    for size in FIRST_ROW:
        for start in range(0, _rank_set_count(size), _BOARDS_AT_A_TIME):
            boards = rank_sets(size)[start : start + _BOARDS_AT_A_TIME]
            by_ranks[rows_of(boards)] = strengths_by_ranks(boards, high_and_low)
    return StrengthTables(by_ranks, strengths_of_flushes())


def strengths(board: Sequence[int]) -> Strengths:
    """The strength of every combo on a board of three to five cards. Those that use a board card mean nothing."""
    by_ranks, flush = tables()
    (row,) = rows_of(np.array([sorted(map(rank_of, board))]))
    best: Strengths = by_ranks[row, COMBO_FACTS[:, RANKS_COLUMN]]
    cards = COMBO_FACTS[:, MASK] | mask_of(board)
    for suit in range(SUIT_COUNT):
        best = np.maximum(best, flush[(cards >> (BITS_PER_SUIT * suit)) & ALL_RANKS])
    return best


def strength(cards: Sequence[int]) -> int:
    """The strength of the best hand in five to seven cards."""
    hand, board = cards[:HOLE_CARDS], cards[HOLE_CARDS:]
    return int(strengths(board)[combo(*hand)])


def category(value: int) -> str:
    """The kind of hand that has a given strength, such as "two pair"."""
    return CATEGORIES[value // CATEGORY_SPAN]


def best_five(cards: Sequence[int]) -> tuple[int, ...]:
    """The five cards that play: larger groups of a rank first, then higher ranks, with a wheel's ace last."""
    five = max(combinations(cards, HAND_SIZE), key=strength)
    ranks = [rank_of(card) for card in five]
    is_wheel = set(ranks) == _WHEEL

    def importance(card: int) -> tuple[bool, int, int]:
        plays_low = is_wheel and rank_of(card) == ACE
        return not plays_low, ranks.count(rank_of(card)), card

    return tuple(sorted(five, key=importance, reverse=True))
