"""The moves that a model is written in. A model never states a payoff, since each one follows from the moves."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Set
from itertools import permutations
from typing import Any, TypeAlias

import sympy as sp

from derivations.algebra.symbols import as_exact
from derivations.modelling.moves import (
    HERO,
    VILLAIN,
    BestHandWins,
    Bet,
    Decides,
    DependingOnHands,
    Either,
    Fold,
    PrivateDeal,
    Rake,
    Showdown,
    Split,
    Stake,
    UniformDeal,
    Win,
)
from derivations.modelling.moves import Branch as Branch
from derivations.modelling.moves import Move as Move
from derivations.modelling.moves import Option as Option
from exact.errors import InputError, LimitError, quoted
from exact.numbers import Number

Amount: TypeAlias = "sp.Expr | Number"
MOST_CARDS = 200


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


def deals(player: str, chances: Mapping[str, Amount]) -> Move:
    """A player is dealt a hand that the other does not see, whatever the other holds.

    Args:
        player: "hero" or "villain".
        chances: Each hand's name and its chance, as in `{"nuts": "1/4", "nothing": "3/4"}`.
    """
    if not isinstance(chances, Mapping):
        raise InputError(f'deals takes hands with chances, as in {{"nuts": 1}}, not {quoted(chances)}')
    ways = [({_player(player): _hand(hand)}, as_exact(chance)) for hand, chance in chances.items()]
    return PrivateDeal(tuple(ways))


def deals_cards(*deck: str | Iterable[str]) -> Move:
    """Hero and villain are each dealt one card of a deck, which may hold a card several times."""
    cards = [_hand(card) for card in flattened(deck)]
    if len(cards) < 2:
        raise InputError('deals_cards needs two cards or more, as in deals_cards("A", "K", "Q")')
    if len(cards) > MOST_CARDS:
        raise LimitError(f"a deck may have {MOST_CARDS} cards, and this one has {len(cards):,}")
    deals_in_all = len(cards) * (len(cards) - 1)
    ways = [
        ({HERO: heros, VILLAIN: villains}, sp.Rational(count, deals_in_all))
        for (heros, villains), count in Counter(permutations(cards, 2)).items()
    ]
    return PrivateDeal(tuple(ways))


def deals_uniform() -> Move:
    """Hero and villain are each dealt a number that is uniform on [0, 1]. The higher is the better hand."""
    return UniformDeal()


def option(label: str, *moves: Move) -> Option:
    """One thing that a player may choose, for `decides`.

    Args:
        label: What both players see the choice as, such as "bet".
        moves: What then happens.
    """
    if not isinstance(label, str) or not label.strip():
        raise InputError(f'an option starts with its label, such as "bet", not {quoted(label)}')
    return Option(label, flattened(moves))


def decides(player: str, *options: Option) -> Move:
    """The player takes one option, knowing only their own hand and the branches and options so far."""
    listed = flattened(options)
    if not listed or not all(isinstance(item, Option) for item in listed):
        raise InputError('decides takes a player and then options, as in decides("hero", option("check"), …)')
    if label := repeated(item.label for item in listed):
        raise InputError(f"{player} has two options called {quoted(label)}; give each its own label")
    return Decides(_player(player), listed)


def best_hand_wins(*best_first: str | Iterable[str]) -> Move:
    """The hand ends, and of the hands that were dealt, the one that is listed first wins. Equal hands split the pot.

    Hands from `deals_uniform` need no list.
    """
    lists = [item for item in best_first if not isinstance(item, str) and isinstance(item, Iterable)]
    if any(isinstance(item, Set) for item in lists) or (lists and len(best_first) > 1):
        raise InputError(
            "best_hand_wins takes hands in order, or one list of them; for ties, use depending_on_hands"
        )
    hands = tuple(map(_hand, flattened(best_first)))
    if hand := repeated(hands):
        raise InputError(f"best_hand_wins lists {quoted(hand)} twice; list each hand once")
    return BestHandWins(hands)


def depending_on_hands(moves_for: Callable[[str, str], Any]) -> Move:
    """The moves that a function gives for hero's hand and villain's, such as a showdown with that match-up's equity."""
    if not callable(moves_for):
        raise InputError(f"depending_on_hands takes a function of the two hands, not {quoted(moves_for)}")
    return DependingOnHands(moves_for)


def flattened(items: Iterable[Any]) -> tuple[Any, ...]:
    """Some things, with each list among them replaced by its items."""
    flat: list[Any] = []
    for item in items:
        if isinstance(item, Iterable) and not isinstance(item, str):
            flat += flattened(item)
        else:
            flat.append(item)
    return tuple(flat)


def repeated(labels: Iterable[str]) -> str | None:
    """The first of some labels that occurs more than once, if any does."""
    return next((label for label, count in Counter(labels).items() if count > 1), None)


def _hand(name: object) -> str:
    if not isinstance(name, str) or not name.strip():
        raise InputError(f'a hand is named by text, such as "A" or "10", not by {quoted(name)}')
    return name


def _player(name: str) -> str:
    if not isinstance(name, str) or not name.strip():
        raise InputError(f'expected the name of a player, such as "hero", not {quoted(name)}')
    return name
