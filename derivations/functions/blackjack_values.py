"""The functions for what blackjack is worth: a round, one play of a hand, and the removal of a card."""

from fractions import Fraction
from typing import Any

import exact
from derivations.functions.declaring import TextOrNumber, counting_function
from derivations.functions.rule_words import rule_keywords
from exact.blackjack.cards import read_cards
from exact.errors import InputError, quoted, unknown
from exact.numbers import whole

_PLAYS = ("stand", "hit", "double", "split", "surrender")


def _game(decks: TextOrNumber, rules: str) -> dict[str, Any]:
    return {"decks": whole(decks, "decks", least=1), **rule_keywords(rules)}


@counting_function('blackjack_ev(decks=1, rules="h17 no-das surrender 6:5")')
def blackjack_ev(decks: TextOrNumber = "6", rules: str = "", by: str = "cards") -> Fraction:
    """The EV of a round off the top, played by the very `"cards"` or by the `"chart"` of totals. The rules are
    `s17 das split-to-4 peek 3:2`, but for any of `h17`, `no-das`, `surrender`, `resplit-aces`, `split-to-2`,
    `split-to-3`, `no-hole-card` and another payout.
    """
    if by not in ("cards", "chart"):
        raise InputError(f'a round is played by="cards" or by="chart", not by {quoted(by)}')
    played = exact.blackjack_round(**_game(decks, rules))
    return played.chart_ev if by == "chart" else played.ev


@counting_function('blackjack_edge(decks=1, rules="h17", by="chart")')
def blackjack_edge(decks: TextOrNumber = "6", rules: str = "", by: str = "cards") -> Fraction:
    """The house edge, which is `-blackjack_ev`."""
    return -blackjack_ev(decks, rules, by)


@counting_function('blackjack_play_ev("stand", "T6", upcard="T", decks=1)')
def blackjack_play_ev(
    play: str, hand: str, upcard: str, decks: TextOrNumber = "6", rules: str = ""
) -> Fraction:
    """The EV of `"stand"`, `"hit"`, `"double"`, `"split"` or `"surrender"` for each unit first bet. A dealer who
    peeks is known to have no natural.
    """
    if play not in _PLAYS:
        raise unknown("play", play, _PLAYS)
    ev: Fraction | None = getattr(exact.blackjack_hand(hand, upcard, **_game(decks, rules)), play)
    if ev is None:
        raise InputError(f"these rules do not let {quoted(hand)} {play}; choose another play or other rules")
    return ev


@counting_function('removal_effect("5", decks=1)')
def removal_effect(card: str, decks: TextOrNumber = "6", rules: str = "") -> Fraction:
    """What taking one card out of the shoe adds to the EV of a round."""
    cards = read_cards(card, decks=1)
    if len(cards) > 1:
        raise InputError(f'{quoted(card)} is more than one card; name one, such as "5"')
    return exact.removal_effects(**_game(decks, rules)).removal[cards[0].rank]
