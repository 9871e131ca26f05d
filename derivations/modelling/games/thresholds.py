"""The equilibrium of a game of uniform hands, as formulas for the thresholds between its bands.

Once the bands are in order, every condition for an equilibrium is linear in the lengths of the stretches. Those
conditions are met at one point, and the ones that hold with nothing to spare are then solved in symbols.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from derivations.algebra.numeric import Point
from derivations.algebra.symbols import symbol
from derivations.modelling.games.band_order import likely_orders
from derivations.modelling.games.game import SEATS, GameTree, distinct_names
from derivations.modelling.games.quotients import Quotients
from derivations.modelling.games.regimes import Band, Indifference, Proposal, Regime
from derivations.modelling.games.uniform import LineOfPlay, Stretch, UniformGame, line_in_words
from exact.games.linear import LinearSystem
from exact.games.linear_program import LinearProgram, exact_plan
from exact.games.sequence_form import PLAYERS, Scalar


class _Threshold(NamedTuple):
    """A hand at which a player changes lines. `cut` of the stretches lie below it."""

    cut: int
    player: int
    below: LineOfPlay
    above: LineOfPlay


def threshold_proposal(game: GameTree, numbers: Quotients, point: Point) -> Proposal | None:
    """Thresholds that are an equilibrium at a point, and what they need in order to be one elsewhere."""
    at_point, in_symbols = UniformGame(game, partial(numbers.at, point)), UniformGame(game, numbers.of)
    for order in likely_orders(game, partial(numbers.at, point)):
        deciding = _deciding_margins(_margins(at_point, order), order)
        if deciding is not None:
            margins = _margins(in_symbols, order)
            lengths = _solved([margins[place] for place in deciding], len(order), numbers.one)
            needs = numbers.none_below_zero(_total(margin, lengths) for margin in margins)
            stretches = _without_empty_stretches(order, lengths)
            return Proposal(_regime(game, numbers, stretches, in_symbols.value(stretches)), needs)
    return None


def _margins(uniform: UniformGame, order: Sequence[Stretch]) -> list[list[Scalar]]:
    """All that must be at least 0, each as a multiple of every stretch's length.

    They are the lengths themselves, and by how much the line that is played beats each other at a stretch's ends.
    """
    margins: list[list[Scalar]] = [
        [int(one == other) for other in range(len(order))] for one in range(len(order))
    ]
    for place, stretch in enumerate(order):
        for player in PLAYERS:
            for cut in (place, place + 1):
                played = uniform.gains_at(player, stretch.lines[player], order, cut)
                for line in uniform.lines[player]:
                    gains = uniform.gains_at(player, line, order, cut)
                    margins.append([one - other for one, other in zip(played, gains, strict=True)])
    return margins


def _total(margin: Sequence[Scalar], lengths: Sequence[Scalar]) -> Scalar:
    return sum(times * length for times, length in zip(margin, lengths, strict=True) if times)


def _deciding_margins(margins: Sequence[Sequence[Fraction]], order: Sequence[Stretch]) -> list[int] | None:
    """The places of margins that are 0 in an equilibrium, and fix it. None if no equilibrium has this order."""
    lengths = _equilibrium_lengths(margins, order)
    if lengths is None:
        return None
    tight = [place for place, margin in enumerate(margins) if _total(margin, lengths) == 0]
    # A margin whose opposite is there too is an indifference. That is 0 not just here, so it goes first.
    indifferences = [place for place in tight if [-times for times in margins[place]] in margins]
    system: LinearSystem[int] = LinearSystem(Fraction(1))
    system.add(dict.fromkeys(range(len(order)), 1), 1)
    deciding = [place for place in indifferences + tight if system.add(dict(enumerate(margins[place])), 0)]
    return deciding if len(system) == len(order) else None


def _equilibrium_lengths(
    margins: Sequence[Sequence[Fraction]], order: Sequence[Stretch]
) -> list[Fraction] | None:
    """Lengths that sum to 1 and leave no margin below 0, or None if there are none."""
    # A program's weight 0 is the number 1, so the lengths are its weights from 1 on.
    rough_lengths = dict(enumerate((stretch.length for stretch in order), start=1))
    program = LinearProgram(
        weight_count=1 + len(order),
        unknown_count=1 + len(order),
        equalities=[{0: -1} | dict.fromkeys(rough_lengths, 1)],
        inequalities=[dict(enumerate(margin, start=1)) for margin in dict.fromkeys(map(tuple, margins))],
        # Where there is a choice, long stretches grow at the cost of short ones, which leaves fewer bands.
        objectives=[rough_lengths],
    )
    weights = exact_plan(program)
    return None if weights is None else weights[1:]


def _solved(zeros: Sequence[Sequence[Scalar]], stretches: int, one: Scalar) -> list[Scalar]:
    """The lengths that sum to 1 and make some margins 0."""
    system: LinearSystem[int] = LinearSystem(one)
    system.add(dict.fromkeys(range(stretches), 1), 1)
    for margin in zeros:
        system.add(dict(enumerate(margin)), 0)
    lengths = system.solution()
    return [lengths[place] for place in range(stretches)]


def _without_empty_stretches(order: Sequence[Stretch], lengths: Sequence[Scalar]) -> list[Stretch]:
    """The stretches with their lengths. Where one is empty, its neighbours may turn out to be one."""
    used = [Stretch(length, stretch.lines) for length, stretch in zip(lengths, order, strict=True) if length]
    return [
        Stretch(sum(stretch.length for stretch in alike), lines)
        for lines, alike in groupby(used, key=lambda stretch: stretch.lines)
    ]


def _regime(game: GameTree, numbers: Quotients, stretches: Sequence[Stretch], value: Scalar) -> Regime:
    found = [
        _Threshold(cut, player, below.lines[player], above.lines[player])
        for cut, (below, above) in enumerate(pairwise(stretches), start=1)
        for player in PLAYERS
        if below.lines[player] != above.lines[player]
    ]
    names = distinct_names(
        (SEATS[player], line_in_words(game, player, below), "to", line_in_words(game, player, above))
        for _, player, below, above in found
    )
    thresholds = dict(zip(names, found, strict=True))
    cuts = [0, *accumulate(stretch.length for stretch in stretches)]
    bands = [
        [
            *(
                Band(threshold.below, name)
                for name, threshold in thresholds.items()
                if threshold.player == player
            ),
            Band(stretches[-1].lines[player], None),
        ]
        for player in PLAYERS
    ]
    strategy = {name: numbers.formula(cuts[threshold.cut]) for name, threshold in thresholds.items()}
    equations = list(_equations(game, numbers, stretches, thresholds))
    return Regime((), numbers.formula(value), strategy, equations, {}, bands)


def _equations(
    game: GameTree, numbers: Quotients, stretches: Sequence[Stretch], thresholds: dict[str, _Threshold]
) -> Iterator[Indifference]:
    """The indifference at each threshold, written out in the thresholds' names."""
    cuts = {0: 0, len(stretches): 1}
    cuts |= {threshold.cut: symbol(name, least=0, most=1) for name, threshold in thresholds.items()}
    named = [Stretch(cuts[place + 1] - cuts[place], stretch.lines) for place, stretch in enumerate(stretches)]
    for name, (cut, player, below, above) in thresholds.items():
        uniform = UniformGame(game.as_seen_by(player), numbers.filled)
        choice = f"{line_in_words(game, player, below)} or {line_in_words(game, player, above)}"
        left, right = (uniform.worth_at(player, line, named, cut) for line in (below, above))
        yield Indifference(f"{SEATS[player]} with the hand {name}: {choice}", left, right)
