"""One state of a tracked packet: in Python, from the command line and in a claim."""

from fractions import Fraction as F

import exact
from derivations import check, track


def test_known_cards():
    ace = track(decks=6, cards="A♥", packet=52, dealt=26, count=-1)
    assert ace.state.to_come == {"Ah": 1 - exact.one_card().gone}
    assert ace.true_count == exact.one_card().true_count
    three = track(decks=2, cards="A,K,5", packet=20, dealt=10, count=-3).state
    assert three.to_come["A"] == three.to_come["K"] < F(1, 2) < three.to_come["5"]
    assert sum(three.to_come.values()) == three.slug_left.mean()


def test_the_command(evproof):
    shoe = ["--decks", 6, "--slug", 20, "--slug-count", -4, "--packet", 52]
    hi_lo = "-1,1,1,1,1,1,0,0,0,-1"
    result = evproof("track", *shoe, "--dealt", 26, "--count=-5", "--system", hi_lo, "--json").json
    expected = exact.true_count(decks=6, slug=20, slug_count=-4, packet=52, dealt=26, count=-5)
    assert result["true_count"] == str(expected)
    nrs = result["nrs"]
    assert (nrs["multiplier"], nrs["pseudo_decks"], nrs["true_count"]) == ("-65/33", "73/33", "190/113")


def test_a_claim_about_a_true_count():
    claim = "true_count(decks=6, slug=20, slug_count=-4, packet=52, dealt=26, count=-5) = "
    assert [finding.verdict for finding in check(claim + "1.689176", claim + "1.687")] == ["rounded", "wrong"]
