"""Twin suits: those that can be swapped throughout a job without changing it."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from math import prod
from typing import NamedTuple

from exact.holdem.cards import COMBOS, DECK_SIZE, SUIT_COUNT, combo, rank_of, suit_of
from exact.holdem.jobs import Job
from exact.holdem.kernels.layout import NO_TWIN


class _SuitSwap(NamedTuple):
    """What each card and each combo becomes when two suits are exchanged."""

    cards: list[int]
    combos: list[int]


@cache
def _swap(suit: int, other: int) -> _SuitSwap:
    suits = list(range(SUIT_COUNT))
    suits[suit], suits[other] = other, suit
    cards = [SUIT_COUNT * rank_of(card) + suits[suit_of(card)] for card in range(DECK_SIZE)]
    return _SuitSwap(cards, [combo(cards[high], cards[low]) for high, low in COMBOS])


def _changes_nothing(swap: _SuitSwap, job: Job) -> bool:
    for cards in (job.board, job.dead):
        if {swap.cards[card] for card in cards} != set(cards):
            return False
    for weights in job.ranges:
        if any(weights.get(swap.combos[index]) != weight for index, weight in weights.items()):
            return False
    return True


def twin_suits(job: Job) -> list[int]:
    """For each suit, the last of its twins that comes before it, or NO_TWIN."""
    twins = [NO_TWIN] * SUIT_COUNT
    for earlier, later in combinations(range(SUIT_COUNT), 2):
        if _changes_nothing(_swap(earlier, later), job):
            twins[later] = earlier
    return twins


def symmetry_count(twins: Sequence[int]) -> int:
    """How many orders of the suits exchange only twins.

    >>> symmetry_count([NO_TWIN, 0, 1, 2]), symmetry_count([NO_TWIN, 0, NO_TWIN, 2])
    (24, 4)
    """
    twins_so_far = [1] * SUIT_COUNT
    for suit, twin in enumerate(twins):
        if twin != NO_TWIN:
            twins_so_far[suit] = twins_so_far[twin] + 1
    return prod(twins_so_far)


def twin_combos(combos: Sequence[int], twins: Sequence[int]) -> list[list[int]]:
    """The places in `combos`, grouped where swaps of twin suits turn one combo into another."""
    group_of = {index: [place] for place, index in enumerate(combos)}
    swaps = [_swap(twin, suit) for suit, twin in enumerate(twins) if twin != NO_TWIN]
    for swap in swaps:
        for index in combos:
            group, other = group_of[index], group_of[swap.combos[index]]
            if group is not other:
                group += other
                group_of.update({combos[place]: group for place in other})
    return [group_of[index] for place, index in enumerate(combos) if group_of[index][0] == place]
