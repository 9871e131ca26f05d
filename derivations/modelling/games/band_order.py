"""Propose the order of the bands in a game of uniform hands, by solving it with a deck of evenly spaced hands."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import partial
from itertools import groupby, islice, pairwise, product

import sympy as sp

from derivations.modelling.games.game import GameTree, HigherHand
from derivations.modelling.games.uniform import LineOfPlay, Stretch
from exact.games.sequence_form import FIRST, PLAYERS, SECOND, Decision, Plan, SequenceForm
from exact.games.solving import solve

_HANDS = range(60)
_MOST_ORDERS = 32


def likely_orders(game: GameTree, convert: Callable[[sp.Expr], Fraction]) -> Iterator[list[Stretch]]:
    """Stretches from the worst hands up, with rough lengths. From each to the next, one player changes lines."""
    plans = solve(_with_a_deck(game, convert)).plans
    by_hand = [
        (_usual_line(game, FIRST, plans[FIRST], hand), _usual_line(game, SECOND, plans[SECOND], hand))
        for hand in _HANDS
    ]
    rough = [Stretch(Fraction(len(list(alike)), len(_HANDS)), lines) for lines, alike in groupby(by_hand)]
    ways_on = [_ways_between(below, above) for below, above in pairwise(rough)]
    for ways in islice(product(*ways_on), _MOST_ORDERS):
        yield [rough[0], *(stretch for way in ways for stretch in way)]


def _ways_between(below: Stretch, above: Stretch) -> list[list[Stretch]]:
    """Where both players change lines at one hand of the deck, either may truly be the first to."""
    heros_first = above.lines[FIRST], below.lines[SECOND]
    villains_first = below.lines[FIRST], above.lines[SECOND]
    if above.lines in (heros_first, villains_first):
        return [[above]]
    return [[Stretch(0, heros_first), above], [Stretch(0, villains_first), above]]


def _numbered(game: GameTree, player: int, hand: int, sequence: int) -> int:
    """The number that one of the game's sequences has in the game with a deck, for one hand."""
    if sequence == 0:
        return 0
    return sequence + hand * len(game.labels[player])


def _with_a_deck(game: GameTree, convert: Callable[[sp.Expr], Fraction]) -> SequenceForm:
    """The game with evenly spaced hands. Its payoffs are a multiple of the true ones."""
    number = partial(_numbered, game)
    decisions: tuple[list[Decision], list[Decision]] = ([], [])
    for player, hand in product(PLAYERS, _HANDS):
        for parent, options in game.decisions[player]:
            numbered_options = tuple(number(player, hand, option) for option in options)
            decisions[player].append(Decision(number(player, hand, parent), numbered_options))
    ahead = game.form(convert, HigherHand.HEROS).payoffs
    behind = game.form(convert, HigherHand.VILLAINS).payoffs
    payoffs: dict[tuple[int, int], Fraction] = {}
    for sequences, heros, villains in product(ahead, _HANDS, _HANDS):
        if heros == villains:
            gain = (ahead[sequences] + behind[sequences]) / 2
        else:
            gain = ahead[sequences] if heros > villains else behind[sequences]
        pair = number(FIRST, heros, sequences[FIRST]), number(SECOND, villains, sequences[SECOND])
        payoffs[pair] = payoffs.get(pair, 0) + gain
    return SequenceForm(decisions, payoffs)


def _usual_line(game: GameTree, player: int, plan: Plan, hand: int) -> LineOfPlay:
    """The options that a plan takes most often with one hand of the deck."""
    line: list[int] = []
    for parent, options in game.decisions[player]:
        if parent == 0 or parent in line:
            line.append(max(options, key=lambda option: plan[_numbered(game, player, hand, option)]))
    return tuple(line)
