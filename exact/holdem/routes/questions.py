"""What to ask in a sweep of three ranges, and how the answers make a tally. See `kernels/three_ranges.py`.

Each deal is counted at the hand of its first winner. So a player's hands are asked about the weaker hands of the
contenders before it, and about both the weaker and the no stronger hands of those after it. The differences
between those answers are the ties. Players with the same range ask the same questions, and each is asked once.
"""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from exact.holdem.arrays import Ints, Tally
from exact.holdem.kernels.layout import ANY_STRENGTH, NO_STRONGER, WEAKER


class Layer(NamedTuple):
    """Some of the hands of a range, or of the product of two ranges.

    Attributes:
        players: The player or the two players. Of those who have the same range, the first stands for all.
        reach: Which hands it has, compared with the hand that is asked about.
    """

    players: tuple[int, ...]
    reach: int


class HandQuestion(NamedTuple):
    """The weight of the deals that give a player one of its hands, and the two others a hand from two layers."""

    player: int
    one: Layer
    other: Layer

    @property
    def product(self) -> Layer:
        """The layer of the combos that are in both."""
        players = tuple(sorted(self.one.players + self.other.players))
        return Layer(players, min(self.one.reach, self.other.reach))


class _Addend(NamedTuple):
    """An answer that adds to the deals in which some of the three players are ahead, or that is taken from them."""

    question: HandQuestion
    sign: int
    ahead: int


class Questions:
    """The questions of one job. The three swept players are numbered from 0.

    Args:
        ranges: The three players' ranges, of which only equality matters.
        contenders: The mask of those who can win. The first player must be one.
        by_hand: Whether to find only how each of the first player's hands fares.
    """

    def __init__(self, ranges: Sequence[object], contenders: int, by_hand: bool) -> None:
        self._stand_ins = [ranges.index(each) for each in ranges]
        self._contenders = [player for player in range(len(ranges)) if (contenders >> player) & 1]
        self._by_hand = by_hand
        askers = [0] if by_hand else self._contenders
        self._addends = [addend for player in askers for addend in self._addends_of(player)]
        # The first question takes in every deal of a hand, or every deal of hands that lose to a dealt player.
        reaches = [ANY_STRENGTH] * len(ranges)
        if not by_hand:
            for player in self._contenders:
                reaches[player] = NO_STRONGER
        self.asked = list(
            dict.fromkeys([self._question(0, reaches), *(addend.question for addend in self._addends)])
        )
        self.single_layers = list(
            dict.fromkeys(layer for each in self.asked for layer in (each.one, each.other))
        )
        self.layers = self.single_layers + list(dict.fromkeys(each.product for each in self.asked))

    def table(self) -> Ints:
        """The kernel's array `questions`."""
        place = self.layers.index
        return np.array([[q.player, place(q.one), place(q.other), place(q.product)] for q in self.asked])

    def columns_of_answers(self, dealt_players: int) -> int:
        """The width of the kernel's array `answers`."""
        leader_masks = 1 << dealt_players
        return 2 * leader_masks * len(self.asked)  # With each mask, a hand is behind or it is not.

    def by_winners(self, answers: Tally, dealt_players: int) -> Tally:
        """The kernel's answers as a tally with a column for each mask of winners, the dealt players first.

        By hand, the deals that the first swept player loses are all in column 0.
        """
        rows, leader_masks = len(answers), 1 << dealt_players
        not_behind, behind = np.split(answers.reshape(rows, 2 * leader_masks, len(self.asked)), 2, axis=1)
        tally = np.zeros((rows, 1 << len(self._stand_ins), leader_masks), object)
        for question, sign, ahead in self._addends:
            tally[:, ahead] += sign * not_behind[:, :, self.asked.index(question)]
        if self._by_hand:
            every_deal = not_behind[:, :, 0].sum(axis=1) + behind[:, :, 0].sum(axis=1)
            tally[:, 0, 0] = every_deal - tally.sum(axis=(1, 2))
        else:
            tally[:, 0] = behind[:, :, 0]
        return tally.reshape(rows, -1)

    def _addends_of(self, player: int) -> Iterator[_Addend]:
        """The addends of the deals in which a player is the first of those who are ahead."""
        later = [other for other in self._contenders if other > player]
        for tied in _subsets(later):
            ahead = sum(1 << each for each in (player, *tied))
            # A hand ties if it is no stronger, and yet not weaker.
            for no_stronger in _subsets(tied):
                reaches = [ANY_STRENGTH] * len(self._stand_ins)
                for other in self._contenders:
                    reaches[other] = NO_STRONGER if other in no_stronger else WEAKER
                yield _Addend(self._question(player, reaches), (-1) ** (len(tied) - len(no_stronger)), ahead)

    def _question(self, player: int, reaches: Sequence[int]) -> HandQuestion:
        """The question about a player's hands, given what each other player's layer holds."""
        layers = [Layer((stand_in,), held) for stand_in, held in zip(self._stand_ins, reaches, strict=True)]
        del layers[player]
        return HandQuestion(self._stand_ins[player], *sorted(layers))


def _subsets(players: Sequence[int]) -> Iterator[list[int]]:
    for chosen in product((False, True), repeat=len(players)):
        yield [player for player, is_chosen in zip(players, chosen, strict=True) if is_chosen]
