"""The table of how the dealer's hand ends under each upcard."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from exact.blackjack.cards import RANKS
from exact.blackjack.dealer import LEAST_TO_STAND, OUTCOMES, outcome_chances, points
from exact.blackjack.rules import table_rules
from exact.blackjack.setting import TableSetting
from exact.blackjack.shoe import read_shoe, shoe_title
from exact.errors import InputError
from exact.numbers import Number, exact_text, percent
from exact.page import Block, Paragraph, Shown, Table


@dataclass(frozen=True, repr=False)
class DealerTable(TableSetting, Shown):
    """How the dealer's hand ends, with only the upcard gone and before any peek.

    Attributes:
        dealer: For each upcard that the shoe has, the chance of "17" to "21", of a "natural" and of a "bust".
    """

    dealer: Mapping[str, Mapping[str, Fraction]]

    def to_json(self) -> dict[str, Any]:
        dealer = {
            upcard: {outcome: exact_text(chance) for outcome, chance in chances.items()}
            for upcard, chances in self.dealer.items()
        }
        return {**self.setting_json(), "dealer": dealer}

    def blocks(self) -> list[Block]:
        rows = [(upcard, *map(percent, chances.values())) for upcard, chances in self.dealer.items()]
        on_soft_17 = "hits" if self.rules.hits_soft_17 else "stands on"
        return [
            Paragraph(f"The dealer's hand with {shoe_title(self.shoe)}. The dealer {on_soft_17} soft 17."),
            Table(("upcard", *OUTCOMES), rows),
            Paragraph(
                "Only the upcard is gone, and there has been no peek. The column for 21 leaves out naturals."
            ),
        ]


def dealer_table(
    *, decks: Number | None = None, shoe: str | Iterable[Number] | None = None, **rules: Any
) -> DealerTable:
    """The exact chance of each of the dealer's outcomes, by upcard. The arguments are as for `blackjack_round`.

    >>> dealer_table(decks=1).dealer["A"]["natural"]
    Fraction(16, 51)
    """
    cards, table = read_shoe(decks, shoe), table_rules(**rules)
    if sum(points(rank) * count for rank, count in zip(RANKS, cards, strict=True)) < LEAST_TO_STAND:
        raise InputError("this shoe could run out before the dealer stands; add cards")
    upcards = [rank for rank, count in zip(RANKS, cards, strict=True) if count]
    return DealerTable(
        cards, table, {upcard: outcome_chances(upcard, cards, table.hits_soft_17) for upcard in upcards}
    )
