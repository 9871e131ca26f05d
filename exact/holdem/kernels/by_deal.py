"""Count showdowns deal by deal, for single hands and narrow ranges.

Boards are never listed. All boards with the same ranks have the same winners, except those that give someone a
flush. These are counted by which of their ranks come in the flush suit.
"""

import numpy as np

from exact.holdem.arrays import Array
from exact.holdem.cards import ALL_RANKS, BITS_PER_SUIT, HAND_SIZE, RANK_COUNT, RIVER, SUIT_COUNT
from exact.holdem.kernels.common import copies_of, credit
from exact.holdem.kernels.compiling import helper, kernel
from exact.holdem.kernels.dealing import current_deal, next_deal, showdown, start_dealing
from exact.holdem.kernels.layout import (
    MASK,
    NO_FLUSH,
    RUNOUT_COPIES,
    RUNOUT_DISTINCT,
    RUNOUT_RANKS,
    RUNOUT_ROW,
)

# `flush_suits` has a row for each suit in which a flush can be made: its shift, and the fewest cards still needed.
_SHIFT, _NEEDED = range(2)
# `patterns` has a column for each choice of the ranks that come in the flush suit: the number of boards that fit
# it, the board's ranks in that suit, and how many ranks came only in other suits.
_WAYS, _SUITED_RANKS, _MISSES = range(3)
_NO_RANKS, _NO_SUIT = np.int64(0), np.int64(NO_FLUSH)  # How `showdown` is told of a board without a flush.


def scratch(players: int) -> tuple[Array, ...]:
    """The working space of `count_by_deal`."""
    copies_left = np.zeros(RANK_COUNT, np.int64)
    flush_suits = np.zeros((SUIT_COUNT, 2), np.int64)
    patterns = np.zeros((3, 2**RIVER + 1), np.int64)
    boards_won = np.zeros(1 << players, np.int64)
    return copies_left, flush_suits, patterns, boards_won


@helper
def _find_flush_suits(hands: Array, known: int, to_come: int, flush_suits: Array) -> int:
    """Write the suits in which someone can still make a flush, and return how many there are."""
    found = 0
    for suit in range(SUIT_COUNT):
        shift, needed = BITS_PER_SUIT * suit, HAND_SIZE
        for player in range(len(hands)):
            missing, held = HAND_SIZE, ((known | hands[player, MASK]) >> shift) & ALL_RANKS
            while held:
                missing -= 1
                held &= held - 1
            needed = min(needed, missing)
        if needed <= to_come:
            flush_suits[found, _SHIFT], flush_suits[found, _NEEDED] = shift, needed
            found += 1
    return found


@helper
def _find_patterns(
    runout: Array, known: int, gone: int, suit: Array, copies_left: Array, choose: Array, patterns: Array
) -> int:
    """Write the ways in which enough of a runout's ranks come in one suit, and return how many there are.

    `suit` is a row of `flush_suits`. Each rank in turn splits every pattern in two: it comes in the suit, or it misses.
    """
    most_misses = runout[RUNOUT_DISTINCT] - suit[_NEEDED]
    if most_misses < 0:
        return 0
    patterns[_WAYS, 0], patterns[_SUITED_RANKS, 0], patterns[_MISSES, 0] = 1, known >> suit[_SHIFT], 0
    found = 1
    for place in range(runout[RUNOUT_DISTINCT]):
        rank, copies = runout[RUNOUT_RANKS + place], runout[RUNOUT_COPIES + place]
        left_in_suit = 1 - ((gone >> (suit[_SHIFT] + rank)) & 1)
        left_elsewhere = copies_left[rank] - left_in_suit
        ways_to_miss = choose[left_elsewhere, copies]
        ways_to_hit = left_in_suit * choose[left_elsewhere, copies - 1]
        for pattern in range(found):
            ways, misses = patterns[_WAYS, pattern], patterns[_MISSES, pattern]
            if ways_to_miss and misses < most_misses and ways:
                patterns[_WAYS, found] = ways * ways_to_miss
                patterns[_SUITED_RANKS, found] = patterns[_SUITED_RANKS, pattern]
                patterns[_MISSES, found] = misses + 1
                found += 1
            patterns[_WAYS, pattern] = ways * ways_to_hit
            patterns[_SUITED_RANKS, pattern] |= 1 << rank
    return found


@helper
def _boards_with_ranks(runout: Array, copies_left: Array, choose: Array) -> int:
    """How many boards have the ranks of a runout."""
    boards = 1
    for place in range(runout[RUNOUT_DISTINCT]):
        boards *= choose[copies_left[runout[RUNOUT_RANKS + place]], runout[RUNOUT_COPIES + place]]
    return boards


@kernel
def count_by_deal(
    dealt: Array,
    starts: Array,
    stack: Array,
    hands: Array,
    known: int,
    gone: int,
    to_come: int,
    contenders: int,
    runouts: Array,
    choose: Array,
    by_ranks: Array,
    flush: Array,
    columns: Array,
    work: Array,
    tally: Array,
) -> None:
    """Deal the players' combos in every way, and add the boards of each deal to the tally.

    Args:
        dealt: The players' combos.
        starts: Where each player's combos start in `dealt`, and where the last one's end.
        stack: With `hands`, the result of `dealing_space`.
        hands: The hands that are now dealt.
        known: The mask of the board so far.
        gone: The mask of that board and the dead cards.
        to_come: How many cards the board lacks.
        contenders: The mask of the players who can win.
        runouts: The ranks that can come.
        choose: Binomial coefficients.
        by_ranks: The evaluator's strengths without flushes.
        flush: The evaluator's strengths of flushes.
        columns: The tally's column for each mask of winners.
        work: The result of `scratch`.
        tally: Where to add.
    """
    copies_left, flush_suits, patterns, boards_won = work
    start_dealing(stack, gone, np.int64(1))
    while next_deal(dealt, starts, stack, hands):
        used, weight, row = current_deal(stack)
        for rank in range(RANK_COUNT):
            copies_left[rank] = SUIT_COUNT - copies_of(rank, used)
        suits = _find_flush_suits(hands, known, to_come, flush_suits)

        for runout in runouts:
            boards = _boards_with_ranks(runout, copies_left, choose)
            if boards == 0:
                continue
            unsuited = by_ranks[runout[RUNOUT_ROW]]
            for suit in range(suits):
                shift = flush_suits[suit, _SHIFT]
                found = _find_patterns(runout, known, used, flush_suits[suit], copies_left, choose, patterns)
                for pattern in range(found):
                    ways, suited = patterns[_WAYS, pattern], patterns[_SUITED_RANKS, pattern]
                    if ways:
                        _, winners = showdown(hands, contenders, unsuited, flush, suited, shift)
                        boards_won[winners] += ways
                        boards -= ways
            # The boards that remain give nobody a flush.
            _, winners = showdown(hands, contenders, unsuited, flush, _NO_RANKS, _NO_SUIT)
            boards_won[winners] += boards

        for winners in range(len(boards_won)):
            if boards_won[winners]:
                credit(tally, row, columns[winners], weight * boards_won[winners])
                boards_won[winners] = 0
