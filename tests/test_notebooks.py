"""The notebooks run, and each reads well as it is saved."""

import ast
import re
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

FOLDER = Path(__file__).parent.parent / "notebooks"
NOTEBOOKS = sorted(FOLDER.glob("*.ipynb"))

each_notebook = pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)


def cells_of(path):
    return nbformat.read(path, as_version=4).cells


def prose_of(path):
    return "\n".join(cell.source for cell in cells_of(path) if cell.cell_type == "markdown")


def links_in(text):
    return re.findall(r"\]\(([^)#]+)", text)


@each_notebook
def test_a_notebook_runs_outside_the_checkout(path, tmp_path):
    notebook = nbformat.read(path, as_version=4)
    assert any(cell.get("outputs") for cell in notebook.cells), "notebooks are committed with their outputs"
    NotebookClient(notebook, timeout=300, resources={"metadata": {"path": str(tmp_path)}}).execute()


@each_notebook
def test_a_notebook_is_saved_whole_and_clean(path):
    for cell in cells_of(path):
        assert not cell.metadata, "this is where Jupyter hides a cell's code, and notes when it ran"
        if cell.cell_type == "code":
            assert cell.execution_count
            assert not any(out.output_type == "error" or out.get("name") == "stderr" for out in cell.outputs)


@each_notebook
def test_words_introduce_each_result(path):
    is_introduced = False
    for cell in cells_of(path):
        if cell.cell_type == "markdown":
            is_introduced = True
        elif cell.outputs:
            assert is_introduced, cell.source
            is_introduced = False


@each_notebook
def test_no_count_rests_on_inputs_that_are_not_shown(path):
    for cell in cells_of(path):
        if cell.cell_type == "code" and not cell.source.startswith("%%"):
            calls = [ast.unparse(node) for node in ast.walk(ast.parse(cell.source))]
            assert not [call for call in calls if re.fullmatch(r"exact\.\w+\(\)", call)]


@each_notebook
def test_a_notebook_closes_with_what_was_learnt_and_where_to_go(path):
    in_order = [notebook.name for notebook in NOTEBOOKS] + ["../README.md"]
    closing = cells_of(path)[-1].source
    assert "## What was learnt" in closing
    assert links_in(closing)[-1] == in_order[in_order.index(path.name) + 1]
    assert all((FOLDER / link).exists() for link in links_in(prose_of(path)))


@each_notebook
def test_the_words_of_shuffle_tracking_are_explained_where_they_are_used(path):
    prose = prose_of(path)
    if "NRS" in prose:
        assert all(words in prose for words in ("non-random shuffle", "slug", "packet"))


def test_the_tour_explains_its_wrong_claim():
    cells = cells_of(FOLDER / "1-tour.ipynb")
    (place,) = [place for place, cell in enumerate(cells) if "1 wrong" in str(cell.get("outputs"))]
    assert cells[place].source.splitlines()[4] == "EV = 22"
    assert "line 5" in cells[place].outputs[0].data["text/plain"]
    assert "line 5 is `wrong`" in cells[place + 1].source


def test_the_fold_equity_notebook_has_sliders():
    assert any(cell.source.startswith("explore(") for cell in cells_of(FOLDER / "2-fold-equity.ipynb"))
