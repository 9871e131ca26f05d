"""The push/fold chart: the equilibrium at each stack of a grid, told hand by hand."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from exact import progress
from exact.errors import InputError, LimitError, quoted
from exact.holdem.cards import CLASSES
from exact.holdem.pushfold import chart_page
from exact.holdem.pushfold.chart_entry import ChartEntry
from exact.holdem.pushfold.game import PushFoldGame, game_at, in_big_blinds
from exact.holdem.pushfold.solving import equilibrium_of
from exact.numbers import Number, exact_text
from exact.page import Block, Shown

MOST_STACKS = 1000


@dataclass(frozen=True, repr=False)
class PushFoldChart(Shown):
    """The equilibria of heads-up push/fold over a grid of stacks. Amounts are in big blinds.

    Attributes:
        stacks: The stacks that were solved, from the shortest up.
        step: The distance from each to the next.
        ante: What each player pays beside the blind.
        values: The small blind's net result for the hand, at each stack.
        push: Where each class pushes from the small blind.
        call: Where each class calls from the big blind.
    """

    stacks: tuple[Fraction, ...]
    step: Fraction
    ante: Fraction
    values: Mapping[Fraction, Fraction]
    push: Mapping[str, ChartEntry]
    call: Mapping[str, ChartEntry]

    def to_json(self) -> dict[str, Any]:
        return {
            "stacks": [exact_text(stack) for stack in self.stacks],
            "step": exact_text(self.step),
            "ante": exact_text(self.ante),
            "values": {exact_text(stack): exact_text(value) for stack, value in self.values.items()},
            "push": {hand: entry.to_json() for hand, entry in self.push.items()},
            "call": {hand: entry.to_json() for hand, entry in self.call.items()},
        }

    def blocks(self) -> list[Block]:
        return [
            *chart_page.opening(self.stacks, self.step, self.ante),
            *chart_page.player("small blind", "pushes", self.push),
            *chart_page.player("big blind", "calls", self.call),
        ]


def pushfold_chart(up_to: Number = 20, step: Number = "0.1", ante: Number = 0) -> PushFoldChart:
    """For each hand, the stacks at which it pushes and calls in heads-up push/fold. Each stack is solved exactly.

    Args:
        up_to: The deepest stack, in big blinds.
        step: The stacks are the multiples of this that are more than the ante.
        ante: What each player pays beside the blind, in big blinds.

    >>> chart = pushfold_chart(up_to=8, step=1)
    >>> int(chart.push["63s"].largest), chart.push["63s"].has_gap
    (7, True)
    """
    deepest = game_at(up_to, ante)
    games = _games_up_to(deepest, step)
    solved = {}
    try:
        for number, game in enumerate(games, 1):
            progress.report(f"solving stack {number} of {len(games)}")
            solved[game.stack] = equilibrium_of(game)
    finally:
        progress.report("")

    values = {game.stack: game.value(*solved[game.stack]) for game in games}
    push = {hand: ChartEntry({stack: at.push[hand] for stack, at in solved.items()}) for hand in CLASSES}
    call = {hand: ChartEntry({stack: at.call[hand] for stack, at in solved.items()}) for hand in CLASSES}
    return PushFoldChart(tuple(solved), in_big_blinds(step, "step"), deepest.ante, values, push, call)


def _games_up_to(deepest: PushFoldGame, step: Number) -> list[PushFoldGame]:
    """The game at each multiple of the step that is more than the ante, and no deeper than this game."""
    size = in_big_blinds(step, "step")
    if size <= 0:
        raise InputError(f"the step must be above 0, not {quoted(step)}; give it in big blinds, as in 0.5")
    first, last = deepest.ante // size + 1, deepest.stack // size
    if first > last:
        raise InputError(f"a step of {quoted(step)} leaves the chart no stack; take a smaller one")
    if last - first + 1 > MOST_STACKS:
        raise LimitError(f"a chart may have {MOST_STACKS:,} stacks; take a larger step than {quoted(step)}")
    return [game_at(multiple * size, deepest.ante) for multiple in range(first, last + 1)]
