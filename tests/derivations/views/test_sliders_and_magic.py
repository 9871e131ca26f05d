"""What a notebook adds: sliders, the `%%check` magic, and ranges as grids."""

from fractions import Fraction as F

import pytest
from IPython.core.interactiveshell import InteractiveShell

import derivations
import exact
from derivations import explore, models


def test_a_slider_redraws_the_plot():
    explorer = explore("all-in-call", "eq", pot=380, bet=370, eq=0.35)
    before = bytes(explorer.image.value)
    assert "EV = 22" in explorer.readout.value
    explorer.sliders["eq"].value = 0.5
    assert "EV = 190" in explorer.readout.value
    moved = bytes(explorer.image.value)
    explorer.solve.value = "pot"
    assert len({before, moved, bytes(explorer.image.value)}) == 3


@pytest.mark.parametrize("name", models.names())
def test_every_model_can_be_explored(name):
    explorer = explore(name)
    assert bytes(explorer.image.value).startswith(b"\x89PNG"), explorer.readout.value


def test_the_cell_magic():
    shell = InteractiveShell.instance()
    derivations.load_ipython_extension(shell)
    assert shell.run_cell_magic("check", "", "let a = 2\na^2 = 5")[0].exact == "4"
    assert shell.run_cell_magic("check", "text", "It is 17% (8/47).")[0].exact == "8/47"


def test_a_range_shows_as_a_grid():
    page = exact.hand_range("AA:0.5")._repr_html_()
    assert page.count("<td") == 169
    assert page.count('title="50%"') == 1
    assert exact.hand_range("AA:0.5").share_of("AA") == F(1, 2)
