"""The most that a player can win against a known plan. This is the proof of every equilibrium."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from exact.games.sequence_form import FIRST, SECOND, Plan, Scalar, SequenceForm, in_whole_numbers


class Response(NamedTuple):
    """A way to play against one plan, with no mixing.

    Attributes:
        choices: The option that is taken at each of the player's decisions.
        worths: What each sequence gains when the choices are followed from there on, weighed by the chance that
            the cards and the opponent lead there.
    """

    choices: Sequence[int]
    worths: Sequence[Scalar]

    @property
    def value(self) -> Scalar:
        """The player's EV over the whole game."""
        return self.worths[0]


def best_response(form: SequenceForm, player: int, opposing: Plan) -> Response:
    """The best way to play against a plan, found from the last decisions back. Of equal options it takes the first."""
    worths = form.gains_against(player, opposing)
    choices = []
    for parent, options in reversed(form.decisions[player]):
        best = max(options, key=worths.__getitem__)
        worths[parent] += worths[best]
        choices.append(best)
    return Response(choices[::-1], worths)


def response(form: SequenceForm, player: int, opposing: Plan, choices: Sequence[int]) -> Response:
    """What given choices gain against a plan. Nothing is compared, so the payoffs may be formulas."""
    worths = form.gains_against(player, opposing)
    for decision, choice in zip(reversed(form.decisions[player]), reversed(choices), strict=True):
        worths[decision.parent] += worths[choice]
    return Response(choices, worths)


def most_to_win(form: SequenceForm, player: int, opposing: Plan) -> Fraction:
    """The EV of a player's best response to a plan in fractions."""
    numerators, denominator = in_whole_numbers(opposing)
    return Fraction(best_response(form, player, numerators).value, denominator)


def proved_value(form: SequenceForm, first: Plan, second: Plan) -> Fraction | None:
    """The first player's EV, if two plans are an equilibrium. Their best responses are then worth opposite amounts."""
    if not form.is_plan(FIRST, first) or not form.is_plan(SECOND, second):
        return None
    value = most_to_win(form, FIRST, second)
    if value != -most_to_win(form, SECOND, first):
        return None
    return value
