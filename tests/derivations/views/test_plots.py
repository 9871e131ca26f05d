import os
import shutil
import subprocess
import sys
from fractions import Fraction as F

import pytest
from IPython.core.interactiveshell import InteractiveShell

import derivations
import exact
from derivations import derive, explore, models, plot, table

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
MARKS = {"png": b"\x89PNG", "svg": b"<?xml", "pdf": b"%PDF"}


@pytest.mark.parametrize(("command", "kind"), list(zip(COMMANDS, list(MARKS) * 4, strict=False)))
def test_each_command_draws(evproof, tmp_path, command, kind):
    assert evproof(*command.split(), "--plot", tmp_path / f"a.{kind}").status == 0
    assert (tmp_path / f"a.{kind}").read_bytes().startswith(MARKS[kind])


def test_a_curve_holds_the_derived_values_and_names_its_units():
    (axes,) = plot(table("all-in-call", {"bet": "1,2"}, "eq", at="pot=1")).axes
    xs, ys = axes.lines[0].get_data()
    assert list(ys) == pytest.approx([100 * x / (1 + 2 * x) for x in xs])
    assert (axes.get_xlabel()[-6:], axes.get_ylabel()[-3:]) == ("(pots)", "(%)")


def test_a_heat_map_has_its_zero_line():
    assert [text.get_text() for text in plot(derive("bluff", at="pot=1")).axes[0].texts] == ["EV = 0"]


def test_without_the_extra_it_says_how_to_get_it(refusal, monkeypatch):
    monkeypatch.setattr("importlib.util.find_spec", lambda _: None)
    assert 'pip install ".[plot]"' in refusal("shove", "--plot", "a.png")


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
    assert bytes(explorer.image.value).startswith(MARKS["png"]), explorer.readout.value


def test_the_cell_magic():
    shell = InteractiveShell.instance()
    derivations.load_ipython_extension(shell)
    assert shell.run_cell_magic("check", "", "let a = 2\na^2 = 5")[0].exact == "4"
    assert shell.run_cell_magic("check", "text", "It is 17% (8/47).")[0].exact == "8/47"


def test_a_range_shows_as_a_grid():
    page = exact.hand_range("AA:0.5")._repr_html_()
    assert (page.count("<td"), page.count('title="50%"')) == (169, 1)
    assert exact.hand_range("AA:0.5").share_of("AA") == F(1, 2)


@pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")
def test_shell_completion(evproof):
    script = evproof("completion", "bash").out
    script += '\nCOMP_WORDS=(evproof derive small-b); COMP_CWORD=2; _shtab_evproof; echo "${COMPREPLY[@]}"'
    path = os.pathsep.join([os.path.dirname(sys.executable), os.environ["PATH"]])
    done = subprocess.run(["bash", "-c", script], capture_output=True, text=True, env={"PATH": path})
    assert done.stdout.strip() == "small-blind-open"
