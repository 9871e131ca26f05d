"""A card that may come next, and the price of seeing it."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from exact.numbers import exact_text


@dataclass(frozen=True)
class NextCard:
    """An unseen card, and what it would do for hero. If it cannot come, its three numbers are 0.

    Attributes:
        card: Its name, such as "Ah".
        makes: The category that it improves hero to, or None if it is not an out.
        chance: The chance that it comes next, given the opponents' ranges.
        equity: Hero's share of the pot at showdown, after it.
        lead: Hero's share of the pot if the hands were shown right after it.
        beaten_by: The opponents' hands that are then ahead.
    """

    card: str
    makes: str | None
    chance: Fraction
    equity: Fraction
    lead: Fraction
    beaten_by: tuple[str, ...]

    @property
    def out(self) -> bool:
        """Whether the card improves hero's hand."""
        return self.makes is not None

    @property
    def kind(self) -> str | None:
        """The kind of out that this is, if it is one.

        It is "held" if an opponent must hold it, "clean" if no hand is then ahead, "counterfeited" if hero is
        then always behind, and otherwise "discounted".
        """
        if not self.out:
            return None
        if not self.chance:
            return "held"
        if not self.beaten_by:
            return "clean"
        return "discounted" if self.lead else "counterfeited"

    def to_json(self) -> dict[str, Any]:
        return {
            "card": self.card,
            "chance": exact_text(self.chance),
            "equity": exact_text(self.equity),
            "lead": exact_text(self.lead),
            "out": self.out,
            "makes": self.makes,
            "kind": self.kind,
            "beaten_by": list(self.beaten_by),
        }


def equity_from(cards: Iterable[NextCard]) -> Fraction:
    """The part of hero's equity that some of the next cards bring."""
    return sum((card.chance * card.equity for card in cards), Fraction(0))


@dataclass(frozen=True)
class Price:
    """The terms of a call.

    Attributes:
        pot: The pot, with the bet in it.
        bet: What hero must call.
        future: What hero wins later when ahead.
        all_in: Whether the call buys every card to come, and not only the next.
    """

    pot: Fraction
    bet: Fraction
    future: Fraction
    all_in: bool
