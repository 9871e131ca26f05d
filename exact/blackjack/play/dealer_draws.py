"""Count the ways in which the dealer beats or ties the player's hands.

All orders of the same cards are equally likely. So the sets of cards on which the dealer stands are listed once, each
with its number of orders, and serve every shoe. Busts are not listed: they are all the rest.
"""

from functools import cache, lru_cache
from math import perm, prod

import numpy as np

from exact.blackjack.cards import RANKS
from exact.blackjack.dealer import BEST_TOTAL, ways_to_stand
from exact.blackjack.play import kernels
from exact.blackjack.play.hands import ACES, TENS
from exact.blackjack.shoe import RankCounts
from exact.blackjack.tracking.compositions import BigIntegers

NATURAL = BEST_TOTAL + 1  # As the dealer's total, since it beats any 21 that is drawn to.
ONE_GROUP = (0,) * len(RANKS)
_WORD = 2**64
# For sums that pass 64 bits. With these, the kernel's products and sums stay within them.
_PRIMES = (2**31 - 1, 2**31 - 19, 2**31 - 61)


def natural_rank(upcard: int) -> int | None:
    """The hole card that would give the dealer a natural, if there is one."""
    return {ACES: TENS, TENS: ACES}.get(upcard)


def by_group(cards: RankCounts, groups: tuple[int, ...]) -> tuple[int, ...]:
    """How many of some cards are in each group, given the number of each rank's group."""
    counts = [0] * (max(groups) + 1)
    for count, group in zip(cards, groups, strict=True):
        counts[group] += count
    return tuple(counts)


class DealerDraws:
    """What the dealer may draw to one upcard without busting.

    Attributes:
        kinds: The draws are counted by kind, which is their number of cards in each group of ranks.
    """

    def __init__(self, upcard: int, hits_soft_17: bool, groups: tuple[int, ...]) -> None:
        self._orders: dict[RankCounts, int] = {}
        self._kind_of: dict[RankCounts, int] = {}
        kinds: dict[tuple[int, ...], int] = {}
        # Draws that begin with the same cards share a row for those, which saves most of the multiplying.
        rows = {"": [0] * (kernels.KIND + 1)}
        places = {"": 0}
        for (total, drawn), orders in ways_to_stand(upcard + 1, upcard == ACES, hits_soft_17).items():
            for length in range(1, len(drawn) + 1):
                start, last = drawn[: length - 1], drawn[length - 1]
                if start + last not in rows:
                    places[start + last] = len(rows)
                    rows[start + last] = [places[start], RANKS.index(last), start.count(last), 0, 0, 0]
            cards = tuple(drawn.count(rank) for rank in RANKS)
            self._orders[cards] = orders
            self._kind_of[cards] = kinds.setdefault(by_group(cards, groups), len(kinds))
            is_natural = len(drawn) == 1 and total == BEST_TOTAL
            rows[drawn][kernels.ORDERS :] = orders, NATURAL if is_natural else total, self._kind_of[cards]
        self.kinds = list(kinds)
        self._table = np.array(list(rows.values()), np.uint64)

    def losses(self, shoe: RankCounts, cards: np.ndarray, totals: np.ndarray) -> BigIntegers:
        """For each hand and each kind of draw, the ways to tie and twice the ways to lose.

        Args:
            shoe: The cards before any of the player's are dealt.
            cards: A row for each hand, with the cards that are gone from the shoe. It must have them all.
            totals: The total on which each hand stands.
        """
        cards_left = (np.array(shoe) - cards).astype(np.uint64)
        losses = self._modulo(0, cards_left, totals)
        # Each further modulus narrows the true sums down, by the Chinese remainder theorem.
        known_modulo = _WORD
        for prime in _PRIMES:
            if known_modulo > _most_losses(self, shoe):
                break
            missing = (
                (self._modulo(prime, cards_left, totals) - losses) * pow(known_modulo, -1, prime) % prime
            )
            losses += missing * known_modulo
            known_modulo *= prime
        return losses

    def _modulo(self, modulus: int, cards_left: np.ndarray, totals: np.ndarray) -> BigIntegers:
        losses = np.zeros((len(totals), len(self.kinds)), np.uint64)
        ways = np.zeros(len(self._table), np.uint64)
        kernels.add_up_losses(
            cards_left, totals.astype(np.uint64), self._table, np.uint64(modulus), ways, losses
        )
        return losses.astype(object)

    def most_losses(self, shoe: RankCounts) -> int:
        """A bound on every entry of `losses`: that of a hand which takes no card and always loses."""
        losses = [0] * len(self.kinds)
        for cards, orders in self._orders.items():
            losses[self._kind_of[cards]] += 2 * orders * ways_to_deal(shoe, cards)
        return max(losses)


_most_losses = lru_cache(maxsize=256)(DealerDraws.most_losses)


def ways_to_deal(shoe: RankCounts, cards: RankCounts) -> int:
    """The ways for a shoe's first cards to be these ranks, in one given order."""
    return prod(map(perm, shoe, cards))


@cache
def dealer_draws(upcard: int, hits_soft_17: bool, groups: tuple[int, ...]) -> DealerDraws:
    """The draws to an upcard. With one group, their kind is simply their number of cards."""
    return DealerDraws(upcard, hits_soft_17, groups)
