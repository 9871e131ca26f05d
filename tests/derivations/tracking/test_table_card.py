"""The card for the table, against trying every card in round numbers."""

import random
from fractions import Fraction as F

import pytest

from derivations import track_card
from derivations.tracking.accuracy import accuracy
from derivations.tracking.rules import Rule, rounded_rule
from exact import parallel
from exact.blackjack.tracking import states

MID_SHOE = {"decks": 6, "slug": 39, "slug_count": -8, "packet": 78, "seen": 52, "seen_count": 5}


def mean_error(rows, pseudo_decks, start, drift=0):
    return accuracy(rows, Rule(F(0), F(pseudo_decks), F(start), F(drift))).mean_error


def test_the_card_beats_rounding_each_number_by_itself():
    card = track_card(**MID_SHOE)
    assert (card.rule.multiplier, card.rule.start, card.rule.pseudo_decks) == (F(-3, 2), 12, F(5, 2))
    assert round(card.costs[0].mean_error, 2) == F("0.27")
    assert round(mean_error(states.table(card.now.track), "5/2", 14), 2) == F("0.94")
    assert "1.5 to 6 pseudo-decks in halves" in card.to_text()


def test_the_card_beats_the_published_one():
    """Modern Blackjack, qfit.com/book/ModernBlackjackPage482.htm, has -1.5, +15 and 2.5."""
    card = track_card(decks=6, slug=39, slug_count=-10, packet=78)
    assert (card.rule.multiplier, card.rule.start, card.rule.pseudo_decks) == (F(-3, 2), 14, F(5, 2))
    rounded, unrounded = card.costs
    assert unrounded.mean_error < rounded.mean_error < mean_error(states.table(card.now.track), "5/2", 15)
    assert "-1.5 times the slug's count, and here add -1" in card.to_text()


def check_against_every_card(card, step):
    track = card.now.track
    rows = states.table(track)
    errors = {
        (F(halves, 2), steps * step): mean_error(rows, F(halves, 2), steps * step, card.now.nrs.drift)
        for halves in range(1, 2 * track.decks + 1)
        if 26 * halves >= track.packet
        for steps in range(int(-45 / step), int(45 / step) + 1)
    }
    assert errors[card.rule.pseudo_decks, card.rule.start] == min(errors.values()) == card.costs[0].mean_error


@pytest.mark.parametrize("seed", range(12))
def test_no_round_card_has_less_error(seed):
    chance = random.Random(seed)
    system, step = [("hi-lo", 1), ("ko", 1), ("zen", 1), ("halves", F(1, 2))][seed % 4]
    slug, seen = chance.randint(2, 4), chance.choice([0, 9])
    card = track_card(
        decks=chance.randint(1, 2),
        slug=slug,
        slug_count=chance.randint(-2, 2),
        packet=slug + chance.randint(1, 4),
        seen=seen,
        seen_count=chance.randint(-3, 3) if seen else 0,
        system=system,
    )
    check_against_every_card(card, step)


def test_the_best_card_may_lie_away_from_the_nearest_one():
    other_decks = track_card(decks=1, slug=6, slug_count=3, packet=18)
    check_against_every_card(other_decks, step=1)
    assert other_decks.now.nrs.pseudo_decks < F(3, 4) < other_decks.rule.pseudo_decks

    for slug_count in (2, -2):
        card = track_card(decks=2, slug=5, slug_count=slug_count, packet=6)
        check_against_every_card(card, step=1)
        assert card.rule != rounded_rule(card.now.track, card.now.nrs, card.rule.pseudo_decks)


def test_a_card_that_was_not_searched_for_says_so(monkeypatch):
    def too_long(track, force):
        parallel.refuse_if_long(1000, "use --force")

    monkeypatch.setattr(states, "table", too_long)
    card = track_card(**MID_SHOE)
    assert (card.rule.start, card.rule.pseudo_decks, card.costs) == (12, F(5, 2), None)
    assert card.to_json()["card"]["accuracy"] is None
    assert "may not be the best" in card.to_text()
    assert "No card has" not in card.to_text()
