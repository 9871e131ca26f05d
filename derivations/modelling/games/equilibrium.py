"""Solve a model's game at given values, and give the result out as a page or as JSON."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

import sympy as sp

from derivations.algebra.conditions import Condition, joined
from derivations.algebra.pretty import for_programs, pretty
from derivations.algebra.rationals import fraction
from derivations.algebra.symbols import Variable
from derivations.algebra.time_limits import deadline
from derivations.language.tree import Node
from derivations.modelling.answer import number_for_json
from derivations.modelling.definition import ModelDefinition
from derivations.modelling.games.covering import MOST_SECONDS, Cover, cover, restricted
from derivations.modelling.games.equilibrium_page import equilibrium_page
from derivations.modelling.games.exploiting import exploits
from derivations.modelling.games.findings import GameFindings
from derivations.modelling.games.game import GameTree
from derivations.modelling.games.quotients import Quotients, is_quotient
from derivations.modelling.games.regimes import Regime
from derivations.modelling.games.results import VALUE
from derivations.modelling.scope import Scope
from derivations.modelling.setting import Assumptions, Values, as_texts, read_values, scope_for
from exact.errors import InputError, LimitError
from exact.numbers import exact_text
from exact.page import Block
from exact.page.shown import ShownWithFormulas


@dataclass(frozen=True, eq=False, repr=False)
class Equilibrium(GameFindings, ShownWithFormulas):
    """A game's proved equilibria, with a case for each region of its symbols."""

    def to_json(self) -> dict[str, Any]:
        found = {
            "model": self.model.name,
            "value": None if self.value is None else number_for_json(self.cases[0].value),
            "cases": [_case_json(case) for case in self.cases],
            "complete": not self.unproved,
            "unproved": [{"when": joined(region) or None} for region in self.unproved],
        }
        stated = {
            exploit.player: {
                "loss": exact_text(exploit.loss),
                "value": exact_text(exploit.value),
                "best_response": dict(exploit.best_response),
            }
            for exploit in self.exploits
        }
        return {**found, "exploitability": stated or None}

    def blocks(self) -> list[Block]:
        return equilibrium_page(self)


def _case_json(case: Regime) -> dict[str, Any]:
    return {
        "when": joined(case.when) or None,
        "value": for_programs(case.value),
        "strategy": {
            name: None if part is None else for_programs(part) for name, part in case.strategy.items()
        },
        "equations": [f"{pretty(left)} = {pretty(right)}" for _, left, right in case.indifferences],
    }


def solved_game(
    model: ModelDefinition, at: Values = (), assume: Assumptions = (), strategy: Values = ()
) -> Equilibrium:
    """The equilibrium of a model with decisions. `derivations.equilibrium` explains the parameters."""
    if model.working:  # It would have the game solved in all its symbols, which a large game cannot afford.
        model = replace(model, working=None, result=VALUE)
    game = model.game
    assert game is not None
    with deadline():
        scope = scope_for(model, at, assume)
        values = {x: scope.filled(x) for x in model.variables if scope.filled(x) != x}
        stated = _stated(strategy, scope)
        given = scope.conditions
    if stated and not all(x in values and values[x].is_Rational for x in model.variables):
        names = ", ".join(x.name for x in model.variables if x not in values or not values[x].is_Rational)
        raise InputError(f"a strategy is tested in fractions; give {names} such a value with --at")
    found = _cover_at(model, game, values, given)
    if not found.regimes and not game.has_uniform_hands:
        advice = "give its symbols values" if len(values) < len(model.variables) else "use a smaller game"
        raise LimitError(f"no equilibrium was proved within {MOST_SECONDS} s; {advice}")
    equilibrium = Equilibrium(model, game, values, tuple(as_texts(assume)), found.regimes, found.unproved)
    if not stated:
        return equilibrium
    if not found.regimes:
        raise InputError(
            "no equilibrium was proved at these values, so there is none to hold a strategy against"
        )
    return replace(
        equilibrium, exploits=list(exploits(game, Quotients(game, values), found.regimes[0], stated))
    )


def _cover_at(
    model: ModelDefinition, game: GameTree, values: Mapping[Variable, sp.Expr], given: tuple[Condition, ...]
) -> Cover:
    if given == model.conditions and not values:
        return model.game_results.cover
    if not all(map(is_quotient, values.values())):
        return restricted(model.game_results.cover, values, given)
    if game.has_uniform_hands:
        # A band may be too thin to find at these values, though its formula holds there.
        found = restricted(model.game_results.cover, values, given)
        if not found.unproved:
            return found
    return cover(game, values, given)


def _stated(strategy: Values, scope: Scope) -> dict[str, Fraction]:
    """The frequencies or thresholds that a user states, under the model's own names for them."""
    stated: dict[str, Fraction] = {}
    for name, written in read_values(strategy):
        value = scope.evaluate(written) if isinstance(written, Node) else written
        if not value.is_Rational:
            raise InputError(
                f"a strategy is tested in fractions, and {name.name} = {pretty(value)} is not one"
            )
        if stated.setdefault(scope.canonical(name.name), fraction(value)) != fraction(value):
            raise InputError(f"{name.name} is given two values")
    return stated
