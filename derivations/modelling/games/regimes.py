"""What is found for one region of a game's symbols: how each player plays there, and what that is worth."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import sympy as sp

from derivations.algebra.conditions import Condition, all_at
from derivations.algebra.numeric import substituted


class Indifference(NamedTuple):
    """An equation that fixes a strategy: in one spot, two ways to play must be worth the same.

    Attributes:
        reason: Who is indifferent, and between what.
        left, right: What the two ways are worth, in the names of the opponent's frequencies or thresholds.
    """

    reason: str
    left: sp.Expr
    right: sp.Expr


class Band(NamedTuple):
    """The uniform hands that a player plays in one way.

    Attributes:
        options: The options that are taken with them, by number.
        top: The name of the threshold at which they end, or None for those that reach to 1.
    """

    options: tuple[int, ...]
    top: str | None


@dataclass(frozen=True)
class Regime:
    """An equilibrium that keeps one shape throughout a region.

    Attributes:
        when: What the symbols satisfy in the region. It is empty for the whole domain.
        value: Hero's EV, against giving up the pot.
        strategy: Each frequency or threshold, by name. It is None at a decision that the player never comes to.
        indifferences: The equations that the strategy solves.
        costs: What each option that is never taken would cost, by the name of its frequency. Spots that
            the cards or the opponent never lead to are left out.
        bands: For uniform hands, each player's bands from the worst hands up.
    """

    when: tuple[Condition, ...]
    value: sp.Expr
    strategy: Mapping[str, sp.Expr | None]
    indifferences: Sequence[Indifference]
    costs: Mapping[str, sp.Expr]
    bands: Sequence[Sequence[Band]] = ()

    def at(self, values: Mapping[sp.Symbol, sp.Expr]) -> "Regime":
        """The same with values for some symbols. Raises Undefined where a formula has none, which is outside it."""

        def filled(formula: sp.Expr) -> sp.Expr:
            return substituted(formula, values)

        return replace(
            self,
            when=tuple(all_at(self.when, values)),
            value=filled(self.value),
            strategy={name: None if part is None else filled(part) for name, part in self.strategy.items()},
            indifferences=[Indifference(why, filled(a), filled(b)) for why, a, b in self.indifferences],
            costs={name: filled(cost) for name, cost in self.costs.items()},
        )


class Proposal(NamedTuple):
    """A regime whose region has yet to be found, and all that must hold for it to be an equilibrium."""

    regime: Regime
    needs: Sequence[Condition]
