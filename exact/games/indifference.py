"""Find a plan from its pattern: which options it takes, and between which the opponent is left indifferent.

The pattern can be read from a rough plan in floats, or at one value of a game's symbols. The same equations then
give the plan in fractions, or as formulas.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from exact.games.best_response import best_response
from exact.games.linear import LinearSystem
from exact.games.sequence_form import Plan, Scalar, SequenceForm, opponent

_LARGEST_DENOMINATOR = 10**9  # Of a weight that is taken over from a float.


class Tie(NamedTuple):
    """Two options of one decision that are worth the same."""

    chosen: int
    other: int


class Pattern(NamedTuple):
    """The shape of one player's plan.

    Attributes:
        player: Whose plan it is.
        played: The sequences that have some weight, each with the weight that it had in the example.
        replies: The opponent's best option at each decision.
        ties: The opponent's options that are as good as the best, with the surest and most telling first.
    """

    player: int
    played: Mapping[int, Scalar]
    replies: Sequence[int]
    ties: Sequence[Tie]


def pattern_of(form: SequenceForm, player: int, example: Plan, tolerance: float = 0) -> Pattern:
    """The pattern of a plan, in which a weight or a difference up to `tolerance` counts as 0."""
    played = {sequence: weight for sequence, weight in enumerate(example) if weight > tolerance}
    replies, worths = best_response(form, opponent(player), example)
    gaps = {
        Tie(best, option): worths[best] - worths[option]
        for decision, best in zip(form.decisions[opponent(player)], replies, strict=True)
        for option in decision.options
        if option != best
    }
    ties = sorted((tie for tie in gaps if gaps[tie] <= tolerance), key=gaps.__getitem__)
    return Pattern(player, played, replies, ties)


def plan_with(form: SequenceForm, pattern: Pattern, one: Scalar) -> tuple[list[Scalar], list[Tie]]:
    """The weights that have a pattern, and the ties that were needed to fix them. Nothing is proved about them.

    `one` is the number 1 of the kind that the weights are to be.
    """
    played = pattern.played
    system: LinearSystem[int] = LinearSystem(one)
    system.add({0: 1}, 1)
    for parent, options in form.decisions[pattern.player]:
        if parent in played:
            system.add({option: 1 for option in options if option in played} | {parent: -1}, 0)
    next_replies = defaultdict(list)
    for decision, reply in zip(form.decisions[opponent(pattern.player)], pattern.replies, strict=True):
        next_replies[decision.parent].append(reply)
    needed = []
    for tie in pattern.ties:
        if len(system) < len(played) and system.add(_difference(form, pattern, next_replies, tie), 0):
            needed.append(tie)
    # Where the ties leave a choice, the example makes it.
    for sequence, weight in played.items():
        if len(system) < len(played):
            fraction = Fraction(weight).limit_denominator(_LARGEST_DENOMINATOR)
            system.add({sequence: fraction.denominator}, fraction.numerator)
    weights = system.solution()
    return [weights.get(sequence, 0 * one) for sequence in form.sequences(pattern.player)], needed


def _difference(
    form: SequenceForm, pattern: Pattern, next_replies: Mapping[int, Sequence[int]], tie: Tie
) -> dict[int, Scalar]:
    """How much more one of the opponent's options is worth than another, as a multiple of each played weight."""
    coefficients: dict[int, Scalar] = defaultdict(int)
    waiting = [(tie.chosen, 1), (tie.other, -1)]
    while waiting:
        theirs, sign = waiting.pop()
        waiting += [(reply, sign) for reply in next_replies.get(theirs, ())]
        for sequence, gain in form.gains[opponent(pattern.player)][theirs].items():
            if sequence in pattern.played:
                coefficients[sequence] += sign * gain
    return coefficients
