"""What a tracker takes to the table."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from derivations.tracking.all_states import Accuracy, accuracy
from derivations.tracking.one_state import Tracking, track
from derivations.tracking.rules import Rule, rounded_rule
from exact.blackjack.tracking import states
from exact.errors import LimitError
from exact.numbers import exact_text, short_decimal, signed
from exact.page import Block, Paragraph, Shown, Table


@dataclass(frozen=True, repr=False)
class TrackingCard(Shown):
    """`costs` is the accuracy of the card and of unrounded NRS, unless weighing every state would take too long."""

    now: Tracking
    rule: Rule
    costs: tuple[Accuracy, Accuracy] | None

    @property
    def estimate(self) -> Fraction:
        return self.rule.true_count(self.now.state.dealt, self.now.state.count)

    def to_json(self) -> dict[str, Any]:
        card = {
            "true_count": exact_text(self.estimate),
            "switch_off_after": self.now.track.packet,
            "accuracy": self.costs and self.costs[0].to_json(),
        }
        return self.now.to_json() | {"card": self.rule.to_json() | card}

    def blocks(self) -> list[Block]:
        shoe, rule, state = self.now.track, self.rule, self.now.state
        decks = short_decimal(Fraction(shoe.packet, 52), 3)
        rest = short_decimal(Fraction(52 * shoe.decks - shoe.seen - shoe.packet, 52), 3)
        drift = f", and add {signed(52 * rule.drift)} for each deck dealt" * bool(rule.drift)
        undo = signed(shoe.seen_count - rule.start + rule.drift * shoe.seen)
        steps = [
            ("Multiplier", signed(rule.multiplier)),
            ("Starting count", f"{signed(rule.start)} at the packet's first card{drift}"),
            (
                "Pseudo-decks",
                f"divide by {short_decimal(rule.pseudo_decks)}, less the decks dealt from the packet",
            ),
            (
                "Switch off",
                f"after {shoe.packet} cards (decks: {decks}), add {undo} and divide by the real {rest} left",
            ),
        ]
        here = f"true count at {state.dealt} dealt, count {signed(state.count)} (exact {signed(state.true_count, 3)})"
        costs = [(here, signed(self.estimate, 3), signed(self.now.estimate, 3))]
        if self.costs:
            card, nrs = (cost.lines() for cost in self.costs)
            costs += [(title, ours, theirs) for (title, ours), (_, theirs) in zip(card, nrs, strict=True)]
        table = Table(("what the rounding costs", "this card", "NRS unrounded"), costs, "l")
        more = (
            []
            if self.costs
            else [Paragraph("The cost over all states would take too long; --force counts it.")]
        )
        return [Paragraph(shoe.title), Table((), steps, "l"), table, *more]


def track_card(*, force: bool = False, **state: Any) -> TrackingCard:
    """NRS rounded for mental arithmetic, and what that costs. The arguments are those of `exact.true_count`."""
    now = track(force=force, **state)
    rule = rounded_rule(now.track, now.nrs)
    try:
        rows = states.table(now.track, force)
    except LimitError:
        return TrackingCard(now, rule, None)
    return TrackingCard(now, rule, (accuracy(rows, rule), accuracy(rows, now.nrs)))
