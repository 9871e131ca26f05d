"""Count showdowns deal by deal, for single hands and narrow ranges.

Boards are never listed. All boards with the same ranks have the same winners, except those that give someone a
flush. These are counted by which of their ranks come in the flush suit.
"""

import numpy as np

from exact.holdem.arrays import Array
from exact.holdem.cards import ALL_RANKS, BITS_PER_SUIT, HAND_SIZE, RANK_COUNT, RIVER, SUIT_COUNT
from exact.holdem.kernels.common import copies_of, credit
from exact.holdem.kernels.compiling import helper, kernel
from exact.holdem.kernels.layout import (
    FACT_COLUMNS,
    MASK,
    NO_STRENGTH,
    RANKS_COLUMN,
    RUNOUT_COPIES,
    RUNOUT_DISTINCT,
    RUNOUT_RANKS,
    RUNOUT_ROW,
    TALLY_ROW,
    WEIGHT,
)

# `stack` has a row for each player to be dealt: the next of its combos to try, then the cards used, the weight and
# the tally's row of the deal before it.
_STACK_COLUMNS = 4
_NEXT_COMBO, _USED, _DEAL_WEIGHT, _DEAL_ROW = range(_STACK_COLUMNS)
# `flush_suits` has a row for each suit in which a flush can be made: its shift, and the fewest cards still needed.
_SHIFT, _NEEDED = range(2)
# `patterns` has a column for each choice of the ranks that come in the flush suit: the number of boards that fit
# it, the board's ranks in that suit, and how many ranks came only in other suits.
_WAYS, _SUITED_RANKS, _MISSES = range(3)
_NO_RANKS = _ANY_SUIT = np.int64(0)  # How `_winners` is told of a board that gives nobody a flush.


def scratch(players: int) -> tuple[Array, ...]:
    """The working space of `count_by_deal`."""
    hands = np.zeros((players, FACT_COLUMNS), np.int64)
    stack = np.zeros((players + 1, _STACK_COLUMNS), np.int64)
    copies_left = np.zeros(RANK_COUNT, np.int64)
    flush_suits = np.zeros((SUIT_COUNT, 2), np.int64)
    patterns = np.zeros((3, 2**RIVER + 1), np.int64)
    boards_won = np.zeros(1 << players, np.int64)
    return hands, stack, copies_left, flush_suits, patterns, boards_won


@helper
def _winners(hands: Array, contenders: int, unsuited: Array, flush: Array, suited: int, shift: int) -> int:
    """The mask of the winners on a board that holds the ranks `suited` in the suit at `shift`.

    `unsuited` is the board's row of `by_ranks`.
    """
    best, winners = NO_STRENGTH, 0
    for player in range(len(hands)):
        if (contenders >> player) & 1:
            in_suit = (suited | (hands[player, MASK] >> shift)) & ALL_RANKS
            strength = np.int64(max(unsuited[hands[player, RANKS_COLUMN]], flush[in_suit]))
            if strength > best:
                best, winners = strength, 0
            if strength == best:
                winners |= 1 << player
    return winners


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
    runout: Array, known: int, gone: int, most_misses: int, copies_left: Array, choose: Array, patterns: Array
) -> int:
    """Write the ways in which enough of a runout's ranks come in one suit, and return how many there are.

    `known` and `gone` are shifted so that the suit is their lowest. Each rank in turn splits every pattern in
    two: it comes in the suit, or it misses.
    """
    patterns[_WAYS, 0], patterns[_SUITED_RANKS, 0], patterns[_MISSES, 0] = 1, known, 0
    found = 1
    for place in range(runout[RUNOUT_DISTINCT]):
        rank, copies = runout[RUNOUT_RANKS + place], runout[RUNOUT_COPIES + place]
        left_in_suit = 1 - ((gone >> rank) & 1)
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
def _count_boards(
    known: int,
    gone: int,
    contenders: int,
    runouts: Array,
    choose: Array,
    by_ranks: Array,
    flush: Array,
    work: Array,
) -> None:
    """For the deal in `hands`, add to `boards_won[winners]` the number of boards that those players win."""
    hands, _, copies_left, flush_suits, patterns, boards_won = work
    for rank in range(RANK_COUNT):
        copies_left[rank] = SUIT_COUNT - copies_of(rank, gone)
    to_come = runouts[0, RUNOUT_COPIES]  # The first runout is all of one rank.
    suits = _find_flush_suits(hands, known, to_come, flush_suits)
    for runout in runouts:
        distinct, boards = runout[RUNOUT_DISTINCT], 1
        for place in range(distinct):
            boards *= choose[copies_left[runout[RUNOUT_RANKS + place]], runout[RUNOUT_COPIES + place]]
        if boards == 0:
            continue
        unsuited = by_ranks[runout[RUNOUT_ROW]]
        for suit in range(suits):
            shift, most_misses = flush_suits[suit, _SHIFT], distinct - flush_suits[suit, _NEEDED]
            if most_misses < 0:
                continue
            found = _find_patterns(
                runout, known >> shift, gone >> shift, most_misses, copies_left, choose, patterns
            )
            for pattern in range(found):
                ways, suited = patterns[_WAYS, pattern], patterns[_SUITED_RANKS, pattern]
                if ways:
                    boards_won[_winners(hands, contenders, unsuited, flush, suited, shift)] += ways
                    boards -= ways
        # The boards that remain give nobody a flush.
        boards_won[_winners(hands, contenders, unsuited, flush, _NO_RANKS, _ANY_SUIT)] += boards


@kernel
def count_by_deal(
    dealt: Array,
    starts: Array,
    known: int,
    gone: int,
    contenders: int,
    runouts: Array,
    choose: Array,
    by_ranks: Array,
    flush: Array,
    part: int,
    parts: int,
    columns: Array,
    work: Array,
    tally: Array,
) -> None:
    """Deal the players' combos in every way, and add the boards of each deal to the tally.

    Args:
        dealt: The players' combos.
        starts: Where each player's combos start in `dealt`, and where the last one's end.
        known: The mask of the board so far.
        gone: The mask of that board and the dead cards.
        contenders: The mask of the players who can win.
        runouts: The ranks that can come.
        choose: Binomial coefficients.
        by_ranks: The evaluator's strengths without flushes.
        flush: The evaluator's strengths of flushes.
        part: Which deal to count, of each `parts` in a row.
        parts: How many calls share the deals.
        columns: The tally's column for each mask of winners.
        work: The result of `scratch`.
        tally: Where to add.
    """
    players = len(starts) - 1
    hands, stack, _, _, _, boards_won = work
    stack[0, _USED], stack[0, _DEAL_WEIGHT] = gone, 1
    player = turn = 0
    while player >= 0:
        used, weight, row = stack[player, _USED], stack[player, _DEAL_WEIGHT], stack[player, _DEAL_ROW]
        if player == players:
            turn = turn + 1 if turn + 1 < parts else 0
            if turn == part:
                _count_boards(known, used, contenders, runouts, choose, by_ranks, flush, work)
                for winners in range(len(boards_won)):
                    if boards_won[winners]:
                        credit(tally, row, columns[winners], weight * boards_won[winners])
                        boards_won[winners] = 0
            player -= 1
            continue

        combo = stack[player, _NEXT_COMBO]
        while combo < starts[player + 1] and dealt[combo, MASK] & used:
            combo += 1
        if combo == starts[player + 1]:
            player -= 1
            continue
        stack[player, _NEXT_COMBO] = combo + 1
        hands[player, MASK] = dealt[combo, MASK]
        hands[player, RANKS_COLUMN] = dealt[combo, RANKS_COLUMN]

        player += 1
        stack[player, _NEXT_COMBO] = starts[player]
        stack[player, _USED] = used | dealt[combo, MASK]
        stack[player, _DEAL_WEIGHT] = weight * dealt[combo, WEIGHT]
        stack[player, _DEAL_ROW] = row + dealt[combo, TALLY_ROW]
