from fractions import Fraction as F

import pytest
import sympy as sp

from derivations import InputError, Model, amount, chance, derive, model, play, table
from derivations.algebra.deadline import TimeLimitError, deadline

pot, bet, p = amount("pot"), amount("bet"), chance("p")


def ev(*moves):
    return Model("mine", "Mine", [pot, bet, p], play=[play.dead(pot), *moves]).formula


@pytest.mark.parametrize(
    ("moves", "fault"),
    [
        (
            [play.either(play.branch("a", p, play.wins("hero")), play.branch("b", p, play.wins("v")))],
            "sum to 2*p",
        ),
        ([play.either(play.branch("a", 2 * p, play.wins("hero")), play.branch("b", 1 - 2 * p))], "below 0"),
        ([play.bets("hero", bet), play.calls("v"), play.splits(hero=p, v=p)], "not conserved"),
        ([play.bets("hero", bet), play.showdown(p)], "has not matched"),
        ([play.bets("hero", bet), play.calls("v")], "never says who wins"),
        ([play.bets("hero", bet - 1), play.folds("v")], "can be below 0"),
        ([play.bets("a", bet), play.calls("hero"), play.folds("a"), play.wins("a")], "has folded"),
        ([play.bets("hero", bet), play.bets("v", pot), play.showdown(p)], "can be larger"),
        ([play.bets("hero", amount("stray")), play.calls("v"), play.showdown(p)], "not among its symbols"),
    ],
)
def test_a_faulty_play_is_refused(moves, fault):
    with pytest.raises(InputError) as error:
        ev(*moves)
    assert fault in str(error.value)


def test_uncalled_chips_come_back_and_folded_chips_stay():
    called_for_half = ev(play.bets("hero", 2 * bet), play.bets("v", bet, all_in=True), play.showdown(p))
    assert sp.expand(called_for_half - (p * (pot + bet) - (1 - p) * bet)) == 0
    third = ev(
        play.posted("w", bet / 2), play.bets("hero", bet), play.folds("w"), play.calls("v"), play.showdown(p)
    )
    assert sp.expand(third - (p * (pot + 3 * bet / 2) - (1 - p) * bet)) == 0


def test_floats_in_a_model_are_read_as_decimals():
    assert ev(play.bets("hero", 0.1 * bet), play.calls("v"), play.showdown(0.35)).atoms(sp.Float) == set()


def sides(*arguments, **options):
    return [(s["relation"], s["when"]) for s in derive(*arguments, **options).to_json()["solutions"]]


def test_an_inequality_flips_with_its_slope():
    assert sides("all-in-call", "X") == [("<", "eq < 1/2")]
    assert sides("implied-odds", "F$") == [(">", "win > 1/2"), ("<", "win < 1/2")]
    assert sides("implied-odds", "F$", at="W=3/4") == [(">", None)]
    assert sides("a*x - 1", "x", assume="a < 0") == [("<", None)]


@pytest.mark.parametrize(
    ("subject", "unknown", "at", "side"),
    [
        ("all-in-call", "bet", "pot=380, eq=60%", "above"),
        ("all-in-call", "bet", "pot=380, eq=50%", "above"),
        ("same-range-call", "bet", "pot=1", "above"),
        ("implied-odds", "F$", "pot=1, call=1, H=0.1, W=0.2, C=1", "below"),
        ("-1 - x^2", "x", (), "below"),
    ],
)
def test_no_root_in_the_domain(subject, unknown, at, side):
    solved = derive(subject, unknown, at=at)
    assert not solved.solutions
    assert f"always {side} 0" in solved.to_text()


def test_roots_that_are_not_rational():
    low, high = derive("x^2 - 2", "x").to_json()["solutions"]
    assert (low["relation"], high["relation"]) == ("<", ">")
    assert high["value"].startswith("1.41421356237309504880")
    (quintic,) = derive("x^5 - x - 1", "x").to_json()["solutions"]
    assert derive(quintic["formula"]).to_json()["value"] == quintic["value"]
    assert quintic["value"].startswith("1.16730397826141868425")
    assert sides("(x - 1)^2", "x") == [(None, None)]


def test_a_binomial_is_solved_as_a_polynomial():
    assert sides("overcards", "rank", at="cards=3", target="1/2") == [("<", None)]


def test_a_zero_divisor_is_no_root_and_no_value():
    assert not derive("(x^2 - 1)/(x - 1) - 2", "x").solutions
    with pytest.raises(InputError, match="division by zero"):
        derive("a/b", at="a=0, b=0")


def test_signs_and_trends():
    opening = model("small-blind-open")
    assert opening.prove("increasing(EV, eq)")
    assert opening.prove("EV > 0", assume="eq > 1/2")
    partly = opening.prove("decreasing(EV, R)")
    assert partly.holds == "somewhere"
    assert "eq < 1/2" in partly.reason
    assert partly.counterexample[opening["eq"]] > F(1, 2)
    assert opening.prove("decreasing(EV, eq)").holds == "nowhere"


def test_a_trend_does_not_reach_across_a_pole():
    assert not model("all-in-call").prove("increasing(largest_bet, eq)")
    assert model("all-in-call").prove("increasing(largest_bet, eq)", assume="eq < 1/2")


def test_python_function_is_exact():
    solved = derive("implied-odds", "F$")
    namespace = {}
    exec(solved.to_python(), namespace)
    point = {"pot": 1, "call": 0.5, "hit": 0.2, "win": 0.75, "called": 0.1}
    assert namespace["break_even_future"](**point) == solved.to_function()(**point) == F(83, 4)


def test_every_format_shows_the_solution():
    solved = model("all-in-call").solve("eq")
    fraction = r"\frac{\mathit{bet}}{2\,\mathit{bet} + \mathit{pot}}"
    for text in (solved._repr_latex_(), solved._repr_markdown_(), solved.to_latex(), solved.to_markdown()):
        assert fraction in text
    assert "<mfrac>" in solved.to_html()


def test_table_cells_match_single_derivations():
    grid = table("small-blind-open", {"R": "1,3", "eq": "0:1:1/4"}, "fe")
    for cell in grid.cells:
        alone = derive("small-blind-open", "fe", at=dict(zip(("R", "eq"), cell.point, strict=True)))
        assert [s.value for s in alone.solutions] == ([] if cell.value is None else [cell.number])
    assert {cell.note for cell in grid.cells} == {">", "always"}


def test_a_deadline_stops_endless_work():
    with pytest.raises(TimeLimitError), deadline(0.05):
        while True:
            pass
