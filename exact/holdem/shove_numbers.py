"""The Sklansky-Chubukov number of one class: the deepest stack at which a face-up shove beats a fold.

The small blind shows its hand and moves all in, and the big blind calls only when that pays. Amounts are in small
blinds. A hand's margin against another is the number of boards that it wins, less the number that it loses.
"""

from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate

import numpy as np

from exact.holdem import heads_up
from exact.holdem.cards import CLASSES, COMBO_MASKS, listed

_SMALL_BLIND, _BIG_BLIND = 1, 2


@dataclass(frozen=True)
class Shove:
    """The Sklansky-Chubukov number of a class, and who calls at that stack.

    Attributes:
        hand: The class, such as "A5s".
        number: The stack in small blinds after posting one, or None if no stack is too deep.
        calls: How many of the 1,225 opposing combos call.
        equity: The hand's equity against them.
        calling_range: Their names, against one combo of the class.
    """

    hand: str
    number: Fraction | None
    calls: int
    equity: Fraction
    calling_range: tuple[str, ...]


def shove_of(name: str) -> Shove:
    """The number of a class such as "A5s"."""
    hand, wins = CLASSES[name][-1], heads_up.wins()
    opposing = np.flatnonzero((np.array(COMBO_MASKS) & COMBO_MASKS[hand]) == 0)
    margins = wins[hand, opposing].astype(np.int64) - wins[opposing, hand]
    strongest_first = np.argsort(margins, kind="stable")
    margin_against_best = [0, *accumulate(margins[strongest_first].tolist())]  # Indexed by how many call.

    stacks = {
        calls: _break_even_stack(calls, margin)
        for calls, margin in enumerate(margin_against_best)
        if margin < 0
    }
    number: Fraction | None
    if stacks:
        # The big blind calls with the range that makes the shove fail soonest: the widest, if several do.
        number = min(stacks.values())
        calls = max(calls for calls, stack in stacks.items() if stack == number)
    else:
        number = None
        calls = int(np.count_nonzero(margins == margins.min()))

    equity = (1 + Fraction(margin_against_best[calls], calls * heads_up.BOARDS)) / 2
    callers = opposing[strongest_first[:calls]].tolist()
    return Shove(name, number, calls, equity, tuple(listed(callers, among=opposing.tolist())))


def _break_even_stack(calls: int, margin: int) -> Fraction:
    """The stack at which a shove is worth a fold, if `calls` combos call with a total `margin` below 0.

    Compared with folding, a shove gains both blinds from each combo that folds. From each that calls it gains
    its own blind, and (stack + small blind) * margin / boards.
    """
    folds = heads_up.OPPOSING_COMBOS - calls
    blinds_gained = folds * (_SMALL_BLIND + _BIG_BLIND) + calls * _SMALL_BLIND
    return Fraction(blinds_gained * heads_up.BOARDS, -margin) - _SMALL_BLIND
