"""One state of a tracked packet."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from derivations.tracking.rules import Rule, nrs_rule
from exact.blackjack.tracking import states
from exact.blackjack.tracking.track import Track, tracked
from exact.numbers import Number, both, exact_text, fixed, percent, short_decimal, signed
from exact.page import Block, Paragraph, Shown, Table, Text, Toned


@dataclass(frozen=True, repr=False)
class Tracking(Shown):
    track: Track
    state: states.State
    nrs: Rule

    @property
    def true_count(self) -> Fraction:
        return self.state.true_count

    @property
    def estimate(self) -> Fraction:
        return self.nrs.true_count(self.state.dealt, self.state.count)

    def to_json(self) -> dict[str, Any]:
        state = self.state
        estimate = {
            "true_count": exact_text(self.estimate),
            "error": exact_text(self.estimate - self.true_count),
        }
        return {
            "true_count": exact_text(self.true_count),
            "nrs": self.nrs.to_json() | estimate,
            "chance": exact_text(state.chance),
            "next_tag": {exact_text(tag): exact_text(p) for tag, p in state.next_tag.items()},
            "slug_left": {str(cards): exact_text(p) for cards, p in state.slug_left.items()},
            "to_come": {card: exact_text(p) for card, p in state.to_come.items()},
        }

    def blocks(self) -> list[Block]:
        state, nrs, deck = self.state, self.nrs, self.track.system.deck
        rows: list[tuple[Text, Text]] = [
            ("true count, exact", Toned(both(self.true_count, 7), "strong")),
            ("true count, NRS estimate", both(self.estimate, 7)),
            ("error of NRS", signed(self.estimate - self.true_count, 4)),
            ("NRS multiplier", both(nrs.multiplier)),
            ("NRS pseudo-decks", both(nrs.pseudo_decks)),
            ("NRS starting count", both(nrs.start)),
            *[("NRS drift a deck dealt", both(52 * nrs.drift))] * bool(nrs.drift),
            ("chance of this count here", short_decimal(100 * state.chance, 4) + "%"),
        ]
        likely = {cards: p for cards, p in state.slug_left.items() if p >= Fraction(1, 100)}
        left = f"Slug cards left: {fixed(state.slug_left.mean(), 2)} on average"
        blocks: list[Block] = [
            Paragraph(f"{self.track.title} {state.dealt} are dealt, and count {short_decimal(state.count)}."),
            Table((), rows, "l"),
            Table(
                ["next card's tag", *(signed(tag) for tag in deck)],
                [
                    ["chance", *(percent(state.next_tag.get(tag, 0)) for tag in deck)],
                    ["in a full shoe", *(percent(Fraction(cards, 52)) for cards in deck.values())],
                ],
            ),
            Paragraph(left + "; chances below 1% are not shown" * (len(likely) < len(state.slug_left)) + "."),
            Table(["cards", *map(str, likely)], [["chance", *(percent(p, 1) for p in likely.values())]]),
        ]
        if state.to_come:
            blocks.append(
                Table(("card", "still to come"), [(c, percent(p, 3)) for c, p in state.to_come.items()])
            )
        return blocks


def track(*, dealt: Number = 0, count: Number = 0, force: bool = False, **shoe: Any) -> Tracking:
    """The exact state beside NRS. The arguments are those of `exact.true_count`.

    >>> track(decks=6, slug=1, slug_count=-1, packet=52, dealt=26, count=-1).estimate
    Fraction(204, 283)
    """
    setting = tracked(**shoe)
    return Tracking(setting, states.state(setting, dealt, count, force), nrs_rule(setting))
