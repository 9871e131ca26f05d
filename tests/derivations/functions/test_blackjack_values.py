"""The claim functions for what blackjack is worth, and the limit on the games that one text may ask for."""

from fractions import Fraction

import pytest

import exact
from derivations import check, check_text
from derivations.checking.subjects import priced_games
from derivations.functions.blackjack_values import (
    blackjack_edge,
    blackjack_ev,
    blackjack_play_ev,
    removal_effect,
)
from exact.errors import InputError


def verdict(claim):
    return check(claim)[-1].verdict


def test_every_word_reaches_its_rule():
    words = "H17, no-das surrender resplit-aces split-to-3 no-hole-card 6:5"
    keywords = {"h17": True, "das": False, "surrender": True, "resplit_aces": True, "split_to": 3}
    assert (
        blackjack_ev("1", words) == exact.blackjack_round(decks=1, hole_card=False, pays="6/5", **keywords).ev
    )
    assert blackjack_ev("1", "s17 das no-surrender no-resplit-aces split-to-4 peek 3:2") == blackjack_ev("1")


def test_a_short_payout_costs_its_shortfall_on_each_unmatched_natural():
    unmatched = Fraction(2 * 4 * 16, 52 * 51) * (1 - Fraction(2 * 3 * 15, 50 * 49))
    assert blackjack_edge("1", "6:5") - blackjack_edge("1") == Fraction(3, 10) * unmatched


def test_the_chart_is_worth_less_than_the_very_cards():
    assert verdict('blackjack_ev(1, by="chart") < blackjack_ev(1)') == "exact"
    assert verdict("blackjack_edge(1) = -0.18%") == "rounded"
    assert verdict("blackjack_edge(1) = 0.18%") == "wrong"


def test_a_double_of_one_card_is_twice_a_hit_that_must_then_stand():
    hit, double = (blackjack_play_ev(play, "T6", "T", "1") for play in ("hit", "double"))
    assert double == 2 * hit
    assert verdict('blackjack_play_ev("surrender", "T6", "T", rules="surrender") = -1/2') == "exact"


def test_the_effects_of_removal_sum_to_nothing():
    assert sum(removal_effect(card, "1") for card in "A23456789TJQK") == 0
    assert removal_effect("5", "1") > 0 > removal_effect("K", "1")


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: blackjack_ev("1", "h18"), "is no rule"),
        (lambda: blackjack_ev("1", "h17 s17"), "contradicts"),
        (lambda: blackjack_ev("1", "6:0"), "is no rule"),
        (lambda: blackjack_ev("1", by="luck"), "chart"),
        (lambda: blackjack_ev("infinite"), "decks"),
        (lambda: blackjack_play_ev("fold", "T6", "T"), "play"),
        (lambda: blackjack_play_ev("split", "T6", "T"), "do not let"),
        (lambda: removal_effect("56"), "more than one card"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(InputError, match=cause):
        call()


def test_a_text_gets_only_so_many_games(monkeypatch):
    asked = set()

    def edge(decks, rules):
        asked.add((decks, rules))
        return blackjack_edge("1")

    monkeypatch.setattr(priced_games, "blackjack_edge", edge)
    monkeypatch.setattr(
        "derivations.checking.subjects.blackjack_edge.formula_for", lambda game: "blackjack_edge(1)"
    )
    rows = "".join(f"| {decks} | 0.9% | 0.9% | 0.9% |\n" for decks in (1, 2, 3, 4, 5, 6, 8))
    text = f"# Blackjack\n\n| Decks | S17 edge | H17 edge | H17, LS edge |\n|--|--|--|--|\n{rows}"
    skipped = check_text(text, "post.md").skipped
    assert len(asked) == 14
    assert any("more than 14 sets" in str(each) for each in skipped)
