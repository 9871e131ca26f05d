"""What each play is worth with each hand against one upcard, and the strategy of playing by the very cards held."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from math import perm
from typing import NamedTuple

import numpy as np

from exact.blackjack.play.dealer_draws import ONE_GROUP, dealer_draws, natural_rank, ways_to_deal
from exact.blackjack.play.hands import PlayerHand, all_hands, starting_hands
from exact.blackjack.play.strategy import UpcardStrategy, add_split
from exact.blackjack.play.terms import EvTerms
from exact.blackjack.rules import TableRules
from exact.blackjack.shoe import RankCounts, without

# In the order in which the first of equal plays is taken.
PLAYS = ("stand", "hit", "double", "surrender", "split")
_LONGEST_ROUND = 36  # No hand that is not split has more cards than this, together with the dealer's.


class AgainstUpcard:
    """The hands that can be dealt against one upcard.

    Amounts here are whole numbers: each is summed over all the orders of the cards that could follow the hand, down
    to one fixed depth of the shoe. So drawing a card is a plain sum, and a choice is a comparison.

    Attributes:
        shoe: The cards that are left once the upcard is dealt.
        hands: The hands of two cards or more that it can deal, from the fewest cards up.
        return_by_standing: What each gets back on a bet of 1 if it stands.
        return_by_best_play: The same if it hits or stands as is best, now and later.
    """

    def __init__(self, shoe: RankCounts, upcard: int, rules: TableRules) -> None:
        self.shoe, self.upcard, self.rules = without(shoe, upcard), upcard, rules
        size = sum(self.shoe)
        depth = min(size, _LONGEST_ROUND)
        self._orders_after = [perm(size - dealt, depth - dealt) for dealt in range(depth + 1)]
        # For draws that would need more cards than a tiny shoe has.
        self._orders_after += [0] * _LONGEST_ROUND
        self._denominator = self._orders_after[0]

        hands = [hand for hand in all_hands().values() if hand.size >= 2]
        cards = np.array([hand.cards for hand in hands])
        can_be_dealt = np.flatnonzero((cards <= self.shoe).all(axis=1))
        self.hands = [hands[row] for row in can_be_dealt]
        self.return_by_standing = self._all_returns_by_standing(cards[can_be_dealt])
        self.return_by_best_play: dict[PlayerHand, int] = {}
        for hand in reversed(self.hands):
            self.return_by_best_play[hand] = max(
                self.return_by_standing[hand], self.return_by_drawing(hand, self.return_by_best_play)
            )
        self._unsplit_strategy = self._best_without_splits()

    def _all_returns_by_standing(self, cards: np.ndarray) -> dict[PlayerHand, int]:
        draws = dealer_draws(self.upcard, self.rules.hits_soft_17, ONE_GROUP)
        losses = draws.losses(self.shoe, cards, np.array([hand.total for hand in self.hands]))
        orders_after, sizes = np.array(self._orders_after, object), cards.sum(axis=1)
        returns = 2 * orders_after[sizes]
        for (drawn,), lost in zip(draws.compositions, losses.T, strict=True):
            returns -= lost * orders_after[sizes + drawn]
        return dict(zip(self.hands, returns.tolist(), strict=True))

    def return_by_drawing(self, hand: PlayerHand, returns: Mapping[PlayerHand, int]) -> int:
        """What a hand gets back if it takes a card, given what each later hand gets back."""
        total = 0
        for rank, later in hand.after.items():
            if left := self.shoe[rank] - hand.cards[rank]:
                total += left * returns[later]
        return total

    def without_natural(self, hand: PlayerHand) -> int:
        """An amount of 1 that counts only if the dealer has no natural."""
        amount = self._orders_after[hand.size]
        if (hole_card := natural_rank(self.upcard)) is not None:
            amount -= (self.shoe[hole_card] - hand.cards[hole_card]) * self._orders_after[hand.size + 1]
        return amount

    def stake(self, hand: PlayerHand) -> int:
        """A bet of 1 that is in play. After a peek, it is in play only if the dealer has no natural."""
        return self.without_natural(hand) if self.rules.hole_card else self._orders_after[hand.size]

    def gains(self, hand: PlayerHand, returns: Mapping[PlayerHand, int]) -> dict[str, Fraction | int]:
        """The net gain of each play that is allowed, but for a split, given what each later hand gets back."""
        stake = self.stake(hand)
        gains: dict[str, Fraction | int] = {
            "stand": self.return_by_standing[hand] - stake,
            "hit": self.return_by_drawing(hand, returns) - stake,
        }
        if hand.size == 2:
            gains["double"] = 2 * (self.return_by_drawing(hand, self.return_by_standing) - stake)
            if self.rules.surrender:
                gains["surrender"] = Fraction(self.without_natural(hand), 2) - stake
        if hand.is_natural:
            gains["stand"] = self.rules.pays * self.without_natural(hand)
        return gains

    def _best_without_splits(self) -> UpcardStrategy:
        hits = {hand for hand in self.hands if self.return_by_best_play[hand] > self.return_by_standing[hand]}
        doubles, surrenders = set(), set()
        for hand in self.playable_starts:
            gains = self.gains(hand, self.return_by_best_play)
            if gains["double"] > max(gains["stand"], gains["hit"]):
                doubles.add(hand)
            if best_of(gains) == "surrender":
                surrenders.add(hand)
        return UpcardStrategy(surrenders=surrenders, doubles=doubles, hits=hits)

    @property
    def playable_starts(self) -> list[PlayerHand]:
        """The hands of two cards that the shoe can deal, but for the natural, which is paid at once."""
        return [hand for hand in starting_hands() if hand in self.return_by_standing and not hand.is_natural]

    def best_gains(self, hand: PlayerHand) -> dict[str, Fraction | int]:
        """The net gain of each play that is allowed, with the best play afterwards."""
        gains = self.gains(hand, self.return_by_best_play)
        if hand.paired_rank is not None and self.rules.split_to > 1:
            terms = EvTerms(self.upcard, self.rules)
            add_split(terms, self._unsplit_strategy, hand.paired_rank)
            gains["split"] = terms.ev(self.shoe) * self._denominator / ways_to_deal(self.shoe, hand.cards)
        return gains

    def solved(self) -> "SolvedUpcard":
        """The best play for the very cards held, and what a round with this upcard is then worth."""
        starting_gains = {hand: self.best_gains(hand) for hand in self.playable_starts}
        splits = {hand for hand, gains in starting_gains.items() if best_of(gains) == "split"}
        total: Fraction | int = 0
        for hand, orders in starting_hands().items():
            if hand in starting_gains:
                lost_at_the_peek = self._orders_after[hand.size] - self.stake(hand)
                gain = max(starting_gains[hand].values()) - lost_at_the_peek
            else:
                gain = self.rules.pays * self.without_natural(hand)  # A natural, or else it is never dealt.
            total += orders * ways_to_deal(self.shoe, hand.cards) * gain
        strategy = replace(self._unsplit_strategy, splits=splits)
        return SolvedUpcard(self, starting_gains, strategy, Fraction(total, self._denominator))


class SolvedUpcard(NamedTuple):
    """What each play gains with each starting hand against an upcard, the best strategy, and a round's EV by it."""

    against: AgainstUpcard
    starting_gains: Mapping[PlayerHand, Mapping[str, Fraction | int]]
    strategy: UpcardStrategy
    ev: Fraction


def best_of(gains: Mapping[str, Fraction | int]) -> str:
    """The play that gains most. Of equal plays, it is the first in PLAYS."""
    return max((play for play in PLAYS if play in gains), key=gains.__getitem__)
