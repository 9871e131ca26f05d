"""The chance that the dealer has a ten in the hole."""

from collections import deque
from collections.abc import Mapping, Sequence
from fractions import Fraction

import numpy as np

from exact.blackjack.cards import ACE, CARDS_PER_DECK, RANKS, TEN, cards_of_rank
from exact.blackjack.systems import System, count_system
from exact.blackjack.tracking.draw_tables import draw_tables
from exact.blackjack.tracking.states import state
from exact.blackjack.tracking.track import Track, tracked
from exact.errors import InputError
from exact.numbers import Number, rational, whole


def ten_chance(
    *, decks: Number, seen: Number, count: Number, system: str | Sequence[Number] = "hi-lo"
) -> Fraction:
    """The exact chance of a ten under the dealer's ace, given the running count.

    Args:
        decks: The number of decks in the shoe.
        seen: How many cards have been seen, including that ace.
        count: Their running count, including that ace.
        system: The count system, by name or as ten tags for A, 2…9, T.

    >>> ten_chance(decks=1, seen=1, count=-1)
    Fraction(16, 51)
    """
    shoe = _without_the_ace(count_system(system), whole(decks, "decks", least=1))
    others_seen = whole(seen, "seen", least=1) - 1
    others_count = rational(count, "count") - shoe.seen_count
    return _share_of_tens(shoe, state(shoe, others_seen, others_count).next_tag)


def ten_chances(system: System, decks: int, seen: int) -> dict[Fraction, Fraction]:
    """`ten_chance` at each running count that can occur, lowest count first.

    Args:
        system: The count system.
        decks: The number of decks in the shoe.
        seen: How many cards have been seen, including the dealer's ace. At least one card must be left.
    """
    shoe = _without_the_ace(system, decks)
    others_seen = seen - 1
    cards = np.array([shoe.shoe])
    cards[0, shoe.tags.index(shoe.seen_count)] -= 1  # The dealer's ace.
    totals_by_draw = [range(drawn * max(shoe.steps) + 1) for drawn in range(seen)]
    (draws,) = deque(draw_tables(cards, shoe.steps, totals_by_draw), maxlen=1)  # Only the last table is kept.
    chances = {}
    for total, ways in enumerate(draws.ways[0]):
        if ways:
            cards_left = dict(zip(shoe.tags, draws.cards_left[:, 0, total], strict=True))
            count = shoe.seen_count + shoe.count_of(total, others_seen)
            chances[count] = _share_of_tens(shoe, cards_left) / sum(cards_left.values())
    return chances


def _without_the_ace(system: System, decks: int) -> Track:
    """The shoe once the dealer's ace is seen, as one packet with no slug in it."""
    ace_tag, black_ace_tag = system.tags[RANKS.index(ACE)]
    if ace_tag != black_ace_tag:
        raise InputError("these tags split the aces by colour, so the dealer's ace has no one tag")
    packet = CARDS_PER_DECK * decks - 1
    return tracked(
        decks=decks, slug=0, slug_count=0, packet=packet, seen=1, seen_count=ace_tag, system=system
    )


def _share_of_tens(shoe: Track, hole_card_tag: Mapping[Fraction, Fraction | int]) -> Fraction:
    """The part that belongs to the tens, of the chances or weights of the hole card's tags."""
    # The count cannot tell cards of one tag apart, so the tens keep their share of the cards with their tag.
    ace_tag = shoe.seen_count
    tens_of_one_colour = shoe.decks * cards_of_rank(TEN) // 2
    share = Fraction(0)
    for ten_tag in shoe.system.tags[RANKS.index(TEN)]:
        cards_with_tag = shoe.shoe[shoe.tags.index(ten_tag)]
        if ten_tag == ace_tag:
            cards_with_tag -= 1
        share += hole_card_tag.get(ten_tag, 0) * Fraction(tens_of_one_colour, cards_with_tag)
    return share
