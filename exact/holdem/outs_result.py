"""What `outs` returns."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from exact.holdem import outs_page
from exact.holdem.next_cards import NextCard, Price, equity_from
from exact.holdem.spot import Spot
from exact.numbers import exact_text
from exact.page import Block, Bullets, Shown


@dataclass(frozen=True, repr=False)
class Outs(Shown):
    """A hand's outs, what they are worth, and whether to call.

    Attributes:
        spot: The cards in play. Hero is the first player.
        cards: Every unseen card, from the highest.
        price: The terms of the call, if a pot and a bet were given.
        expanded: Whether to list every hand that is ahead, however many there are.
    """

    spot: Spot
    cards: tuple[NextCard, ...]
    price: Price | None
    expanded: bool = False

    @property
    def outs(self) -> int:
        """How many unseen cards improve hero's hand."""
        return sum(card.out for card in self.cards)

    @property
    def discounted(self) -> Fraction:
        """What the outs are worth, as a number of cards that always win."""
        return len(self.cards) * equity_from(card for card in self.cards if card.out)

    @property
    def equity(self) -> Fraction:
        """Hero's mean share of the pot at showdown."""
        return equity_from(self.cards)

    @property
    def share(self) -> Fraction:
        """The share of the pot that a call buys: the equity if all in, or else the lead after one card."""
        if self.price and self.price.all_in:
            return self.equity
        return sum((card.chance * card.lead for card in self.cards), Fraction(0))

    @property
    def ev(self) -> Fraction | None:
        """The EV of calling against folding, if there is a price."""
        price = self.price
        if price is None:
            return None
        return self.share * (price.pot + price.future) - (1 - self.share) * price.bet

    @property
    def decision(self) -> str | None:
        """The better play, if there is a price: "call", "fold" or "indifferent"."""
        ev = self.ev
        if ev is None:
            return None
        if ev == 0:
            return "indifferent"
        return "call" if ev > 0 else "fold"

    def to_json(self) -> dict[str, Any]:
        return {
            "cards": [card.to_json() for card in self.cards],
            "outs": self.outs,
            "discounted": exact_text(self.discounted),
            "equity": exact_text(self.equity),
            "drawing_dead": not self.equity,
            "ev": None if self.ev is None else exact_text(self.ev),
            "decision": self.decision,
            "notes": self.spot.notes,
        }

    def blocks(self) -> list[Block]:
        blocks = [outs_page.title(self.spot), *outs_page.card_grid(self.cards)]
        if self.outs:
            blocks.append(outs_page.outs_table(self.cards, self.expanded))
        blocks.append(outs_page.summary(self.outs, self.discounted, self.equity))
        if self.price:
            assert self.ev is not None and self.decision is not None
            blocks += outs_page.decision_steps(
                self.price, len(self.cards), self.discounted, self.share, self.ev, self.decision
            )
        if self.spot.notes:
            blocks.append(Bullets(self.spot.notes))
        return blocks
