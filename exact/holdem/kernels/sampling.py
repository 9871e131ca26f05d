"""Deal showdowns at random, for jobs too large to count."""

import numpy as np

from exact.holdem.arrays import Array
from exact.holdem.cards import ALL_RANKS, BITS_PER_SUIT, DECK_SIZE, RANK_COUNT, SUIT_COUNT
from exact.holdem.kernels.common import copies_of, flush_shift
from exact.holdem.kernels.compiling import helper, kernel
from exact.holdem.kernels.layout import (
    LOW_DIGIT,
    MASK,
    NO_STRENGTH,
    RANDOM_BITS,
    RANKS_COLUMN,
    RUNNING_WEIGHT,
    TALLY_ROW,
)

_CLASH = -1  # In place of a mask of cards.


@helper
def _random_bits(state: Array) -> int:
    """A random number below 2**RANDOM_BITS.

    This is SplitMix64 with its published constants, written out so that a seed means the same in every numba.
    """
    state[0] += np.uint64(0x9E3779B97F4A7C15)
    bits = state[0]
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    bits ^= bits >> np.uint64(31)
    return np.int64(bits >> np.uint64(64 - RANDOM_BITS))  # type: ignore[return-value]


@helper
def _deal_hands(dealt: Array, starts: Array, used: int, state: Array, chosen: Array) -> int:
    """Choose a row of `dealt` for each player by weight. Return `used` with their cards added, or _CLASH."""
    for player in range(len(starts) - 1):
        point = _random_bits(state)
        # The first guess is right if the weights are equal.
        start = starts[player]
        combo = start + ((point * (starts[player + 1] - start)) >> RANDOM_BITS)
        while dealt[combo, RUNNING_WEIGHT] <= point:
            combo += 1
        while combo > start and dealt[combo - 1, RUNNING_WEIGHT] > point:
            combo -= 1
        if dealt[combo, MASK] & used:
            return _CLASH
        chosen[player] = combo
        used |= dealt[combo, MASK]
    return used


@kernel
def sample_showdowns(
    dealt: Array,
    starts: Array,
    known: int,
    gone: int,
    to_come: int,
    contenders: int,
    choose: Array,
    by_ranks: Array,
    flush: Array,
    state: Array,
    samples: int,
    columns: Array,
    chosen: Array,
    tally: Array,
) -> None:
    """Add 1 to the tally for each of some random showdowns.

    Args:
        dealt: The players' combos, with running weights.
        starts: Where each player's combos start in `dealt`, and where the last one's end.
        known: The mask of the board so far.
        gone: The mask of that board and the dead cards.
        to_come: How many cards the board lacks.
        contenders: The mask of the players who can win.
        choose: Binomial coefficients.
        by_ranks: The evaluator's strengths without flushes.
        flush: The evaluator's strengths of flushes.
        state: The generator's state, one unsigned number.
        samples: How many showdowns to deal.
        columns: The tally's column for each mask of winners.
        chosen: Working space, with a place for each player.
        tally: Where to add.
    """
    while samples:
        used = _deal_hands(dealt, starts, gone, state, chosen)
        if used == _CLASH:  # Start afresh: redrawing only one hand would favour the wrong deals.
            continue

        board, wanted = known, to_come
        while wanted:
            card = (_random_bits(state) * DECK_SIZE) >> RANDOM_BITS
            bit = 1 << (BITS_PER_SUIT * (card % SUIT_COUNT) + card // SUIT_COUNT)
            if not used & bit:
                board, used, wanted = board | bit, used | bit, wanted - 1

        # The board's row in `by_ranks`, as `evaluator.rows_of` finds it.
        board_row = place = 0
        for rank in range(RANK_COUNT):
            for _ in range(copies_of(rank, board)):
                board_row += choose[rank + place, place + 1]
                place += 1

        shift = flush_shift(board)
        best, winners = NO_STRENGTH, 0
        for player in range(len(starts) - 1):
            combo, bit = chosen[player], 1 << player
            in_suit = ((dealt[combo, MASK] | board) >> shift) & ALL_RANKS
            strength = np.int64(max(by_ranks[board_row, dealt[combo, RANKS_COLUMN]], flush[in_suit]))
            if contenders & bit and strength >= best:
                winners = bit if strength > best else winners | bit
                best = strength
        tally[dealt[chosen[0], TALLY_ROW], columns[winners], LOW_DIGIT] += 1
        samples -= 1
