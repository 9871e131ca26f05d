"""The chart over stacks, and what it says of gaps and mixed plays."""

from fractions import Fraction

import pytest

from exact import InputError, pushfold, pushfold_chart
from exact.holdem.pushfold.chart_entry import ChartEntry
from exact.holdem.pushfold.chart_page import label
from exact.progress import heard_by


@pytest.fixture(scope="module")
def chart():
    return pushfold_chart(up_to=10, step=1)


@pytest.mark.parametrize("stack", [1, 6, 10])
def test_it_holds_the_equilibrium_at_each_stack(chart, stack):
    result = pushfold(stack)
    assert chart.values[stack] == result.value
    assert {hand: entry.chances[stack] for hand, entry in chart.push.items()} == result.push
    assert {hand: entry.chances[stack] for hand, entry in chart.call.items()} == result.call


def test_gaps_and_mixed_plays_are_told(chart):
    assert chart.to_json()["push"]["63s"] == {"largest": "7", "played": [["1", "2"], ["7", "7"]], "mixed": {}}
    assert chart.to_json()["call"]["Q6s"]["mixed"] == {"10": str(pushfold(10).call["Q6s"])}
    page = " ".join(chart.to_text().split())
    assert "from 1 to 10 big blinds in steps of 1" in page
    assert "63s 1–2, 7" in page
    assert "Q6s at 10" in page


@pytest.mark.parametrize(
    ("chances", "shown"),
    [
        ("1 1 1", "3+"),
        ("1 1 0", "2"),
        ("1 0 1", "3+*"),
        ("0 1 0", "2*"),
        ("1 1/2 0", "2~"),
        ("1 1/3 0", "1"),
        ("1 1/3 2/3", "3+*~"),
        ("1/3 0 0", "·"),
    ],
)
def test_labels(chances, shown):
    assert label(ChartEntry(dict(enumerate(map(Fraction, chances.split()), 1)))) == shown


def test_the_grid_starts_above_the_ante_and_each_stack_is_reported():
    news = []
    with heard_by(news.append):
        chart = pushfold_chart(up_to="1.7", step="0.5", ante="0.5")
    assert chart.stacks == (1, Fraction(3, 2))
    assert news == ["solving stack 1 of 2", "solving stack 2 of 2", ""]


@pytest.mark.parametrize(
    ("grid", "words"),
    [
        ({"step": 0}, "step must be above 0"),
        ({"step": 21}, "no stack"),
        ({"step": "1e-300"}, "1,000 stacks"),
        ({"up_to": -1}, "stack must be above 0"),
        ({"ante": 20}, "includes the ante"),
    ],
)
def test_grids_that_are_refused(grid, words):
    with pytest.raises(InputError, match=words):
        pushfold_chart(**grid)
