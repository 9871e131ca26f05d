"""Write a strategy as a range, in the short form that players use: 22+, A2s+, K9o-K5o, 43s:2/3."""

from itertools import groupby

from exact.holdem.cards import CLASSES, RANKS_DOWNWARD, class_name
from exact.holdem.pushfold.game import ByClass
from exact.holdem.ranges import Range, hand_range
from exact.numbers import exact_text

# The classes that one item can span, each from the best down: the pairs, and the kickers of each top card.
_LADDERS = [[class_name(rank, rank, suited=False) for rank in RANKS_DOWNWARD]] + [
    [class_name(high, low, suited) for low in reversed(range(high))]
    for high in RANKS_DOWNWARD
    for suited in (True, False)
]


def range_of(strategy: ByClass) -> Range:
    """The range in which each class has the weight that a strategy gives it. Mixed classes end its text."""
    if all(chance == 1 for chance in strategy.values()):
        return hand_range("random")
    items = [item for ladder in _LADDERS for item in _always_played(ladder, strategy)]
    items += [f"{hand}:{exact_text(chance)}" for hand, chance in strategy.items() if 0 < chance < 1]
    weights = {combo: chance for hand, chance in strategy.items() if chance for combo in CLASSES[hand]}
    return Range(", ".join(items), weights)


def _always_played(ladder: list[str], strategy: ByClass) -> list[str]:
    """An item for each unbroken run of a ladder's classes that never fold."""
    runs = [list(run) for is_played, run in groupby(ladder, lambda hand: strategy[hand] == 1) if is_played]
    items = []
    for run in runs:
        if len(run) == 1:
            items.append(run[0])
        elif run[0] == ladder[0]:
            items.append(f"{run[-1]}+")
        else:
            items.append(f"{run[0]}-{run[-1]}")
    return items
