"""Pictures of results, from the command line and from Python."""

from itertools import cycle

import pytest

from derivations import derive, plot, table
from exact import equity

COMMANDS = [
    "derive all-in-call --solve bet --at pot=380,eq=35%",
    "derive semi-bluff --at pot=1,bet=1",
    "table least-fold-equity",
    "table calling-range",
    "table F$*x --vary F$=-1,1 --vary x=1,2",
    "equity AKs 15%",
    "equity 5% 15% --by-hand",
    "outs AhTh --board 8h3hKc",
    "shove AA KK",
    "track --decks 2 --slug 5 --slug-count -2 --packet 20",
    "track --decks 2 --slug 5 --slug-count -2 --packet 20 --table",
]
FIRST_BYTES = {"png": b"\x89PNG", "svg": b"<?xml", "pdf": b"%PDF"}


@pytest.mark.parametrize(("command", "kind"), list(zip(COMMANDS, cycle(FIRST_BYTES))))
def test_each_command_draws(evproof, tmp_path, command, kind):
    assert evproof(*command.split(), "--plot", tmp_path / f"a.{kind}").status == 0
    assert (tmp_path / f"a.{kind}").read_bytes().startswith(FIRST_BYTES[kind])


def test_a_curve_holds_the_derived_values_and_names_its_units():
    (axes,) = plot(table("all-in-call", {"bet": "1,2"}, "eq", at="pot=1")).axes
    xs, ys = axes.lines[0].get_data()
    assert list(ys) == pytest.approx([100 * x / (1 + 2 * x) for x in xs])
    assert axes.get_xlabel().endswith("(pots)")
    assert axes.get_ylabel().endswith("(%)")


def test_a_heat_map_has_its_zero_line():
    assert [text.get_text() for text in plot(derive("bluff", at="pot=1")).axes[0].texts] == ["EV = 0"]


def test_without_the_extra_it_says_how_to_get_it(refusal, monkeypatch):
    monkeypatch.setattr("importlib.util.find_spec", lambda _: None)
    assert 'pip install ".[plot]"' in refusal("shove", "--plot", "a.png")


def test_an_irrational_root_is_marked_and_lies_on_the_curve():
    (axes,) = plot(derive("results", "hands", at="rate=5, sd=90, per=100", target="95%")).axes
    curve, dot = axes.lines[0], axes.lines[-1]
    assert list(dot.get_xydata()[0]) == pytest.approx([87_659.61, 0.95])
    assert min(curve.get_ydata()) < 0.95 < max(curve.get_ydata())


def test_chances_are_not_drawn_on_the_scale_of_amounts():
    at = "rate=5, sd=90, per=100, confidence=95%"
    chances, amounts = plot(table("results", {"hands": "1000,32400"}, at=at, show="ahead,low,high")).axes
    assert (chances.get_ylabel(), amounts.get_ylabel()) == ("ahead (%)", "low, high")
    assert chances.lines[0].get_ydata()[-1] == pytest.approx(84.1344746)


def test_a_search_shows_its_target():
    (axes,) = plot(derive('dealt_chance("Ax", players=n)', "n", target="50%", among="1:9")).axes
    assert list(axes.lines[-1].get_ydata()) == [50, 50]


def test_equal_values_for_hands_do_not_hide_one_another():
    (axes,) = plot(table("hit_chance(h, w)", {"h": "AKs,JTs", "w": "set,overpair"})).axes
    assert len({line.get_marker() for line in axes.lines}) == 2


@pytest.mark.parametrize(
    ("bets", "folds", "is_loss"), [("2,3", "0,0.2", True), ("0.1,0.3", "0.6,0.9", False)]
)
def test_a_heat_map_of_one_sign_has_that_signs_colour(bets, folds, is_loss):
    (mesh,) = plot(table("bluff", {"bet": bets, "fe": folds}, at="pot=1")).axes[0].collections
    assert mesh.norm(0) == 0.5
    red, _, blue, _ = mesh.to_rgba(mesh.get_array().ravel()).T
    assert set(red > blue) == {is_loss}


@pytest.mark.parametrize(("at", "reach"), [("pot=380, fe=0.5", 1900), ("bet=0.01, fe=0.5", 0.05)])
def test_an_amounts_axis_reaches_five_times_the_amount_given(at, reach):
    assert max(plot(derive("bluff", at=at)).axes[0].lines[0].get_xdata()) == reach


def test_odds_do_not_grow_with_the_stake():
    picture = plot(derive("house-edge", at="stake=100, win=0.4, push=0"))
    assert max(picture.axes[0].lines[0].get_xdata()) == 5


def test_every_root_is_marked():
    assert [text.get_text() for text in plot(derive("x^2 - 2", "x")).axes[0].texts] == ["-1.414", "1.414"]


def test_the_colours_of_equity_are_centred_on_an_equal_share():
    (image,) = plot(equity("AA,KK", "QQ", "JJ", board="2c3d7h8s", by_hand=True)).axes[0].images
    assert image.norm(100 / 3) == 0.5
