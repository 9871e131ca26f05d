"""The baseline for blackjack: a memoised recursion in Fractions, with the usual rules and no splits."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache

Cards = tuple[int, ...]


def total(cards: Cards) -> int:
    hard = sum(cards)
    return hard + 10 if 1 in cards and hard <= 11 else hard


class PlainTable:
    """One upcard. Gains count only where the dealer has no natural."""

    def __init__(self, decks: int, upcard: int) -> None:
        self.shoe, self.upcard = [4 * decks] * 9 + [16 * decks], upcard
        self.stand, self.hit = cache(self._stand), cache(self._hit)

    def draws(self, gone: Cards) -> Iterator[tuple[int, Fraction]]:
        """Each next card and its chance."""
        for card, count in enumerate(self.shoe, 1):
            if left := count - gone.count(card):
                yield card, Fraction(left, sum(self.shoe) - len(gone))

    def no_natural(self, hand: Cards) -> Fraction:
        draws = self.draws((self.upcard, *hand))
        return sum((chance for card, chance in draws if total((self.upcard, card)) != 21), Fraction(0))

    def _stand(self, hand: Cards) -> Fraction:
        own = total(hand)
        if own > 21:
            return -self.no_natural(hand)

        @cache
        def gain(dealer: Cards) -> Fraction | int:
            points = total(dealer)
            if points == 21 and len(dealer) == 2:
                return 0
            if points >= 17:
                return 1 if points > 21 or points < own else -(points > own)
            return sum(p * gain(tuple(sorted((*dealer, card)))) for card, p in self.draws(hand + dealer))

        return Fraction(gain((self.upcard,)))

    def after_a_card(self, hand: Cards) -> Iterator[tuple[Cards, Fraction]]:
        for card, chance in self.draws((self.upcard, *hand)):
            yield tuple(sorted((*hand, card))), chance

    def _hit(self, hand: Cards) -> Fraction:
        gain = Fraction(0)
        for later, chance in self.after_a_card(hand):
            gain += chance * (
                self.stand(later) if total(later) > 21 else max(self.stand(later), self.hit(later))
            )
        return gain

    def double(self, hand: Cards) -> Fraction:
        return sum((2 * chance * self.stand(later) for later, chance in self.after_a_card(hand)), Fraction(0))

    def round_ev(self) -> Fraction:
        """The EV of a round with this upcard."""
        ev = Fraction(0)
        for first, chance in self.after_a_card(()):
            for hand, second_chance in self.after_a_card(first):
                if total(hand) == 21:
                    gain = Fraction(3, 2) * self.no_natural(hand)
                else:
                    gain = (
                        max(self.stand(hand), self.hit(hand), self.double(hand)) - 1 + self.no_natural(hand)
                    )
                ev += chance * second_chance * gain
        return ev
