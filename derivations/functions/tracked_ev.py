"""The function for what a tracked packet is worth."""

from fractions import Fraction
from typing import Any

from derivations.functions.declaring import TextOrNumber, counting_function

_SHOE = ("slug", "slug_count", "cards", "seen", "seen_count", "system")
_RULES = ("h17", "das", "split_to", "resplit_aces", "surrender", "pays", "hole_card")


@counting_function("tracked_ev(decks=1, slug=10, slug_count=-4, packet=26, h17=1)", options=[*_SHOE, *_RULES])
def tracked_ev(
    decks: TextOrNumber,
    packet: TextOrNumber,
    dealt: TextOrNumber = "0",
    count: TextOrNumber = "0",
    **options: Any,
) -> Fraction:
    """The exact [EV of the next round](tracked-ev.md) in a tracked packet. A rule is switched on by 1, and off by 0."""
    # These import NumPy, which most claims never need.
    from exact.blackjack.rules import table_rules
    from exact.blackjack.tracking.next_round import next_round_ev
    from exact.blackjack.tracking.track import tracked

    rules = table_rules(**{name: options.pop(name) for name in _RULES if name in options})
    return next_round_ev(tracked(decks=decks, packet=packet, **options), dealt, count, rules)
