"""Sliders: their break-even, their exact values, and what a saved notebook keeps of them."""

from base64 import b64encode
from fractions import Fraction as F
from html import unescape

import pytest

from derivations import explore
from derivations.views import sliders
from derivations.views.plots.canvas import Picture
from exact.errors import InputError


@pytest.fixture(autouse=True)
def drawn(monkeypatch):
    """The pictures that have been drawn. Making a PNG of each would take most of the time."""
    pictures = []

    def rendered(picture, **_):
        pictures.append(picture)
        return b"picture %d" % len(pictures)

    monkeypatch.setattr(Picture, "rendered", rendered)
    return pictures


def marks(picture):
    return [line.get_xdata()[0] for line in picture.axes[0].lines if line.get_marker() == "D"]


def test_the_break_even_is_printed_and_marked(drawn):
    assert "Break-even: fe = 1/9 ≈ 11.11%." in explore("semi-bluff", "fe").readout.value
    assert marks(drawn[0]) == [pytest.approx(100 / 9)]


def test_every_break_even_is_given_even_past_the_sliders_end(drawn):
    assert "x = -1 and x = 50." in explore("(x + 1)*(x - 50)").readout.value
    assert marks(drawn[0]) == [-1, 50]
    assert max(drawn[0].axes[0].lines[0].get_xdata()) == 50


@pytest.mark.parametrize(
    ("model", "solve", "start", "side"),
    [("semi-bluff", "fe", {"eq": 0.6}, "above"), ("bluff", "pot", {"fe": 0}, "below")],
)
def test_with_no_break_even_the_sign_is_given(model, solve, start, side):
    readout = explore(model, solve, **start).readout.value
    assert f"There is no break-even in {solve}." in readout
    assert f"EV is always {side} 0" in readout


@pytest.mark.parametrize("model", ["clairvoyance", "kelly"])
def test_a_game_or_another_result_has_no_break_even(model, drawn):
    explorer = explore(model)
    assert "break-even" not in explorer.readout.value.lower()
    assert len(drawn) == 1


def test_amounts_are_scaled_to_the_pot():
    explorer = explore("check-raise-all-in", pot=380)
    bet = explorer.sliders["bet"]
    assert (bet.value, bet.stops[-1], explorer.sliders["stack"].value) == (285, 1520, 1520)


@pytest.mark.parametrize(
    ("start", "labels"),
    [
        ({"pot": 37.5, "bet": 25.5, "fe": 1 / 3}, ["37.5", "25.5", "1/3"]),
        ({"pot": 1234567.891, "bet": 0.125, "fe": 0.00005}, ["1234567.891", "0.125", "0.005%"]),
        ({"pot": 1e-12, "bet": "1/7", "fe": 0}, ["1.0e-12", "1/7", "0%"]),
    ],
)
def test_the_browser_is_sent_exact_labels_and_no_number_to_round(start, labels):
    states = [slider.get_state() for slider in explore("bluff", **start).sliders.values()]
    assert [state["_options_labels"][state["index"]] for state in states] == labels


def test_a_small_value_has_small_steps_and_moves_alone():
    explorer = explore("bluff", pot=1000, bet=0.5, fe="1/3")
    explorer.sliders["bet"].index += 1
    assert [slider.value for slider in explorer.sliders.values()] == [1000, F("0.55"), F(1, 3)]


def test_a_program_may_set_any_value():
    explorer = explore("x - 1")
    explorer.sliders["x"].value = 12.345
    assert "EV = 2269/200 = 11.345" in explorer.readout.value


def test_a_value_too_large_to_draw_is_refused():
    with pytest.raises(InputError, match="a slider needs pot"):
        explore("bluff", pot="1e200")


def test_a_break_even_too_large_to_draw_is_still_printed():
    assert "Break-even: x = exp(1000)" in explore("ln(x) - 1000").readout.value


def test_where_there_is_no_result_no_old_picture_stays():
    explorer = explore("1/x")
    explorer.sliders["x"].value = 0
    assert "division by zero" in unescape(explorer.readout.value)
    assert not explorer.image.value


def test_a_saved_notebook_keeps_the_last_picture_apart_from_the_widget(monkeypatch):
    outputs = []

    class Output(dict):
        def update(self, data, raw):
            super().update(data)

    def display(data, **_):
        outputs.append(Output(data))
        return outputs[-1]

    monkeypatch.setattr(sliders, "display", display)
    explorer = explore("x - 1")
    explorer._ipython_display_()
    explorer.sliders["x"].value = 3
    widget, still = outputs
    assert set(widget) - set(still) == {"application/vnd.jupyter.widget-view+json"}
    assert still["text/plain"] == "x = 3. Run this cell to get the sliders."
    assert b64encode(explorer.image.value).decode() in still["text/html"]
    assert f"body:has(.{explorer._dom_classes[0]}:not(" in still["text/html"]


def test_a_slider_has_the_ends_and_the_step_of_a_slider_of_floats():
    bet = explore("all-in-call", "eq", pot=380).sliders["bet"]
    assert (bet.min, bet.max, bet.step) == (0, 1520, 10)
    bet.max = 5000
    assert (bet.max, bet.value) == (5000, 285)
    with pytest.raises(InputError, match="min below its max"):
        bet.min = 6000
