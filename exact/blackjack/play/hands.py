"""Every hand that a player can hold without busting. The order of its cards makes no difference."""

from dataclasses import dataclass, field
from functools import cache

from exact.blackjack.cards import ACE, RANKS, TEN
from exact.blackjack.dealer import BEST_TOTAL, best_total
from exact.blackjack.shoe import RankCounts

# In this package a rank is its place in RANKS, which is one less than its points.
ALL_RANKS = range(len(RANKS))
ACES, TENS = RANKS.index(ACE), RANKS.index(TEN)


@dataclass(eq=False, slots=True)
class PlayerHand:
    """One of the 3,072 hands of 21 points or fewer. Each exists once.

    Attributes:
        cards: How many cards of each rank it has.
        size: How many cards it has in all.
        total: Its best total.
        is_soft: Whether an ace counts as 11 in that.
        after: The hand that each rank would make of it, unless that rank would bust it.
    """

    cards: RankCounts
    size: int
    total: int
    is_soft: bool
    after: dict[int, "PlayerHand"] = field(default_factory=dict, repr=False)

    @property
    def is_natural(self) -> bool:
        return self.size == 2 and self.total == BEST_TOTAL

    @property
    def paired_rank(self) -> int | None:
        """The rank of which it is a pair, if it is one."""
        if self.size == 2 and 2 in self.cards:
            return self.cards.index(2)
        return None


def plus(cards: RankCounts, rank: int, copies: int = 1) -> RankCounts:
    """Some cards, with more of one rank."""
    return (*cards[:rank], cards[rank] + copies, *cards[rank + 1 :])


@cache
def all_hands() -> dict[RankCounts, PlayerHand]:
    """Every hand by its cards, from the empty one up to those of the most cards."""
    no_cards = (0,) * len(RANKS)
    hands = {no_cards: PlayerHand(no_cards, size=0, total=0, is_soft=False)}
    waiting = [(hands[no_cards], 0)]
    for hand, hard_total in waiting:  # The list grows as new hands are found.
        for rank in ALL_RANKS[: BEST_TOTAL - hard_total]:
            cards, points = plus(hand.cards, rank), hard_total + rank + 1
            if cards not in hands:
                total = best_total(points, has_an_ace=cards[ACES] > 0)
                hands[cards] = PlayerHand(cards, hand.size + 1, total, is_soft=total != points)
                waiting.append((hands[cards], points))
            hand.after[rank] = hands[cards]
    return hands


def hand_of(*ranks: int) -> PlayerHand:
    """The hand of some cards, which must not bust."""
    return all_hands()[tuple(ranks.count(rank) for rank in ALL_RANKS)]


@cache
def starting_hands() -> dict[PlayerHand, int]:
    """Each hand of two cards, with the number of orders in which it can be dealt."""
    return {hand_of(low, high): 1 if low == high else 2 for high in ALL_RANKS for low in range(high + 1)}
