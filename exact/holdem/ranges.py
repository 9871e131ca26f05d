"""A range: the combos that a player may hold, each with a weight."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice
from operator import sub
from typing import Any

from exact.errors import InputError, LimitError, quoted
from exact.holdem import range_page
from exact.holdem.cards import CLASSES, COMBO_COUNT, COMBO_MASKS, COMBOS, card_names, dealt_board, listed
from exact.holdem.notation import Item, Weight, items, settle_leading_percentage, standard_combos
from exact.numbers import exact_text, short_decimal
from exact.page import Block, Shown

MOST_ITEMS = 3000
_RANKINGS = {"1": 1, "one": 1, "3": 3, "three": 3}


@dataclass(frozen=True, eq=False, repr=False)
class Range(Shown):
    """The combos that a player may hold. Its length is their number, and iterating over it gives their names.

    Either side of `|`, `&` or `-` may be text. `|` keeps the greater of a combo's two weights, `&` keeps the
    lesser, and `-` subtracts the second from the first. A combo that is left with no weight is dropped.

    >>> (hand_range("QQ+") - "AA:0.25, KK").expansion(), "AhAd" in hand_range("QQ+")
    ('QQ, AA:0.75', True)

    Attributes:
        text: The range as it was typed.
        weights: The weight of each combo in it, above 0 and at most 1.
        notes: How the text was read, where that may surprise.
    """

    text: str
    weights: Mapping[int, Weight]
    notes: tuple[str, ...] = ()

    def __len__(self) -> int:
        return len(self.weights)

    def __eq__(self, other: object) -> bool:
        """Whether two ranges have the same combos at the same weights, however they were typed."""
        if not isinstance(other, Range):
            return NotImplemented
        return self.weights == other.weights

    def __hash__(self) -> int:
        return hash(frozenset(self.weights.items()))

    def __iter__(self) -> Iterator[str]:
        return iter(self.combos)

    def __contains__(self, hands: "str | Range") -> bool:
        """Whether every combo of a hand, a class or a range is in this one, at any weight."""
        return hand_range(hands).weights.keys() <= self.weights.keys()

    def __or__(self, other: "str | Range") -> "Range":
        return _combined(self, other, max)

    def __and__(self, other: "str | Range") -> "Range":
        return _combined(self, other, min)

    def __sub__(self, other: "str | Range") -> "Range":
        return _combined(self, other, sub)

    def __rsub__(self, other: str) -> "Range":
        return _combined(other, self, sub)

    __ror__ = __or__
    __rand__ = __and__

    @property
    def total_weight(self) -> Fraction:
        """The number of combos, with each counted at its weight."""
        return Fraction(sum(self.weights.values()))

    @property
    def combos(self) -> dict[str, Fraction]:
        """The weight of each combo by its name, such as AhKh, from the highest cards down."""
        highest_first = sorted(self.weights, reverse=True)
        return {card_names(COMBOS[combo]): Fraction(self.weights[combo]) for combo in highest_first}

    def without(self, cards: int) -> "Range":
        """The range of those combos that use none of `cards`, which is an integer with a bit set for each card."""
        live = {combo: weight for combo, weight in self.weights.items() if not COMBO_MASKS[combo] & cards}
        return Range(self.text, live, self.notes)

    def hitting(self, what: str, board: str) -> "Range":
        """The range of those combos that have hit something on a board, each with the weight that it had.

        Args:
            what: A name from docs/hitting.md, or several joined by `and`, `or` and `not`.
            board: Three, four or five cards. Combos that hold one of them are dropped.

        >>> hand_range("99+, AQs").hitting("overpair or flush draw", "Kh9h4c").expansion()
        'AA, AhQh'
        """
        from exact.holdem.hitting.on_board import combos_hitting

        kept = combos_hitting(what, dealt_board(board))
        return _range_of(
            {combo: weight for combo, weight in self.weights.items() if combo in kept}, self.notes
        )

    def share_of(self, name: str) -> Fraction:
        """How much of a class such as AKs is in the range, from 0 to 1."""
        return Fraction(sum(self.weights.get(combo, 0) for combo in CLASSES[name]), len(CLASSES[name]))

    def expansion(self) -> str:
        """The same range, with every class or combo spelled out, the heaviest first."""
        return spelled_out(self.weights, among=range(COMBO_COUNT))

    def to_json(self) -> dict[str, Any]:
        """The range as it was typed, the weight of each combo, and the notes."""
        weights = {name: exact_text(weight) for name, weight in self.combos.items()}
        return {"range": self.text, "weights": weights, "notes": list(self.notes)}

    def blocks(self) -> list[Block]:
        return range_page.blocks(self._title(), self._shares(), self.notes)

    def to_html(self) -> str:
        """The grid, with a paler cell for a class that is only partly in the range."""
        return range_page.shaded_html(self._title(), self._shares(), self.notes)

    def _repr_html_(self) -> str:
        return self.to_html()

    def _title(self) -> Block:
        return range_page.title(len(self), self.total_weight)

    def _shares(self) -> dict[str, Fraction]:
        return {name: self.share_of(name) for name in CLASSES}


def _combined(first: str | Range, second: str | Range, rule: Callable[[Weight, Weight], Weight]) -> Range:
    """The range in which a rule gives each combo's weight from its weights in two others."""
    left, right = hand_range(first), hand_range(second)
    weights = {}
    for combo in range(COMBO_COUNT):
        weight = rule(left.weights.get(combo, 0), right.weights.get(combo, 0))
        if weight > 0:
            weights[combo] = weight
    return _range_of(weights, tuple(dict.fromkeys(left.notes + right.notes)))


def _range_of(weights: Mapping[int, Weight], notes: tuple[str, ...]) -> Range:
    """A range that nobody typed. Its text spells it out."""
    return Range(spelled_out(weights, among=range(COMBO_COUNT)) or "no hands", weights, notes)


def short_name(hands: Range, most: int = 60) -> str:
    """A range as it was typed, on one line. A long one, such as a solver's export, is cut to `most` characters."""
    text = " ".join(hands.text.split())
    return text if len(text) <= most else text[: most - 1] + "…"


def spelled_out(weights: Mapping[int, Weight], among: Collection[int]) -> str:
    """Some weighted combos as the text of a range, the heaviest first. `among` is as in `listed`."""
    by_weight: dict[Weight, list[int]] = {}
    for combo, weight in weights.items():
        by_weight.setdefault(weight, []).append(combo)
    parts = []
    for weight in sorted(by_weight, reverse=True):
        suffix = _weight_suffix(weight)
        parts += [name + suffix for name in listed(by_weight[weight], among)]
    return ", ".join(parts)


def _weight_suffix(weight: Weight) -> str:
    """What follows a name to give it a weight: a decimal if that is exact, or else a fraction."""
    if weight == 1:
        return ""
    decimal = short_decimal(weight, 12)
    return f":{decimal}" if Fraction(decimal) == weight else f":{exact_text(weight)}"


def ranking_of(ranking: int | str | Fraction) -> int:
    """The number of random hands, 1 or 3, that a user asked for hands to be ranked against."""
    opponents = _RANKINGS.get(str(ranking).strip().lower())
    if opponents is None:
        raise InputError(f"unknown ranking {quoted(ranking)}; hands are ranked against 1 or 3 random hands")
    return opponents


def hand_range(text: "str | Range", ranking: int | str = 1) -> Range:
    """Read a range.

    Args:
        text: The range, such as "QQ+,AKs:0.5". A Range is returned as it is.
        ranking: The order of hands for an item such as `15%`: by equity against 1 random hand, or against 3.

    >>> len(hand_range("QQ+, KK+")), hand_range("AA:0.5, KK+, ah th").expansion()
    (18, 'AhTh, KK, AA:0.5')
    """
    if isinstance(text, Range):
        return text
    if not isinstance(text, str):
        raise InputError(f"a range is text such as 'QQ+,AKs', not {quoted(text)}")
    opponents = ranking_of(ranking)
    if combos := standard_combos(text):
        return Range(text, dict.fromkeys(combos, 1))
    given = list(islice(items(text, opponents), MOST_ITEMS + 1))
    if len(given) > MOST_ITEMS:
        raise LimitError(f"a range may have {MOST_ITEMS:,} items; there are only 1,326 hands")

    given, notes = settle_leading_percentage(text, given)
    deciding, overrides = _deciding_items(given)
    weights = {combo: item.weight for combo, item in deciding.items() if item.weight}
    if not weights:
        raise InputError(f"the range {quoted(text)} holds no hand; write one such as 'QQ+,AKs' or 'random'")
    notes += [*dict.fromkeys(note for item in given for note in item.notes), *overrides]
    if len(weights) < len(deciding):
        notes.append(f"{len(deciding) - len(weights)} combos have weight 0 and are never dealt")
    return Range(text.strip(), weights, tuple(notes))


def _deciding_items(given: Iterable[Item]) -> tuple[dict[int, Item], list[str]]:
    """The item that sets each combo's weight, which is the narrowest that names it, and a note on each override."""
    deciding: dict[int, Item] = {}
    overrides: dict[str, None] = {}  # A set that keeps its order.
    for item in sorted(given, key=lambda item: len(item.combos)):
        for combo in item.combos:
            narrowest = deciding.setdefault(combo, item)
            if narrowest.weight == item.weight:
                continue
            if len(narrowest.combos) == len(item.combos):
                both = f"{quoted(narrowest.text)} and {quoted(item.text)}"
                raise InputError(f"{both} give one hand two weights")
            overrides[f"{narrowest.text} overrides the weight of the wider {item.text}"] = None
    return deciding, list(overrides)
