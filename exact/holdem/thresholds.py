"""How many hands reach an equity against a range, before the flop."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from exact.holdem import rankings
from exact.holdem.cards import CLASSES, COMBO_COUNT, RIVER
from exact.holdem.jobs import BOTH_PLAYERS, Job, whole_weights, within_64_bits
from exact.holdem.ranges import hand_range, ranking_of
from exact.holdem.routes.table import by_table

_HEAVIEST_DEAL = 2**30  # Light enough for a sum over every opposing combo and board to fit in 64 bits.


class _HalfPots(NamedTuple):
    """The weight of the half pots that a class takes, and of those that it plays for. Halves keep a tie whole."""

    taken: int
    played: int


@lru_cache(maxsize=32)
def _against(villain: str, ranking: int | str) -> dict[str, _HalfPots]:
    """How each class fares against a range."""
    ranges = (dict.fromkeys(range(COMBO_COUNT), 1), whole_weights(hand_range(villain, ranking).weights))
    job = Job(ranges, board=(), dead=(), to_come=RIVER, contenders=BOTH_PLAYERS, by_hand=True)
    tally = np.zeros(job.shape, object)
    for multiple, piece in within_64_bits(job, _HEAVIEST_DEAL):
        tally += multiple * by_table(piece)
    results = {}
    for name, combos in CLASSES.items():
        lost, won, tied = tally[combos].sum(axis=0)
        results[name] = _HalfPots(taken=2 * won + tied, played=2 * (lost + won + tied))
    return results


def widest_range(villain: str, equity: Fraction, ranking: int | str = 1) -> Fraction:
    """The largest top share of all hands that, taken together, has at least some equity.

    Args:
        villain: The opposing range.
        equity: The equity to reach.
        ranking: The order of hands: by equity against 1 random hand, or against 3.

    >>> widest_range("10%", Fraction(2, 5)) * 1326
    Fraction(334, 1)
    """
    best_first = rankings.order(ranking_of(ranking))
    results = _against(villain, ranking)
    taken = played = combos = widest = 0
    for name in best_first:
        taken += results[name].taken
        played += results[name].played
        combos += len(CLASSES[name])
        if played and taken >= equity * played:
            widest = combos
    return Fraction(widest, COMBO_COUNT)


def share_reaching(villain: str, equity: Fraction, ranking: int | str = 1) -> Fraction:
    """The share of all hands whose classes each have at least some equity.

    Args:
        villain: The opposing range.
        equity: The equity to reach.
        ranking: The order of hands, if the opposing range is a percentage.
    """
    results = _against(villain, ranking)
    reaching = [name for name, result in results.items() if result.taken >= equity * result.played]
    return Fraction(sum(len(CLASSES[name]) for name in reaching), COMBO_COUNT)
