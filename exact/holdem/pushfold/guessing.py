"""A rough equilibrium in floats. It only proposes which hands are close decisions, and proves nothing."""

import numpy as np
from numpy.typing import NDArray

from exact.holdem.cards import CLASSES
from exact.holdem.heads_up import BOARDS
from exact.holdem.pushfold.game import PushFoldGame, deals_by_class, margins_by_class

_ROUNDS = 300


class _Learner:
    """A player who goes all in with each class in proportion to the regret of not having done so.

    This is regret matching plus, in which no regret falls below 0 and later rounds count for more.
    """

    def __init__(self) -> None:
        self.chances = np.full(len(CLASSES), 0.5)
        self.average = self.chances.copy()
        self._play_regrets = np.zeros(len(CLASSES))
        self._fold_regrets = np.zeros(len(CLASSES))

    def learn(self, gains: NDArray[np.float64], round_number: int) -> None:
        """Change the chances, given what each class would have gained over folding."""
        earned = self.chances * gains
        self._play_regrets = np.maximum(self._play_regrets + gains - earned, 0)
        self._fold_regrets = np.maximum(self._fold_regrets - earned, 0)
        regrets = self._play_regrets + self._fold_regrets
        np.divide(self._play_regrets, regrets, out=self.chances, where=regrets > 0)
        # This weighs each round by about the square of its number.
        self.average += (self.chances - self.average) * 3 / (round_number + 2)


def rough_chances(game: PushFoldGame) -> tuple[dict[str, float], dict[str, float]]:
    """About how often each class pushes, and about how often it calls."""
    deals = deals_by_class()
    steals = float(game.small_blind_posts + game.big_blind_posts) * deals.sum(axis=1)
    called = float(game.stack) / BOARDS * margins_by_class() - float(game.big_blind_posts) * deals
    pusher, caller = _Learner(), _Learner()
    for round_number in range(1, _ROUNDS + 1):
        pusher.learn(steals + called @ caller.chances, round_number)
        caller.learn(-pusher.chances @ called, round_number)
    push = dict(zip(CLASSES, pusher.average.tolist(), strict=True))
    call = dict(zip(CLASSES, caller.average.tolist(), strict=True))
    return push, call
