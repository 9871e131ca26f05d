"""Results by cases, and best values, as users reach them."""

from fractions import Fraction

import pytest
import sympy as sp

from derivations import Model, amount, chance, check, derive, explore, plot, using_models
from derivations.algebra.cases import by_cases
from derivations.algebra.conditions import Condition

pot, bet, nuts = amount("pot", positive=True), amount("bet", positive=True), chance("nuts")


def polar_working(page):
    few_nuts = [Condition(nuts, "<=", (pot + bet) / (pot + 2 * bet))]
    page.deduce("bluff", by_cases([(few_nuts, nuts * bet / ((1 - nuts) * (pot + bet))), ([], 1)]), "")
    page.deduce("call", by_cases([(few_nuts, pot / (pot + bet)), ([], 0)]), "")
    page.deduce("value", by_cases([(few_nuts, nuts * pot * (pot + 2 * bet) / (pot + bet)), ([], pot)]), "")


def three_card_working(page):
    small, large = Condition(bet, "<=", pot), Condition(bet, ">=", pot)
    gain = bet * (pot - bet) / (6 * (pot + bet))
    page.deduce("value", by_cases([([small], pot / 2 + gain), ([large], pot / 2)]), "")
    page.deduce("gappy", by_cases([([~large], bet), ([Condition(bet, ">", 2 * pot)], pot / 2)]), "")


POLAR = Model("polar", "Polar", [pot, bet, nuts], working=polar_working, result="value")
THREE = Model("three", "Three cards", [pot, bet], working=three_card_working, result="value")


@pytest.fixture(autouse=True)
def own_models():
    with using_models(POLAR, THREE):
        yield


def test_a_page_has_a_line_for_each_case():
    page = derive(POLAR, show="call")
    assert [line.split() for line in page.to_text().splitlines()][-1] == ["=", "0", "otherwise"]
    assert r"\text{if }\mathit{nuts} \le" in page.to_latex()
    assert "otherwise" in page.to_html()


def test_values_and_assumptions_choose_a_case():
    assert derive(POLAR, at="nuts=1", show="bluff").value == 1
    assert derive(POLAR, at="nuts=1/4, pot=1, bet=1").value == Fraction(3, 8)
    assert derive(POLAR, assume="nuts < 1/2", show="call").formula == pot / (pot + bet)
    assert derive(THREE, assume="bet >= pot").formula == pot / 2
    assert derive(POLAR, at="nuts=1/4, pot=1, bet=1").to_function()(2, 1, 1) == 2


def test_where_no_case_holds(refusal, evproof):
    assert "none of its cases" in refusal("derive", "three", "--show", "gappy", "--at", "pot=2, bet=3")
    assert (
        "undefined" in evproof("table", "three", "--show", "gappy", "--at", "pot=2", "--vary", "bet=1,3").out
    )


def test_solving_does_not_take_a_jump_for_a_root():
    assert derive(POLAR, "bet", show="call", target="1/2", at="pot=1, nuts=3/4").solutions == ()
    solved = derive(POLAR, "bet", show="call", target="1/2", at="pot=1, nuts=3/5")
    assert [solution.value for solution in solved.solutions] == [1]
    assert "border between cases" in solved.to_text()


@pytest.mark.parametrize(
    ("model", "claim", "verdict"),
    [
        ("polar", "value = pot*min(1, nuts*(pot + 2*bet)/(pot + bet))", "exact"),
        ("polar", "value = nuts*pot*(pot + 2*bet)/(pot + bet)", "wrong"),
        ("polar", "0 <= bluff <= 1", "exact"),
        ("polar", "value < pot", "conditional"),
        ("polar", "increasing(value, bet)", "exact"),
        ("polar", "decreasing(call, nuts)", "exact"),
        ("polar", "independent(call, nuts)", "wrong"),
        ("polar", "peak(value, nuts) = pot", "exact"),
        ("polar", "best(value, nuts) = 1", "unchecked"),
        ("three", "increasing(gappy, bet)", "conditional"),
        ("three", "at(diff(value, bet), bet=pot) = 0", "unchecked"),
        ("three", "best(value, bet) = (sqrt(2) - 1)*pot", "exact"),
        ("three", "best(value, bet) = pot/2", "wrong"),
        ("kelly", "best(growth, stake) = max(kelly, 0)", "exact"),
        ("none", "increasing(cases(x < 0, x, x - 1), x)", "conditional"),
        ("none", "solve(cases(x < 0, x, 2*x) = a, x) = min(a, a/2)", "exact"),
        ("none", "cases(x != 0, x/x, 5) = 1", "wrong"),
        ("none", "at(cases(x > 0, 1/x, 5), x=0) = 5", "exact"),
        ("none", "best(x, x) = 1", "wrong"),
    ],
)
def test_claims(model, claim, verdict):
    assert check(f"model {model}", claim).counts[verdict] == 1


@pytest.mark.parametrize(
    ("arguments", "best"),
    [
        (["three"], "pot*(sqrt(2) - 1)"),
        (["akq", "--show", "game_value"], "pot*(sqrt(2) - 1)"),
        (["pot/2 + pot**2*bet/(2*(2*pot+bet)*(pot+2*bet))", "--assume", "pot > 0, bet > 0"], "pot"),
        (["three", "--assume", "bet <= pot/4"], "pot/4"),
    ],
)
def test_best_bets(evproof, arguments, best):
    found = evproof("derive", *arguments, "--maximize", "bet", "--json").json
    assert ([case["best"] for case in found["cases"]], found["complete"]) == ([best], True)


def test_each_region_of_the_other_symbols_gets_its_own_answer():
    found = derive(POLAR, maximise="bet", at="pot=1").to_json()
    by_region = {case["when"]: case for case in found["cases"]}
    assert (found["complete"], len(by_region)) == (True, 4)
    assert by_region["nuts = 0"]["ties"] == by_region["nuts = 1"]["ties"] == "all"
    assert [(case["bound"], case["towards"]) for case in found["cases"] if not case["best"]] == [
        ("2*nuts", "infinity")
    ]


def test_the_kelly_stake_as_python():
    found = derive("kelly", show="growth", maximise="stake")
    source = {}
    exec(found.to_python(), source)
    for function in (source["best_stake"], found.to_function()):
        assert (function("3/5", 1), function("2/5", 1)) == (Fraction(1, 5), 0)
    with pytest.raises(ValueError, match="no value"):
        source["best_stake"](1, 1)


def test_plots_and_sliders():
    found = derive(THREE, maximise="bet", at="pot=1")
    assert found.best == sp.sqrt(2) - 1
    assert plot(found).axes[0].lines[-1].get_xdata()[0] == pytest.approx(0.41421356)
    assert plot(derive(POLAR, maximise="bet", at="pot=1, nuts=1/4")).axes[0].lines[-1].get_ydata()[0] == 0.5
    explorer = explore(POLAR)
    explorer.sliders["nuts"].value = 1
    assert explorer.readout.value == "<b>value = 1</b>"


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["three", "--at", "bet=1"], "both given a value"),
        (["three", "--solve", "pot"], "does not go with"),
        (["three", "--plot", "best.png"], "needs a value for pot"),
        (["bet^2", "--format", "python"], "no maximum"),
        (["ten_chance(decks=6, seen=100, count=bet)"], "argument of a count"),
    ],
)
def test_refusals(refusal, arguments, words, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert words in refusal("derive", *arguments, "--maximise", "bet")


def test_the_border_of_three_streets_is_found_though_it_is_a_cubic():
    found = derive("clairvoyance-three-streets", maximise="bet", at="nuts=8/27")
    (peak,) = found.peaks.cases
    # Each street keeps (pot + bet)/(pot + 2*bet) of the betting range, which is 2/3 for a bet of the pot.
    assert (str(peak.best), str(peak.value)) == ("pot", "pot")
