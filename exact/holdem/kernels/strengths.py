"""Fill the evaluator's tables with the strength of every hand.

A set of ranks is a 13-bit mask. A multiset of ranks, `held`, is four such layers in one number: the ranks that
are there at least once, twice, three times and four times.
"""

from math import comb

from exact.holdem.arrays import Array
from exact.holdem.cards import ACE, ALL_RANKS, HAND_SIZE, RANK_COUNT
from exact.holdem.kernels.compiling import helper, kernel
from exact.holdem.kernels.layout import (
    FLUSH,
    FULL_HOUSE,
    HIGH_CARD_ONLY,
    NO_RANK,
    PAIR,
    QUADS,
    STRAIGHT,
    STRAIGHT_FLUSH,
    TRIPS,
    TWO_PAIR,
)

# The shift of each layer of `held` above the first.
_TWICE, _THRICE, _FOUR_TIMES = RANK_COUNT, 2 * RANK_COUNT, 3 * RANK_COUNT
_DEUCE_IN_EVERY_LAYER = 1 | (1 << _TWICE) | (1 << _THRICE) | (1 << _FOUR_TIMES)
_SETS_OF_TWO_KICKERS = comb(RANK_COUNT, 2)
_SETS_OF_THREE_KICKERS = comb(RANK_COUNT, 3)


@helper
def _highest(ranks: int) -> int:
    """The highest rank of a set, or 0 if it is empty."""
    rank = ACE
    while rank > 0 and not (ranks >> rank) & 1:
        rank -= 1
    return rank


@helper
def _kickers(ranks: int, wanted: int, choose: Array) -> int:
    """The place of the `wanted` highest ranks among all sets of that size, from the weakest."""
    place = 0
    for rank in range(ACE, -1, -1):
        if wanted and (ranks >> rank) & 1:
            place += choose[rank, wanted]
            wanted -= 1
    return place


@helper
def _straight(ranks: int) -> int:
    """The best straight in a set of ranks, from 1 for the wheel to 10 for ace-high, or 0 for none."""
    ranks = (ranks << 1) | (ranks >> ACE)  # The ace also plays below the deuce.
    low_ends = ranks & (ranks >> 1) & (ranks >> 2) & (ranks >> 3) & (ranks >> 4)  # Of five ranks in a row.
    return _highest(low_ends) + 1 if low_ends else 0


@helper
def _strength_by_ranks(held: int, choose: Array) -> int:
    """The strength of the best five cards of a multiset of ranks, if they are no flush."""
    ranks, pairs = held & ALL_RANKS, (held >> _TWICE) & ALL_RANKS
    trips, quads = (held >> _THRICE) & ALL_RANKS, (held >> _FOUR_TIMES) & ALL_RANKS
    main = _highest(quads or trips or pairs)
    others, other_pairs = ranks & ~(1 << main), pairs & ~(1 << main)
    if quads:
        return QUADS + RANK_COUNT * main + _highest(others)
    if trips and other_pairs:
        return FULL_HOUSE + RANK_COUNT * main + _highest(other_pairs)
    straight = _straight(ranks)
    if straight:
        return STRAIGHT + straight
    if trips:
        return TRIPS + _SETS_OF_TWO_KICKERS * main + _kickers(others, 2, choose)
    if other_pairs:
        second = _highest(other_pairs)
        kicker = _highest(others & ~(1 << second))
        return TWO_PAIR + RANK_COUNT * (RANK_COUNT * main + second) + kicker
    if pairs:
        return PAIR + _SETS_OF_THREE_KICKERS * main + _kickers(others, 3, choose)
    return HIGH_CARD_ONLY + _kickers(ranks, HAND_SIZE, choose)


@helper
def _with(held: int, rank: int) -> int:
    """A multiset of ranks with one more card of a rank."""
    # Move every rank up a layer and put the new card in the first. Only this rank's bits of that are kept.
    one_layer_up = (held << RANK_COUNT) | (1 << rank)
    this_rank = _DEUCE_IN_EVERY_LAYER << rank
    return held | (one_layer_up & this_rank)


@kernel
def fill_tables(boards: Array, choose: Array, by_ranks: Array, flush: Array) -> None:
    """Fill the two arrays of `evaluator.StrengthTables`.

    Args:
        boards: The ranks of the board of each row of `by_ranks`, padded with NO_RANK.
        choose: Binomial coefficients.
        by_ranks: Where to write the strengths without flushes.
        flush: Where to write the strengths of flushes. It starts as zeros.
    """
    for row in range(len(boards)):
        board = 0
        for rank in boards[row]:
            if rank != NO_RANK:
                board = _with(board, rank)
        for high in range(RANK_COUNT):
            for low in range(high + 1):
                held = _with(_with(board, high), low)
                column = high * (high + 1) // 2 + low  # The columns run 22, 32, 33, 42, 43, 44…
                by_ranks[row, column] = _strength_by_ranks(held, choose)

    for ranks in range(ALL_RANKS + 1):
        cards = 0
        for rank in range(RANK_COUNT):
            cards += (ranks >> rank) & 1
        if cards >= HAND_SIZE:
            straight = _straight(ranks)
            if straight:
                flush[ranks] = STRAIGHT_FLUSH + straight
            else:
                flush[ranks] = FLUSH + _kickers(ranks, HAND_SIZE, choose)
