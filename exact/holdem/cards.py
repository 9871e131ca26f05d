"""Cards, the 1,326 two-card combos, and their 169 classes such as AKs.

A card is the number 4*rank + suit, from 0 for the deuce of clubs to 51 for the ace of spades. A combo is a place
in `COMBOS`. A set of cards is a bit mask with 16 bits for each suit, so that one shift gives a suit's ranks.
"""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from contextlib import suppress

from exact.errors import InputError, quoted

RANKS = "23456789TJQKA"
SUITS = "cdhs"
RANK_COUNT = len(RANKS)
SUIT_COUNT = len(SUITS)
DECK_SIZE = RANK_COUNT * SUIT_COUNT
ACE = RANKS.index("A")
RANKS_DOWNWARD = range(ACE, -1, -1)

HOLE_CARDS = 2
FLOP, TURN, RIVER = 3, 4, 5  # The size of the board on each street.
HAND_SIZE = 5  # The cards that play at a showdown.

BITS_PER_SUIT = 16
ALL_RANKS = (1 << RANK_COUNT) - 1  # The mask of one whole suit.


def rank_of(card: int) -> int:
    """A card's rank, from 0 for a deuce to 12 for an ace."""
    return card // SUIT_COUNT


def suit_of(card: int) -> int:
    """A card's suit, as a place in `SUITS`."""
    return card % SUIT_COUNT


NAMES = [rank + suit for rank in RANKS for suit in SUITS]
CARD = {name.lower(): card for card, name in enumerate(NAMES)}
BITS = [1 << (BITS_PER_SUIT * suit_of(card) + rank_of(card)) for card in range(DECK_SIZE)]

COMBOS = [(high, low) for high in range(DECK_SIZE) for low in range(high)]
COMBO_COUNT = len(COMBOS)
COMBO_MASKS = [BITS[high] | BITS[low] for high, low in COMBOS]


def combo(card: int, other: int) -> int:
    """The place in `COMBOS` of two cards, given in either order."""
    high, low = max(card, other), min(card, other)
    return high * (high - 1) // 2 + low


def class_name(high: int, low: int, suited: bool) -> str:
    """The name of the class with two ranks. A pair ignores `suited`.

    >>> class_name(12, 11, suited=True), class_name(0, 0, suited=False)
    ('AKs', '22')
    """
    ranks = RANKS[high] + RANKS[low]
    if high == low:
        return ranks
    return ranks + ("s" if suited else "o")


CLASS_OF = [class_name(rank_of(high), rank_of(low), suit_of(high) == suit_of(low)) for high, low in COMBOS]
# The usual chart: AA at the top left, and suited hands above the diagonal.
GRID = [
    [class_name(max(row, column), min(row, column), suited=column < row) for column in RANKS_DOWNWARD]
    for row in RANKS_DOWNWARD
]


def _combos_by_class() -> dict[str, list[int]]:
    """The combos of each class, with the classes in the order of the grid."""
    classes: dict[str, list[int]] = {name: [] for row in GRID for name in row}
    for index, name in enumerate(CLASS_OF):
        classes[name].append(index)
    return classes


CLASSES = _combos_by_class()

_SUIT_SYMBOLS = dict(zip("♣♦♥♠♧♢♡♤", SUITS * 2, strict=True))
_DASHES = dict.fromkeys("−–—‐‑", "-")
_INVISIBLE_MARKS_AND_QUOTES = dict.fromkeys("\ufe0f\ufe0e\ufeff\u200b\"'“”‘’", "")
_TO_PLAIN = str.maketrans(_SUIT_SYMBOLS | _DASHES | _INVISIBLE_MARKS_AND_QUOTES)


def plain(text: str) -> str:
    """Text in lower case, with suit symbols as letters, every dash as a hyphen, and no quotes."""
    return unicodedata.normalize("NFKC", text).translate(_TO_PLAIN).lower()


def read_cards(text: str) -> list[int] | None:
    """The cards in text such as `AhTh`, `ah 10h`, `A♥T♥` or `AThh`, or None if it is not a list of cards."""
    if len(text) <= 2 * DECK_SIZE:  # A short cut for the usual spelling, two letters to a card.
        with suppress(KeyError):
            return [CARD[text[start : start + 2].lower()] for start in range(0, len(text), 2)]

    letters = re.sub(r"[\s,;|/\[\]()-]", "", plain(text)).replace("10", "t")
    cards: list[int] = []
    for ranks, suits in re.findall(r"([2-9tjqka]+)([cdhs]+)", letters):
        if len(ranks) != len(suits):
            return None
        cards += [CARD[rank + suit] for rank, suit in zip(ranks, suits, strict=True)]
    every_letter_read = 2 * len(cards) == len(letters)
    return cards if every_letter_read else None


def cards_of(text: str | Iterable[str], what: str) -> tuple[int, ...]:
    """The cards that a user gave. Unreadable or repeated cards raise an InputError.

    Args:
        text: The cards in one string, or one string for each.
        what: What a message should call them, such as "board".

    >>> card_names(cards_of("8♥ 3♥ 10c", "board")), card_names(cards_of("AThh", "hand"))
    ('8h3hTc', 'AhTh')
    """
    if not text:
        return ()
    typed = text if isinstance(text, str) else " ".join(text)
    cards = read_cards(typed)
    if cards is None:
        raise InputError(
            f"cannot read the {what} {quoted(typed)}; write each card's rank and suit, as in 8h3hKc"
        )
    check_distinct({what: cards})
    return tuple(cards)


def board_of(text: str) -> tuple[int, ...]:
    """The cards of a flop, a turn or a river, or none. Any other board raises an InputError."""
    cards = cards_of(text, "board")
    if len(cards) not in (0, FLOP, TURN, RIVER):
        names = quoted(card_names(cards))
        raise InputError(f"the board {names} has {len(cards)} cards; it takes 3, 4 or 5, or none")
    return cards


def dealt_board(text: str) -> tuple[int, ...]:
    """The cards of a flop, a turn or a river. Any other board, or none, raises an InputError."""
    cards = cards_of(text, "board")
    if not FLOP <= len(cards) <= RIVER:
        raise InputError("the board needs 3, 4 or 5 cards here")
    return cards


def check_distinct(places: Mapping[str, Iterable[int]]) -> None:
    """Raise an InputError if a card is used twice. `places` maps a name such as "board" to its cards."""
    seen: dict[int, str] = {}
    for place, cards in places.items():
        for card in cards:
            if card in seen:
                where = f"the {place}" if seen[card] == place else f"the {seen[card]} and the {place}"
                raise InputError(f"{NAMES[card]} is used twice, in {where}")
            seen[card] = place


def mask_of(cards: Iterable[int]) -> int:
    """The bit mask of some distinct cards."""
    return sum(BITS[card] for card in cards)


def live_combos(gone: Iterable[int]) -> list[int]:
    """The combos that hold none of these cards."""
    gone_mask = mask_of(gone)
    return [number for number, mask in enumerate(COMBO_MASKS) if not mask & gone_mask]


def card_names(cards: Iterable[int], between: str = "") -> str:
    """The names of some cards, joined by `between`."""
    return between.join(NAMES[card] for card in cards)


def listed(combos: Iterable[int], among: Iterable[int]) -> list[str]:
    """The shortest names for some combos, highest ranks first.

    Args:
        combos: The combos to name.
        among: The combos that are possible. A name such as AK or AKs stands for those of them that it covers.

    >>> listed([*CLASSES["AKs"], *CLASSES["AKo"], combo(CARD["qh"], CARD["qs"])], range(COMBO_COUNT))
    ['AK', 'QsQh']
    """
    chosen, possible = set(combos), set(among)
    names: list[str] = []
    for high in RANKS_DOWNWARD:
        names += _listed_in_class(class_name(high, high, suited=False), chosen, possible)
        for low in reversed(range(high)):
            suited, offsuit = class_name(high, low, suited=True), class_name(high, low, suited=False)
            found = _listed_in_class(suited, chosen, possible) + _listed_in_class(offsuit, chosen, possible)
            if found == [suited, offsuit]:
                names.append(RANKS[high] + RANKS[low])
            else:
                names += found
    return names


def _listed_in_class(name: str, chosen: set[int], possible: set[int]) -> list[str]:
    """The name of a class if all its possible combos are chosen, or else the names of those that are."""
    live = [index for index in CLASSES[name] if index in possible]
    if live and chosen.issuperset(live):
        return [name]
    return [card_names(COMBOS[index]) for index in reversed(live) if index in chosen]
