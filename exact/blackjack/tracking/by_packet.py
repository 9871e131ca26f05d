"""Weigh every state at once, from the packet's composition down. This suits a table in a system of few tags.

All orders of the same cards are equally likely. So the chance of one order of n cards is the sum of the chances
of its extensions by one card, and each depth follows from the next by additions alone.
"""

from collections.abc import Iterator
from math import comb, factorial, inf, perm

import numpy as np

from exact.blackjack.tracking.compositions import Bigs, Ints, compositions, pascal
from exact.blackjack.tracking.track import Track

_MOST_COMPOSITIONS = 500_000


def seconds(track: Track) -> float:
    """Infinite where the compositions would not fit in memory."""
    classes = len(track.steps)
    widest = comb(track.packet + classes - 1, classes - 1)
    if widest * max(1, track.packet // 50) > _MOST_COMPOSITIONS or (track.packet + 1) ** classes >= 2**63:
        return inf
    matching = track.how_many() * (6e-9 if comb(track.packet, track.slug) < 2**63 else 1.2e-7)
    matching += track.how_many(seen=True) * 1.5e-7
    return classes * (
        widest * matching + comb(track.packet + classes, classes) * 4e-7 * (1 + track.packet / 200)
    )


def _ways_to_hold(pools: Ints, groups: Ints, choose: Bigs) -> Bigs:
    """For each pool of cards, the ways to pick from it a group with any of the given compositions."""
    small = comb(int(pools.sum(axis=1).max()), int(groups[0].sum())) < 2**63
    table = np.minimum(choose, 2**63 - 1).astype(np.int64) if small else choose
    ways = np.zeros(len(pools), table.dtype)
    for group in groups:
        product = table[:, group[0]][pools[:, 0]]
        for t in range(1, len(group)):
            product *= table[:, group[t]][pools[:, t]]
        ways += product
    return ways.astype(object)


def weigh(track: Track) -> Iterator[tuple[int, int, int, int]]:
    """Each state as (dealt, total, weight, weight × the next card's mean step). Each depth's weights have one sum."""
    shoe, steps = np.array(track.shoe), np.array(track.steps)
    rows = compositions(track.packet, [track.packet] * len(shoe), track.steps)
    choose = pascal(max(track.packet, *track.shoe))
    order = _ways_to_hold(rows, track.compositions(), choose)
    order *= _ways_to_hold(np.maximum(shoe - rows, 0), track.compositions(seen=True), choose)
    orders = np.full(len(rows), factorial(track.packet), object)
    for t, cards in enumerate(track.shoe):
        order *= np.array([perm(cards, n) for n in range(track.packet + 1)], object)[rows[:, t]]
        orders //= np.array([factorial(n) for n in range(track.packet + 1)], object)[rows[:, t]]
    if not order.any():
        raise track.clash()

    places = (track.packet + 1) ** np.arange(len(shoe))[::-1]
    for dealt in range(track.packet - 1, -1, -1):
        keys, shorter = rows @ places, rows[:, 0] > 0
        rows = rows[shorter]
        orders = orders[shorter] * rows[:, 0].astype(object) // (dealt + 1)
        rows[:, 0] -= 1
        extended = [order[np.searchsorted(keys, rows @ places + place)] for place in places]
        order = sum(extended[1:], extended[0])
        stepped = sum(weight * step for weight, step in zip(extended[1:], track.steps[1:], strict=True))
        weights, moments = np.zeros((2, dealt * track.steps[-1] + 1), object)
        np.add.at(weights, rows @ steps, orders * order)
        np.add.at(moments, rows @ steps, orders * stepped)
        yield from (
            (dealt, total, weights[total], moments[total]) for total in np.flatnonzero(weights).tolist()
        )
