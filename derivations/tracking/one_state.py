"""One state of a tracked packet, with the NRS estimate beside the exact true count."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from derivations.tracking import one_state_page
from derivations.tracking.round_value import RoundValue, round_value
from derivations.tracking.rules import Rule, nrs_rule
from exact.blackjack.rules import TableRules, table_rules
from exact.blackjack.tracking import states
from exact.blackjack.tracking.track import Track, tracked
from exact.errors import InputError
from exact.numbers import Number
from exact.page import Block, Shown


@dataclass(frozen=True, repr=False)
class Tracking(Shown):
    """The result of `track`: the exact true count and the NRS estimate at one state of a tracked packet.

    Attributes:
        track: The tracked shoe that was asked about.
        state: All that is known exactly at this depth and running count.
        nrs: The NRS rule for this shoe.
        next_round: What the next round is worth, if `ev=True` asked for it.
    """

    track: Track
    state: states.State
    nrs: Rule
    next_round: RoundValue | None = None

    @property
    def true_count(self) -> Fraction:
        """The exact true count."""
        return self.state.true_count

    @property
    def estimate(self) -> Fraction:
        """The true count by NRS."""
        return self.nrs.true_count(self.state.dealt, self.state.count)

    @property
    def ev(self) -> Fraction:
        """The exact EV of the next round, for a bet of 1."""
        return self._asked_for_ev().ev

    @property
    def ev_estimate(self) -> Fraction:
        """That EV as a counter would estimate it, from the exact true count."""
        return self._asked_for_ev().estimate(self.true_count)

    def _asked_for_ev(self) -> RoundValue:
        if self.next_round is None:
            raise AttributeError("the EV was not worked out; call track with ev=True")
        return self.next_round

    def to_json(self) -> dict[str, Any]:
        """The result as `--json` prints it."""
        return one_state_page.to_json(self.state, self.nrs, self.next_round)

    def blocks(self) -> list[Block]:
        return one_state_page.blocks(self.track, self.state, self.nrs, self.next_round)


def track(
    *, dealt: Number = 0, count: Number = 0, force: bool = False, ev: bool = False, **shoe: Any
) -> Tracking:
    """Find the exact true count at one point in a tracked shoe, with its NRS estimate and, if asked, the EV.

    The tracked cards are the slug, and the larger block of cards that they were shuffled into is the packet. NRS, for
    non-random shuffle, is the usual formula for estimating the true count inside that packet.

    Args:
        dealt: The number of cards dealt from the packet.
        count: Their running count.
        force: Whether to run a job that would be refused as too long.
        ev: Whether to find the exact EV of the next round too, played by the full shoe's strategy.
        **shoe: The tracked shoe, as for `exact.true_count`: `decks` and `packet`; `slug` and `slug_count`, or
            `cards`; and optionally `system`, `seen` and `seen_count`. With `ev`, also the table's rules, as for
            `exact.blackjack_round`: `h17`, `das`, `split_to`, `resplit_aces`, `surrender`, `pays` and `hole_card`.

    >>> track(decks=6, slug=1, slug_count=-1, packet=52, dealt=26, count=-1).estimate
    Fraction(204, 283)
    """
    rules_given = {name: shoe.pop(name) for name in TableRules().to_json() if name in shoe}
    if rules_given and not ev:
        raise InputError(f"the table's rules ({', '.join(rules_given)}) bear only on the EV; add ev=True")
    rules = table_rules(**rules_given)
    tracked_shoe = tracked(**shoe)
    # The EV comes first, as it has the tighter limits and a refusal should be quick.
    next_round = round_value(tracked_shoe, dealt, count, rules, force) if ev else None
    state = states.state(tracked_shoe, dealt, count, force)
    return Tracking(tracked_shoe, state, nrs_rule(tracked_shoe), next_round)
