"""What solving a game finds, as data. `Equilibrium` adds the ways to show it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

import sympy as sp

from derivations.algebra.symbols import Variable
from derivations.modelling.answer import number
from derivations.modelling.definition import ModelDefinition
from derivations.modelling.games.borders import Region
from derivations.modelling.games.exploiting import Exploit
from derivations.modelling.games.game import GameTree
from derivations.modelling.games.regimes import Regime


@dataclass(frozen=True, eq=False, repr=False)
class GameFindings:
    """The equilibria of a game at some values.

    Attributes:
        model: The model.
        game: Its decisions and endings.
        values: The values that were given to its symbols.
        assumed: The assumptions, as they were written.
        cases: An equilibrium for each region, with its `when`, `value` and `strategy`. Regions may overlap.
        unproved: The regions in which none was proved, each as the conditions that describe it.
        exploits: What the best response does to each strategy that was stated.
    """

    model: ModelDefinition
    game: GameTree
    values: Mapping[Variable, sp.Expr]
    assumed: Sequence[str]
    cases: Sequence[Regime]
    unproved: Sequence[Region]
    exploits: Sequence[Exploit] = ()

    @property
    def value(self) -> Fraction | sp.Expr | None:
        """Hero's EV against giving up the pot, as an exact number. It is None until every symbol has a value."""
        is_fixed = all(x in self.values and not self.values[x].free_symbols for x in self.model.variables)
        return number(self.cases[0].value) if is_fixed and self.cases else None
