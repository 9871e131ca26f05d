"""Main and side pots, when everyone is all in."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from exact.errors import InputError
from exact.numbers import Number, amounts


@dataclass(frozen=True)
class Pot:
    """A main or side pot, and the players who can win it, as places from 0 in the list of ranges."""

    size: Fraction
    players: tuple[int, ...]


@dataclass(frozen=True)
class Stakes:
    """The money in an all-in.

    Attributes:
        stacks: What each player puts in now.
        pots: The main pot, then the side pots.
        uncalled: What each player gets back because nobody matched it.
    """

    stacks: tuple[Fraction, ...]
    pots: tuple[Pot, ...]
    uncalled: tuple[Fraction, ...]


def stakes(
    players: int,
    stacks: str | Iterable[Number] | None,
    pot: Number | None,
    posted: str | Iterable[Number] | None,
) -> Stakes | None:
    """The pots when every player is all in, or None if no money is given.

    Args:
        players: How many players there are.
        stacks: What each has left to bet.
        pot: Dead money, which joins the main pot.
        posted: What each has put in already, beside the stack.

    >>> [(str(pot.size), pot.players) for pot in stakes(3, "10,10,5", 1, None).pots]
    [('16', (0, 1, 2)), ('10', (0, 1))]
    """
    if stacks is None and pot is None and posted is None:
        return None
    behind = one_each(stacks, "stacks", players)
    already_in = one_each(posted, "posted", players)
    (dead_money,) = amounts([pot or 0], "pot")
    totals = [stack + chips for stack, chips in zip(behind, already_in, strict=True)]
    most_called = sorted(totals)[-2]  # Nobody can call more than the second largest total.
    called = [min(total, most_called) for total in totals]
    uncalled = tuple(total - chips for total, chips in zip(totals, called, strict=True))
    return Stakes(behind, _pots(called, dead_money), uncalled)


def _pots(bets: Sequence[Fraction], dead_money: Fraction) -> tuple[Pot, ...]:
    """A pot for each size of bet, from the smallest, among the players who bet at least that much."""
    pots = []
    level_below = Fraction(0)
    for level in sorted(set(bets)):
        players = tuple(player for player, bet in enumerate(bets) if bet >= level)
        size = dead_money + (level - level_below) * len(players)
        if size:
            pots.append(Pot(size, players))
        dead_money, level_below = Fraction(0), level
    return tuple(pots)


def one_each(given: str | Iterable[Number] | None, what: str, players: int) -> tuple[Fraction, ...]:
    """An amount for each player, or zeros if none is given. A message calls them `what`."""
    values = amounts([0] * players if given is None else given, what)
    if len(values) != players:
        raise InputError(
            f"{what} has {len(values)} amounts for {players} players; give one each, as in 10,10,5"
        )
    return values
