"""Find the equilibrium of a push/fold game, and prove it.

Most hands are clear pushes, calls or folds. So a rough guess is kept for those, and the general solver gets a small
game of the hands that are in doubt. Any hand that could then do better joins them, until there is none. That last
check covers all 169 classes of both players, in fractions, and is the proof.
"""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from exact.games.sequence_form import Decision, SequenceForm
from exact.games.solving import solve
from exact.holdem.pushfold.game import ByClass, PushFoldGame
from exact.holdem.pushfold.guessing import rough_chances

_NO_MOVE = 0  # The solver's number for the empty sequence of moves.
_NEARLY_NEVER = 0.01  # A rough chance this near to 0 or to 1 is taken for a clear decision.


class PushAndCall(NamedTuple):
    """How often each class pushes from the small blind, and how often it calls from the big blind."""

    push: ByClass
    call: ByClass


def equilibrium_of(game: PushFoldGame) -> PushAndCall:
    """Two strategies, each a best response to the other."""
    rough_push, rough_call = rough_chances(game)
    plays = PushAndCall(_rounded(rough_push), _rounded(rough_call))
    pushers, callers = _in_doubt(rough_push), _in_doubt(rough_call)
    while True:
        if pushers or callers:
            plays = _solved_among(game, plays, pushers, callers)
        wrong_pushers = _misplayed(plays.push, game.push_totals(plays.call))
        wrong_callers = _misplayed(plays.call, game.call_totals(plays.push))
        if not wrong_pushers and not wrong_callers:
            return plays
        # The solver plays its own hands perfectly, so each round adds new ones and the search ends.
        assert set(pushers).isdisjoint(wrong_pushers) and set(callers).isdisjoint(wrong_callers)
        pushers += wrong_pushers
        callers += wrong_callers


def _rounded(rough: Mapping[str, float]) -> ByClass:
    return {hand: Fraction(round(chance)) for hand, chance in rough.items()}


def _in_doubt(rough: Mapping[str, float]) -> list[str]:
    return [hand for hand, chance in rough.items() if _NEARLY_NEVER < chance < 1 - _NEARLY_NEVER]


def _misplayed(strategy: ByClass, gains: ByClass) -> list[str]:
    """The classes that sometimes fold although playing gains, or sometimes play although it loses."""
    return [
        hand
        for hand, chance in strategy.items()
        if (gains[hand] > 0 and chance < 1) or (gains[hand] < 0 and chance > 0)
    ]


def _solved_among(
    game: PushFoldGame, plays: PushAndCall, pushers: Sequence[str], callers: Sequence[str]
) -> PushAndCall:
    """The equilibrium of the game in which only these classes may change their play."""
    push = {**plays.push, **dict.fromkeys(pushers, Fraction(0))}
    call = {**plays.call, **dict.fromkeys(callers, Fraction(0))}
    push_totals, call_totals = game.push_totals(call), game.call_totals(push)
    push_moves, call_moves = _all_in_moves(pushers), _all_in_moves(callers)

    # Payoffs are counted from the case in which all these classes fold, so a fold needs none.
    payoffs = {(move, _NO_MOVE): push_totals[hand] for hand, move in push_moves.items()}
    payoffs |= {(_NO_MOVE, move): -call_totals[hand] for hand, move in call_moves.items()}
    for pusher, push_move in push_moves.items():
        for caller, call_move in call_moves.items():
            payoffs[push_move, call_move] = game.called_total(pusher, caller)

    form = SequenceForm(decisions=(_decisions(push_moves), _decisions(call_moves)), payoffs=payoffs)
    push_plan, call_plan = solve(form).plans
    push |= {hand: Fraction(push_plan[move]) for hand, move in push_moves.items()}
    call |= {hand: Fraction(call_plan[move]) for hand, move in call_moves.items()}
    return PushAndCall(push, call)


def _all_in_moves(hands: Sequence[str]) -> dict[str, int]:
    """The solver's number for going all in with each class. The next number is for folding it."""
    return {hand: 2 * place + 1 for place, hand in enumerate(hands)}


def _decisions(all_in_moves: dict[str, int]) -> tuple[Decision, ...]:
    return tuple(Decision(parent=_NO_MOVE, options=(move, move + 1)) for move in all_in_moves.values())
