"""Small steps that several kernels take."""

from exact.holdem.arrays import Array
from exact.holdem.cards import ALL_RANKS, BITS_PER_SUIT, SUIT_COUNT
from exact.holdem.kernels.compiling import helper
from exact.holdem.kernels.layout import DIGIT_BASE, DIGIT_BITS, HIGH_DIGIT, LOW_DIGIT, NO_FLUSH

_DEUCES = sum(1 << (BITS_PER_SUIT * suit) for suit in range(SUIT_COUNT))
_COUNT_MASK = 0b111  # Wide enough for a count of up to four.


@helper
def credit(tally: Array, row: int, column: int, weight: int) -> None:
    """Add a weight to one cell of a tally, carrying into its high digit."""
    total = tally[row, column, LOW_DIGIT] + weight
    tally[row, column, LOW_DIGIT] = total & (DIGIT_BASE - 1)
    tally[row, column, HIGH_DIGIT] += total >> DIGIT_BITS


@helper
def copies_of(rank: int, cards: int) -> int:
    """How many cards of a rank a mask holds."""
    # Fold the four suits' bits onto the first. One product could add them, but it would overflow, and numba lets
    # the compiler assume that signed arithmetic never does.
    four_suits = (cards >> rank) & _DEUCES
    two_suits = four_suits + (four_suits >> (2 * BITS_PER_SUIT))
    return (two_suits + (two_suits >> BITS_PER_SUIT)) & _COUNT_MASK


@helper
def flush_shift(board: int) -> int:
    """The shift that brings down the board's suit of three or more cards, or NO_FLUSH."""
    shift = NO_FLUSH
    for suit in range(SUIT_COUNT):
        ranks = (board >> (BITS_PER_SUIT * suit)) & ALL_RANKS
        all_but_one = ranks & (ranks - 1)
        all_but_two = all_but_one & (all_but_one - 1)
        if all_but_two:
            shift = BITS_PER_SUIT * suit
    return shift
