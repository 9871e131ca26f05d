"""The chance that the dealer has a ten in the hole."""

from collections.abc import Sequence
from fractions import Fraction

from exact.blackjack.systems import count_system
from exact.blackjack.tracking.states import state
from exact.blackjack.tracking.track import tracked
from exact.errors import InputError
from exact.numbers import Number, rational, whole


def ten_chance(
    *, decks: Number, seen: Number, count: Number, system: str | Sequence[Number] = "hi-lo"
) -> Fraction:
    """The exact chance of a ten under the dealer's ace. `seen` and the running `count` both include that ace.

    >>> ten_chance(decks=1, seen=1, count=-1)
    Fraction(16, 51)
    """
    tags, shoe = count_system(system), whole(decks, "decks", 1)
    ace, black_ace = tags.tags[0]
    if ace != black_ace:
        raise InputError("these tags split the aces by colour, so the dealer's ace has no one tag")
    rest = tracked(
        decks=shoe, slug=0, slug_count=0, packet=52 * shoe - 1, seen=1, seen_count=ace, system=tags
    )
    next_tag = state(rest, whole(seen, "seen", 1) - 1, rational(count, "count") - ace).next_tag
    # The count cannot tell cards of one tag apart, so tens keep their share of their class.
    shares = (
        next_tag.get(tag, 0) * Fraction(8 * shoe, shoe * tags.deck[tag] - (tag == ace))
        for tag in tags.tags[-1]
    )
    return sum(shares, Fraction(0))
