"""The push/fold game at one stack, and what each hand gains in it against a given strategy.

Amounts are in big blinds. A deal is a combo for each player, with no card used twice. Suits are alike, so all the
combos of a class fare the same against a strategy that is given by classes.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from math import lcm
from typing import TypeAlias

import numpy as np

from exact.errors import InputError, LimitError, quoted
from exact.holdem import heads_up
from exact.holdem.arrays import Ints
from exact.holdem.cards import CLASSES, COMBO_COUNT, COMBO_MASKS
from exact.numbers import Number, rational

SMALL_BLIND, BIG_BLIND = Fraction(1, 2), Fraction(1)
DEEPEST_STACK = 1_000_000
# Finer amounts could give a mixed hand a weight that is too long to be read back in a range.
MOST_DECIMALS = 20

# A number for each of the 169 classes, by its name, in the order of the grid.
ByClass: TypeAlias = Mapping[str, Fraction]

_ALL_DEALS = COMBO_COUNT * heads_up.OPPOSING_COMBOS
_DEALS_OF = {hand: len(combos) * heads_up.OPPOSING_COMBOS for hand, combos in CLASSES.items()}
_PLACE_OF = {hand: place for place, hand in enumerate(CLASSES)}


@dataclass(frozen=True)
class PushFoldGame:
    """The game at one effective stack, which includes the blind and the ante. Each player pays the ante."""

    stack: Fraction
    ante: Fraction

    @property
    def small_blind_posts(self) -> Fraction:
        """What the small blind loses by folding."""
        return min(self.stack, SMALL_BLIND + self.ante)

    @property
    def big_blind_posts(self) -> Fraction:
        """What the big blind loses by folding. Chips that the shorter stack cannot match are not at stake."""
        return min(self.stack, BIG_BLIND + self.ante)

    def push_totals(self, call: ByClass) -> dict[str, Fraction]:
        """For each class, what pushing gains over folding, summed over all the deals that give it."""
        calls, margins = _against(deals_by_class(), call), _against(margins_by_class(), call)
        steal = self.small_blind_posts + self.big_blind_posts
        return {hand: steal * _DEALS_OF[hand] + self._called(calls[hand], margins[hand]) for hand in CLASSES}

    def call_totals(self, push: ByClass) -> dict[str, Fraction]:
        """For each class, what calling gains over folding, summed over the deals in which it faces a push."""
        pushes, margins = _against(deals_by_class(), push), _against(margins_by_class(), push)
        # The small blind loses what the big blind gains, and has the opposite margin.
        return {hand: -self._called(pushes[hand], -margins[hand]) for hand in CLASSES}

    def called_total(self, pusher: str, caller: str) -> Fraction:
        """What a call changes for the small blind, summed over the deals of two classes."""
        cell = _PLACE_OF[pusher], _PLACE_OF[caller]
        return self._called(int(deals_by_class()[cell]), int(margins_by_class()[cell]))

    def _called(self, deals: Fraction | int, margin: Fraction | int) -> Fraction:
        """A call gives the small blind a showdown for the stack, in place of what the big blind has posted."""
        return self.stack * margin / heads_up.BOARDS - self.big_blind_posts * deals

    def push_gains(self, call: ByClass) -> dict[str, Fraction]:
        """What each class gains by pushing, over folding."""
        return {hand: total / _DEALS_OF[hand] for hand, total in self.push_totals(call).items()}

    def call_gains(self, push: ByClass) -> dict[str, Fraction]:
        """What each class gains by calling, over folding, once it faces a push. Some hand must push."""
        pushes = _against(deals_by_class(), push)
        return {hand: total / pushes[hand] for hand, total in self.call_totals(push).items()}

    def value(self, push: ByClass, call: ByClass) -> Fraction:
        """The small blind's net result for the hand, with the blind and the ante."""
        gained = sum(push[hand] * total for hand, total in self.push_totals(call).items())
        return Fraction(gained, _ALL_DEALS) - self.small_blind_posts


def in_big_blinds(amount: Number, what: str) -> Fraction:
    """An amount as players type it, with or without `bb` after it."""
    if isinstance(amount, str):
        amount = amount.strip().lower().removesuffix("bb")
    return rational(amount, what)


def game_at(stack: Number, ante: Number) -> PushFoldGame:
    """The game for amounts as a user gave them. Those that make no game raise an InputError."""
    game = PushFoldGame(in_big_blinds(stack, "stack"), in_big_blinds(ante, "ante"))
    if game.ante < 0:
        raise InputError(
            f"the ante cannot be below 0, as {quoted(ante)} is; give it in big blinds, as in 1/8"
        )
    if game.stack <= 0:
        raise InputError(f"the stack must be above 0, not {quoted(stack)}; give it in big blinds, as in 10")
    if game.stack <= game.ante:
        raise InputError(
            f"the stack {quoted(stack)} includes the ante, so it must be more than {quoted(ante)}; "
            "give both in big blinds"
        )
    if game.stack > DEEPEST_STACK:
        raise LimitError(f"a stack may have {DEEPEST_STACK:,} big blinds, not {quoted(stack)}")
    if lcm(game.stack.denominator, game.ante.denominator) > 10**MOST_DECIMALS:
        raise LimitError(
            f"the stack and the ante may have {MOST_DECIMALS} decimals, "
            f"or a common denominator of up to 10^{MOST_DECIMALS}; round them"
        )
    return game


@cache
def deals_by_class() -> Ints:
    """The number of deals that give one player the row's class, and the other the column's."""
    masks = np.array(COMBO_MASKS)
    return _summed_by_class((masks[:, None] & masks) == 0)


@cache
def margins_by_class() -> Ints:
    """The boards that the row's class wins against the column's, less those that it loses, over all their deals."""
    wins = _summed_by_class(heads_up.wins())
    return wins - wins.T


def _summed_by_class(table: np.ndarray) -> Ints:
    """A table of combos against combos, added up into one of classes against classes."""
    rows = np.array([table[combos].sum(axis=0, dtype=np.int64) for combos in CLASSES.values()])
    return np.array([rows[:, combos].sum(axis=1) for combos in CLASSES.values()]).T


def _against(table: Ints, strategy: ByClass) -> dict[str, Fraction | int]:
    """The sum of each row of a table, with each column counted as often as the opponent plays its class."""
    # Whole numbers add far quicker than fractions, and few classes mix.
    always = np.array([strategy[hand] == 1 for hand in CLASSES])
    totals = (table @ always).tolist()
    for hand, chance in strategy.items():
        if chance.denominator > 1:
            column = table[:, _PLACE_OF[hand]].tolist()
            totals = [total + chance * cell for total, cell in zip(totals, column, strict=True)]
    return dict(zip(CLASSES, totals, strict=True))
