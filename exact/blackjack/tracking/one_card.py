"""Tracking a single card under hi-lo, by Bayes' rule over the two places where it can be."""

from dataclasses import dataclass
from fractions import Fraction

from exact.draws import count_distribution
from exact.errors import InputError
from exact.numbers import Number, both, whole
from exact.page import Block, Shown, Table

_DECK = {1: 20, 0: 12, -1: 20}


@dataclass(frozen=True, repr=False)
class OneCard(Shown):
    """With the defaults, the three chances are what the article calls P[0], P[-1] and P[gone]."""

    count_if_gone: Fraction
    count_if_waiting: Fraction
    gone: Fraction
    true_count: Fraction

    def blocks(self) -> list[Block]:
        rows = [
            ("chance of this count if the card is gone", both(self.count_if_gone, 7)),
            ("chance of this count if it is still to come", both(self.count_if_waiting, 7)),
            ("chance that it is gone, given the count", both(self.gone, 7)),
            ("true count", both(self.true_count, 7)),
        ]
        return [Table((), rows, align="ll")]


def one_card(decks: int = 6, packet: int = 52, dealt: int = 26, count: int = -1, tag: int = -1) -> OneCard:
    """One card with a known `tag` is in the packet, and `dealt` of its cards have shown `count`.

    >>> one_card().gone
    Fraction(3384186527967159831377458921, 6608039880999867891580547710)
    """
    if tag not in _DECK:
        raise InputError(f"a hi-lo tag is -1, 0 or 1, not {tag}")
    if not whole(dealt, "dealt") < whole(packet, "packet") < 52 * whole(decks, "decks", 1):
        raise InputError(f"need dealt < packet < cards in the shoe, not {dealt}, {packet} and {52 * decks}")
    others: dict[Number, int] = {t: n * decks - (t == tag) for t, n in _DECK.items()}
    never = Fraction(0)
    if_gone = count_distribution(others, dealt - 1).get(Fraction(count - tag), never) if dealt else never
    if_waiting = count_distribution(others, dealt).get(Fraction(count), never)
    if not (if_gone or if_waiting):
        raise InputError(f"{dealt} cards cannot make a count of {count}")
    gone = dealt * if_gone / (dealt * if_gone + (packet - dealt) * if_waiting)

    # A balanced shoe sums to 0, so the unseen cards sum to -count.
    unseen, left = 52 * decks - dealt, packet - dealt
    tag_if_gone = Fraction(-count, unseen)
    tag_if_waiting = (tag + (left - 1) * Fraction(-count - tag, unseen - 1)) / left
    return OneCard(if_gone, if_waiting, gone, -52 * (gone * tag_if_gone + (1 - gone) * tag_if_waiting))
