"""The moves of a play, as data. The functions of `play` make them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from types import FunctionType
from typing import Any, TypeAlias

import sympy as sp

from exact.errors import quoted

HERO = "hero"
VILLAIN = "villain"


@dataclass(frozen=True)
class Stake:
    """Chips that nobody has to match. With no player, they were in the pot already."""

    player: str | None
    amount: sp.Expr


@dataclass(frozen=True)
class Bet:
    """Chips that the other players have to match.

    Attributes:
        player: Who puts them in.
        amount: How many are added. None stands for whatever matches the largest bet.
        sunk: Whether they went in before hero's decision.
        all_in: Whether they are the player's last.
    """

    player: str
    amount: sp.Expr | None
    sunk: bool = False
    all_in: bool = False


@dataclass(frozen=True)
class Fold:
    """A player gives up the hand."""

    player: str


@dataclass(frozen=True)
class Rake:
    """The house's share of the final pot, and the most that it takes."""

    share: sp.Expr
    cap: sp.Expr | None


@dataclass(frozen=True)
class Win:
    """The end of a hand, with the players listed from the best hand down."""

    order: tuple[str, ...]


@dataclass(frozen=True)
class Split:
    """The end of a hand, with each player's share of the pot."""

    shares: Mapping[str, sp.Expr]


@dataclass(frozen=True)
class Showdown:
    """The end of a hand, with the chance that hero takes the pot."""

    equity: sp.Expr


@dataclass(frozen=True)
class Branch:
    """One way that a hand can go on, and its chance."""

    label: str
    chance: sp.Expr
    moves: tuple["Move", ...]


@dataclass(frozen=True)
class Either:
    """A fork in the hand, at which exactly one branch is taken."""

    branches: tuple[Branch, ...]


@dataclass(frozen=True)
class Option:
    """One thing that a player may choose to do."""

    label: str
    moves: tuple["Move", ...]


@dataclass(frozen=True)
class Decides:
    """A player takes one option, knowing only their own hand and what has happened in the open."""

    player: str
    options: tuple[Option, ...]


@dataclass(frozen=True)
class PrivateDeal:
    """Hands that only their holders see. Each way to deal is a hand for some of the players, and its chance."""

    ways: tuple[tuple[Mapping[str, str], sp.Expr], ...]


@dataclass(frozen=True)
class UniformDeal:
    """Each player is dealt a number from 0 to 1, with none likelier than another."""


@dataclass(frozen=True)
class BestHandWins:
    """The end of a hand, at which the hands that were dealt are compared."""

    best_first: tuple[str, ...]


@dataclass(frozen=True)
class DependingOnHands:
    """The moves that a function gives for hero's hand and villain's."""

    moves_for: Callable[[str, str], Any]


GameMove: TypeAlias = Decides | PrivateDeal | UniformDeal | BestHandWins | DependingOnHands
Move: TypeAlias = Stake | Bet | Fold | Rake | Win | Split | Showdown | Either | GameMove


def forks_of(move: Move) -> Sequence[Branch | Option]:
    """The branches or the options of a move, if it has any."""
    if isinstance(move, Either):
        return move.branches
    if isinstance(move, Decides):
        return move.options
    return ()


def every_move(moves: Sequence[Move]) -> Iterator[Move]:
    """The moves, and those inside each branch and option."""
    for move in moves:
        yield move
        for fork in forks_of(move):
            yield from every_move(fork.moves)


def no_move(given: object) -> str:
    """Why something that was listed in a play cannot stand there."""
    if isinstance(given, FunctionType):
        return f"{given.__name__} is no move until it is called, as in {given.__name__}(…)"
    return f"{quoted(given)} is no move"
