"""Full shoes against figures from other programs, and the command that prints them."""

from fractions import Fraction as F

import numpy as np
import pytest

import exact
from exact.blackjack.dealer import outcome_chances
from exact.blackjack.play.dealer_draws import ONE_GROUP, dealer_draws
from exact.blackjack.play.rounds import best_ev, ev_by_groups
from exact.blackjack.rules import TableRules
from exact.blackjack.shoe import full_shoe

HI_LO = (2, 0, 0, 0, 0, 0, 1, 1, 1, 2)


@pytest.mark.parametrize(
    ("game", "ev"),
    [
        ({"decks": 1}, "1189002793749508151/653534134886878245000"),
        ({"decks": 1, "h17": True, "das": False, "pays": "6:5"}, "-37832186066845979/2445657885231561000"),
        ({}, "-776409841250466229766046985741815555310613/192719583540554771243108474049609438884038125"),
        ({"shoe": "4,4,4,4,4,4,4,4,4,0", "split_to": 2}, "6117615785969491/345642254154697500"),
    ],
)
def test_rounds_agree_with_an_independent_integer_program(game, ev):
    assert exact.blackjack_round(**game).ev == F(ev)


def test_the_effects_of_removal_are_near_griffins():
    published = ["-0.61", "0.38", "0.44", "0.55", "0.69", "0.46", "0.28", "0", "-0.18", "-0.51"]
    found = exact.removal_effects(decks=1, das=False).removal
    assert all(
        abs(100 * effect - F(text)) < F(1, 20) for effect, text in zip(found.values(), published, strict=True)
    )
    # With the strategy held, taking away a card that nobody sees changes nothing.
    assert sum(effect * count for effect, count in zip(found.values(), full_shoe(1), strict=True)) == 0


def test_six_decks_have_the_familiar_chart():
    found = exact.blackjack_round()
    row = {
        (kind, title): " ".join(cells.values())
        for kind in found.chart
        for title, cells in found.chart[kind].items()
    }
    assert row["hard", "11"] == "Dh Dh Dh Dh Dh Dh Dh Dh Dh H"
    assert row["hard", "12"] == "H H S S S H H H H H"
    assert row["hard", "16"] == "S S S S S H H H H H"
    assert row["soft", "18"] == "S Ds Ds Ds Ds S S H H H"
    assert row["pair", "99"] == "P P P P P S P P S S"
    assert row["pair", "44"] == "H H H P P H H H H H"
    assert 0 < found.ev - found.chart_ev < F(1, 20_000)


def test_the_terms_of_the_strategy_sum_to_the_ev_that_chose_it():
    parts = ev_by_groups(full_shoe(1), TableRules(), HI_LO)
    assert sum(parts.values()) == best_ev(full_shoe(1), TableRules())


def test_sums_past_64_bits_are_right():
    shoe = (300, 300, 4, 4, 4, 4, 2, 2, 2, 2)
    left = (300, 299, *shoe[2:])
    draws = dealer_draws(1, False, ONE_GROUP)
    (losses,) = draws.losses(left, np.zeros((1, 10), int), np.array([16]))
    assert max(losses) > 2**64
    orders = [np.prod([sum(left) - card for card in range(drawn)], dtype=object) for (drawn,) in draws.kinds]
    stands = sum(F(lost, 2 * ways) for lost, ways in zip(losses, orders, strict=True))
    assert stands == 1 - outcome_chances("2", shoe, hits_soft_17=False)["bust"]


def test_a_hand_as_people_type_it(evproof):
    found = evproof("blackjack", "--decks", 1, "--hand", "10, 6", "--upcard", "k", "--json").json
    assert (found["stand"], found["hit"]) == ("-13073887/24079275", "-273849919/540213300")
    assert (found["split"], found["surrender"], found["best"]) == (None, None, "hit")
    assert exact.blackjack_hand([10, 6], 10, decks=1).to_json() == found


def test_a_natural_and_a_hand_of_three_cards_have_fewer_plays():
    natural, three_cards = exact.blackjack_hand("AK", "T", pays="6 to 5"), exact.blackjack_hand("A24", "T")
    assert (natural.stand, natural.hit) == (F(6, 5), None)
    assert (three_cards.best, three_cards.double) == ("hit", None)


def test_the_dealers_table(evproof):
    dealer = evproof("blackjack", "--decks", 1, "--dealer", "--json").json["dealer"]
    assert (dealer["A"]["natural"], dealer["T"]["bust"]) == ("16/51", "1459201/6810300")
    assert all(sum(map(F, chances.values())) == 1 for chances in dealer.values())


@pytest.mark.parametrize("view", [[], ["--dealer"], ["--removal"], ["--hand", "88", "--upcard", "T"]])
@pytest.mark.parametrize("form", ["text", "markdown", "latex"])
def test_every_page_of_a_shoe_that_lacks_ranks(evproof, view, form):
    result = evproof("blackjack", "--shoe", "1,0,0,0,2,2,0,6,2,8", *view, "--format", form)
    assert result.status == 0
    assert "21 cards" in result.out


def test_the_chart_is_drawn(evproof, tmp_path):
    path = tmp_path / "chart.svg"
    assert evproof("blackjack", "--shoe", "1,0,0,0,2,2,0,6,2,8", "--plot", path).status == 0
    assert "Pairs, by upcard" in path.read_text()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--shoe 2,2,2,2,2,2,2,0,0,1", "could run out"),
        ("--shoe 0,0,0,0,0,0,0,0,0,0", "could run out"),
        ("--shoe 1,1,1,0,0,0,0,0,0,0 --dealer", "could run out"),
        ("--shoe 4,4,4", "ten counts"),
        ("--shoe 4,4,4,4,4,4,4,4,4,1.5", "whole"),
        ("--shoe 4,4,4,4,4,4,4,4,4,16 --decks 1", "not both"),
        ("--decks 13", "12 decks"),
        ("--decks 0", "decks"),
        ("--split-to 9", "8 hands"),
        ("--pays 2:3", "what it wins first"),
        ("--hand 6T", "give both"),
        ("--hand 6T --upcard TT", "one card"),
        ("--hand 6 --upcard T", "two cards or more"),
        ("--hand 6TT --upcard T", "has bust"),
        ("--decks 1 --hand AAAA --upcard A", "need 5 of the rank A"),
        ("--shoe 1,0,0,0,0,0,0,0,0,30 --hand TT --upcard A", "sure to have a natural"),
    ],
)
def test_bad_input(refusal, arguments, cause):
    assert cause in refusal("blackjack", *arguments.split())
