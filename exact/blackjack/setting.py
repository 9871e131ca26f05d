"""What every result about a blackjack table has: its shoe and its rules."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from exact.blackjack.rules import TableRules
from exact.blackjack.shoe import RankCounts, shoe_title
from exact.numbers import signed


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
        """The shoe and the rules, as `to_json` gives them."""
        return {"shoe": list(self.shoe), "rules": self.rules.to_json()}


def as_percentage(ev: Fraction) -> str:
    """An EV as a signed percentage of the bet.

    >>> as_percentage(Fraction(1, 300))
    '+0.3333%'
    """
    return f"{signed(100 * ev, 4)}%"
