"""A shoe, as the number of cards that it has of each rank."""

from collections.abc import Iterable
from typing import TypeAlias

from exact.blackjack.cards import CARDS_PER_DECK, RANKS, cards_of_rank
from exact.blackjack.dealer import BEST_TOTAL, LEAST_TO_STAND, points
from exact.blackjack.rules import TableRules
from exact.errors import InputError, LimitError
from exact.numbers import Number, amounts, plural, whole

MOST_DECKS = 12
USUAL_DECKS = 6

# How many cards there are of each of RANKS: in a shoe, in a hand, or in any other heap of cards.
RankCounts: TypeAlias = tuple[int, ...]


def full_shoe(decks: int) -> RankCounts:
    """The cards of so many decks."""
    return tuple(decks * cards_of_rank(rank) for rank in RANKS)


def read_shoe(decks: Number | None = None, shoe: str | Iterable[Number] | None = None) -> RankCounts:
    """A shoe, from a number of decks or from ten counts for A, 2…9, T. With neither, it has six decks.

    >>> read_shoe(decks=1) == read_shoe(shoe="4,4,4,4,4,4,4,4,4,16")
    True
    """
    if shoe is None:
        counts = full_shoe(whole(USUAL_DECKS if decks is None else decks, "decks", least=1))
    elif decks is not None:
        raise InputError("give either the number of decks or the shoe, and not both")
    else:
        counts = tuple(whole(count, "each count of the shoe") for count in amounts(shoe, "the shoe's counts"))
    if len(counts) != len(RANKS):
        raise InputError(
            f"a shoe is ten counts for A, 2…9, T, not {len(counts)}; one deck is 4,4,4,4,4,4,4,4,4,16"
        )
    if sum(counts) > MOST_DECKS * CARDS_PER_DECK:
        raise LimitError(f"a shoe may have {MOST_DECKS} decks, or {MOST_DECKS * CARDS_PER_DECK} cards")
    return counts


def shoe_title(shoe: RankCounts) -> str:
    """A shoe in words, such as `6 decks`."""
    decks = sum(shoe) // CARDS_PER_DECK
    if shoe == full_shoe(decks):
        return plural(decks, "deck")
    return f"a shoe of {sum(shoe)} cards ({','.join(map(str, shoe))})"


def without(shoe: RankCounts, rank: int) -> RankCounts:
    """A shoe with one card gone, given the place of its rank in RANKS."""
    return tuple(count - (place == rank) for place, count in enumerate(shoe))


def refuse_if_it_could_run_out(shoe: RankCounts, rules: TableRules) -> None:
    """Refuse a shoe unless it is proved to last for a round, however that is played.

    If the cards ran out, each of the player's hands would hold 20 points at most before its last card, and the
    dealer 16. So it is enough that the shoe has more points than those, even without its highest cards.
    """
    hands = max(1, min(rules.split_to, max(shoe)))
    ascending = [points(rank) for rank, count in zip(RANKS, shoe, strict=True) for _ in range(count)]
    if sum(ascending[:-hands]) <= hands * (BEST_TOTAL - 1) + LEAST_TO_STAND - 1:
        advice = "add cards, or split to fewer hands" if hands > 1 else "add cards"
        raise InputError(
            f"a shoe of only these {plural(sum(shoe), 'card')} could run out in a round; {advice}"
        )
