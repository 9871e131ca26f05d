"""The combos that one name in a range stands for: AhKh, AKs, TT+, A5s-A2s, Ax, Qx+, 15% or random.

Each function takes the name in lower case without spaces, and as it was `typed`, for messages. A `suffix` is "s"
for suited, "o" for offsuit, or empty for both.
"""

import re
from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from exact.errors import InputError, quoted
from exact.holdem.cards import (
    ACE,
    CLASSES,
    COMBO_COUNT,
    HOLE_CARDS,
    NAMES,
    RANK_COUNT,
    RANKS,
    class_name,
    combo,
    read_cards,
)

_RANK_OF_LETTER = {letter: rank for rank, letter in enumerate(RANKS.lower())}
_EVERYTHING = ("random", "any", "all", "*", ".", "xx")

_RANK = "[2-9tjqka]"
_DECIMAL = r"\d+\.?\d*|\.\d+"
_CLASS = re.compile(rf"(?P<ranks>{_RANK}{_RANK})(?P<suffix>[so]?)(?P<plus>\+?)")
_RUN = re.compile(
    rf"(?P<start>{_RANK}{_RANK})(?P<start_suffix>[so]?)-(?P<end>{_RANK}{_RANK})(?P<end_suffix>[so]?)"
)
_ANY_KICKER = re.compile(rf"(?P<rank>{_RANK})x(?P<suffix>[so]?)")
_TOP_CARD_OR_BETTER = re.compile(rf"(?P<rank>{_RANK})x\+")
_PERCENT = re.compile(rf"(?:(?P<start>{_DECIMAL})%?-)?(?P<end>{_DECIMAL})%")
_PRO_POKER_TOOLS = re.compile(
    r"""!                                            # AK!AKs
      | %\d+h$                                       # 15%6h
      | ^[2-9tjqka*][wxyzcdhs][2-9tjqka*][wxyz]$     # AxKy, AhKx
      | ^[2-9tjqka*][wxyz][2-9tjqka*][cdhs]$         # AxKh
    """,
    re.VERBOSE,
)


class NamedCombos(NamedTuple):
    """The combos of a name, with a note on how it was read if tools differ on that."""

    combos: list[int]
    note: str = ""


def combos_named(name: str, typed: str, ranking: int) -> NamedCombos:
    """The combos that a name stands for. `ranking` is the order of hands for a percentage.

    >>> len(combos_named("a5s-a2s", "A5s-A2s", 1).combos)
    16
    """
    if name in _EVERYTHING:
        return NamedCombos(list(range(COMBO_COUNT)))
    if name.endswith("%") and (match := _PERCENT.fullmatch(name)):
        return _top_share(match, typed, ranking)
    name = name.replace("10", "t")
    if match := _CLASS.fullmatch(name):
        return _class_or_better(match, typed)
    if match := _RUN.fullmatch(name):
        return _run(match, typed)
    if match := _ANY_KICKER.fullmatch(name):
        return _any_kicker(match, typed)
    if match := _TOP_CARD_OR_BETTER.fullmatch(name):
        return _top_card_or_better(match, typed)
    return _one_combo(name, typed)


def pro_poker_tools_error(typed: str) -> InputError:
    """The error for an item in a syntax that only ProPokerTools reads."""
    return InputError(
        f"{quoted(typed)} uses ProPokerTools' own operators, which are not read; use AKs, AKo or 15%"
    )


def _top_share(match: re.Match[str], typed: str, ranking: int) -> NamedCombos:
    """The best hands, as in 15%, or those between two such shares, as in 5%-10%."""
    from exact.holdem import rankings  # It needs NumPy, which other ranges do not.

    narrow, wide = sorted([Fraction(match["start"] or 0) / 100, Fraction(match["end"]) / 100])
    if wide > 1:
        raise InputError(f"{quoted(typed)} is more than 100% of all hands")
    skipped = len(rankings.top(narrow, ranking))
    classes = rankings.top(wide, ranking)[skipped:]
    if not classes:
        raise InputError(f"{quoted(typed)} holds no hand")
    combos = [index for name in classes for index in CLASSES[name]]
    return NamedCombos(combos, f"{typed}: {rankings.ABOUT[ranking]}")


def _class_or_better(match: re.Match[str], typed: str) -> NamedCombos:
    """A class, as in AKs, or with a plus the better ones too.

    In a pair or a connector both ranks climb, as in TT+ and 76s+. Otherwise only the kicker does, as in ATs+.
    """
    suffix = match["suffix"]
    high, low = _ranks(match["ranks"], suffix, typed)
    if not match["plus"]:
        return NamedCombos(_combos([(high, low)], suffix))
    if high - low > 1:
        return NamedCombos(_combos(_kicker_climbing(high, low, high - 1), suffix))
    combos = _combos(_both_climbing(high, low, ACE), suffix)
    if high in (low, ACE):
        return NamedCombos(combos)
    return NamedCombos(combos, f"{typed} is read as climbing to AK{suffix}; some tools read it as one hand")


def _run(match: re.Match[str], typed: str) -> NamedCombos:
    """The classes between two ends, as in QQ-88, A5s-A2s or T9s-65s. One end's suffix serves for both."""
    suffix = match["start_suffix"] or match["end_suffix"]
    ends = [_ranks(match["start"], suffix, typed), _ranks(match["end"], suffix, typed)]
    (high, low), (last_high, last_low) = sorted(ends)
    if match["end_suffix"] in ("", suffix):
        if last_high - last_low == high - low:
            return NamedCombos(_combos(_both_climbing(high, low, last_high), suffix))
        if last_high == high and last_low < high:
            return NamedCombos(_combos(_kicker_climbing(high, low, last_low), suffix))
    raise InputError(f"the ends of {quoted(typed)} do not match; write QQ-88, A5s-A2s or T9s-65s")


def _any_kicker(match: re.Match[str], typed: str) -> NamedCombos:
    """A rank with any other, as in Ax or Kxs."""
    rank = _RANK_OF_LETTER[match["rank"]]
    ranks = [(max(rank, other), min(rank, other)) for other in range(RANK_COUNT) if other != rank]
    note = f"{typed} is read as any other rank beside the {RANKS[rank]}, without the pair"
    return NamedCombos(_combos(ranks, match["suffix"]), note)


def _top_card_or_better(match: re.Match[str], typed: str) -> NamedCombos:
    """The unpaired hands whose top card is of some rank or higher, as in HoldemResources' Qx+."""
    rank = _RANK_OF_LETTER[match["rank"]]
    ranks = [(high, low) for high in range(rank, RANK_COUNT) for low in range(high)]
    note = f"{typed} is read as every unpaired hand whose top card is {RANKS[rank]}"
    if rank != ACE:
        note += " or higher"
    return NamedCombos(_combos(ranks, suffix=""), note)


def _one_combo(name: str, typed: str) -> NamedCombos:
    """Two cards, as in AhKh. This is the last reading to be tried, so anything else is refused."""
    cards = read_cards(name)
    if cards and len(cards) == HOLE_CARDS:
        first, second = cards
        if first == second:
            raise InputError(f"{NAMES[first]} is used twice, in {quoted(typed)}")
        return NamedCombos([combo(first, second)])
    if _PRO_POKER_TOOLS.search(name):
        raise pro_poker_tools_error(typed)
    raise InputError(
        f"unknown item {quoted(typed)} in a range; write items such as AhKh, AKs, TT+, A5s-A2s or 15%"
    )


def _ranks(letters: str, suffix: str, typed: str) -> tuple[int, int]:
    """The higher and the lower rank of two letters."""
    low, high = sorted(_RANK_OF_LETTER[letter] for letter in letters)
    if high == low and suffix:
        raise InputError(f"{quoted(typed)} is impossible: a pair takes no s or o")
    return high, low


def _both_climbing(high: int, low: int, last_high: int) -> list[tuple[int, int]]:
    return [(high + step, low + step) for step in range(last_high - high + 1)]


def _kicker_climbing(high: int, low: int, last_low: int) -> list[tuple[int, int]]:
    return [(high, kicker) for kicker in range(low, last_low + 1)]


def _combos(ranks: Iterable[tuple[int, int]], suffix: str) -> list[int]:
    """The combos that have any of some higher and lower ranks, and that fit a suffix."""
    combos = []
    for high, low in ranks:
        if high != low and suffix != "o":
            combos += CLASSES[class_name(high, low, suited=True)]
        if suffix != "s":
            combos += CLASSES[class_name(high, low, suited=False)]
    return combos
