"""The Python reference is made from the docstrings, and leaves nothing out."""

import re
from pathlib import Path

import pytest

import derivations
import exact
from derivations.views.python_reference import python_reference
from exact.page.blocks import anchor


@pytest.fixture(scope="module")
def page():
    return python_reference()


def test_the_page_is_current(page):
    """Make it again with: python -m derivations.views.python_reference > docs/python.md"""
    assert page + "\n" == (Path(__file__).parents[3] / "docs" / "python.md").read_text("utf-8")


@pytest.mark.parametrize("package", [derivations, exact])
def test_every_public_name_has_a_section(page, package):
    titles = re.findall(r"(?m)^### (?:class )?(.*)", page)
    assert {f"{package.__name__}.{name}" for name in package.__all__} <= set(titles)


def test_everything_that_is_listed_has_a_docstring(page, monkeypatch):
    # A dataclass or a named tuple without one is given its signature in its place.
    assert re.findall(r"(?m)^- \[`(\w+)`\]\S+ \1\(", page) == []
    monkeypatch.setattr(exact.Distribution.mean, "__doc__", None)
    with pytest.raises(AssertionError, match=r"mean.* has no docstring"):
        python_reference()


def test_no_two_sections_have_the_same_anchor(page):
    anchors = [anchor(title) for title in re.findall(r"(?m)^#+ (.*)", page)]
    assert len(anchors) == len(set(anchors))


def test_results_have_their_own_members_and_the_shared_ones_are_given_once(page):
    derivation = page.partition("### class Derivation\n")[2].partition("###")[0]
    assert "- `solutions`: " in derivation
    assert "- `to_function()`: " in derivation
    assert page.count("- `to_markdown()`: ") == 1


def test_nothing_depends_on_the_run_or_the_version_of_python(page):
    assert re.findall(r" at 0x|typing\.|collections\.abc|pathlib\.|<factory>", page) == []
