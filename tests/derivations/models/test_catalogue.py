"""The further models and results, against published figures and plain enumerations."""

import csv
import random
from fractions import Fraction as F
from itertools import combinations, permutations
from math import comb, prod
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import exact
from derivations import article_table, check, derive, model
from derivations.audits.article_tables import TABLES
from exact.tournament import icm as tournament


def value(name, at, show=None):
    return derive(name, at=at, show=show).value


def test_bluff():
    assert [value("bluff", "pot=2, bet=1", show) for show in ("mdf", "bluff_share", "bluff_to_value")] == [
        F(2, 3), F(1, 4), F(1, 3),
    ]  # fmt: skip


def test_akq_matches_the_published_solution():
    assert [value("akq", "pot=2, bet=1", show) for show in ("best_bluff", "best_call", "game_value")] == [
        F(1, 3), F(1, 3), F(1, 18),
    ]  # fmt: skip
    found = check("model akq", "let bet = 1", "best_bluff = 1/(pot + 1)", "best_call = (pot - 1)/(pot + 1)")
    assert found.counts["exact"] == 2


@pytest.mark.parametrize(("stack", "streets", "size"), [(13, 3, 1), (4, 2, 1), (7.5, 2, F(3, 2)), (12, 2, 2)])
def test_geometric_sizing(stack, streets, size):
    assert value("geometric-sizing", {"pot": 1, "stack": stack, "streets": streets}) == size


def test_risk_of_ruin():
    assert derive("risk-of-ruin", at="WR=30, sd=600, BR=15000").to_json()["value"].startswith("0.082084998")
    assert (
        check("model risk-of-ruin", "at(ruin, rate=5, sd=100, bankroll=2000) = 13.53%")[0].verdict
        == "rounded"
    )
    (needed,) = derive("risk-of-ruin", "bankroll", at="rate=5, sd=100", target="5%").to_json()["solutions"]
    assert (needed["value"][:9], needed["relation"]) == ("2995.7322", "<")


def test_kelly_grows_fastest():
    assert value("kelly", "p=3/5, odds=2") == F(2, 5)
    assert max((F(n, 100) for n in range(100)), key=lambda f: (1 + 2 * f) ** 3 * (1 - f) ** 2) == F(2, 5)


def test_a_capped_rake_gives_cases():
    assert len({s["when"] for s in derive("raked-call", "eq").to_json()["solutions"]}) == 2
    for cap, needed in ((3, F(50, 197)), (30, F(50, 190))):
        assert [
            s.value for s in derive("raked-call", "eq", at=f"pot=100, bet=50, rake=5%, cap={cap}").solutions
        ] == [needed]


def test_running_it_twice_keeps_the_ev_and_lowers_the_variance():
    twice = model("run-it-twice")
    assert twice["ev_gained"] == 0
    assert twice.prove("variance_saved >= 0")
    gains = [F((a < 9) + (b < 9), 2) * 30 - 10 for a, b in permutations(range(44), 2)]
    mean = sum(gains) / len(gains)
    at = {"pot": 10, "bet": 10, "eq": F(9, 44), "both": F(9 * 8, 44 * 43)}
    assert value(twice, at, "variance") == sum((gain - mean) ** 2 for gain in gains) / len(gains)


@pytest.mark.parametrize(("system", "tags"), [("hi-lo", (-1, -1, 1, 0)), ("hi-opt i", (-1, 0, 1, 0))])
def test_the_chance_of_a_ten_given_a_count(system, tags):
    shoe = (16, 3, 20, 12) if system == "hi-lo" else (16, 3, 16, 16)
    draws = [
        (t, a, low, 12 - t - a - low) for t in range(13) for a in range(13 - t) for low in range(13 - t - a)
    ]
    ways = {
        d: prod(map(comb, shoe, d))
        for d in draws
        if sum(n * tag for n, tag in zip(d, tags, strict=True)) == 3
    }
    expected = F(sum(w * (16 - d[0]) for d, w in ways.items()), 39 * sum(ways.values()))
    assert exact.ten_chance(decks=1, seen=13, count=3 + tags[1], system=system) == expected
    assert value("insurance", f'bet=1, tens=ten_chance(1, 13, {3 + tags[1]}, "{system}")') == 3 * expected - 1


def icm_by_permutations(stacks, prizes):
    values = [F(0)] * len(stacks)
    for order in permutations(range(len(stacks))):
        chance = prod(F(stacks[p], sum(stacks[q] for q in order[i:])) for i, p in enumerate(order))
        for player, prize in zip(order, prizes, strict=False):
            values[player] += chance * prize
    return tuple(values)


@given(
    st.lists(st.integers(1, 9999), min_size=2, max_size=5),
    st.lists(st.integers(1, 99), min_size=1, max_size=5),
)
def test_icm_matches_every_order_of_finishing(stacks, prizes):
    prizes = prizes[: len(stacks)]
    truth = icm_by_permutations(stacks, prizes)
    assert exact.icm(stacks, prizes).values == truth
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(tournament, "_EXACT_BITS", 1)
        bounded = exact.icm(stacks, prizes)
    assert all(0 <= a - b <= bounded.error < F(1, 10**60) for a, b in zip(truth, bounded.values, strict=True))


def test_icm_command(evproof):
    shown = evproof("icm", "--stacks", "5000,3000,2000", "--prizes", "50,30,20", "--json").json
    assert [round(F(p["value"]), 2) for p in shown["players"]] == [F("38.39"), F("32.75"), F("28.86")]
    large = exact.icm(random.Random(1).sample(range(1000, 99999), 15), range(15, 0, -1))
    assert 0 < large.error < F(1, 10**40)
    assert not large.to_json()["exact"]
    assert "proved" in large.to_text()


def test_the_equity_that_a_call_needs():
    assert exact.icm([50, 30, 20], [1], caller=2, shover=1, pot=6).call.equity == F(30, 66)
    bubble = exact.icm([50, 30, 20], [50, 30, 20], caller=2, shover=1).call
    win = icm_by_permutations([20, 60, 20], [50, 30, 20])[1]
    assert bubble.equity == (F(131, 4) - 20) / (win - 20) > bubble.chip_equity


def test_sklansky_chubukov_numbers(shared):
    ours = {shove.hand: shove for shove in exact.shove().hands}
    with shared("reference/sklansky_chubukov.csv").open() as file:
        for row in csv.DictReader(file):
            shove = ours.pop(row["hand"])
            assert (
                shove.number is None
                if row["number"] == "inf"
                else abs(shove.number - F(row["number"])) < F(1, 10**5)
            )
            # For these two the published set of calls gives a number that is higher in the sixth decimal.
            assert shove.calls == int(row["n_call"]) + {"T6o": 2, "T4o": -1}.get(row["hand"], 0)
    assert not ours


def test_a_shove_breaks_even_in_the_derived_model():
    aces, *others = exact.shove("AA", "KK", "A5s", "32o").hands
    assert (aces.number, round(others[0].number, 6)) == (None, F("953.995465"))
    for shove in others:
        assert (
            value(
                "small-blind-open",
                {"R": shove.number / 2, "fe": 1 - F(shove.calls, 1225), "eq": shove.equity},
            )
            == 0
        )


@pytest.mark.parametrize("name", TABLES)
def test_each_lost_table_in_each_format(evproof, name):
    assert name in evproof("table", "--list").out
    for form, mark in (("text", "  "), ("markdown", "| --"), ("latex", "tabular"), ("csv", ",")):
        assert mark in evproof("table", name, "--format", form).out


def test_the_lost_tables_hold_the_figures_that_the_text_still_gives():
    def cells(name):
        return {cell.point: cell.number for cell in article_table(name).cells}

    assert cells("overcards")[10, 3] == F(comb(34, 3), comb(50, 3))
    assert cells("equity-against-folds")[(2,)] == F(7, 45)
    assert cells("least-card-equity")[3, F(2, 3)] == 0
    assert cells("implied-odds")[F(1, 2), F(1, 5), F(3, 4), F(1, 10)] == F(87, 2)
    assert [row[1] for _, row in article_table("three-way-outcomes").rows] == [16, 0, -10, -10]
    assert dict(article_table("calling-range").rows)["0.75"][2] == 1
    assert dict(article_table("outs-chart").rows)["9"][2] == 1 - F(
        len(list(combinations(range(38), 2))), 1081
    )


def test_the_shoving_range_matches_each_hand_by_itself():
    hands = exact.equity("random", "30%", by_hand=True).hands.values()
    profitable = sum(F(7, 10) * F(3, 2) + F(3, 10) * (hand.equity * 20 - F(19, 2)) >= 0 for hand in hands)
    assert dict(article_table("shoving-range").rows)["10"][2] == F(profitable, 1326)


def test_the_catalogue_page_is_current(evproof):
    """Make it again with: evproof models --full --format markdown > docs/models.md"""
    page = Path(__file__).parents[3] / "docs" / "models.md"
    assert evproof("models", "--full", "--format", "markdown").out == page.read_text("utf-8")
