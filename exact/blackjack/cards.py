"""Cards as a blackjack player names them: by rank, with a suit or a colour only where it matters."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from exact.errors import InputError, quoted

CARDS_PER_DECK = 52
ACE = "A"
TEN = "T"  # As a rank, it stands for the jack, the queen and the king as well.
RANKS = "A23456789T"

_COLOURS = frozenset({"r", "b"})
_RED_SUITS = frozenset({"h", "d", "r"})
# U+FE0F, which follows a suit symbol that is drawn as an emoji, is dropped.
_SUIT_LETTERS = str.maketrans("♥♦♣♠", "HDCS", "\ufe0f")
_CARD = "([2-9TJQKA])([CDHSRB]?)"


class NamedCard(NamedTuple):
    """A card, as far as it was described.

    Attributes:
        face: One of 2…9, T, J, Q, K and A.
        suit: One of c, d, h and s; or r or b for a colour; or empty.
    """

    face: str
    suit: str

    @property
    def name(self) -> str:
        """The card as it is printed, such as Kh or 5."""
        return self.face + self.suit

    @property
    def rank(self) -> str:
        """Its rank in blackjack, which is one of RANKS."""
        return self.face if self.face in RANKS else TEN

    @property
    def is_red(self) -> bool:
        """Whether the card is known to be red."""
        return self.suit in _RED_SUITS


def cards_of_rank(rank: str) -> int:
    """How many cards of one deck have a rank.

    Args:
        rank: One of RANKS.
    """
    return 16 if rank == TEN else 4


def read_cards(cards: str | Sequence[str], decks: int) -> list[NamedCard]:
    """The cards that a text names.

    Args:
        cards: Cards such as `Ah,K,10,7r`, as one text or as a list.
        decks: The size of the shoe, which must hold them all.

    >>> [card.name for card in read_cards("a♥, k 10 7r", decks=1)]
    ['Ah', 'K', 'T', '7r']
    """
    text = cards if isinstance(cards, str) else " ".join(cards)
    letters = re.sub(r"[\s,;]", "", text.upper().translate(_SUIT_LETTERS)).replace("10", TEN)
    if not re.fullmatch(f"(?:{_CARD})+", letters):
        raise InputError(f"cannot read the cards {quoted(text)}; write them as in Ah,K,T,5")
    named = [NamedCard(face, suit.lower()) for face, suit in re.findall(_CARD, letters)]
    _check_shoe_holds(named, decks)
    return named


def _check_shoe_holds(cards: Sequence[NamedCard], decks: int) -> None:
    """Refuse more cards of a rank, or more copies of one card, than the shoe has."""

    def check(kind: str, copies: int, per_deck: int) -> None:
        if copies > decks * per_deck:
            raise InputError(f"{decks} decks do not hold {copies} cards of the kind {kind}")

    for rank, copies in Counter(card.rank for card in cards).items():
        check(rank, copies, per_deck=cards_of_rank(rank))
    for card, copies in Counter(card for card in cards if card.suit).items():
        check(card.name, copies, per_deck=2 if card.suit in _COLOURS else 1)
