"""The EV of a fixed way to play, as a sum of terms that serves any shoe.

A term is a weight times the chance that the shoe's first cards are some given ones, in one given order. For a hand
that stands, it is also multiplied by what the hand gets back on a bet of 1: 2 for a win, and 1 for a tie. Stakes are
terms of their own, so a hand that busts needs none.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from fractions import Fraction
from math import perm
from operator import add
from typing import NamedTuple

import numpy as np

from exact.blackjack.play.dealer_draws import ONE_GROUP, by_group, dealer_draws, natural_rank, ways_to_deal
from exact.blackjack.play.hands import ALL_RANKS, PlayerHand, plus
from exact.blackjack.rules import TableRules
from exact.blackjack.shoe import RankCounts
from exact.blackjack.tracking.compositions import BigIntegers

_RETURNED_BY_A_WIN = 2


class OtherPairCards(NamedTuple):
    """How one hand stands for all those of a split.

    Attributes:
        rank: The rank that was split.
        multipliers: For each number of other cards of that rank that are gone, how many times the hand counts.
    """

    rank: int
    multipliers: Mapping[int, int]


# The hand counts once, with no other card gone, so the rank makes no difference.
NOT_SPLIT = OtherPairCards(rank=0, multipliers={0: 1})


class EvTerms:
    """Terms of an EV under one upcard. The shoes that they are worked out for have that card gone already."""

    def __init__(self, upcard: int, rules: TableRules) -> None:
        self.upcard, self.rules = upcard, rules
        self._amounts: dict[RankCounts, Fraction | int] = defaultdict(int)
        # The standing hands, in batches: their cards, their totals and their weights.
        self._standing: list[tuple[np.ndarray, np.ndarray, np.ndarray]] = []

    def add_amount(self, cards: RankCounts, amount: Fraction | int) -> None:
        """Add a gain that some cards bring, whatever the dealer has."""
        self._amounts[cards] += amount

    def add_unless_natural(self, cards: RankCounts, amount: Fraction | int) -> None:
        """Add a gain that some cards bring if the dealer has no natural."""
        self.add_amount(cards, amount)
        if (hole_card := natural_rank(self.upcard)) is not None:
            self.add_amount(plus(cards, hole_card), -amount)

    def add_stake(self, cards: RankCounts, bets: int) -> None:
        """Add bets that are made on some cards. A dealer who has peeked and seen a natural takes none of them."""
        if self.rules.hole_card:
            self.add_unless_natural(cards, -bets)
        else:
            self.add_amount(cards, -bets)

    def add_standing(self, hands: Mapping[PlayerHand, int], beside: OtherPairCards) -> None:
        """Add what hands get back by standing, each with its weight."""
        if not hands:
            return
        cards = np.array([hand.cards for hand in hands])
        totals, weights = np.array([hand.total for hand in hands]), np.array(list(hands.values()))
        for copies, times in beside.multipliers.items():
            self._standing.append(
                (cards + copies * (np.array(ALL_RANKS) == beside.rank), totals, times * weights)
            )

    def ev(self, shoe: RankCounts) -> Fraction:
        """The sum of the terms for a shoe."""
        return sum(self.ev_by_groups(shoe, ONE_GROUP).values(), Fraction(0))

    def ev_by_groups(self, shoe: RankCounts, groups: tuple[int, ...]) -> dict[tuple[int, ...], Fraction]:
        """The sum in parts, by the terms' compositions: their numbers of cards in each group of ranks.

        `groups` has the number of each rank's group. For Hi-Lo's low, neutral and high cards it is
        (2, 0, 0, 0, 0, 0, 1, 1, 1, 2).
        """
        weighted_ways = self._standing_ways(shoe, groups)
        for cards, amount in self._amounts.items():
            weighted_ways[by_group(cards, groups)] += amount * ways_to_deal(shoe, cards)
        return {
            composition: Fraction(ways, perm(sum(shoe), sum(composition)))
            for composition, ways in weighted_ways.items()
            if ways
        }

    def _standing_ways(
        self, shoe: RankCounts, groups: tuple[int, ...]
    ) -> dict[tuple[int, ...], Fraction | int]:
        """What standing hands get back, times the ways to deal their cards and the dealer's."""
        found: dict[tuple[int, ...], Fraction | int] = defaultdict(int)
        if not self._standing:
            return found
        cards, totals, weights = map(np.concatenate, zip(*self._standing, strict=True))
        can_be_dealt = (cards <= shoe).all(axis=1)
        cards, totals, weights = cards[can_be_dealt], totals[can_be_dealt], weights[can_be_dealt]
        weighted = weights.astype(object) * ways_to_deal_each(shoe, cards)
        draws = dealer_draws(self.upcard, self.rules.hits_soft_17, groups)
        losses = draws.losses(shoe, cards, totals)

        for composition, rows in _rows_by_composition(cards, groups):
            found[composition] += _RETURNED_BY_A_WIN * weighted[rows].sum()
            for drawn, lost in zip(draws.compositions, weighted[rows] @ losses[rows], strict=True):
                found[tuple(map(add, composition, drawn))] -= lost
        return found


def _rows_by_composition(
    cards: np.ndarray, groups: tuple[int, ...]
) -> Iterator[tuple[tuple[int, ...], np.ndarray]]:
    """Each composition that some rows of cards have, with the places of those rows."""
    is_in_group = np.array(groups)[:, None] == np.arange(max(groups) + 1)
    compositions = cards @ is_in_group
    order = np.lexsort(compositions.T)
    changes = np.diff(compositions[order], axis=0).any(axis=1)
    for rows in np.split(order, np.flatnonzero(changes) + 1):
        if len(rows):
            yield tuple(compositions[rows[0]].tolist()), rows


def ways_to_deal_each(shoe: RankCounts, cards: np.ndarray) -> BigIntegers:
    """`ways_to_deal` for each row of a table of cards."""
    ways = np.ones(len(cards), object)
    for in_shoe, wanted in zip(shoe, cards.T, strict=True):
        rows = np.flatnonzero(wanted)
        by_copies = np.array([perm(in_shoe, copies) for copies in range(wanted.max(initial=0) + 1)], object)
        ways[rows] *= by_copies[wanted[rows]]
    return ways
