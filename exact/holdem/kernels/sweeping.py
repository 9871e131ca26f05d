"""What every sweep is given.

A sweep counts the showdowns of two or three ranges on one board, in a pass over their combos from the weakest to
the strongest. Any other players are dealt in every way, with a sweep for each deal. Each kind of sweep is a kernel
of its own, so that a job compiles only the one that it needs.
"""

from typing import NamedTuple

from exact.holdem.arrays import Array


class Sweep(NamedTuple):
    """The boards, the dealt players and the swept combos, with working space. `layout.py` describes the tables.

    Attributes:
        boards: The boards.
        unsuited: For each of their runouts, its row in the evaluator's table `by_ranks`.
        flush: The evaluator's strengths of flushes.
        dealt: The combos of the players who are dealt one by one.
        starts: Where each player's combos start in `dealt`, and where the last one's end.
        stack: How far the dealing has come.
        hands: The hands that are now dealt.
        contenders: The mask of the players who can win. In every such mask the dealt players come first.
        masks: The cards of each swept combo.
        rows: The row of the tally that each adds to the deal's row. All are 0 unless its holder is counted by hand.
        orders_by_ranks: For each runout, the order of the swept combos if nobody has a flush.
        flushes: Space for the combos that have one.
        order: Space for the true order on a board.
        free: Space for the part of that order that a deal leaves.
    """

    boards: Array
    unsuited: Array
    flush: Array
    dealt: Array
    starts: Array
    stack: Array
    hands: Array
    contenders: int
    masks: Array
    rows: Array
    orders_by_ranks: Array
    flushes: Array
    order: Array
    free: Array
