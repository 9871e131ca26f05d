"""A counting job, and the whole-number weights that it is counted in."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from math import comb, gcd, lcm, prod

import numpy as np

from exact.holdem.arrays import Ints
from exact.holdem.cards import DECK_SIZE, mask_of
from exact.holdem.kernels.layout import HEAVIEST_COMBO
from exact.holdem.notation import Weight

ComboWeights = Mapping[int, int]  # A whole weight for each combo.

FIRST_PLAYER = 0b1  # As a mask of players.
BOTH_PLAYERS = 0b11
LOST, WON = 0, 1  # The first columns of a tally by hand.

_MOST_VALUES_COUNTED_APART = 3


@dataclass(frozen=True)
class Job:
    """A request to count who wins, over every deal of some ranges and every board.

    The result is a tally of weights. It has one row, and a column for each mask of winners.

    Attributes:
        ranges: Each player's combos, none of which uses a card of the board or a dead card.
        board: The board so far.
        dead: Other cards that cannot come.
        to_come: How many more cards are dealt to the board.
        contenders: The mask of the players who can win. The others only hold cards.
        by_hand: Whether the tally has instead a row for each of the first player's combos, in order, and a
            column for each number of winners that it is one of: 0 for a loss, 1 for a win, 2 for a two-way tie.
    """

    ranges: tuple[ComboWeights, ...]
    board: tuple[int, ...]
    dead: tuple[int, ...]
    to_come: int
    contenders: int
    by_hand: bool = False

    @property
    def gone(self) -> int:
        """The mask of the board and the dead cards."""
        return mask_of(self.board + self.dead)

    @property
    def shape(self) -> tuple[int, int]:
        """The numbers of rows and columns of the tally."""
        players = len(self.ranges)
        if self.by_hand:
            return len(self.ranges[0]), players + 1
        return 1, 1 << players

    @property
    def boards(self) -> int:
        """The number of ways to complete the board, before any hand is dealt."""
        return comb(DECK_SIZE - len(self.board) - len(self.dead), self.to_come)

    def contends(self, seat: int) -> bool:
        """Whether the player in a seat can win."""
        return bool((self.contenders >> seat) & 1)

    def columns(self, seats: Sequence[int]) -> Ints:
        """The tally's column for each mask of winners, when bit i of that mask stands for player seats[i]."""
        masks = [0]
        for seat in seats:
            masks += [mask | (1 << seat) for mask in masks]
        if self.by_hand:
            return np.array([mask.bit_count() if mask & FIRST_PLAYER else LOST for mask in masks])
        return np.array(masks)


def whole_weights(weights: Mapping[int, Weight]) -> dict[int, int]:
    """The smallest whole weights in the same proportions."""
    distinct = set(weights.values())
    if len(distinct) == 1:
        return dict.fromkeys(weights, 1)
    scale = lcm(*(weight.denominator for weight in distinct))
    common = gcd(*(int(weight * scale) for weight in distinct))
    return {combo: int(weight * scale) // common for combo, weight in weights.items()}


def within_64_bits(job: Job, heaviest_deal: int) -> Iterator[tuple[int, Job]]:
    """Jobs with lighter weights, each with a multiple, whose tallies sum to this job's.

    This works because a tally is linear in each player's weights.

    Args:
        job: The job to split.
        heaviest_deal: The most that the product of a deal's weights may be.
    """
    largest = [max(weights.values()) for weights in job.ranges]
    if prod(largest) <= heaviest_deal and max(largest) <= HEAVIEST_COMBO:
        yield 1, job
        return
    player = largest.index(max(largest))
    for multiple, lighter in _lighter_weights(job.ranges[player]):
        if any(lighter.values()):
            ranges = (*job.ranges[:player], lighter, *job.ranges[player + 1 :])
            for inner_multiple, piece in within_64_bits(replace(job, ranges=ranges), heaviest_deal):
                yield multiple * inner_multiple, piece


def _lighter_weights(weights: ComboWeights) -> list[tuple[int, ComboWeights]]:
    """Weights as a sum of multiples of lighter ones: value by value if there are few, or else as two digits."""
    values = set(weights.values()) - {0}
    if len(values) <= _MOST_VALUES_COUNTED_APART:
        return [(value, _only_weighing(value, weights)) for value in values]
    base = 1 << (max(values).bit_length() // 2)
    low_digits = {combo: weight % base for combo, weight in weights.items()}
    high_digits = {combo: weight // base for combo, weight in weights.items()}
    return [(1, low_digits), (base, high_digits)]


def _only_weighing(value: int, weights: ComboWeights) -> ComboWeights:
    """Weight 1 for the combos that have a given weight, and 0 for the rest."""
    return {combo: 1 if weight == value else 0 for combo, weight in weights.items()}
