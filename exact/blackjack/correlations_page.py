"""The list of count systems, as a page and as JSON."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from exact.blackjack.cards import RANKS
from exact.blackjack.ratings import Correlation, Rating
from exact.blackjack.rules import TableRules
from exact.numbers import exact_text, fixed, plural, short_decimal, signed
from exact.page import Block, Paragraph, Table

_PLACES_SHOWN = 3
_PLACES_IN_JSON = 12
_HEADER = ("system", *RANKS, "deck", "level", "BC", "IC", "index", "running")


def blocks(decks: int, rules: TableRules, seen: int, ratings: Sequence[Rating]) -> list[Block]:
    """The game, a row for each system, and what the columns mean."""
    key = (
        "Deck is the count of one whole deck. BC and IC are the betting and insurance correlations. With "
        f"{plural(seen, 'card')} seen, insurance breaks even at the true count under index, and is worth taking "
        "from the count under running, for a count that starts at 0."
    )
    page: list[Block] = [
        Paragraph(f"{plural(decks, 'deck')}. {rules.title}"),
        Table(_HEADER, [_row(rating) for rating in ratings]),
        Paragraph(key),
    ]
    for rating in ratings:
        if rating.why_no_index:
            page.append(Paragraph(f"There is no index for {rating.system.name}: {rating.why_no_index}."))
    return page


def _row(rating: Rating) -> list[str]:
    row = [rating.system.name]
    for red, black in rating.system.tags:
        row.append(short_decimal(red) if red == black else f"{short_decimal(red)}:{short_decimal(black)}")
    row += [signed(rating.balance), str(rating.level)]
    row += [
        fixed(found.rounded(_PLACES_SHOWN), _PLACES_SHOWN) for found in (rating.betting, rating.insurance)
    ]
    if not rating.index:
        return [*row, "none", "none"]
    direction = "" if rating.index.at_high_counts else " down"
    return [*row, signed(rating.index.true_count, 2), signed(rating.index.running_count) + direction]


def to_json(decks: int, rules: TableRules, seen: int, ratings: Sequence[Rating]) -> dict[str, Any]:
    """The game, and an object for each system."""
    return {"decks": decks, "rules": rules.title, "seen": seen, "systems": list(map(_rating_json, ratings))}


def _rating_json(rating: Rating) -> dict[str, Any]:
    index = None
    if rating.index:
        index = {
            "true_count": exact_text(rating.index.true_count),
            "running_count": exact_text(rating.index.running_count),
            "at_high_counts": rating.index.at_high_counts,
        }
    return {
        "name": rating.system.name,
        "tags": {rank: _tag_text(*tags) for rank, tags in zip(RANKS, rating.system.tags, strict=True)},
        "balance": exact_text(rating.balance),
        "level": rating.level,
        "betting_correlation": _correlation_json(rating.betting),
        "insurance_correlation": _correlation_json(rating.insurance),
        "insurance_index": index,
    }


def _tag_text(red: Fraction, black: Fraction) -> str:
    return exact_text(red) if red == black else f"{exact_text(red)}:{exact_text(black)}"


def _correlation_json(correlation: Correlation) -> dict[str, Any]:
    decimal = fixed(correlation.rounded(_PLACES_IN_JSON), _PLACES_IN_JSON)
    return {"square": exact_text(correlation.square), "sign": correlation.sign, "decimal": decimal}
