"""Find where a game's frequencies are the same in every equilibrium. Only there can a claim about them be wrong."""

from collections.abc import Collection, Iterator
from functools import partial

import sympy as sp

from derivations.algebra.numeric import Point, value_at
from derivations.algebra.rationals import fraction, sympy_number
from derivations.algebra.symbols import symbols_in
from derivations.modelling.games.game import GameTree
from derivations.modelling.games.points import point_in
from derivations.modelling.games.quotients import Quotients
from derivations.modelling.games.regimes import Regime
from derivations.modelling.games.results import VALUE
from derivations.modelling.scope import Scope
from exact.games.sequence_form import PLAYERS
from exact.games.solving import is_the_only_frequency


def strategy_names(names: Collection[str], scope: Scope) -> set[str]:
    """Those of some names that stand for a frequency or a threshold of the scope's game."""
    if scope.model is None or not scope.model.is_game:
        return set()
    return {
        name for name in map(scope.canonical, names) if name != VALUE and name in scope.model.game_results
    }


def settings_with_one_answer(names: Collection[str], scope: Scope) -> Iterator[Scope]:
    """The scope with values for its symbols, at a point of each regime where the named results can be nothing else."""
    model = scope.model
    assert model is not None and model.game is not None
    values = {x: scope.filled(x) for x in model.variables}
    for regime in model.game_results.cover.regimes:
        region = tuple(map(scope.filled_condition, regime.when))
        point = point_in(region, scope.conditions, symbols_in(*values.values()))
        if point is None:
            continue
        numbers = {x: value_at(value, point) for x, value in values.items()}
        if all(number.is_Rational for number in numbers.values()):
            game_point = {x: fraction(number) for x, number in numbers.items()}
            if all(_has_one_answer(model.game, regime, name, game_point) for name in names):
                yield scope.with_values({x.name: sympy_number(value) for x, value in point.items()})


def _has_one_answer(game: GameTree, regime: Regime, name: str, point: Point) -> bool:
    share = regime.strategy.get(name)
    if share is None:
        return False
    if game.has_uniform_hands:
        # The thresholds are fixed, for this order of the bands, if their equations leave no freedom.
        gaps = sp.Matrix([left - right for _, left, right in regime.indifferences])
        thresholds = [x for x in symbols_in(*gaps) if x.name in regime.strategy]
        slopes = gaps.jacobian(thresholds).applyfunc(lambda slope: value_at(sp.expand(slope), point))
        return bool(slopes.rank() == len(regime.strategy))
    form = game.form(partial(Quotients(game, {}).at, point))
    player, option = next(
        (p, option) for p in PLAYERS for option, own in game.names[p].items() if own == name
    )
    return is_the_only_frequency(form, player, option, fraction(value_at(share, point)))
