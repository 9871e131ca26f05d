"""What can be known cheaply about the deals of some ranges: whether there is one, and roughly how many.

A pick takes one combo from each range. It is a deal if it uses no card twice.
"""

import random
from collections.abc import Iterable, Sequence
from itertools import combinations

import numpy as np

from exact.holdem.arrays import Ints
from exact.holdem.cards import BITS, COMBO_MASKS, HOLE_CARDS
from exact.holdem.jobs import ComboWeights

_TRIALS = 40
_MOST_COMBOS_SEARCHED = 300_000


def estimated_share_of_deals(ranges: Sequence[ComboWeights], weighted: bool = False) -> float:
    """Knuth's estimate of the share of picks that are deals. It sizes a job, and never enters a result.

    Args:
        ranges: Each player's combos.
        weighted: Whether picks count by their weights, and not all alike.
    """
    players = []
    for weights in sorted(ranges, key=len):
        masks = np.array([COMBO_MASKS[combo] for combo in weights])
        heaviest = max(weights.values())
        chances = np.array([weight / heaviest if weighted else 1.0 for weight in weights.values()])
        players.append((masks, chances))

    generator, total = random.Random(0), 0.0
    for _ in range(_TRIALS):
        # Deal each player a combo that is still free, and multiply the shares of their ranges that were.
        used, share = 0, 1.0
        for masks, chances in players:
            running = np.cumsum(np.where(masks & used, 0.0, chances))
            free = running[-1]
            share *= free / chances.sum()
            if not share:
                break
            used |= int(masks[np.searchsorted(running, generator.random() * free, "right")])
        total += float(share)
    return total / _TRIALS


def has_deal(ranges: Sequence[Iterable[int]]) -> bool:
    """Whether some ranges may have a deal. False is certain; after a long search, True is left to the count."""
    masks_by_player = sorted(([COMBO_MASKS[combo] for combo in combos] for combos in ranges), key=len)
    dead_ends: set[int] = set()
    budget = _MOST_COMBOS_SEARCHED

    def can_deal_from(player: int, used: int) -> bool:
        nonlocal budget
        if player == len(masks_by_player) or budget < 0:
            return True
        budget -= len(masks_by_player[player])
        if used in dead_ends:
            return False
        for mask in masks_by_player[player]:
            if not mask & used and can_deal_from(player + 1, used | mask):
                return True
        dead_ends.add(used)
        return False

    found = can_deal_from(0, 0)
    if budget >= 0:
        return found
    arrays = [np.array(masks) for masks in masks_by_player]
    for size in range(2, len(arrays) + 1):
        if any(_too_few_cards(group) for group in combinations(arrays, size)):
            return False
    return True


def _too_few_cards(group: Sequence[Ints]) -> bool:
    """Whether a group of players, each given as the masks of its combos, plainly cannot all be dealt."""
    combos = np.unique(np.concatenate(group))
    holds = (combos[:, None] & np.array(BITS)) != 0  # A row for each combo, and a column for each card.
    if holds.any(axis=0).sum() < HOLE_CARDS * len(group):
        return True
    # Nor can they if every combo needs one of fewer cards than there are players. Try the commonest cards.
    for _ in range(len(group) - 1):
        commonest = holds.sum(axis=0).argmax()
        holds = holds[~holds[:, commonest]]
    return len(holds) == 0
