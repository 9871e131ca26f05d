"""Give each of some players one of its combos, in every way that uses no card twice.

The search keeps its place in `stack`, so a kernel goes through the deals with `while next_deal(…)`.
"""

import numpy as np

from exact.holdem.arrays import Array
from exact.holdem.cards import ALL_RANKS
from exact.holdem.kernels.compiling import helper
from exact.holdem.kernels.layout import (
    BOARD_FLUSH_SHIFT,
    BOARD_MASK,
    BOARD_RUNOUT,
    FACT_COLUMNS,
    MASK,
    NO_STRENGTH,
    RANKS_COLUMN,
    TALLY_ROW,
    WEIGHT,
)
from exact.holdem.kernels.sweeping import Sweep

# `stack` has a row for each player, and a last one for the whole deal. A row holds the next of the player's combos
# to try, and then of the deal before it the cards used, the weight and the row of the tally. The last row has no
# combos, and counts its visits in that column instead, so that a whole deal is given out only once.
_STACK_COLUMNS = 4
_NEXT_COMBO, _USED, _DEAL_WEIGHT, _DEAL_ROW = range(_STACK_COLUMNS)


def dealing_space(starts: Array) -> tuple[Array, Array]:
    """The arrays `stack` and `hands`. The latter is a table of the combo that each player holds."""
    stack = np.zeros((len(starts), _STACK_COLUMNS), np.int64)
    stack[:, _NEXT_COMBO] = starts[-1] + 1  # Nobody has a combo to try until the dealing starts.
    return stack, np.zeros((len(starts) - 1, FACT_COLUMNS), np.int64)


@helper
def start_dealing(stack: Array, gone: int, weight: int) -> None:
    """Begin the deals that use no card of the mask `gone`. Their weights are multiplied by `weight`."""
    stack[0, _NEXT_COMBO], stack[0, _USED], stack[0, _DEAL_WEIGHT] = 0, gone, weight


@helper
def next_deal(dealt: Array, starts: Array, stack: Array, hands: Array) -> bool:
    """Put the next deal in `hands`, or return False if there is none. With no players there is one deal."""
    player = players = len(hands)
    while player >= 0:
        combo, used = stack[player, _NEXT_COMBO], stack[player, _USED]
        stack[player, _NEXT_COMBO] += 1
        if player == players:
            is_first_visit = combo == starts[player]
            if is_first_visit:
                return True
            player -= 1
        elif combo >= starts[player + 1]:
            player -= 1
        elif not dealt[combo, MASK] & used:
            hands[player, MASK], hands[player, RANKS_COLUMN] = dealt[combo, MASK], dealt[combo, RANKS_COLUMN]
            stack[player + 1, _NEXT_COMBO] = starts[player + 1]
            stack[player + 1, _USED] = used | dealt[combo, MASK]
            stack[player + 1, _DEAL_WEIGHT] = stack[player, _DEAL_WEIGHT] * dealt[combo, WEIGHT]
            stack[player + 1, _DEAL_ROW] = stack[player, _DEAL_ROW] + dealt[combo, TALLY_ROW]
            player += 1
    return False


@helper
def current_deal(stack: Array) -> tuple[int, int, int]:
    """The mask of the cards that are now used, the deal's weight, and its row of the tally."""
    return stack[-1, _USED], stack[-1, _DEAL_WEIGHT], stack[-1, _DEAL_ROW]


@helper
def showdown(
    hands: Array, contenders: int, unsuited: Array, flush: Array, suited: int, shift: int
) -> tuple[int, int]:
    """The best strength among the contenders in `hands`, and the mask of those who have it.

    The board holds the ranks `suited` in the suit at `shift`, and `unsuited` is its row of `by_ranks`.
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
    return best, winners


@helper
def best_dealt(board: Array, sweep: Sweep) -> tuple[int, int]:
    """The `showdown` of the dealt players on one of a sweep's boards."""
    unsuited, shift = sweep.unsuited[board[BOARD_RUNOUT]], board[BOARD_FLUSH_SHIFT]
    return showdown(sweep.hands, sweep.contenders, unsuited, sweep.flush, board[BOARD_MASK] >> shift, shift)
