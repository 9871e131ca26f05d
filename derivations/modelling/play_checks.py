"""Refuse a play that would give a wrong EV without any chip going missing."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import sympy as sp

from derivations.algebra.conditions import Condition
from derivations.algebra.pretty import pretty
from derivations.algebra.prover import possible, proved
from derivations.modelling.moves import (
    HERO,
    BestHandWins,
    Bet,
    Decides,
    DependingOnHands,
    Either,
    Fold,
    Move,
    PrivateDeal,
    Rake,
    Showdown,
    Split,
    Stake,
    UniformDeal,
    Win,
    every_move,
    forks_of,
)
from exact.errors import InputError, nearest

_CALLED = {
    Stake: "dead or pays",
    Bet: "a bet or a call",
    Fold: "folds",
    Rake: "raked",
    Win: "wins",
    Split: "splits",
    Showdown: "showdown",
    Either: "either",
    Decides: "decides",
    PrivateDeal: "a deal",
    UniformDeal: "a deal",
    BestHandWins: "best_hand_wins",
    DependingOnHands: "depending_on_hands",
}


def refuse_faulty_play(moves: Sequence[Move]) -> None:
    """Refuse a move that could never count, and a player whose name is mistyped."""
    _refuse_idle_moves(moves)
    _refuse_mistyped_players(moves)


def _fault(cause: str) -> InputError:
    return InputError(f"the play fails: {cause}")


def _always_ends_the_hand(move: Move) -> bool:
    if isinstance(move, Either | Decides):
        return all(any(map(_always_ends_the_hand, fork.moves)) for fork in forks_of(move))
    return isinstance(move, Win | Split | Showdown | BestHandWins)


def _refuse_idle_moves(moves: Sequence[Move]) -> None:
    for move, following in pairwise(moves):
        if _always_ends_the_hand(move):
            idle, end = _CALLED.get(type(following), repr(following)), _CALLED[type(move)]
            raise _fault(f"{idle} comes after {end}, when the hand is over; put it earlier, or leave it out")
    for move in moves:
        for fork in forks_of(move):
            _refuse_idle_moves(fork.moves)


def _players_in(move: Move) -> Sequence[str]:
    if isinstance(move, Win):
        return move.order
    if isinstance(move, Split):
        return list(move.shares)
    if isinstance(move, Stake | Bet | Fold | Decides) and move.player:
        return [move.player]
    return []


def _refuse_mistyped_players(moves: Sequence[Move]) -> None:
    players = list(dict.fromkeys(player for move in every_move(moves) for player in _players_in(move)))
    first_spellings = {HERO: HERO}
    for player in players:
        first = first_spellings.setdefault(player.strip().casefold(), player)
        if player != first:
            raise _fault(f"'{player}' and '{first}' would be two players; write '{first}' for both")
    if HERO in players:
        return
    # Hero may go unnamed in a play that ends in a showdown, where the equity is hero's.
    has_showdown = any(isinstance(move, Showdown) for move in every_move(moves))
    if nearest(HERO, players) or (len(players) > 1 and not has_showdown):
        listed = ", ".join(f"'{player}'" for player in players)
        raise _fault(f"it names {listed}, but never '{HERO}', whose EV is to be derived")


def needs_of_play(moves: Sequence[Move], given: Sequence[Condition]) -> list[Condition]:
    """What the symbols must satisfy, beyond `given`, for every rake and every split of a pot to be a true share."""
    needs = []
    for move in every_move(moves):
        for what, condition in _bounds_in(move):
            if not possible(condition, *given):
                raise _fault(_out_of_bounds(what, condition))
            if not proved(condition, given):
                needs.append(condition)
    return list(dict.fromkeys(needs))


def _bounds_in(move: Move) -> Iterator[tuple[str, Condition]]:
    """The bounds that a move's numbers must keep to, each with a name for the number."""
    if isinstance(move, Rake):
        yield "the share in raked", Condition(move.share, ">=")
        yield "the share in raked", Condition(move.share, "<=", sp.S.One)
        if move.cap is not None:
            yield "the cap in raked", Condition(move.cap, ">=")
    elif isinstance(move, Split):
        for player, share in move.shares.items():
            yield f"the share of {player} in splits", Condition(share, ">=")


def _out_of_bounds(what: str, bound: Condition) -> str:
    value = pretty(bound.left)
    if bound.relation == ">=":
        return f"{what} is {value}, which is below 0"
    hint = f'; for a percentage write "{value}%"' if bound.left.is_Rational and bound.left <= 100 else ""
    return f"{what} is {value}, which is more than the whole pot{hint}"
