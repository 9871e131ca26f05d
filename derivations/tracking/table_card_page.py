"""A tracker's crib card, as a page and as JSON."""

from fractions import Fraction
from typing import Any

from derivations.tracking.accuracy import Accuracy
from derivations.tracking.one_state import Tracking
from derivations.tracking.rules import Rule, round_pseudo_decks, start_step
from exact.blackjack.cards import CARDS_PER_DECK
from exact.blackjack.tracking.track import Track
from exact.numbers import exact_text, short_decimal, signed
from exact.page import Block, Paragraph, Table

_NOT_SEARCHED = (
    "Weighing every state would take too long, so this card may not be the best. It has the pseudo-decks nearest "
    "to those of NRS, and a starting count fitted to the true count at the first card. --force searches all cards."
)


def blocks(now: Tracking, rule: Rule, costs: tuple[Accuracy, Accuracy] | None) -> list[Block]:
    """The shoe, what to do at the table, and what the rounding costs.

    Args:
        now: The state that was asked about.
        rule: The rounded rule.
        costs: The accuracy of that rule and then of unrounded NRS, if they were measured.
    """
    return [
        Paragraph(now.track.title),
        _instructions(now.track, rule),
        _costs(now, rule, costs),
        Paragraph(_what_was_searched(now) if costs else _NOT_SEARCHED),
    ]


def _what_was_searched(now: Tracking) -> str:
    choices = round_pseudo_decks(now.track, now.nrs)
    return (
        f"No card has a smaller mean error, of those with {short_decimal(min(choices))} to "
        f"{short_decimal(max(choices))} pseudo-decks in halves and any starting count in steps of "
        f"{start_step(now.track)}."
    )


def _instructions(track: Track, rule: Rule) -> Table:
    """How to count through the packet, and how to go back to the ordinary count after it."""
    multiplier = f"{signed(rule.multiplier)} times the slug's count"
    if adjustment := rule.start - rule.multiplier * track.slug_count:
        multiplier += f", and here add {signed(adjustment)}"
    start = f"{signed(rule.start)} at the packet's first card"
    if rule.drift:
        start += f", and add {signed(CARDS_PER_DECK * rule.drift)} for each deck dealt"
    divisor = f"divide by {short_decimal(rule.pseudo_decks)}, less the decks dealt from the packet"

    # The ordinary count has no starting count in it, but it does have the cards seen before the packet.
    correction = track.seen_count - rule.start + rule.drift * track.seen
    cards_left = CARDS_PER_DECK * track.decks - track.seen - track.packet
    switch_off = (
        f"after {track.packet} cards (decks: {_in_decks(track.packet)}), "
        f"add {signed(correction)} and divide by the real {_in_decks(cards_left)} left"
    )
    rows = [
        ("Multiplier", multiplier),
        ("Starting count", start),
        ("Pseudo-decks", divisor),
        ("Switch off", switch_off),
    ]
    return Table((), rows, align="l")


def _in_decks(cards: int) -> str:
    return short_decimal(Fraction(cards, CARDS_PER_DECK), 3)


def _costs(now: Tracking, rule: Rule, costs: tuple[Accuracy, Accuracy] | None) -> Table:
    """The rounded rule beside unrounded NRS: at this state, and over all states if they were weighed."""
    dealt, count = now.state.dealt, now.state.count
    this_state = f"true count at {dealt} dealt, count {signed(count)} (exact {signed(now.true_count, 3)})"
    rows = [(this_state, signed(rule.true_count(dealt, count), 3), signed(now.estimate, 3))]
    if costs:
        rounded, unrounded = costs
        for (label, on_card), (_, by_nrs) in zip(rounded.lines(), unrounded.lines(), strict=True):
            rows.append((label, on_card, by_nrs))
    return Table(("what the rounding costs", "this card", "NRS unrounded"), rows, align="l")


def to_json(now: Tracking, rule: Rule, costs: tuple[Accuracy, Accuracy] | None) -> dict[str, Any]:
    """The state's own JSON, with the card added.

    Args:
        now: The state that was asked about.
        rule: The rounded rule.
        costs: The accuracy of that rule and then of unrounded NRS, if they were measured.
    """
    accuracy = None
    if costs:
        rounded, _ = costs
        accuracy = rounded.to_json()
    card = {
        **rule.to_json(),
        "true_count": exact_text(rule.true_count(now.state.dealt, now.state.count)),
        "switch_off_after": now.track.packet,
        "accuracy": accuracy,
    }
    return {**now.to_json(), "card": card}
