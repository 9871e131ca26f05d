"""A model, as users hold it: one that can be derived, solved, proved things about, and shown."""

from dataclasses import dataclass
from typing import Any

import sympy as sp

from derivations.algebra.signs import Proof, prove
from derivations.algebra.symbols import SymbolOrName
from derivations.algebra.time_limits import deadline
from derivations.language.grammar import parse
from derivations.language.registry import Gives, calls_one_that_gives
from derivations.modelling.definition import ModelDefinition
from derivations.modelling.derivation import Derivation, derivation
from derivations.modelling.setting import Assumptions, as_text, refuse_unknown_names, scope_for
from exact.page import Block
from exact.page.shown import ShownWithFormulas


@dataclass(frozen=True, eq=False, repr=False)
class Model(ModelDefinition, ShownWithFormulas):
    """A situation in a game, stated so that its result can be derived. Nothing is derived until it is asked for.

    Args:
        name: A short name, such as "all-in-call".
        title: What the model is about, for the top of its page.
        symbols: Its symbols, made with `amount`, `chance` or `symbol`.
        assumptions: What it takes for granted, in sentences.
        play: The moves of `derivations.play`. They give the outcomes and the EV, or with decisions a game.
        requires: Comparisons that tie the symbols to one another, such as `short <= stack`.
        working: A function that writes further results on a `Working`. A model with no play derives its result there.
        result: The name of the main result.
        unit: What the EV is counted in.
        also: Other spellings of the results' names, each mapped to the name.
        full_game: The name of a model that leaves to the players what this one fixes. `equilibrium` solves that one.
    """

    def derive(self, **options: Any) -> Derivation:
        """The model's derivation. The options are those of `derivations.derive`, but for `among` and `maximise`."""
        return derivation(self, **options)

    def at(self, **values: Any) -> Derivation:
        """The derivation with values for some of the symbols, as in `model.at(pot=100, eq="35%")`."""
        return self.derive(at=values)

    def solve(self, symbol: SymbolOrName, **options: Any) -> Derivation:
        """Find the values of a symbol at which the result meets its target.

        Args:
            symbol: The symbol to solve for, or its name.
            options: `at`, `assume`, `target` and `show`, as for `derivations.derive`.
        """
        return self.derive(solve=symbol, **options)

    def prove(self, claim: "str | sp.Rel", assume: Assumptions = ()) -> Proof:
        """Decide where a claim about the model holds.

        Args:
            claim: An inequality such as "EV > 0", or a trend such as "increasing(EV, eq)".
            assume: Conditions that narrow the domain, such as "eq < 1/2".
        """
        with deadline():
            scope, node = scope_for(self, assume=assume), parse(as_text(claim))
            for part in node.parts:
                refuse_unknown_names(part, scope)
            if calls_one_that_gives(Gives.PROOF, node):
                proof: Proof = scope.result_of_call(node)
                return proof
            return prove(scope.comparisons(node), scope.conditions, scope.needs(*node.parts))

    def blocks(self) -> list[Block]:
        return self.derive().blocks()

    def _repr_latex_(self) -> str:
        return self.derive()._repr_latex_()
