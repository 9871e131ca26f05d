"""One state of a tracked packet, with the NRS estimate beside the exact true count."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from derivations.tracking import one_state_page
from derivations.tracking.rules import Rule, nrs_rule
from exact.blackjack.tracking import states
from exact.blackjack.tracking.track import Track, tracked
from exact.numbers import Number
from exact.page import Block, Shown


@dataclass(frozen=True, repr=False)
class Tracking(Shown):
    """The result of `track`: the exact true count and the NRS estimate at one state of a tracked packet.

    Attributes:
        track: The tracked shoe that was asked about, as `tracked` read it.
        state: All that is known exactly at this depth and running count.
        nrs: The NRS rule for this shoe.
    """

    track: Track
    state: states.State
    nrs: Rule

    @property
    def true_count(self) -> Fraction:
        """The exact true count."""
        return self.state.true_count

    @property
    def estimate(self) -> Fraction:
        """The true count by NRS."""
        return self.nrs.true_count(self.state.dealt, self.state.count)

    def to_json(self) -> dict[str, Any]:
        """The result as `--json` prints it."""
        return one_state_page.to_json(self.state, self.nrs)

    def blocks(self) -> list[Block]:
        return one_state_page.blocks(self.track, self.state, self.nrs)


def track(*, dealt: Number = 0, count: Number = 0, force: bool = False, **shoe: Any) -> Tracking:
    """Find the exact true count and the NRS estimate at one depth and running count.

    The result is a `Tracking`. Its attribute `track` is a `Track`, which only describes the shoe.

    Args:
        dealt: The number of cards dealt from the packet.
        count: Their running count.
        force: Whether to run a job that would be refused as too long.
        **shoe: The tracked shoe, as for `exact.true_count`: `decks` and `packet`; `slug` and `slug_count`, or
            `cards`; and optionally `system`, `seen` and `seen_count`.

    >>> track(decks=6, slug=1, slug_count=-1, packet=52, dealt=26, count=-1).estimate
    Fraction(204, 283)
    """
    tracked_shoe = tracked(**shoe)
    state = states.state(tracked_shoe, dealt, count, force)
    return Tracking(tracked_shoe, state, nrs_rule(tracked_shoe))
