"""The function for what a tracked packet is worth."""

from fractions import Fraction
from typing import Any

from derivations.functions.blackjack import TRACKED_SHOE
from derivations.functions.declaring import TextOrNumber, counting_function
from derivations.functions.rule_words import rule_keywords


@counting_function(
    'tracked_ev(decks=1, slug=10, slug_count=-4, packet=26, rules="h17")', options=TRACKED_SHOE
)
def tracked_ev(
    decks: TextOrNumber,
    packet: TextOrNumber,
    dealt: TextOrNumber = "0",
    count: TextOrNumber = "0",
    rules: str = "",
    **options: Any,
) -> Fraction:
    """The exact [EV of the next round](tracked-ev.md) in a tracked packet. The rules are as for `blackjack_ev`."""
    # These import NumPy, which most claims never need.
    from exact.blackjack.rules import table_rules
    from exact.blackjack.tracking.next_round import next_round_ev
    from exact.blackjack.tracking.track import tracked

    table = table_rules(**rule_keywords(rules))
    return next_round_ev(tracked(decks=decks, packet=packet, **options), dealt, count, table)
