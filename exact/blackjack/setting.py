"""What every result about a blackjack table has: its shoe and its rules."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from exact.blackjack.rules import TableRules
from exact.blackjack.shoe import RankCounts, shoe_title
from exact.numbers import exact_text, signed


@dataclass(frozen=True, repr=False)
class TableSetting:
    """The game that a result is about.

    Attributes:
        shoe: How many cards there are of A, 2…9, T.
        rules: The rules of the table.
    """

    shoe: RankCounts
    rules: TableRules

    @property
    def title(self) -> str:
        """The game in words."""
        return f"Blackjack with {shoe_title(self.shoe)}. {self.rules.title}"

    def setting_json(self) -> dict[str, Any]:
        """The game for a program, with the rules under the names that the Python functions take."""
        rules = self.rules
        named = {
            "h17": rules.hits_soft_17,
            "das": rules.doubles_after_split,
            "split_to": rules.split_to,
            "resplit_aces": rules.resplits_aces,
            "surrender": rules.surrender,
            "pays": exact_text(rules.pays),
            "hole_card": rules.hole_card,
        }
        return {"shoe": list(self.shoe), "rules": named}


def as_percentage(ev: Fraction) -> str:
    """An EV as a signed percentage of the bet.

    >>> as_percentage(Fraction(1, 300))
    '+0.3333%'
    """
    return f"{signed(100 * ev, 4)}%"
