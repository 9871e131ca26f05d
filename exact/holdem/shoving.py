"""Sklansky-Chubukov numbers: the deepest stack at which a face-up shove from the small blind beats a fold."""

from dataclasses import dataclass
from fractions import Fraction
from math import inf
from typing import Any

from exact.holdem import shoving_page
from exact.holdem.cards import CLASS_OF, CLASSES
from exact.holdem.ranges import hand_range
from exact.holdem.shove_numbers import Shove, shove_of
from exact.numbers import exact_text
from exact.page import Block, Shown


@dataclass(frozen=True, repr=False)
class Shoves(Shown):
    """The Sklansky-Chubukov numbers of some starting hands.

    Attributes:
        hands: The number of each class.
        notes: How the ranges that named the classes were read, where that may surprise.
    """

    hands: tuple[Shove, ...]
    notes: tuple[str, ...] = ()

    def to_json(self) -> dict[str, Any]:
        hands = [
            {
                "hand": each.hand,
                "number": "oo" if each.number is None else exact_text(each.number),
                "calls": each.calls,
                "equity": exact_text(each.equity),
                "calling_range": ",".join(each.calling_range),
            }
            for each in self.hands
        ]
        return {"hands": hands, "notes": list(self.notes)}

    def blocks(self) -> list[Block]:
        return shoving_page.blocks(self.hands, self.notes)


def shove(*hands: str) -> Shoves:
    """The Sklansky-Chubukov numbers of some starting hands, with the range that calls each.

    A hand's number is the deepest stack at which the small blind does as well to show it and move all in as to fold.

    Args:
        hands: Hands or ranges, whose classes are taken in order. With none, all 169 are given, best first.

    >>> round(float(shove("32o").hands[0].number), 6)
    1.825374
    """
    if not hands:
        return Shoves(tuple(sorted(map(shove_of, CLASSES), key=_deepest_stack, reverse=True)))
    ranges = [hand_range(text) for text in hands]
    names = dict.fromkeys(CLASS_OF[combo] for each in ranges for combo in each.weights)
    notes = dict.fromkeys(note for each in ranges for note in each.notes)
    return Shoves(tuple(map(shove_of, names)), tuple(notes))


def _deepest_stack(hand: Shove) -> Fraction | float:
    return inf if hand.number is None else hand.number
