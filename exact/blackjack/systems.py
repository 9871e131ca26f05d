"""Count systems: the tag that each card adds to the running count."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass
from fractions import Fraction

from exact.blackjack.cards import CARDS_PER_DECK, RANKS, cards_of_rank, read_cards
from exact.errors import InputError, quoted, unknown
from exact.numbers import Number, rational

# Tags for A, 2…9, T, as QFIT lists them. `1:0` is 1 for a red card and 0 for a black one.
SYSTEMS = {
    "Hi-Lo": "-1 1 1 1 1 1 0 0 0 -1",
    "KO": "-1 1 1 1 1 1 1 0 0 -1",
    "Hi-Opt I": "0 0 1 1 1 1 0 0 0 -1",
    "Hi-Opt II": "0 1 1 2 2 1 1 0 0 -2",
    "Zen": "-1 1 1 2 2 2 1 0 0 -2",
    "Omega II": "0 1 1 2 2 2 1 0 -1 -2",
    "Wong Halves": "-1 0.5 1 1 1.5 1 0.5 0 -0.5 -1",
    "Red Seven": "-1 1 1 1 1 1 1:0 0 0 -1",
    "Mentor": "-1 1 2 2 2 2 1 0 -1 -2",
    "Uston APC": "0 1 2 2 3 2 2 1 -1 -3",
    "Revere Point Count": "-2 1 2 2 2 2 1 0 0 -2",
    "Canfield Expert": "0 0 1 1 1 1 1 0 -1 -1",
    "Canfield Master": "0 1 1 2 2 2 1 0 -1 -2",
    "KISS II": "0 0:1 1 1 1 1 0 0 0 -1",
    "KISS III": "-1 0:1 1 1 1 1 1 0 0 -1",
    "REKO": "-1 1 1 1 1 1 1 0 0 -1",
    "Revere Advanced Plus-Minus": "0 1 1 1 1 1 0 0 -1 -1",
    "Revere RAPC": "-4 2 3 3 4 3 2 0 -1 -3",
    "Revere 14 Count": "0 2 2 3 4 2 1 0 -2 -3",
    "Silver Fox": "-1 1 1 1 1 1 1 0 -1 -1",
    "Unbalanced Zen 2": "-1 1 2 2 2 2 1 0 0 -2",
    "Uston Advanced Plus-Minus": "-1 0 1 1 1 1 1 0 0 -1",
    "Uston SS": "-2 2 2 2 3 2 1 0 -1 -2",
}
# Other names of the same systems, as `_spelling_key` writes them.
_NICKNAMES = {
    "highlow": "Hi-Lo",
    "hilow": "Hi-Lo",
    "knockout": "KO",
    "halves": "Wong Halves",
    "zencount": "Zen",
    "rpc": "Revere Point Count",
    "rapc": "Revere RAPC",
    "ubz2": "Unbalanced Zen 2",
}
# Applied in this order, so that the longest Roman numeral is tried first.
_RESPELLINGS = {"seven": "7", r"\+/-": "plusminus", "iii$": "3", "ii$": "2", "i$": "1", r"[\W_]": ""}


@dataclass(frozen=True)
class System:
    """A count system.

    Attributes:
        name: Its name, as messages give it.
        tags: For each of RANKS, the tag of a red card and the tag of a black one.
    """

    name: str
    tags: tuple[tuple[Fraction, Fraction], ...]

    @property
    def deck(self) -> dict[Fraction, int]:
        """How many cards of one deck carry each tag, lowest tag first."""
        cards: Counter[Fraction] = Counter()
        for rank, red_and_black in zip(RANKS, self.tags, strict=True):
            for tag in red_and_black:
                cards[tag] += cards_of_rank(rank) // 2
        return dict(sorted(cards.items()))

    @property
    def mean_tag(self) -> Fraction:
        """The mean tag of a full deck, which is 0 for a balanced count."""
        return sum((tag * cards for tag, cards in self.deck.items()), Fraction(0)) / CARDS_PER_DECK

    def tagged(self, cards: str | Sequence[str], decks: int) -> list[tuple[str, Fraction]]:
        """The name and the tag of each of some cards.

        Args:
            cards: Cards such as `Ah,K,10,7r`. A suit, or r or b, is needed only where the colour counts.
            decks: The size of the shoe, which must hold them all.

        >>> count_system("red seven").tagged("K,7h", decks=1)
        [('K', Fraction(-1, 1)), ('7h', Fraction(1, 1))]
        """
        tagged = []
        for card in read_cards(cards, decks):
            rank = card.rank
            red_tag, black_tag = self.tags[RANKS.index(rank)]
            if red_tag != black_tag and not card.suit:
                raise InputError(f"{self.name} tags a {rank} by its colour; write {rank}h or {rank}s")
            tagged.append((card.name, red_tag if card.is_red else black_tag))
        return tagged


def count_system(system: str | Sequence[Number] | System) -> System:
    """A count system, from its name or from its tags.

    Args:
        system: A name in any spelling, or ten tags for A, 2…9, T as a list or as text.

    >>> count_system("HiOpt2").name, count_system("red 7").mean_tag
    ('Hi-Opt II', Fraction(1, 26))
    """
    if isinstance(system, System):
        return system
    if isinstance(system, str) and re.search("[A-Za-z]", system):
        name = _listed_name(system)
        return _from_tags(name, SYSTEMS[name])
    if not isinstance(system, Iterable) or isinstance(system, Mapping | Set):
        raise InputError(
            f"a count system is a name, or a list of ten tags for A, 2…9, T, not {quoted(system)}"
        )
    return _from_tags("your tags", system)


def _listed_name(typed: str) -> str:
    """The name under which SYSTEMS lists a system."""
    names = {_spelling_key(name): name for name in SYSTEMS} | _NICKNAMES
    key = _spelling_key(typed)
    if key not in names:
        raise unknown("count system", typed, SYSTEMS)
    return names[key]


def _spelling_key(name: str) -> str:
    """What all spellings of a name have in common.

    >>> _spelling_key("Hi-Opt II"), _spelling_key("hi opt 2")
    ('hiopt2', 'hiopt2')
    """
    key = name.strip().lower()
    for pattern, replacement in _RESPELLINGS.items():
        key = re.sub(pattern, replacement, key)
    return key


def _from_tags(name: str, tags: str | Sequence[Number]) -> System:
    """A system with one tag, or one `red:black` pair of tags, for each rank."""
    typed = re.split(r"[\s,;]+", tags.strip(" ,;[]")) if isinstance(tags, str) else list(tags)
    if len(typed) != len(RANKS) or any(str(tag).count(":") > 1 for tag in typed):
        raise InputError(f"{quoted(tags)} is not ten tags for A, 2…9, T; hi-lo is -1,1,1,1,1,1,0,0,0,-1")
    system = System(name, tuple(_red_and_black(str(tag)) for tag in typed))
    if len(system.deck) < 2:
        raise InputError("a count needs at least two different tags")
    return system


def _red_and_black(typed: str) -> tuple[Fraction, Fraction]:
    """The tags of a red and of a black card, from `1:0` or from one tag for both."""
    red, colon, black = typed.partition(":")
    return rational(red, "tag"), rational(black if colon else red, "tag")
