"""Read the rules of a blackjack table from the words that claims give them in."""

import re
from typing import Any

from exact.errors import InputError, quoted

# Each word, with the keyword of `exact.blackjack_round` that it sets.
_RULE_WORDS: dict[str, tuple[str, Any]] = {
    "s17": ("h17", False),
    "h17": ("h17", True),
    "das": ("das", True),
    "no-das": ("das", False),
    "surrender": ("surrender", True),
    "no-surrender": ("surrender", False),
    "resplit-aces": ("resplit_aces", True),
    "no-resplit-aces": ("resplit_aces", False),
    "peek": ("hole_card", True),
    "no-hole-card": ("hole_card", False),
    **{f"split-to-{hands}": ("split_to", hands) for hands in (2, 3, 4)},
}
_PAYOUT = re.compile(r"[1-9]\d{0,2}:[1-9]\d{0,2}")


def rule_keywords(rules: str) -> dict[str, Any]:
    """The keywords for some rules in words.

    >>> rule_keywords("H17, no-das 6:5")
    {'h17': True, 'das': False, 'pays': '6/5'}
    """
    keywords: dict[str, Any] = {}
    for word in rules.lower().replace(",", " ").split():
        if _PAYOUT.fullmatch(word):
            keyword, value = "pays", word.replace(":", "/")
        elif word in _RULE_WORDS:
            keyword, value = _RULE_WORDS[word]
        else:
            raise InputError(
                f"{quoted(word)} is no rule; write a payout such as 6:5, or any of {', '.join(_RULE_WORDS)}"
            )
        if keywords.setdefault(keyword, value) != value:
            raise InputError(f"{quoted(word)} contradicts an earlier rule; keep one of the two")
    return keywords
