"""The crib card that a tracker takes to the table: NRS in round numbers, and what the rounding costs."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from derivations.tracking import table_card_page
from derivations.tracking.accuracy import Accuracy, accuracy
from derivations.tracking.card_search import best_rule
from derivations.tracking.one_state import Tracking, track
from derivations.tracking.rules import Rule, round_pseudo_decks, rounded_rule
from exact.blackjack.tracking import states
from exact.errors import LimitError
from exact.page import Block, Shown


@dataclass(frozen=True, repr=False)
class TrackingCard(Shown):
    """A rule for a tracked packet, in numbers that are round enough for mental arithmetic, and what the rounding costs.

    Attributes:
        now: The state that was asked about, with its exact true count and unrounded NRS.
        rule: The rule in round numbers that has the least mean error.
        costs: The accuracy of the rounded rule and then of unrounded NRS, over every state. It is None if
            weighing every state would take too long. No search was made then, and `rule` is fitted to the
            true count at the packet's first card.
    """

    now: Tracking
    rule: Rule
    costs: tuple[Accuracy, Accuracy] | None

    @property
    def estimate(self) -> Fraction:
        """The true count by the rounded rule."""
        return self.rule.true_count(self.now.state.dealt, self.now.state.count)

    def to_json(self) -> dict[str, Any]:
        """The result as `--json` prints it."""
        return table_card_page.to_json(self.now, self.rule, self.costs)

    def blocks(self) -> list[Block]:
        return table_card_page.blocks(self.now, self.rule, self.costs)


def track_card(*, force: bool = False, **state: Any) -> TrackingCard:
    """A rule in round numbers for playing a tracked packet at the table, and what the rounding costs.

    Of the rules that are tried, it is the one whose true count has the least mean error.

    Args:
        force: Whether to run a job that would be refused as too long.
        **state: The tracked shoe, with the cards `dealt` and their `count`, as for `exact.true_count`.

    >>> track_card(decks=1, slug=5, slug_count=-3, packet=10).rule.pseudo_decks
    Fraction(1, 2)
    """
    now = track(force=force, **state)
    try:
        rows = states.table(now.track, force)
    except LimitError:
        nearest_decks = round_pseudo_decks(now.track, now.nrs)[0]
        return TrackingCard(now, rounded_rule(now.track, now.nrs, nearest_decks), costs=None)
    rule = best_rule(now.track, now.nrs, rows)
    return TrackingCard(now, rule, costs=(accuracy(rows, rule), accuracy(rows, now.nrs)))
