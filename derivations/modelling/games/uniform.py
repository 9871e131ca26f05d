"""Integrate a game of uniform hands, in which each player's strategy is a line of play for each band of hands.

A line is the options that a player would take with one hand, whatever the opponent does. The thresholds of both
players cut [0, 1] into stretches. Within a stretch, what a line is worth rises evenly with the hand, so its two ends
say all there is to say about it. Half a street has four stretches, and five cuts that are numbered from 0:

    hand     0      1/9                    5/9         7/9          1
    hero     | bet   |              check               |    bet    |
    villain  |            fold              |          call         |
    cut      0       1                      2           3           4
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, islice, pairwise
from typing import NamedTuple, TypeAlias

import sympy as sp

from derivations.modelling.games.game import GameTree, HigherHand
from exact.errors import LimitError
from exact.games.sequence_form import FIRST, PLAYERS, Decision, Scalar, opponent

MOST_LINES = 64

LineOfPlay: TypeAlias = tuple[int, ...]


class Stretch(NamedTuple):
    """Neighbouring hands with which neither player changes lines: how many they are, and each player's line."""

    length: Scalar
    lines: tuple[LineOfPlay, LineOfPlay]


class BestPlay(NamedTuple):
    """Neighbouring hands that have one best line: their share of all hands, the line, and what they gain in all."""

    share: Scalar
    line: LineOfPlay
    gain: Scalar


def lines_of_play(decisions: Sequence[Decision], taken: LineOfPlay = ()) -> Iterator[LineOfPlay]:
    """Every line that goes on from the options taken so far, with an option for each decision that it comes to."""
    for index, (parent, options) in enumerate(decisions):
        if parent == 0 or parent in taken:
            for option in options:
                yield from lines_of_play(decisions[index + 1 :], (*taken, option))
            return
    yield taken


def line_in_words(game: GameTree, player: int, line: LineOfPlay) -> str:
    """A line of play, such as `check/call`."""
    return "/".join(game.labels[player][option] for option in line)


class UniformGame:
    """What each line gains against each of the opponent's, with the better hand and with the worse.

    Attributes:
        lines: Each player's lines.
    """

    def __init__(self, game: GameTree, convert: Callable[[sp.Expr], Scalar]) -> None:
        self.lines = [
            list(islice(lines_of_play(game.decisions[player]), MOST_LINES + 1)) for player in PLAYERS
        ]
        if max(map(len, self.lines)) > MOST_LINES:
            raise LimitError(f"with uniform hands, a player may have {MOST_LINES} ways to play one hand")
        self._forms = {higher: game.form(convert, higher) for higher in HigherHand}

    def gain(self, player: int, own: LineOfPlay, theirs: LineOfPlay, *, is_ahead: bool) -> Scalar:
        """What one line gains against another. Villain's gain is taken as hero's loss."""
        higher = HigherHand.HEROS if is_ahead == (player == FIRST) else HigherHand.VILLAINS
        gains = self._forms[higher].gains[player]
        return sum(gains[mine].get(other, 0) for mine in (0, *own) for other in (0, *theirs))

    def gains_at(self, player: int, line: LineOfPlay, stretches: Sequence[Stretch], cut: int) -> list[Scalar]:
        """What a line gains against each stretch, for the hand that has `cut` of the stretches below it."""
        return [
            self.gain(player, line, stretch.lines[opponent(player)], is_ahead=place < cut)
            for place, stretch in enumerate(stretches)
        ]

    def worth_at(self, player: int, line: LineOfPlay, stretches: Sequence[Stretch], cut: int) -> Scalar:
        """A line's EV for the hand at a cut: its gain, integrated over the opponent's hands."""
        gains = self.gains_at(player, line, stretches, cut)
        return sum(stretch.length * gain for stretch, gain in zip(stretches, gains, strict=True))

    def ends(self, player: int, line: LineOfPlay, stretches: Sequence[Stretch], place: int) -> list[Scalar]:
        """A line's EV for the lowest hand of one stretch, and for the highest."""
        return [self.worth_at(player, line, stretches, cut) for cut in (place, place + 1)]

    def value(self, stretches: Sequence[Stretch]) -> Scalar:
        """Hero's EV, integrated over hero's hands."""
        return sum(
            stretch.length * sum(self.ends(FIRST, stretch.lines[FIRST], stretches, place)) / 2
            for place, stretch in enumerate(stretches)
        )

    def best_response(self, player: int, stretches: Sequence[Stretch]) -> Iterator[BestPlay]:
        """The best lines against stretches in fractions, from the worst hands up."""
        for place, stretch in enumerate(stretches):
            ends = {line: self.ends(player, line, stretches, place) for line in self.lines[player]}
            # The best line changes only where two lines cross. These are shares of the way along the stretch.
            crossings = {0, 1}
            for (low, high), (other_low, other_high) in combinations(ends.values(), 2):
                if (low - other_low) * (high - other_high) < 0:
                    crossings.add((low - other_low) / (low - other_low - high + other_high))
            for start, end in pairwise(sorted(crossings)):
                means = {line: low + (high - low) * (start + end) / 2 for line, (low, high) in ends.items()}
                best = max(means, key=means.__getitem__)
                if share := stretch.length * (end - start):
                    yield BestPlay(share, best, share * means[best])
