"""The Malmuth-Harville model: each place goes to a remaining player with a chance in proportion to chips.

The chance of the next place depends on who has finished above it, but not on their order. So the count runs over
sets of players, and not over orders of finishing. A set is an integer with one bit for each player.

Chances are whole multiples of 1/scale, and every division rounds down. So no value is too high, and none is further
from the truth than their sum is from the prize pool. A scale that all the divisors divide makes them exact.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import lcm
from typing import NamedTuple

# Values that are not exact are right to this many decimal places.
PROVED_PLACES = 30

_EXACT_BITS = 14_000  # About 4,200 digits, which Python still reads and prints.
_BOUNDED_BITS = 256
_NOBODY = 0


class Valuation(NamedTuple):
    """What each stack is worth in prizes.

    Attributes:
        values: Each player's expected prize.
        error: The most by which any of them is too low. It is 0 if they are exact.
    """

    values: tuple[Fraction, ...]
    error: Fraction


def value_stacks(stacks: Sequence[Fraction], prizes: Sequence[Fraction]) -> Valuation:
    """Each player's expected prize. Players with no chips share the lowest places.

    Args:
        stacks: Each player's chips. At least one player has some.
        prizes: The prize for each place, from first place down.

    >>> value_stacks([Fraction(3), Fraction(1)], [Fraction(10), Fraction(2)]).values
    (Fraction(8, 1), Fraction(4, 1))
    """
    unit = lcm(*(stack.denominator for stack in stacks))
    players = [1 << seat for seat in range(len(stacks))]
    chips = {player: int(stack * unit) for player, stack in zip(players, stacks, strict=True) if stack}
    contested, lowest_prizes = prizes[: len(chips)], prizes[len(chips) :]

    values = _expected_prizes(chips, contested)
    error = sum(contested, Fraction(0)) - sum(values.values())
    busted = [player for player in players if player not in chips]
    for player in busted:
        values[player] = sum(lowest_prizes, Fraction(0)) / len(busted)
    return Valuation(tuple(values[player] for player in players), error)


def _expected_prizes(chips: Mapping[int, int], prizes: Sequence[Fraction]) -> dict[int, Fraction]:
    """The expected prize of each player who has chips, rounded down."""
    chips_left_by_place = _chips_left(chips, len(prizes))
    scale = _exact_scale(chips_left_by_place)
    if scale is None:
        scale = 1 << (_BOUNDED_BITS + sum(chips.values()).bit_length())

    values = dict.fromkeys(chips, Fraction(0))
    leaders_chance = {_NOBODY: scale}  # The chance that a set of players fills the places above this one.
    for prize, chips_left in zip(prizes, chips_left_by_place, strict=True):
        next_leaders_chance: dict[int, int] = defaultdict(int)
        place_chance = dict.fromkeys(chips, 0)
        for leaders, chance in leaders_chance.items():
            chance_per_chip = chance // chips_left[leaders]
            for player, stack in chips.items():
                if not leaders & player:
                    comes_next = chance_per_chip * stack
                    next_leaders_chance[leaders | player] += comes_next
                    place_chance[player] += comes_next
        for player, chance in place_chance.items():
            values[player] += prize * Fraction(chance, scale)
        leaders_chance = next_leaders_chance
    return values


def _chips_left(chips: Mapping[int, int], places: int) -> list[dict[int, int]]:
    """For each place, and each set of players who can finish above it, the chips that the others hold."""
    by_place = [{_NOBODY: sum(chips.values())}]
    while len(by_place) < places:
        next_place = {}
        for leaders, chips_left in by_place[-1].items():
            for player, stack in chips.items():
                # Adding only players from later seats makes each set once.
                if player > leaders:
                    next_place[leaders | player] = chips_left - stack
        by_place.append(next_place)
    return by_place


def _exact_scale(chips_left_by_place: Sequence[Mapping[int, int]]) -> int | None:
    """A scale at which no division leaves a remainder, or None if it would be too long."""
    scale = 1
    for chips_left in chips_left_by_place:
        common_multiple = 1
        for divisor in set(chips_left.values()):
            common_multiple = lcm(common_multiple, divisor)
            if (scale * common_multiple).bit_length() > _EXACT_BITS:
                return None
        scale *= common_multiple
    return scale
