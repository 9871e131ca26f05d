"""Outs, their worth, and the decision to call."""

from fractions import Fraction as F

import pytest
from poker_by_hand import brute_force, deals, share_of_pot, split, value

import exact


@pytest.mark.parametrize(
    ("hand", "board", "vs"),
    [("AhTh", "8h3hKc", ["KK:0.3,AKs,9h7h"]), ("JhJs", "Tc8d8hQd", ["AQs,TT:0.5,J9s", "KdJd,99"])],
)
def test_each_card_matches_brute_force(hand, board, vs):
    draw = exact.outs(hand, board, vs)
    ranges = [{hand: 1}, *(exact.hand_range(text).combos for text in vs)]
    no_chips = [0] * len(ranges)
    weights = {
        card.card: sum(weight for _, _, weight in deals(ranges, [*split(board), card.card]))
        for card in draw.cards
    }
    for card in draw.cards:
        assert card.chance == weights[card.card] / sum(weights.values())
        if card.chance:
            (hero, *_), _ = brute_force(ranges, board + card.card, "", no_chips, no_chips, 0)
            assert card.equity == hero.equity
            lead = 0
            for hands, _, weight in deals(ranges, [*split(board), card.card]):
                values = [value(split(held + board + card.card)) for held in hands]
                lead += weight * share_of_pot(values, 0)
            assert card.lead == lead / weights[card.card]
    assert draw.equity == exact.equity(hand, *vs, board=board).equities[0]


@pytest.mark.parametrize(
    ("hand", "board", "makes"),
    [
        ("AhTh", "8h3hKc", {"flush": 9, "pair": 6}),
        ("KsKd", "8h3hKc", {"four of a kind": 1, "full house": 6}),
        ("AcTh", "KdTc5s", {"three of a kind": 2, "two pair": 3}),
        ("AcKh", "8d8s2c", {"two pair": 6}),
        ("KdQc", "JdTc5h2s", {"straight": 8, "pair": 6}),
    ],
)
def test_what_counts_as_an_out(hand, board, makes):
    made = [card.makes for card in exact.outs(hand, board).cards if card.out]
    assert {kind: made.count(kind) for kind in made} == makes


def test_kinds_of_out():
    cards = {card.card: card for card in exact.outs("AhTh", "8h3hKc", "KK,KQ").cards}
    assert [cards[name].kind for name in ("2h", "As", "Ts", "2c")] == [
        "clean",
        "discounted",
        "counterfeited",
        None,
    ]
    assert cards["As"].beaten_by == ("KK",)


def test_drawing_dead(evproof):
    assert "drawing dead" in evproof("outs", "7h6h", "--board", "KhKd2h2c", "--vs", "KK,22").out


def test_the_decision_is_by_ev_and_not_by_outs():
    ahead = exact.outs("AsKs", "QsJsTs", pot=100, bet=100)
    assert (ahead.outs, ahead.decision, ahead.ev) == (0, "call", 100)
    price = {"vs": "KsQd", "pot": 100, "bet": 45}
    one_card, all_in = (exact.outs("AhTh", "8h3hKc", all_in=flag, **price) for flag in (False, True))
    assert (one_card.ev, one_card.decision) == (F(12, 45) * 145 - 45, "fold")
    assert (all_in.ev, all_in.decision) == (F(449, 990) * 145 - 45, "call")
    assert exact.outs("AhTh", "8h3hKc", future=30, **price).decision == "call"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("AK --board 8h3hKc", "cannot read the hand"),
        ("AhTh --board 8h3hKc2d2c", "3 or 4 cards"),
        ("AhTh --board 8h3hKc --pot 5", "both the pot and the bet"),
        ("AhTh --board 8h3hKc --pot 5 --bet 9", "with the bet in it"),
    ],
)
def test_refusals(refusal, arguments, message):
    assert message in refusal("outs", *arguments.split())
