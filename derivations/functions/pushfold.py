"""The functions about the equilibrium of heads-up push/fold. Stacks and antes are in big blinds.

The modules of `exact.holdem` are imported where they are used, since most claims never need NumPy.
"""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from typing import TYPE_CHECKING

import exact
from derivations.functions.declaring import counting_function
from derivations.language.registry import Gives
from exact.errors import InputError, quoted
from exact.numbers import Number

if TYPE_CHECKING:
    from exact.holdem.hand_lists import HandList
    from exact.holdem.pushfold.one_stack import PushFold


@counting_function("pushfold_value(10, ante=1/8)")
def pushfold_value(stack: Number, ante: Number = 0) -> Fraction:
    """The small blind's net result for a hand of heads-up push/fold, in big blinds."""
    return _solved(stack, ante).value


@counting_function('push_chance("43s", 10)')
def push_chance(hand: str, stack: Number, ante: Number = 0) -> Fraction:
    """How often a hand or a range pushes in heads-up push/fold. For `"random"` that is the share of all hands."""
    return _mean_over(hand, _solved(stack, ante).push)


@counting_function('call_chance("random", 10)')
def call_chance(hand: str, stack: Number, ante: Number = 0) -> Fraction:
    """The share of a hand's or a range's combos that would call that push."""
    return _mean_over(hand, _solved(stack, ante).call)


@counting_function('push_gain("K2o", 10)')
def push_gain(hand: str, stack: Number, ante: Number = 0) -> Fraction:
    """The big blinds that one hand gains by that push, over folding."""
    return _solved(stack, ante).push_gain[_class_of(hand)]


@counting_function('call_gain("K2o", 10)')
def call_gain(hand: str, stack: Number, ante: Number = 0) -> Fraction:
    """The big blinds that one hand gains by calling that push, over folding."""
    return _solved(stack, ante).call_gain[_class_of(hand)]


@counting_function("hands_pushing(10)", gives=Gives.HANDS)
def hands_pushing(stack: Number, ante: Number = 0, among: str = "", without: str = "") -> "HandList":
    """The hands that push at least half the time in heads-up push/fold."""
    return _usually_played(_solved(stack, ante).push).narrowed(among=among, without=without)


@counting_function('hands_calling(10, among="Kx")', gives=Gives.HANDS)
def hands_calling(stack: Number, ante: Number = 0, among: str = "", without: str = "") -> "HandList":
    """The hands that call that push at least half the time."""
    return _usually_played(_solved(stack, ante).call).narrowed(among=among, without=without)


@lru_cache(maxsize=256)
def _solved(stack: Number, ante: Number) -> "PushFold":
    """An equilibrium is kept, because a table asks about one hand after another."""
    return exact.pushfold(stack, ante)


def _mean_over(hands: str, strategy: Mapping[str, Fraction]) -> Fraction:
    """How often the combos of a range are played, with each counted at its weight."""
    from exact.holdem.cards import CLASS_OF

    given = exact.hand_range(hands)
    played = sum(weight * strategy[CLASS_OF[combo]] for combo, weight in given.weights.items())
    return played / given.total_weight


def _class_of(hand: str) -> str:
    from exact.holdem.cards import CLASS_OF

    classes = {CLASS_OF[combo] for combo in exact.hand_range(hand).weights}
    if len(classes) > 1:
        raise InputError(
            f"a gain is for one hand, such as AKs, AKo or AhKd, but {quoted(hand)} holds several"
        )
    return classes.pop()


def _usually_played(strategy: Mapping[str, Fraction]) -> "HandList":
    from exact.holdem.cards import CLASSES, COMBO_COUNT
    from exact.holdem.hand_lists import HandList
    from exact.holdem.pushfold.chart_entry import USUALLY

    played = [combo for hand, chance in strategy.items() if chance >= USUALLY for combo in CLASSES[hand]]
    return HandList(frozenset(played), frozenset(range(COMBO_COUNT)))
