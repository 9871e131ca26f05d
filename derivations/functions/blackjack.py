"""The functions about blackjack: the dealer's hand, and counting cards."""

from fractions import Fraction
from typing import Any

import exact
from derivations.functions.declaring import NumberSpan, TextOrNumber, counting_function
from derivations.language.tree import FormulaError
from exact.blackjack import dealer
from exact.blackjack.cards import read_cards
from exact.errors import InputError
from exact.numbers import Number, rational, whole

# The options that describe a tracked shoe.
TRACKED_SHOE = ("slug", "slug_count", "cards", "seen", "seen_count", "system")
_DEALERS_RULES = frozenset({"s17", "h17", "peek"})


@counting_function('dealer_chance("bust", upcard="6", decks=6, rules="h17 peek")')
def dealer_chance(outcome: str, upcard: str = "", decks: TextOrNumber = "6", rules: str = "s17") -> Fraction:
    """The chance that the dealer ends with `"17"`…`"21"`, a `"natural"` or a `"bust"`. `decks` may be `"infinite"`.
    With `h17` the dealer hits soft 17, and with `peek` is known to have no natural.
    """
    chosen = set(rules.lower().split())
    if not chosen <= _DEALERS_RULES or {"s17", "h17"} <= chosen:
        raise InputError('the rules are "s17" or "h17", and "peek" may follow')
    return dealer.dealer_chance(
        outcome,
        "".join(card.rank for card in read_cards(upcard, decks=1)) if upcard else None,
        decks=None if decks == "infinite" else whole(decks, "decks", least=1),
        hits_soft_17="h17" in chosen,
        has_peeked="peek" in chosen,
    )


@counting_function("count_chance(0, drawn=25, low=120, neutral=72, high=119)")
def count_chance(
    count: TextOrNumber, drawn: TextOrNumber, low: TextOrNumber, neutral: TextOrNumber, high: TextOrNumber
) -> Fraction:
    """The chance that some cards drawn from so many low, neutral and high ones have this hi-lo count."""
    cards_drawn = whole(drawn, "drawn")
    cards_by_tag: dict[Number, int] = {
        1: whole(low, "low"),
        0: whole(neutral, "neutral"),
        -1: whole(high, "high"),
    }
    return exact.count_distribution(cards_by_tag, cards_drawn).get(rational(count), Fraction(0))


@counting_function("ten_chance(decks=6, seen=100, count=8)", options=["system"])
def ten_chance(decks: TextOrNumber, seen: TextOrNumber, count: TextOrNumber, **options: Any) -> Fraction:
    """The chance of a ten under the dealer's ace. Both `seen` and `count` include that ace."""
    return exact.ten_chance(decks=decks, seen=seen, count=count, **options)


@counting_function(
    "true_count(decks=6, slug=20, slug_count=-4, packet=52, dealt=26, count=-5)",
    options=[*TRACKED_SHOE, "dealt", "count"],
)
def true_count(decks: TextOrNumber, packet: TextOrNumber, **options: Any) -> Fraction:
    """The exact true count inside a [tracked packet](tracking.md)."""
    return exact.true_count(decks=decks, packet=packet, **options)


@counting_function(
    "least_true_count(decks=1, slug=6, slug_count=-2, packet=12, counts=-1..2)", options=TRACKED_SHOE
)
def least_true_count(
    decks: TextOrNumber, packet: TextOrNumber, counts: NumberSpan, **options: Any
) -> Fraction:
    """The least true count at any depth of the packet, while the running count is within `counts`."""
    return min(_true_counts(counts, decks=decks, packet=packet, **options))


@counting_function(
    "greatest_true_count(decks=1, slug=6, slug_count=-2, packet=12, counts=-1..2)", options=TRACKED_SHOE
)
def greatest_true_count(
    decks: TextOrNumber, packet: TextOrNumber, counts: NumberSpan, **options: Any
) -> Fraction:
    """The greatest true count at any depth of the packet, while the running count is within `counts`."""
    return max(_true_counts(counts, decks=decks, packet=packet, **options))


def _true_counts(counts: NumberSpan, **shoe: Any) -> list[Fraction]:
    # These import NumPy, which most claims never need.
    from exact.blackjack.tracking import states, track

    found = states.true_counts_between(track.tracked(**shoe), counts.low, counts.high)
    if not found:
        raise FormulaError("no state has such a count", counts.place)
    return found
