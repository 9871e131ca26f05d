"""The equilibrium of a game with named hands, as formulas that are found from one point.

The game is solved in fractions at the point. That shows which options are mixed, and the same indifference equations
are then solved in symbols. The formulas are an equilibrium wherever they are frequencies and no option beats them.
"""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import partial

import sympy as sp

from derivations.algebra.conditions import Condition
from derivations.algebra.numeric import Point
from derivations.algebra.symbols import symbol
from derivations.modelling.games.game import GameTree
from derivations.modelling.games.quotients import Quotients
from derivations.modelling.games.regimes import Indifference, Proposal, Regime
from exact.games.best_response import Response, response
from exact.games.indifference import Pattern, pattern_of, plan_with
from exact.games.sequence_form import FIRST, PLAYERS, Plan, Scalar, SequenceForm, opponent
from exact.games.solving import solve

MOST_EQUATIONS_WRITTEN = 20  # For one player. More would fill pages, and take longer to write than to solve.


def mixed_proposal(game: GameTree, numbers: Quotients, point: Point) -> Proposal:
    """The formulas that are an equilibrium at a point, and what they need in order to be one elsewhere."""
    at_point = game.form(partial(numbers.at, point))
    form = game.form(numbers.of) if numbers.symbols else at_point
    patterns = [_pattern(at_point, player, plan) for player, plan in enumerate(solve(at_point).plans)]
    plans = [plan_with(form, pattern, numbers.one)[0] for pattern in patterns]
    replies = [
        response(form, player, plans[opponent(player)], patterns[opponent(player)].replies)
        for player in PLAYERS
    ]
    strategy: dict[str, sp.Expr | None] = {}
    costs: dict[str, sp.Expr] = {}
    needs: list[Condition] = []
    for player in PLAYERS:
        frequencies = form.frequencies(player, plans[player])
        losses = _losses(form, player, replies[player])
        needs += _conditions_for_a_best_response(numbers, frequencies, losses)
        arising = _options_that_arise(game, numbers, player, plans[opponent(player)])
        for option, name in game.names[player].items():
            strategy[name] = numbers.formula(frequencies[option]) if option in frequencies else None
            if strategy[name] == 0 and option in arising:
                costs[name] = numbers.formula(losses[option])
    equations = [line for pattern in patterns for line in _equations(game, numbers, pattern)]
    return Proposal(Regime((), numbers.formula(replies[FIRST].value), strategy, equations, costs), needs)


def _conditions_for_a_best_response(
    numbers: Quotients, frequencies: Mapping[int, Scalar], losses: Mapping[int, Scalar]
) -> list[Condition]:
    """This is the proof: no frequency is below 0, no option beats the chosen one, and none that is taken loses."""
    conditions = numbers.none_below_zero([*frequencies.values(), *losses.values()])
    for option, frequency in frequencies.items():
        if frequency and losses[option]:  # It loses nothing at this point, but would elsewhere.
            conditions.append(Condition(sp.numer(numbers.formula(losses[option])), "="))
    return conditions


def _options_that_arise(game: GameTree, numbers: Quotients, player: int, opposing: Plan) -> set[int]:
    """A player's options in the spots that the cards and the opponent's plan can lead to."""
    arising = {
        ending.sequences[player]
        for ending in game.endings
        if opposing[ending.sequences[opponent(player)]] and numbers.of(ending.chance)
    }
    for parent, options in reversed(game.decisions[player]):
        if arising.intersection(options):
            arising.add(parent)
    return arising


def _pattern(at_point: SequenceForm, player: int, plan: Plan) -> Pattern:
    """A plan's pattern, with only the ties that fix it. Others may be an accident of the point."""
    pattern = pattern_of(at_point, player, plan)
    _, needed = plan_with(at_point, pattern, Fraction(1))
    return pattern._replace(ties=needed)


def _losses(form: SequenceForm, player: int, best: Response) -> dict[int, Scalar]:
    """How much less each option is worth than the one that a response chooses in its place."""
    return {
        option: best.worths[choice] - best.worths[option]
        for decision, choice in zip(form.decisions[player], best.choices, strict=True)
        for option in decision.options
    }


def _equations(game: GameTree, numbers: Quotients, pattern: Pattern) -> Iterator[Indifference]:
    """The ties that fix a player's plan, written out in the names of that player's frequencies."""
    if not pattern.ties or len(pattern.ties) > MOST_EQUATIONS_WRITTEN:
        return
    other = opponent(pattern.player)
    form = game.as_seen_by(other).form(numbers.filled)
    unknown_plan = form.plan(pattern.player, _as_unknowns(game, pattern))
    worths = response(form, other, unknown_plan, pattern.replies).worths
    for spot, decision in game.spots_of(other):
        for first, second in (sorted(tie) for tie in pattern.ties if tie.chosen in decision.options):
            reason = f"{spot}: {game.labels[other][first]} or {game.labels[other][second]}"
            yield Indifference(reason, sp.Add(worths[first]), sp.Add(worths[second]))


def _as_unknowns(game: GameTree, pattern: Pattern) -> Mapping[int, sp.Expr]:
    """A symbol for the frequency of each option that is played. The last at each decision has what is left."""
    frequencies: dict[int, sp.Expr] = {}
    for decision in game.decisions[pattern.player]:
        played: Sequence[int] = [option for option in decision.options if option in pattern.played]
        if played:
            named = {
                option: symbol(game.names[pattern.player][option], least=0, most=1) for option in played[:-1]
            }
            frequencies |= named | {played[-1]: 1 - sp.Add(*named.values())}
    return frequencies
