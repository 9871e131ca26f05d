"""The moves that a model is written in. A model never states a payoff: `accounting` works each one out."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeAlias

import sympy as sp

from derivations.algebra.symbols import exactly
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
    """With no amount, whatever matches the largest bet. `sunk` chips went in before hero's decision."""

    player: str
    amount: sp.Expr | None
    sunk: bool = False
    all_in: bool = False


@dataclass(frozen=True)
class Fold:
    player: str


@dataclass(frozen=True)
class Rake:
    share: sp.Expr
    cap: sp.Expr | None


@dataclass(frozen=True)
class Win:
    order: tuple[str, ...]


@dataclass(frozen=True)
class Split:
    shares: Mapping[str, sp.Expr]


@dataclass(frozen=True)
class Showdown:
    equity: sp.Expr


@dataclass(frozen=True)
class Branch:
    label: str
    chance: sp.Expr
    moves: tuple["Move", ...]


@dataclass(frozen=True)
class Either:
    branches: tuple[Branch, ...]


Move: TypeAlias = Stake | Bet | Fold | Rake | Win | Split | Showdown | Either


def dead(amount: Amount) -> Move:
    """Chips that are in the pot from earlier."""
    return Stake(None, exactly(amount))


def pays(player: str, amount: Amount) -> Move:
    """A stake that nobody matches: the price of a pot that already holds the bet, or one side of a wager."""
    return Stake(player, exactly(amount))


def posted(player: str, amount: Amount) -> Move:
    """A blind or a bet made before hero decides. It is sunk, so losing it costs nothing more."""
    return Bet(player, exactly(amount), sunk=True)


def bets(player: str, amount: Amount, *, all_in: bool = False) -> Move:
    """The player adds this much. Only a player who is `all_in` may reach a showdown for less than the rest."""
    return Bet(player, exactly(amount), all_in=all_in)


def calls(player: str) -> Move:
    """The player adds whatever matches the largest bet."""
    return Bet(player, None)


def folds(player: str) -> Move:
    return Fold(player)


def raked(share: Amount, cap: "Amount | None" = None) -> Move:
    """The house takes this share of the final pot, up to `cap`."""
    return Rake(exactly(share), None if cap is None else exactly(cap))


def wins(*order: str) -> Move:
    """The hand ends. Each pot goes to the first of these players who has a stake in it."""
    return Win(order)


def splits(**shares: Amount) -> Move:
    """The hand ends, and the named players take these shares of the pot."""
    return Split({player: exactly(share) for player, share in shares.items()})


def showdown(equity: Amount) -> Move:
    """The hand ends. Hero takes the pot with this chance."""
    return Showdown(exactly(equity))


def branch(label: str, chance: Amount, *moves: Move) -> Branch:
    """One way that things can go, for `either`."""
    return Branch(label, exactly(chance), moves)


def either(*branches: Branch) -> Move:
    """Exactly one of the branches happens. The engine proves that their chances sum to 1."""
    return Either(branches)
