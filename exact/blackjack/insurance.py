"""The insurance index: the count at which the bet that the dealer has a ten in the hole begins to pay."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise

from exact.blackjack.cards import CARDS_PER_DECK, RANKS, TEN, cards_of_rank
from exact.blackjack.systems import System
from exact.blackjack.tens import ten_chances
from exact.errors import InputError
from exact.numbers import Number, whole

_INSURANCE_PAYS = 2  # To 1.


@dataclass(frozen=True)
class InsuranceIndex:
    """The count at which insurance breaks even, at one depth of the shoe.

    Attributes:
        true_count: The true count at which it does, between two running counts that can occur.
        running_count: The first running count at which insurance does not lose, when counting from 0.
        at_high_counts: Whether it pays at higher counts. If tens are tagged above the mean, it pays at lower ones.
    """

    true_count: Fraction
    running_count: Fraction
    at_high_counts: bool


def insurance_ev(ten_chance: Fraction) -> Fraction:
    """The EV of an insurance bet of 1, given the chance of a ten in the hole."""
    return _INSURANCE_PAYS * ten_chance - (1 - ten_chance)


def insurance_effects() -> dict[str, Fraction]:
    """The change in the EV of insurance when one card of each rank is removed from a deck.

    With more decks all the effects shrink by one factor, which changes no correlation.
    """
    tens = cards_of_rank(TEN)
    full_deck = insurance_ev(Fraction(tens, CARDS_PER_DECK))
    effects = {}
    for rank in RANKS:
        tens_left = tens - 1 if rank == TEN else tens
        effects[rank] = insurance_ev(Fraction(tens_left, CARDS_PER_DECK - 1)) - full_deck
    return effects


def cards_seen(seen: Number | None, decks: int) -> int:
    """A user's number of cards seen, checked against the shoe. None stands for half of the shoe."""
    shoe_size = CARDS_PER_DECK * decks
    if seen is None:
        return shoe_size // 2
    cards = whole(seen, "seen", least=1)
    if cards >= shoe_size:
        raise InputError(
            f"a shoe of {shoe_size} has no hole card once {cards} are seen; take at most {shoe_size - 1}"
        )
    return cards


def insurance_index(system: System, decks: int, seen: int) -> InsuranceIndex:
    """The count at which insurance breaks even. A depth at which it never does is refused.

    The EV of insurance is exact at each running count. It is joined by a straight line from the last count at
    which it loses to the next count, and the index is where that line is 0.

    Args:
        system: The count system.
        decks: The number of decks in the shoe.
        seen: How many cards have been seen, including the dealer's ace.

    >>> from exact.blackjack.systems import count_system
    >>> insurance_index(count_system("hi-lo"), decks=6, seen=156).running_count
    Fraction(10, 1)
    """
    evs = [(count, insurance_ev(chance)) for count, chance in ten_chances(system, decks, seen).items()]
    at_high_counts = sum(system.tags[RANKS.index(TEN)]) / 2 <= system.mean_tag
    if not at_high_counts:
        evs.reverse()
    crossings = [
        (count + (next_count - count) * ev / (ev - next_ev), next_count)
        for (count, ev), (next_count, next_ev) in pairwise(evs)
        if ev < 0 <= next_ev
    ]
    if not crossings:
        raise InputError(
            f"with {seen} seen, insurance begins to pay at no count of {system.name}; try another depth"
        )

    # With odd tags the EV can cross 0 more than once. The crossing nearest to the mean count is met most often.
    mean_count = system.mean_tag * seen
    break_even, first_count = min(crossings, key=lambda crossing: abs(crossing[0] - mean_count))
    decks_left = decks - Fraction(seen, CARDS_PER_DECK)
    return InsuranceIndex((break_even - mean_count) / decks_left, first_count, at_high_counts)
