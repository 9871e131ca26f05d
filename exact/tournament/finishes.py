"""The Malmuth-Harville model: each place goes to a remaining player with a chance in proportion to chips.

The chance of the next place depends on who has finished above it, but not on their order. So the count runs over
sets of players, and not over orders of finishing. A set is a tuple of seats in rising order. (Integers with a bit
for each player make poor keys, as Python gives the same hash to bits that are 61 places apart.)

Chances are whole multiples of 1/scale, and every division rounds down. So no value is too high, and none is further
from the truth than their sum is from the prize pool. A scale that all the divisors divide makes them exact.
"""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import combinations
from math import lcm
from typing import NamedTuple

# Values that are not exact are right to this many decimal places.
PROVED_PLACES = 30

_EXACT_BITS = 14_000  # About 4,200 digits, which Python still reads and prints.
_BOUNDED_BITS = 256

_Leaders = tuple[int, ...]  # The seats of the players who fill the places above some place.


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
    players = range(len(stacks))
    chips = {player: int(stack * unit) for player, stack in enumerate(stacks) if stack}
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
    chance_per_chip: dict[_Leaders, int] = {}  # That a set leads, and that one chip of the others comes next.
    for prize, chips_left in zip(prizes, chips_left_by_place, strict=True):
        chance_per_chip = {
            leaders: (_chance_of_leading(leaders, chips, chance_per_chip) if leaders else scale) // left
            for leaders, left in chips_left.items()
        }
        for player, chance in _chances_of_place(chips, chance_per_chip).items():
            values[player] += prize * Fraction(chance, scale)
    return values


def _chance_of_leading(
    leaders: _Leaders, chips: Mapping[int, int], chance_per_chip: Mapping[_Leaders, int]
) -> int:
    """The chance that some players fill the top places, summed over which of them comes last."""
    # `combinations` leaves out the last seat first.
    all_but_one = combinations(leaders, len(leaders) - 1)
    return sum(
        chance_per_chip[others] * chips[last]
        for others, last in zip(all_but_one, reversed(leaders), strict=True)
    )


def _chances_of_place(chips: Mapping[int, int], chance_per_chip: Mapping[_Leaders, int]) -> dict[int, int]:
    """Each player's chance of the next place. It can follow any set of leaders that the player is not in."""
    chance_per_own_chip = dict.fromkeys(chips, sum(chance_per_chip.values()))
    for leaders, chance in chance_per_chip.items():
        for player in leaders:
            chance_per_own_chip[player] -= chance
    return {player: chance_per_own_chip[player] * stack for player, stack in chips.items()}


def _chips_left(chips: Mapping[int, int], places: int) -> list[dict[_Leaders, int]]:
    """For each place, and each set of players who can finish above it, the chips that the others hold."""
    by_place: list[dict[_Leaders, int]] = [{(): sum(chips.values())}]
    for places_above in range(1, places):
        before = by_place[-1]
        by_place.append(
            {
                leaders: before[leaders[:-1]] - chips[leaders[-1]]
                for leaders in combinations(chips, places_above)
            }
        )
    return by_place


def _exact_scale(chips_left_by_place: Sequence[Mapping[_Leaders, int]]) -> int | None:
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
