"""How well a count system follows what removing a card does to a round, and to insurance."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import gcd, isqrt, lcm

from exact.blackjack.cards import CARDS_PER_DECK, RANKS, cards_of_rank
from exact.blackjack.insurance import InsuranceIndex, insurance_effects, insurance_index
from exact.blackjack.systems import System
from exact.errors import InputError


@dataclass(frozen=True)
class Correlation:
    """A correlation. It is a square root, and so is kept as its exact square and its sign.

    Attributes:
        square: Its square.
        sign: 1, or -1 if it is below 0.
    """

    square: Fraction
    sign: int

    def rounded(self, places: int) -> Fraction:
        """The correlation to so many decimal places. Halves are rounded away from zero.

        >>> Correlation(Fraction(1, 2), -1).rounded(3)
        Fraction(-707, 1000)
        """
        half_units = isqrt(int(self.square * (2 * 10**places) ** 2))
        return self.sign * Fraction((half_units + 1) // 2, 10**places)


@dataclass(frozen=True)
class Rating:
    """A count system, and how well it serves for betting and for insurance.

    Attributes:
        system: The system, with its name and its tags.
        betting: The correlation of its tags with the effects of removal on a round.
        insurance: Their correlation with the effects of removal on the insurance bet.
        index: The count at which insurance breaks even, if there is one.
        why_no_index: The reason if there is none, and otherwise empty.
    """

    system: System
    betting: Correlation
    insurance: Correlation
    index: InsuranceIndex | None
    why_no_index: str = ""

    @property
    def balance(self) -> Fraction:
        """The count of one whole deck, which is 0 for a balanced system."""
        return CARDS_PER_DECK * self.system.mean_tag

    @property
    def level(self) -> int:
        """The size of the largest tag, once the tags are scaled to the smallest whole numbers."""
        tags = self.system.deck
        unit = Fraction(gcd(*(tag.numerator for tag in tags)), lcm(*(tag.denominator for tag in tags)))
        return int(max(map(abs, tags)) / unit)


def correlation(system: System, effects: Mapping[str, Fraction]) -> Correlation:
    """The correlation, over the 52 cards of a deck, between a card's tag and the effect of removing it.

    Args:
        system: The count system.
        effects: The effect of removing one card of each of RANKS.
    """
    mean_tag = system.mean_tag
    mean_effect = sum(effects[rank] * cards_of_rank(rank) for rank in RANKS) / Fraction(CARDS_PER_DECK)
    products = tag_squares = effect_squares = Fraction(0)
    for rank, red_and_black in zip(RANKS, system.tags, strict=True):
        cards_of_one_colour = cards_of_rank(rank) // 2
        effect = effects[rank] - mean_effect
        for tag in red_and_black:
            products += cards_of_one_colour * (tag - mean_tag) * effect
            tag_squares += cards_of_one_colour * (tag - mean_tag) ** 2
            effect_squares += cards_of_one_colour * effect**2
    return Correlation(products**2 / (tag_squares * effect_squares), -1 if products < 0 else 1)


def rate(system: System, effects: Mapping[str, Fraction], decks: int, seen: int) -> Rating:
    """A system's correlations and its insurance index.

    Args:
        system: The count system.
        effects: The effect on a round of removing one card of each of RANKS.
        decks: The number of decks in the shoe.
        seen: How many cards have been seen where the index is wanted, including the dealer's ace.
    """
    betting, insurance = correlation(system, effects), correlation(system, insurance_effects())
    try:
        return Rating(system, betting, insurance, insurance_index(system, decks, seen))
    except InputError as error:
        # Tags that have no index still have their correlations.
        return Rating(system, betting, insurance, index=None, why_no_index=str(error))
