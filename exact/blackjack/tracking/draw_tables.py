"""The ways to draw each total from many groups of cards at once, one more card at a time.

A recurrence fills the tables at a few operations an entry, with no inner sum. Let F = Π (1 + u·y^step)^cards
over the tag classes, so that the coefficient of u^n·y^total is the ways to draw n cards with that total. Let G[t]
be F without one card of class t. Writing [n] for the coefficient of u^n:

    n·F[n] = Σ cards[t]·y^step[t]·G[t][n-1]
    G[t][n] = F[n] - y^step[t]·G[t][n-1]
"""

from collections.abc import Iterator, Sequence
from math import comb
from typing import NamedTuple

import numpy as np

from exact.blackjack.tracking.compositions import INT64_LIMIT, BigIntegers, Compositions


class DrawTable(NamedTuple):
    """The ways to draw one number of cards.

    Attributes:
        totals: The totals that the table covers. They run along the last axis of both arrays.
        ways: The ways to draw, by the group drawn from and the total.
        cards_left: Those ways times the cards of a tag class that they leave, by class, group and total.
    """

    totals: range
    ways: BigIntegers
    cards_left: BigIntegers

    def negated(self) -> "DrawTable":
        """The same table with each total replaced by its negative."""
        totals = range(1 - self.totals.stop, 1 - self.totals.start)
        return DrawTable(totals, self.ways[..., ::-1], self.cards_left[..., ::-1])


def draw_tables(groups: Compositions, steps: Sequence[int], windows: Sequence[range]) -> Iterator[DrawTable]:
    """The tables for draws of 0, 1, 2, … cards.

    Args:
        groups: The composition of each group to draw from. All have the same number of cards.
        steps: The tag of each class in steps.
        windows: The totals to keep for each number of cards drawn.

    >>> *_, two_cards = draw_tables(np.array([[2, 2]]), [0, 1], [range(1), range(2), range(3)])
    >>> two_cards.ways.tolist()
    [[1, 4, 1]]
    """
    size = int(groups[0].sum())
    most_ways = comb(size, min(size // 2, len(windows)))
    dtype = np.int64 if 2 * (size + 1) * most_ways < INT64_LIMIT else object
    cards = groups.T[:, :, np.newaxis].astype(dtype)
    ways = np.ones((len(groups), 1), dtype)  # F
    ways_without = np.ones((len(steps), len(groups), 1), dtype)  # G
    for drawn, window in enumerate(windows):
        cards_left = cards * ways_without
        yield DrawTable(window, ways.astype(object, copy=False), cards_left.astype(object, copy=False))
        if drawn + 1 == len(windows):
            return
        next_window = windows[drawn + 1]
        moves = [overlap(window, step, next_window) for step in steps]

        ways = np.zeros((len(groups), len(next_window)), dtype)
        for tag_class, (source, target) in enumerate(moves):
            ways[:, target] += cards_left[tag_class, :, source]
        ways //= drawn + 1

        earlier_without = ways_without
        ways_without = np.repeat(ways[np.newaxis], len(steps), axis=0)
        for tag_class, (source, target) in enumerate(moves):
            ways_without[tag_class, :, target] -= earlier_without[tag_class, :, source]
        # An empty class has no card to leave out, and its series would only grow.
        ways_without[groups.T == 0] = 0


def overlap(source: range, shift: int, target: range) -> tuple[slice, slice]:
    """The places in two ranges of totals that correspond once the first is shifted.

    Args:
        source: The totals before the shift.
        shift: What is added to each of them.
        target: The totals among which they must land.

    >>> overlap(range(0, 4), 2, range(3, 9))  # 1, 2 and 3 land on 3, 4 and 5.
    (slice(1, 4, None), slice(0, 3, None))
    """
    shifted_start = source.start + shift
    start = max(shifted_start, target.start)
    stop = max(start, min(source.stop + shift, target.stop))
    in_source = slice(start - shifted_start, stop - shifted_start)
    in_target = slice(start - target.start, stop - target.start)
    return in_source, in_target
