"""The chips of a hand in progress: who has put in what, the pots that they make, and who takes them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cmp_to_key
from typing import NamedTuple

import sympy as sp

from derivations.algebra.conditions import Condition
from derivations.algebra.operations import least
from derivations.algebra.pretty import pretty
from derivations.algebra.prover import proved
from derivations.modelling.moves import HERO, Rake, Split, Win
from exact.errors import InputError


class SymbolicPot(NamedTuple):
    """The main pot or a side pot, and the players who can win it."""

    size: sp.Expr
    contenders: list[str]


@dataclass(frozen=True)
class HandSoFar:
    """The state of a hand, part of the way down one branch of a play.

    Attributes:
        given: What the model requires of its symbols.
        path: The labels of the branches that lead here.
        chance: How likely it is that the hand comes here.
        unmatched: The chips in the pot that nobody has to match.
        bets: Each player's bets, added up.
        spent: What each player has put in since the play began. Sunk chips are left out.
    """

    given: Sequence[Condition] = ()
    path: tuple[str, ...] = ()
    chance: sp.Expr = sp.S.One
    unmatched: sp.Expr = sp.S.Zero
    bets: Mapping[str, sp.Expr] = field(default_factory=lambda: {HERO: sp.S.Zero})
    spent: Mapping[str, sp.Expr] = field(default_factory=dict)
    folded: frozenset[str] = frozenset()
    all_in: frozenset[str] = frozenset()
    rake: Rake | None = None

    @property
    def live(self) -> list[str]:
        """The players who have not folded."""
        return [player for player in self.bets if player not in self.folded]

    @property
    def chips(self) -> sp.Expr:
        """All that has been put in."""
        return self.unmatched + sp.Add(*self.bets.values())

    def seating(self, *players: str) -> "HandSoFar":
        """The hand with these players in it. One who is new has bet nothing yet."""
        newcomers = {player: sp.S.Zero for player in players if player not in self.bets}
        return replace(self, bets={**self.bets, **newcomers})

    def fault(self, cause: str) -> InputError:
        """The error for a play that goes wrong at this point."""
        where = f" where {', '.join(self.path)}" if self.path else ""
        return InputError(f"the play fails{where}: {cause}")

    def ascending(self, amounts: Iterable[sp.Expr]) -> list[sp.Expr]:
        """The distinct amounts, in an order that is proved to hold on the whole domain."""

        def compare(a: sp.Expr, b: sp.Expr) -> int:
            if proved(Condition(a, "<=", b), self.given):
                return -1
            if proved(Condition(a, ">=", b), self.given):
                return 1
            raise self.fault(f"either of {pretty(a)} and {pretty(b)} can be larger; add one to `requires`")

        return sorted({sp.expand(amount) for amount in amounts}, key=cmp_to_key(compare))


def pots_of(hand: HandSoFar) -> list[SymbolicPot]:
    """The main pot, then a side pot for each higher level of bets. An uncalled bet is a pot for one player."""
    if len(hand.live) == 1:
        return [SymbolicPot(hand.chips, hand.live)]
    levels = hand.ascending(hand.bets[player] for player in hand.live)
    level_reached = {player: levels.index(sp.expand(hand.bets[player])) for player in hand.live}
    for player, reached in level_reached.items():
        if reached < len(levels) - 1 and player not in hand.all_in:
            raise hand.fault(f"{player} has not matched the bet of {pretty(levels[-1])}")
    pots = []
    chips_below = sp.S.Zero
    for index, level in enumerate(levels):
        from_live = [levels[min(index, reached)] for reached in level_reached.values()]
        from_folded = [hand.ascending([hand.bets[player], level])[0] for player in hand.folded]
        chips_up_to_level = hand.unmatched + sp.Add(*from_live, *from_folded)
        contenders = [player for player, reached in level_reached.items() if reached >= index]
        pots.append(SymbolicPot(chips_up_to_level - chips_below, contenders))
        chips_below = chips_up_to_level
    return pots


def rake_of(pots: Sequence[SymbolicPot], rake: Rake | None) -> sp.Expr:
    """What the house takes."""
    if rake is None:
        return sp.S.Zero
    uncapped = rake.share * sp.Add(*(pot.size for pot in pots))
    return uncapped if rake.cap is None else least(uncapped, rake.cap)


def shares_of(pot: SymbolicPot, end: Win | Split) -> dict[str, sp.Expr]:
    """Who takes what part of a pot. It is empty if the end of the hand names none of its contenders."""
    if len(pot.contenders) == 1:
        return {pot.contenders[0]: sp.S.One}
    if isinstance(end, Split):
        return {player: share for player, share in end.shares.items() if player in pot.contenders}
    for player in end.order:
        if player in pot.contenders:
            return {player: sp.S.One}
    return {}
