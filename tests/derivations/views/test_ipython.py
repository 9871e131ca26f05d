"""What IPython shows: the line numbers of `%%check`, and one sentence for bad input."""

import re

import nbformat
import pytest
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError

import exact
from derivations import InputError, Model

SETUP = """
import exact
from derivations import Model, amount, chance, explore, play

pot, fe = amount("pot"), chance("fe")
won = [play.dead(pot), play.wins("hero")]

def model_with(moves, **options):
    return Model("mine", "My model", [pot, fe], play=moves, **options)
"""


@pytest.fixture(scope="module")
def run():
    """A function that runs a cell in one real kernel, and returns its outputs and whether it failed."""
    client = NotebookClient(nbformat.v4.new_notebook(), timeout=120)

    def run_cell(source):
        cell = nbformat.v4.new_code_cell(source)
        client.nb.cells = [cell]
        try:
            client.execute_cell(cell, 0)
        except CellExecutionError:
            return cell.outputs, True
        return cell.outputs, False

    with client.setup_kernel():
        run_cell(SETUP)
        yield run_cell


@pytest.mark.parametrize(
    "cell",
    [
        "%%check\nlet a = 2\na + 2 = 5",
        "%%check\n\n2 + 2 = 5",
        "%%check text\nA post.\nSo 2 + 2 = 5.",
        "%%check latex\nA paper.\nSo $2 + 2 = 5$.",
        "%%check html\n<p>A page.</p>\n<p>So 2 + 2 = 5.</p>",
    ],
)
def test_the_magic_is_line_one(run, cell):
    (output,), _ = run(cell)
    assert output.output_type == "execute_result"
    assert "line 3" in output.data["text/plain"]


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        ("model_with([])", "needs a play"),
        ("model_with([play.dead(pot)])", "never says who wins"),
        ("model_with([play.either(play.branch('a', fe, *won))])", "the chances sum to"),
        ("model_with([play.dead(amount('other')), play.wins('hero')])", "not among its symbols"),
        ("model_with(won, working=lambda page: page['nothing'])", "unknown result"),
        ("model_with([]).solve('fe')", "needs a play"),
        ("exact.hand_range('AhAh')", "Ah"),
        ("%%check poetry\n1 = 1", "unknown format"),
    ],
)
def test_bad_input_fails_the_cell_with_one_sentence(run, cell, cause):
    (error,), failed = run(cell)
    (sentence,) = error.traceback
    assert failed
    assert sentence == f"InputError: {error.evalue}"
    assert cause in sentence


def test_a_bug_keeps_its_traceback(run):
    (error,), failed = run("model_with(won, working=lambda page: 1 / 0)")
    assert failed
    assert error.ename == "ZeroDivisionError"
    assert "<lambda>" in "".join(error.traceback)


def test_a_sound_model_shows_in_every_format(run):
    (output,), _ = run("model_with(won)")
    assert set(output.data) == {"text/plain", "text/markdown", "text/latex"}


def test_a_program_still_gets_the_exception():
    with pytest.raises(InputError, match="needs a play"):
        repr(Model("mine", "My model", []))


def test_the_hands_outside_a_range_take_the_colours_of_the_theme():
    (style,) = re.findall(r'<td style="([^"]*)"[^>]*>72o<', exact.hand_range("AA")._repr_html_())
    assert "#" not in style
