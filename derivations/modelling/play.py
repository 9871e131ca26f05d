"""The moves that a model is written in. A model never states a payoff: `accounting` works each one out."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

import sympy as sp

from derivations.algebra.symbols import as_exact
from exact.errors import InputError, quoted
from exact.numbers import Number

HERO = "hero"
Amount: TypeAlias = "sp.Expr | Number"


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


Move: TypeAlias = Stake | Bet | Fold | Rake | Win | Split | Showdown | Either


def dead(amount: Amount) -> Move:
    """This many chips are in the pot from earlier, and nobody has to match them."""
    return Stake(None, as_exact(amount))


def pays(player: str, amount: Amount) -> Move:
    """A stake that nobody matches: the price of a pot that already holds the bet, or one side of a wager.

    Args:
        player: Who pays. "hero" is the player whose EV is derived.
        amount: How many chips.
    """
    return Stake(_player(player), as_exact(amount))


def posted(player: str, amount: Amount) -> Move:
    """A blind, or a bet that was made before hero decides. It is sunk, so losing it costs nothing more.

    Args:
        player: Whose chips they are.
        amount: How many chips.
    """
    return Bet(_player(player), as_exact(amount), sunk=True)


def bets(player: str, amount: Amount, *, all_in: bool = False) -> Move:
    """A bet or a raise.

    Args:
        player: Who bets.
        amount: The chips that are added to what the player has already put in.
        all_in: Whether they are the player's last. Only then may a player reach a showdown for less.
    """
    return Bet(_player(player), as_exact(amount), all_in=all_in)


def calls(player: str) -> Move:
    """The player adds whatever matches the largest bet."""
    return Bet(_player(player), None)


def folds(player: str) -> Move:
    """The player gives up. If this is the last move and one player is left, that player wins."""
    return Fold(_player(player))


def raked(share: Amount, cap: "Amount | None" = None) -> Move:
    """The house takes a cut of the final pot.

    Args:
        share: The part of the pot that it takes, such as "5%".
        cap: The most that it takes, if there is a limit.
    """
    return Rake(as_exact(share), None if cap is None else as_exact(cap))


def wins(*order: str) -> Move:
    """The hand ends. Each pot goes to the first of these players who has a stake in it."""
    return Win(tuple(map(_player, flattened(order))))


def splits(**shares: Amount) -> Move:
    """The hand ends, and the named players take these shares of the pot."""
    return Split({player: as_exact(share) for player, share in shares.items()})


def showdown(equity: Amount) -> Move:
    """The hand ends, and hero takes the pot with the chance `equity`."""
    return Showdown(as_exact(equity))


def branch(label: str, chance: Amount, *moves: Move) -> Branch:
    """One way that things can go, for `either`.

    Args:
        label: What happens, in words, for the table of outcomes.
        chance: How likely it is.
        moves: What the players then do.
    """
    if not isinstance(label, str):
        raise InputError(f'a branch starts with its label, such as "villain folds", not {quoted(label)}')
    return Branch(label, as_exact(chance), flattened(moves))


def either(*branches: Branch) -> Move:
    """Exactly one of the branches happens. Their chances must be proved to sum to 1."""
    listed = flattened(branches)
    for item in listed:
        if not isinstance(item, Branch):
            raise InputError(
                f"either takes only branches, as in branch(label, chance, moves), not {quoted(item)}"
            )
    return Either(listed)


def flattened(items: Iterable[Any]) -> tuple[Any, ...]:
    """Some things, with each list among them replaced by its items."""
    flat: list[Any] = []
    for item in items:
        if isinstance(item, Iterable) and not isinstance(item, str):
            flat += flattened(item)
        else:
            flat.append(item)
    return tuple(flat)


def _player(name: str) -> str:
    if not isinstance(name, str) or not name.strip():
        raise InputError(f'expected the name of a player, such as "hero", not {quoted(name)}')
    return name
