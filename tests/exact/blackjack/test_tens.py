"""The chance of a ten in the hole, against listing what the cards seen can have been."""

from fractions import Fraction as F
from itertools import product
from math import comb, prod

import pytest

import exact
from derivations import derive


# The groups are one deck without the dealer's ace: tens, aces, low cards and neutral cards.
@pytest.mark.parametrize(
    ("system", "groups", "tags"),
    [("hi-lo", (16, 3, 20, 12), (-1, -1, 1, 0)), ("hi-opt i", (16, 3, 16, 16), (-1, 0, 1, 0))],
)
def test_the_chance_of_a_ten_given_a_count(system, groups, tags):
    """Twelve cards that count +3 are seen, and then the dealer's ace. That leaves 39 cards."""
    ways = tens_left = 0
    for drawn in product(range(13), repeat=4):
        if sum(drawn) == 12 and sum(cards * tag for cards, tag in zip(drawn, tags, strict=True)) == 3:
            tens_drawn, *_ = drawn
            weight = prod(map(comb, groups, drawn))
            ways += weight
            tens_left += weight * (16 - tens_drawn)
    expected = F(tens_left, 39 * ways)

    _, ace_tag, _, _ = tags
    count = 3 + ace_tag
    assert exact.ten_chance(decks=1, seen=13, count=count, system=system) == expected
    insurance = derive("insurance", at=f'bet=1, tens=ten_chance(1, 13, {count}, "{system}")')
    assert insurance.value == 3 * expected - 1
