"""Split a range, as people type it or other tools export it, into items with weights. See docs/ranges.md.

An item is a name with an optional weight, as in `AKs:0.5`; `shorthand.py` reads the name. A group gives a weight
to several items, as in `[50]AA,KK[/50]` or `0.5(AA,KK)`.
"""

import re
from collections.abc import Iterator
from fractions import Fraction
from itertools import chain
from typing import NamedTuple

from exact.errors import InputError, LimitError, quoted
from exact.holdem.cards import CLASSES, COMBOS, card_names, plain
from exact.holdem.shorthand import combos_named, pro_poker_tools_error
from exact.numbers import percent, rational, short_decimal

LONGEST = 200_000
_LONGEST_SEARCHED = 2000  # In a longer range, items are quoted in lower case and not looked up one by one.

Weight = int | Fraction

_NUMBER = r"(?:\d+\.?\d*|\.\d+)(?:e-\d{1,2})?(?:/\d+)?%?"
_TOKEN = re.compile(
    rf"""[\s,;]+                                                # What lies between items.
      | \[\s*(?P<open_tag>{_NUMBER})\s*\]                       # [50]
      | (?P<close_tag>\[/\s*(?:{_NUMBER})?\s*\])                # [/50]
      | (?P<open_bracket>{_NUMBER})\s*\(                        # 0.5(
      | (?P<close_bracket>\))
      | (?P<name>
          (?:[^\s,;\[\]()@:=-]|\s*-\s*)+                        # AKs, or QQ - 88
          (?:\s+\+(?![^\s,;]))?                                 # A plus after a space, as in TT +
        )
        (?:\s*(?P<mark>[@:=])\s*(?P<weight>[^\s,;\[\]()]*))?    # :0.5, =0.5 or @50
    """,
    re.VERBOSE,
)
_CARD = "(?:10|[2-9tjqka])[cdhs]"
_SPACED_HAND = re.compile(rf"(?<![\w+.:@=-])({_CARD})[ \t]+({_CARD})(?![a-z0-9])")
# `AA:0,55` could be a weight with a decimal comma, or no aces and a pair of fives.
_DECIMAL_COMMA = re.compile(r"[^\s,;]*[:=]\s*0,[2-9]{2}(?![\w+:=@-])")
_SUIT_VARIABLES = re.compile("[wxyz]+")  # ProPokerTools writes these after a colon, as in AK:xx.
# A percentage that opens a range, and has no weight, dash or group attached.
_LEADING_PERCENTAGE = re.compile(r"\s*(?P<size>\d+\.?\d*|\.\d+) *%(?=\s*[,;]|\s+[^\s:=@(-])")
_RANKED_NAME = re.compile(r"[\d.\s-]+%")  # The start of 15% or of 5%-10%.
_LABEL_TOLERANCE = Fraction(1, 2000)  # HoldemResources rounds a range's size to a tenth of a percent.


def _standard_names() -> dict[str, list[int]]:
    """The combos of every name that is spelled like AA, AKs, AKo, AK or AhKh."""
    names = dict(CLASSES)
    for name, offsuit in CLASSES.items():
        if name.endswith("o"):
            ranks = name.removesuffix("o")
            names[ranks] = CLASSES[ranks + "s"] + offsuit
    return names | {card_names(cards): [combo] for combo, cards in enumerate(COMBOS)}


_STANDARD_NAMES = _standard_names()


class Item(NamedTuple):
    """One item of a range.

    Attributes:
        text: The item as it was typed.
        combos: The combos that it names.
        weight: Their weight, times that of any group around them.
        notes: How the item was read, where tools differ on that.
    """

    text: str
    combos: list[int]
    weight: Weight
    notes: tuple[str, ...] = ()


class _WeightedGroup(NamedTuple):
    """A group that is open: its weight, the kind of token that closes it, and how its weight was read."""

    weight: Weight
    closed_by: str
    note: str = ""


def standard_combos(text: str) -> list[int] | None:
    """The combos of a short range that only lists names such as AA, AKs and AhKh, or None for any other.

    They come from the narrowest name to the widest. This is a short cut, since a small job takes longer to read
    than to count.
    """
    if len(text) > _LONGEST_SEARCHED:
        return None
    named = [_STANDARD_NAMES.get(name, []) for name in text.split(",")]
    if not all(named):
        return None
    named.sort(key=len)
    return list(chain.from_iterable(named))


def items(text: str, ranking: int) -> Iterator[Item]:
    """The items of a range, in order.

    Args:
        text: The range.
        ranking: The order of hands for a percentage: by equity against 1 random hand, or against 3.

    >>> [(item.text, str(item.weight)) for item in items("AA, 0.5(KK, AKs@50)", 1)]
    [('AA', '1'), ('KK', '1/2'), ('AKs@50', '1/4')]
    """
    if len(text) > LONGEST:
        raise LimitError(f"a range may have {LONGEST:,} characters, not {len(text):,}")
    return _read_items(text, ranking)


def settle_leading_percentage(text: str, given: list[Item]) -> tuple[list[Item], list[str]]:
    """The items that make up a range, and a note on how a percentage before its hands was read.

    HoldemResources starts a range with its size, as in `5.9%, 22+`. A percentage that is the size of the other
    items is such a label, and is left out. Any other is the top of the ranking, and is added to them.

    Args:
        text: The range.
        given: All of its items.
    """
    leading = _LEADING_PERCENTAGE.match(plain(text))
    if not leading:
        return given, []
    first, *rest = given
    if not rest or any(_RANKED_NAME.match(item.text) for item in rest):
        return given, []
    size = _share_of_all_hands(rest)
    if abs(size - Fraction(leading["size"]) / 100) <= _LABEL_TOLERANCE:
        return rest, [f"{first.text} is read as the size of the range that follows, and adds no hands"]
    note = (
        f"{first.text} is read as the top {first.text} of hands and added to the rest, "
        f"since it is not their size, {percent(size, 1)}"
    )
    return given, [note]


def _share_of_all_hands(given: list[Item]) -> Fraction:
    """The size of some items by weight, from 0 to 1. Where they overlap, the narrowest sets the weight."""
    widest_first = sorted(given, key=lambda item: len(item.combos), reverse=True)
    weights = {combo: item.weight for item in widest_first for combo in item.combos}
    return Fraction(sum(weights.values()), len(COMBOS))


def _read_items(text: str, ranking: int) -> Iterator[Item]:
    """The items of a range in any spelling."""
    group: _WeightedGroup | None = None
    for token in _tokens(text):
        if token["name"]:
            yield _item(token, text, ranking, group)
        elif token["open_tag"] and not group:
            weight = _weight(token["open_tag"], token.group(), in_percent=True)
            note = _small_percentage_note("[{}]", token["open_tag"], weight)
            group = _WeightedGroup(weight, "close_tag", note)
        elif token["open_bracket"] and not group:
            weight = _weight(token["open_bracket"], token.group(), in_percent=False)
            group = _WeightedGroup(weight, "close_bracket")
        elif group and token[group.closed_by]:
            group = None
        else:
            raise InputError(
                f"{quoted(token.group())} is out of place in the range {quoted(text)}; groups do not nest"
            )
    if group:
        raise InputError(f"a weighted group in the range {quoted(text)} is never closed")


def _tokens(text: str) -> Iterator[re.Match[str]]:
    """The items of a range and the ends of its groups, without what lies between them."""
    tidy = _tidied(text)
    ambiguous = _DECIMAL_COMMA.search(tidy)
    if ambiguous:
        typed = _as_typed(ambiguous.group(), text)
        raise InputError(
            f"{quoted(typed)} is ambiguous; write a weight with a point, or a space after the comma"
        )
    position = 0
    while position < len(tidy):
        token = _TOKEN.match(tidy, position)
        if not token:
            raise InputError(
                f"cannot read the range from {quoted(tidy[position:])} on; write it as in 'QQ+,AKs:0.5'"
            )
        position = token.end()
        if token.lastgroup:  # What lies between items fills no named group.
            yield token


def _tidied(text: str) -> str:
    """A range in lower case, with `10 %`, `ah kh`, `top 10%` and `any two` each made one word."""
    tidy = re.sub(r"(?<=\d) +%", "%", plain(text))
    tidy = _SPACED_HAND.sub(r"\1\2", tidy)
    tidy = re.sub(r"\btop\s*(?=[\d.])", "", tidy)
    return tidy.replace("any two", "random")


def _item(token: re.Match[str], text: str, ranking: int, group: _WeightedGroup | None) -> Item:
    """The item of a token that has a name."""
    typed = _as_typed(token.group(), text)
    weight: Weight = 1
    notes = []
    if token["mark"]:
        if _SUIT_VARIABLES.fullmatch(token["weight"]):
            raise pro_poker_tools_error(typed)
        weight = _weight(token["weight"], typed, in_percent=token["mark"] == "@")
    if token["mark"] == "@":
        notes.append(_small_percentage_note("@{}", token["weight"], weight))
    if group:
        weight *= group.weight
        notes.append(group.note)
    name = "".join(token["name"].split())
    combos, name_note = combos_named(name, typed, ranking)
    return Item(typed, combos, weight, tuple(note for note in (name_note, *notes) if note))


def _small_percentage_note(form: str, number: str, weight: Weight) -> str:
    """A note on a percentage such as @0.5, which could have been meant as a share of 1. Others get none.

    Args:
        form: How the weight is written, with braces in place of its number.
        number: The number as it was typed.
        weight: The weight that it was read as.
    """
    if "%" in number or not 0 < weight <= Fraction(1, 100):
        return ""
    as_a_share = form.format(short_decimal(weight * 100 * 100))
    return (
        f"{form.format(number)} is read as a percentage, so the weight is {short_decimal(weight)}; "
        f"for a weight of {number}, write {as_a_share}"
    )


def _as_typed(piece: str, text: str) -> str:
    """A piece of the tidied range with the user's own capitals, if it can be found in what was typed."""
    if len(text) < _LONGEST_SEARCHED:
        start = text.lower().find(piece)
        if start >= 0:
            return text[start : start + len(piece)]
    return piece


def _weight(number: str, typed: str, in_percent: bool) -> Weight:
    """A weight from 0 to 1. With `in_percent`, the number is a percentage even without the sign."""
    weight = rational(number, f"the weight in {quoted(typed)}")
    if in_percent and "%" not in number:
        weight /= 100
    if not 0 <= weight <= 1:
        raise InputError(f"the weight in {quoted(typed)} is not from 0 to 1; half is :0.5, :50% or @50")
    return weight
