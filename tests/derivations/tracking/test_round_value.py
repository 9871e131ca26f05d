"""The EV of a tracked packet: in Python, from the command line and in a claim."""

from fractions import Fraction as F

import pytest

import exact
from derivations import check, track
from exact.errors import InputError

SHOE = {"decks": 1, "slug": 10, "slug_count": -4, "packet": 26}
FLAGS = ["--decks", 1, "--slug", 10, "--slug-count", -4, "--packet", 26]


def test_one_high_card_in_six_decks():
    # From an independent program.
    expected = F(4390303845985546490683951727592858018064501, 16381164600947155555664220294216802305143240625)
    assert track(decks=6, slug=1, slug_count=-1, packet=52, ev=True).ev == expected


def test_the_command_takes_the_rules(evproof):
    printed = evproof("track", *FLAGS, "--dealt", 5, "--count", -1, "--ev", "--h17", "--json").json
    result = track(**SHOE, dealt=5, count=-1, ev=True, h17=True)
    assert F(printed["ev"]) == result.ev < track(**SHOE, dealt=5, count=-1, ev=True).ev
    estimate = {name: F(value) for name, value in printed["ev_estimate"].items()}
    assert estimate["full_shoe"] == exact.blackjack_round(decks=1, h17=True).ev
    assert estimate["ev"] == estimate["full_shoe"] + estimate["per_true_count"] * F(printed["true_count"])
    assert estimate["ev"] == result.ev_estimate
    assert "EV, estimate from the true count" in result.to_markdown()


def test_there_is_no_ev_unless_it_is_asked_for(evproof):
    assert "ev" not in evproof("track", *FLAGS, "--json").json
    with pytest.raises(AttributeError, match="ev=True"):
        _ = track(**SHOE).ev
    with pytest.raises(InputError, match="ev=True"):
        track(**SHOE, h17=True)


@pytest.mark.parametrize("flags", [["--h17"], ["--split-to", 4], ["--card", "--no-das"], ["--table", "--ev"]])
def test_flags_that_do_not_go_together(evproof, flags):
    result = evproof("track", *FLAGS, *flags)
    assert result.status == 2
    assert "--ev" in result.err


def test_a_claim():
    ev = track(**SHOE, dealt=5, count=-1, ev=True, h17=True).ev
    claim = 'tracked_ev(decks=1, slug=10, slug_count=-4, packet=26, dealt=5, count=-1, rules="{}") = {:.4%}'
    findings = check(claim.format("h17", float(ev)), claim.format("s17", float(ev)))
    assert [finding.verdict for finding in findings] == ["rounded", "wrong"]
