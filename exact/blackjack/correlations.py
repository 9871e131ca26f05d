"""The list of count systems, with their correlations and their insurance indices."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from exact.blackjack import correlations_page
from exact.blackjack.insurance import cards_seen
from exact.blackjack.play.rounds import effects_of_removal
from exact.blackjack.ratings import Rating, rate
from exact.blackjack.rules import TableRules, table_rules
from exact.blackjack.shoe import USUAL_DECKS, read_shoe
from exact.blackjack.systems import SYSTEMS, count_system
from exact.numbers import Number, whole
from exact.page import Block, Shown


@dataclass(frozen=True, repr=False)
class CountSystems(Shown):
    """Count systems, rated for one game.

    Attributes:
        decks: The number of decks in the shoe.
        rules: The table's rules, on which only the betting correlations depend.
        seen: How many cards have been seen where the insurance indices hold, including the dealer's ace.
        ratings: The rating of each system, in the order asked for.
    """

    decks: int
    rules: TableRules
    seen: int
    ratings: tuple[Rating, ...]

    def to_json(self) -> dict[str, Any]:
        """The result as `--json` prints it."""
        return correlations_page.to_json(self.decks, self.rules, self.seen, self.ratings)

    def blocks(self) -> list[Block]:
        return correlations_page.blocks(self.decks, self.rules, self.seen, self.ratings)


def count_systems(
    *systems: str | Sequence[Number], decks: Number = USUAL_DECKS, seen: Number | None = None, **rules: Any
) -> CountSystems:
    """Count systems with their tags, their betting and insurance correlations, and their insurance indices.

    Args:
        *systems: Each is a name, or ten tags for A, 2…9, T. With none, all the known systems are listed.
        decks: The number of decks in the shoe.
        seen: The cards seen where the insurance index is wanted, with the dealer's ace. By default, half the shoe.
        **rules: The table's rules, as for `blackjack_round`.

    >>> (hi_lo,) = count_systems("hi-lo", decks=1).ratings
    >>> hi_lo.betting.rounded(2), hi_lo.insurance.square
    (Fraction(97, 100), Fraction(26, 45))
    """
    chosen = [count_system(system) for system in systems or SYSTEMS]
    deck_count = whole(decks, "decks", least=1)
    shoe, table = read_shoe(deck_count), table_rules(**rules)
    depth = cards_seen(seen, deck_count)
    effects = effects_of_removal(shoe, table)
    ratings = tuple(rate(system, effects, deck_count, depth) for system in chosen)
    return CountSystems(deck_count, table, depth, ratings)
