"""What the next round of a tracked packet is worth: exactly, and as a counter would estimate it."""

from dataclasses import dataclass
from fractions import Fraction

from exact.blackjack.rules import TableRules
from exact.blackjack.tracking.track import Track
from exact.numbers import Number


@dataclass(frozen=True)
class RoundValue:
    """The EV of the next round for a bet of 1, played by the full shoe's strategy.

    Attributes:
        rules: The rules of the table.
        ev: The exact EV.
        full_shoe: The EV off the top of a shoe of which nothing is known.
        per_true_count: What a point of true count adds, by the effects of removal.
    """

    rules: TableRules
    ev: Fraction
    full_shoe: Fraction
    per_true_count: Fraction

    def estimate(self, true_count: Fraction) -> Fraction:
        """The EV that a counter would expect at a true count."""
        return self.full_shoe + self.per_true_count * true_count


def round_value(track: Track, dealt: Number, count: Number, rules: TableRules, force: bool) -> RoundValue:
    """The value of the round that starts at one state of a tracked packet."""
    # These load the engine that plays a round, which a true count alone never needs.
    from exact.blackjack.play.rounds import best_ev
    from exact.blackjack.tracking.next_round import ev_per_true_count, next_round_ev

    ev = next_round_ev(track, dealt, count, rules, force)
    return RoundValue(rules, ev, best_ev(track.cards_by_rank, rules), ev_per_true_count(track, rules))
