"""Tracking a single card under hi-lo, by Bayes' rule over the two places where it can be."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from exact.blackjack.cards import CARDS_PER_DECK
from exact.blackjack.tracking import one_card_page
from exact.draws import count_distribution
from exact.errors import InputError
from exact.numbers import Number, rational, whole
from exact.page import Block, Shown

# How many cards of one deck carry each hi-lo tag.
_HI_LO_DECK = {1: 20, 0: 12, -1: 20}


@dataclass(frozen=True, repr=False)
class OneCard(Shown):
    """What a running count tells about one tracked card.

    With the defaults of `one_card`, the three chances are what the audited article on shuffle tracking calls
    P[0], P[-1] and P[gone].

    Attributes:
        count_if_gone: The chance of the running count if the card has been dealt.
        count_if_waiting: Its chance if the card is still to come.
        gone: The chance that the card has been dealt, given the running count.
        true_count: The exact true count.
    """

    count_if_gone: Fraction
    count_if_waiting: Fraction
    gone: Fraction
    true_count: Fraction

    def blocks(self) -> list[Block]:
        return one_card_page.blocks(self.count_if_gone, self.count_if_waiting, self.gone, self.true_count)


def one_card(
    decks: Number = 6, packet: Number = 52, dealt: Number = 26, count: Number = -1, tag: Number = -1
) -> OneCard:
    """The chance that one tracked card has been dealt, and the true count that follows from it.

    Args:
        decks: The number of decks in the shoe.
        packet: The number of cards in the packet that holds the card.
        dealt: The number of cards dealt from the packet.
        count: Their hi-lo running count.
        tag: The hi-lo tag of the tracked card.

    >>> one_card().gone
    Fraction(3384186527967159831377458921, 6608039880999867891580547710)
    """
    decks, packet, dealt = whole(decks, "decks", least=1), whole(packet, "packet"), whole(dealt, "dealt")
    count, tag = rational(count, "count"), rational(tag, "tag")
    if tag not in _HI_LO_DECK:
        raise InputError(f"a hi-lo tag is -1, 0 or 1, not {tag}")
    if not dealt < packet < CARDS_PER_DECK * decks:
        raise InputError(
            f"need dealt < packet < cards in the shoe, not {dealt}, {packet} and {CARDS_PER_DECK * decks}"
        )
    others: dict[Number, int] = {other_tag: cards * decks for other_tag, cards in _HI_LO_DECK.items()}
    others[tag] -= 1
    count_if_gone = _chance_of_count(others, dealt - 1, count - tag) if dealt else Fraction(0)
    count_if_waiting = _chance_of_count(others, dealt, count)
    if not (count_if_gone or count_if_waiting):
        raise InputError(f"{dealt} cards cannot make a count of {count}")
    # Before the count is known, the card is equally likely to be in each place of the packet.
    left_in_packet = packet - dealt
    gone = dealt * count_if_gone / (dealt * count_if_gone + left_in_packet * count_if_waiting)

    # A balanced shoe sums to 0, so the unseen cards sum to -count.
    unseen = CARDS_PER_DECK * decks - dealt
    next_tag_if_gone = Fraction(-count, unseen)
    other_tag_if_waiting = Fraction(-count - tag, unseen - 1)
    next_tag_if_waiting = (tag + (left_in_packet - 1) * other_tag_if_waiting) / left_in_packet
    next_tag = gone * next_tag_if_gone + (1 - gone) * next_tag_if_waiting
    return OneCard(count_if_gone, count_if_waiting, gone, true_count=-CARDS_PER_DECK * next_tag)


def _chance_of_count(cards_by_tag: Mapping[Number, int], draws: int, count: Fraction) -> Fraction:
    return count_distribution(cards_by_tag, draws).get(count, Fraction(0))
