"""A game of two players in sequence form, in which every payoff is linear in each player's plan.

A sequence is all that one player has chosen so far, and is known by its number. Sequence 0 is the empty one, and
each option of each decision ends a sequence of its own. A plan gives each sequence a weight: the chance that the
player makes all its choices, if the cards and the opponent allow.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import lcm
from typing import Any, NamedTuple, TypeAlias

# A player is an index into each pair below.
FIRST, SECOND = 0, 1
PLAYERS = (FIRST, SECOND)

# Anything that adds, multiplies and divides: a fraction, a float that only proposes, or a quotient of polynomials.
Scalar: TypeAlias = Any
Plan: TypeAlias = Sequence[Scalar]


def opponent(player: int) -> int:
    """The other player."""
    return 1 - player


def in_whole_numbers(fractions: Collection[Fraction]) -> tuple[list[int], int]:
    """Some fractions as numerators over one denominator. Sums of those are many times as fast."""
    denominator = lcm(*{fraction.denominator for fraction in fractions})
    return [part.numerator * (denominator // part.denominator) for part in fractions], denominator


class Decision(NamedTuple):
    """A point at which a player chooses. Spots that the player cannot tell apart are one decision.

    Attributes:
        parent: The player's own sequence that leads here.
        options: The sequence that each option ends.
    """

    parent: int
    options: tuple[int, ...]


@dataclass(frozen=True)
class SequenceForm:
    """A game in which one player's gain is the other's loss.

    Attributes:
        decisions: Each player's decisions. Every one comes after those that lead to it.
        payoffs: For a sequence of each player, the first player's gain in the endings that just those lead to,
            weighed by the chance of the cards.
    """

    decisions: tuple[Sequence[Decision], Sequence[Decision]]
    payoffs: Mapping[tuple[int, int], Scalar]

    def sequences(self, player: int) -> range:
        """The numbers of a player's sequences."""
        return range(1 + sum(len(decision.options) for decision in self.decisions[player]))

    @cached_property
    def gains(self) -> tuple[list[dict[int, Scalar]], list[dict[int, Scalar]]]:
        """The payoffs as each player sees them: by player, then by own sequence, then by the opponent's."""
        firsts: list[dict[int, Scalar]] = [{} for _ in self.sequences(FIRST)]
        seconds: list[dict[int, Scalar]] = [{} for _ in self.sequences(SECOND)]
        for (first, second), payoff in self.payoffs.items():
            if payoff:
                firsts[first][second] = payoff
                seconds[second][first] = -payoff
        return firsts, seconds

    def gains_against(self, player: int, opposing: Plan) -> list[Scalar]:
        """What each of a player's sequences gains against a plan, in the endings that need no further choice."""
        return [
            sum(gain * opposing[theirs] for theirs, gain in row.items() if opposing[theirs])
            for row in self.gains[player]
        ]

    def plan(self, player: int, frequencies: Mapping[int, Scalar]) -> list[Scalar]:
        """The plan of a player who takes each option so often, once at its decision. Those left out are never taken."""
        weights: list[Scalar] = [0 for _ in self.sequences(player)]
        weights[0] = 1
        for parent, options in self.decisions[player]:
            for option in options:
                weights[option] = weights[parent] * frequencies.get(option, 0)
        return weights

    def frequencies(self, player: int, plan: Plan) -> dict[int, Scalar]:
        """How often a plan takes each option, at the decisions that the plan comes to."""
        return {
            option: plan[option] / plan[parent]
            for parent, options in self.decisions[player]
            for option in options
            if plan[parent]
        }

    def random_plan(self, player: int) -> list[Scalar]:
        """The plan of a player who takes every option equally often."""
        decisions = self.decisions[player]
        return self.plan(
            player, {option: Fraction(1, len(options)) for _, options in decisions for option in options}
        )

    def is_plan(self, player: int, weights: Plan) -> bool:
        """Are the weights a plan? At each decision the options must share the weight that leads there."""
        if weights[0] != 1 or any(weight < 0 for weight in weights):
            return False
        return all(
            weights[parent] == sum(weights[option] for option in options)
            for parent, options in self.decisions[player]
        )
