"""The push/fold equilibrium at one stack."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from exact.holdem.cards import CLASSES, COMBO_COUNT
from exact.holdem.pushfold import one_stack_page
from exact.holdem.pushfold.game import ByClass, PushFoldGame, game_at
from exact.holdem.pushfold.range_text import range_of
from exact.holdem.pushfold.solving import equilibrium_of
from exact.holdem.ranges import Range
from exact.numbers import Number, exact_text
from exact.page import Block, Shown


@dataclass(frozen=True, repr=False)
class PushFold(Shown):
    """The equilibrium of heads-up push/fold. Amounts are in big blinds, and classes go by names such as "K4o".

    Attributes:
        stack: The effective stack, with the blind and the ante.
        ante: What each player pays beside the blind.
        value: The small blind's net result for the hand, with the blind and the ante.
        push: How often each class pushes from the small blind.
        call: How often each class calls from the big blind.
        push_gain: What each class gains by pushing, over folding.
        call_gain: What each class gains by calling, over folding, once it faces a push.
    """

    stack: Fraction
    ante: Fraction
    value: Fraction
    push: ByClass
    call: ByClass
    push_gain: ByClass
    call_gain: ByClass

    @property
    def push_range(self) -> Range:
        """The hands that push, each weighted by how often it does."""
        return range_of(self.push)

    @property
    def call_range(self) -> Range:
        """The hands that call, each weighted by how often it does."""
        return range_of(self.call)

    @property
    def push_share(self) -> Fraction:
        """The share of all 1,326 combos that push."""
        return self.push_range.total_weight / COMBO_COUNT

    @property
    def call_share(self) -> Fraction:
        """The share of all 1,326 combos that would call."""
        return self.call_range.total_weight / COMBO_COUNT

    def to_json(self) -> dict[str, Any]:
        return {
            "stack": exact_text(self.stack),
            "ante": exact_text(self.ante),
            "value": exact_text(self.value),
            "push_share": exact_text(self.push_share),
            "call_share": exact_text(self.call_share),
            "push_range": self.push_range.text,
            "call_range": self.call_range.text,
            "push": _as_text(self.push),
            "call": _as_text(self.call),
            "push_gain": _as_text(self.push_gain),
            "call_gain": _as_text(self.call_gain),
        }

    def blocks(self) -> list[Block]:
        return [
            *one_stack_page.opening(PushFoldGame(self.stack, self.ante), self.value),
            *one_stack_page.player("The small blind pushes", self.push_range, self.push_gain),
            *one_stack_page.player("The big blind calls", self.call_range, self.call_gain),
            one_stack_page.LEGEND,
        ]


def _as_text(numbers: ByClass) -> dict[str, str]:
    return {hand: exact_text(numbers[hand]) for hand in CLASSES}


def pushfold(stack: Number, ante: Number = 0) -> PushFold:
    """The exact equilibrium when the small blind may only push or fold, proved by best responses.

    Args:
        stack: The shorter of the two stacks in big blinds, before the blinds of 1/2 and 1 and the ante are paid.
        ante: What each player pays beside the blind, in big blinds.

    >>> result = pushfold(10)
    >>> round(float(result.value), 4), result.push["K2o"] == 1, "Q2o" in result.call_range
    (-0.0454, True, False)
    """
    game = game_at(stack, ante)
    push, call = equilibrium_of(game)
    value = game.value(push, call)
    return PushFold(game.stack, game.ante, value, push, call, game.push_gains(call), game.call_gains(push))
