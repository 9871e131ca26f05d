"""Count the ways in which the dealer beats or ties the player's hands.

All orders of the same cards are equally likely. So the sets of cards on which the dealer stands are listed once, each
with its number of orders, and serve every shoe. Busts are not listed: they are all the rest.
"""

from collections.abc import Mapping
from functools import cache, lru_cache
from math import perm, prod

import numpy as np

from exact.blackjack.cards import RANKS
from exact.blackjack.dealer import BEST_TOTAL, points, ways_to_stand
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


def _table_of(endings: Mapping[str, tuple[int, int, int]]) -> np.ndarray:
    """The kernel's table, from the orders, the total and the composition's number of each draw.

    Draws that begin with the same cards share the rows for those, which saves most of the multiplying.
    """
    beginnings = dict.fromkeys(drawn[:length] for drawn in endings for length in range(len(drawn) + 1))
    row_of = {drawn: row for row, drawn in enumerate(beginnings)}
    table = np.zeros((len(row_of), kernels.COMPOSITION + 1), np.uint64)
    for drawn, row in row_of.items():
        if drawn:
            earlier, last = drawn[:-1], drawn[-1]
            table[row, : kernels.ORDERS] = row_of[earlier], RANKS.index(last), earlier.count(last)
            table[row, kernels.ORDERS :] = endings.get(drawn, 0)
    return table


class DealerDraws:
    """What the dealer may draw to one upcard without busting.

    Attributes:
        compositions: The draws are counted by these, which are their numbers of cards in each group of ranks.
    """

    def __init__(self, upcard: int, hits_soft_17: bool, groups: tuple[int, ...]) -> None:
        numbers: dict[tuple[int, ...], int] = {}
        self._endings: dict[str, tuple[int, int, int]] = {}
        for (total, drawn), orders in ways_to_stand(
            points(RANKS[upcard]), upcard == ACES, hits_soft_17
        ).items():
            number = numbers.setdefault(by_group(_cards_of(drawn), groups), len(numbers))
            is_natural = len(drawn) == 1 and total == BEST_TOTAL
            self._endings[drawn] = orders, NATURAL if is_natural else total, number
        self.compositions = list(numbers)
        self._table = _table_of(self._endings)

    def losses(self, shoe: RankCounts, cards: np.ndarray, totals: np.ndarray) -> BigIntegers:
        """For each hand and each composition of a draw, the ways to tie and twice the ways to lose.

        Those are the bets that do not come back, out of the two that a win returns.

        Args:
            shoe: The cards before any of the player's are dealt.
            cards: A row for each hand, with the cards that are gone from the shoe. It must have them all.
            totals: The total on which each hand stands.
        """
        cards_left = (np.array(shoe) - cards).astype(np.uint64)
        losses = self._modulo(_WORD, cards_left, totals)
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
        losses = np.zeros((len(totals), len(self.compositions)), np.uint64)
        ways = np.zeros(len(self._table), np.uint64)
        kernels.add_up_losses(
            cards_left, totals.astype(np.uint64), self._table, np.uint64(modulus % _WORD), ways, losses
        )
        return losses.astype(object)

    def most_losses(self, shoe: RankCounts) -> int:
        """A bound on every entry of `losses`: that of a hand which takes no card and always loses."""
        losses = [0] * len(self.compositions)
        for drawn, (orders, _, number) in self._endings.items():
            losses[number] += 2 * orders * ways_to_deal(shoe, _cards_of(drawn))
        return max(losses)


_most_losses = lru_cache(maxsize=256)(DealerDraws.most_losses)


def _cards_of(drawn: str) -> RankCounts:
    return tuple(map(drawn.count, RANKS))


def ways_to_deal(shoe: RankCounts, cards: RankCounts) -> int:
    """The ways for a shoe's first cards to be these ranks, in one given order."""
    return prod(map(perm, shoe, cards))


@cache
def dealer_draws(upcard: int, hits_soft_17: bool, groups: tuple[int, ...]) -> DealerDraws:
    """The draws to an upcard. With one group, their composition is simply their number of cards."""
    return DealerDraws(upcard, hits_soft_17, groups)
