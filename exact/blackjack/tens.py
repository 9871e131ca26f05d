"""The chance that the dealer has a ten in the hole."""

from collections.abc import Sequence
from fractions import Fraction

from exact.blackjack.cards import ACE, CARDS_PER_DECK, RANKS, TEN, cards_of_rank
from exact.blackjack.systems import count_system
from exact.blackjack.tracking.states import state
from exact.blackjack.tracking.track import tracked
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
    system_used = count_system(system)
    deck_count = whole(decks, "decks", least=1)
    ace_tag, black_ace_tag = system_used.tags[RANKS.index(ACE)]
    if ace_tag != black_ace_tag:
        raise InputError("these tags split the aces by colour, so the dealer's ace has no one tag")

    # The shoe without the dealer's ace is one packet with no slug in it.
    rest_of_shoe = tracked(
        decks=deck_count,
        slug=0,
        slug_count=0,
        packet=CARDS_PER_DECK * deck_count - 1,
        seen=1,
        seen_count=ace_tag,
        system=system_used,
    )
    others_seen = whole(seen, "seen", least=1) - 1
    others_count = rational(count, "count") - ace_tag
    hole_card_tag = state(rest_of_shoe, others_seen, others_count).next_tag

    # The count cannot tell cards of one tag apart, so the tens keep their share of the cards with their tag.
    tens_of_one_colour = deck_count * cards_of_rank(TEN) // 2
    chance = Fraction(0)
    for ten_tag in system_used.tags[RANKS.index(TEN)]:
        cards_with_tag = deck_count * system_used.deck[ten_tag]
        if ten_tag == ace_tag:
            cards_with_tag -= 1
        chance += hole_card_tag.get(ten_tag, 0) * Fraction(tens_of_one_colour, cards_with_tag)
    return chance
