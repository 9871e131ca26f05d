"""The models beyond the audited articles, against published figures and plain enumerations."""

from dataclasses import replace
from fractions import Fraction as F
from itertools import permutations, product
from pathlib import Path

import pytest

import exact
from derivations import check, derive, model
from derivations.views.catalogue import Catalogue


def value(name, at, show=None):
    return derive(name, at=at, show=show).value


@pytest.mark.parametrize(
    ("result", "expected"), [("mdf", F(2, 3)), ("bluff_share", F(1, 4)), ("bluff_to_value", F(1, 3))]
)
def test_a_bluff_of_half_the_pot(result, expected):
    assert value("bluff", "pot=2, bet=1", result) == expected


def test_akq_matches_the_published_solution():
    """The figures are from "Modeling Poker", part 2 (scribd.com/document/175159781).

    The formulas are from deucescracked.com/blogs/slowjoe/62571-Guessing-the-AKQJ-game, which cites Chen and
    Ankenman, The Mathematics of Poker.
    """
    for result, published in {"best_bluff": F(1, 3), "best_call": F(1, 3), "game_value": F(1, 18)}.items():
        assert value("akq", "pot=2, bet=1", result) == published
    found = check("model akq", "let bet = 1", "best_bluff = 1/(pot + 1)", "best_call = (pot - 1)/(pot + 1)")
    assert found.counts["exact"] == 2


@pytest.mark.parametrize(("stack", "streets", "size"), [(13, 3, 1), (4, 2, 1), (7.5, 2, F(3, 2)), (12, 2, 2)])
def test_geometric_sizing(stack, streets, size):
    """The figures are from geometricbetsizing.com."""
    assert value("geometric-sizing", {"pot": 1, "stack": stack, "streets": streets}) == size


def test_risk_of_ruin():
    """The two risks are from pokerbrb.com/latest/calculating-bankroll-requirements and gamblingcalc.com."""
    assert derive("risk-of-ruin", at="WR=30, sd=600, BR=15000").to_json()["value"].startswith("0.082084998")
    (finding,) = check("model risk-of-ruin", "at(ruin, rate=5, sd=100, bankroll=2000) = 13.53%")
    assert finding.verdict == "rounded"


def test_the_bankroll_for_a_given_risk():
    (needed,) = derive("risk-of-ruin", "bankroll", at="rate=5, sd=100", target="5%").to_json()["solutions"]
    assert needed["value"].startswith("2995.7322")
    assert needed["relation"] == "<"


def test_kelly_grows_fastest():
    def after_three_wins_and_two_losses(stake):
        return (1 + 2 * stake) ** 3 * (1 - stake) ** 2

    stakes = [F(percent, 100) for percent in range(100)]
    assert value("kelly", "p=3/5, odds=2") == max(stakes, key=after_three_wins_and_two_losses) == F(2, 5)


def test_a_capped_rake_gives_cases():
    solutions = derive("raked-call", "eq").to_json()["solutions"]
    assert len({solution["when"] for solution in solutions}) == 2
    for cap, needed in ((3, F(50, 197)), (30, F(50, 190))):
        (solution,) = derive("raked-call", "eq", at=f"pot=100, bet=50, rake=5%, cap={cap}").solutions
        assert solution.value == needed


def test_running_it_twice_keeps_the_ev_and_lowers_the_variance():
    twice = model("run-it-twice")
    assert twice["ev_gained"] == 0
    assert twice.prove("variance_saved >= 0")
    # Hero calls 10 for a final pot of 30, with nine outs among 44 rivers.
    rivers = ["win"] * 9 + ["loss"] * 35
    gains = [15 * F(two_rivers.count("win")) - 10 for two_rivers in permutations(rivers, 2)]
    mean = sum(gains) / len(gains)
    at = {"pot": 10, "bet": 10, "eq": F(9, 44), "both": F(9 * 8, 44 * 43)}
    assert value(twice, at, "variance") == sum((gain - mean) ** 2 for gain in gains) / len(gains)


def test_a_counted_shove_breaks_even_in_the_derived_model():
    aces, kings, *others = exact.shove("AA", "KK", "A5s", "32o").hands
    assert aces.number is None
    assert round(kings.number, 6) == F("953.995465")
    for shove in (kings, *others):
        at = {"R": shove.number / 2, "fe": 1 - F(shove.calls, 1225), "eq": shove.equity}
        assert value("small-blind-open", at) == 0


def test_hitting_outs_agrees_with_the_hypergeometric_count():
    for outs in range(47):
        assert value("hitting-outs", {"outs": outs}, "by_turn") == 1 - exact.hypergeometric(47, outs, 1).get(
            0, 0
        )
        assert value("hitting-outs", {"outs": outs}, "on_river") == 1 - exact.hypergeometric(46, outs, 1).get(
            0, 0
        )
        assert value("hitting-outs", {"outs": outs}) == 1 - exact.hypergeometric(47, outs, 2).get(0, 0)


@pytest.mark.parametrize(("board", "line"), [("8h3hKc", "by_turn"), ("8h3hKc2d", "on_river")])
def test_hitting_outs_agrees_with_a_real_draw(board, line):
    counted = exact.outs("AhTh", board).to_json()
    hitting = sum(F(card["chance"]) for card in counted["cards"] if card["out"])
    assert value("hitting-outs", {"outs": counted["outs"]}, line) == hitting > 0


def test_overcards_agree_with_the_hypergeometric_count():
    for rank, cards in product(range(2, 15), range(1, 6)):
        higher = sum(4 for other in range(2, 15) if other > rank)
        counted = exact.hypergeometric(50, higher, cards).get(0, 0)
        assert value("overcards", {"rank": rank, "cards": cards}, "no_overcard") == counted


def test_the_catalogue_page_is_current(evproof):
    """Make it again with: evproof models --full --format markdown > docs/models.md"""
    page = Path(__file__).parents[3] / "docs" / "models.md"
    assert evproof("models", "--full", "--format", "markdown").out == page.read_text("utf-8")


def test_the_index_says_what_each_model_answers():
    own = replace(model("bluff"), name="mine", title="My own bluff")
    page = Catalogue((model("pot-odds"), own), full=True).to_markdown()
    assert "- [pot-odds](#pot-odds-pot-odds): The price that the pot offers" in page
    assert "- [mine](#my-own-bluff-mine): My own bluff\n" in page
