"""A game's value and strategies as the named results of its model, for claims, tables and plots."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

import sympy as sp

from derivations.algebra.cases import by_cases
from derivations.algebra.conditions import Condition
from derivations.algebra.piecewise import NO_VALUE
from derivations.modelling.games.covering import Cover, cover
from derivations.modelling.games.game import GameTree
from derivations.modelling.working import Line
from exact.errors import InputError
from exact.games.sequence_form import PLAYERS

VALUE = "EV"


class GameResults(Mapping[str, Line]):
    """The lines of a game. It is solved in symbols only when one is read, since a large game needs numbers."""

    def __init__(self, game: GameTree, given: Sequence[Condition]) -> None:
        self._game, self._given = game, given

    @cached_property
    def cover(self) -> Cover:
        """The game, solved on its whole domain."""
        return cover(self._game, {}, self._given)

    @cached_property
    def _meanings(self) -> dict[str, str]:
        game, meanings = self._game, {VALUE: "hero's, at equilibrium"}
        if game.has_uniform_hands:
            return meanings | {
                name: "a threshold" for regime in self.cover.regimes for name in regime.strategy
            }
        for player in PLAYERS:
            for spot, decision in game.spots_of(player):
                for option, label in zip(decision.options, spot.options, strict=True):
                    meanings[game.names[player][option]] = f"how often {spot} chooses {label}"
        return meanings

    def __iter__(self) -> Iterator[str]:
        return iter(self._meanings)

    def __len__(self) -> int:
        return len(self._meanings)

    def __contains__(self, name: object) -> bool:
        return name in self._meanings

    def __getitem__(self, name: str) -> Line:
        meaning = self._meanings[name]
        if not self.cover.regimes:
            raise InputError(
                "no equilibrium of this game was proved in symbols; use `equilibrium` with numbers"
            )
        if name == VALUE:
            return Line(name, self._value(), meaning)
        formulas = [regime.strategy.get(name) for regime in self.cover.regimes]
        return Line(name, self._joined(formulas), meaning, on_request=True, in_percent=True)

    def _value(self) -> sp.Expr:
        """The value. Regimes agree on it where they overlap, so its commonest formula can stand for all the rest."""
        regimes = self.cover.regimes
        if self.cover.unproved:
            return self._joined([regime.value for regime in regimes])
        values = [regime.value for regime in reversed(regimes)]
        usual = max(values, key=values.count)
        return by_cases(
            [*((regime.when, regime.value) for regime in regimes if regime.value != usual), ((), usual)]
        )

    def _joined(self, formulas: Sequence[sp.Expr | None]) -> sp.Expr:
        """One formula, from one for each regime."""
        regions = [regime.when for regime in self.cover.regimes]
        if not self.cover.unproved:
            regions[-1] = ()  # It is proved to be all that is left.
        known = [NO_VALUE if formula is None else formula for formula in formulas]
        if all(formula == NO_VALUE for formula in known):
            return NO_VALUE
        return by_cases(list(zip(regions, known, strict=True)))
