"""The tables that the articles have lost, against the figures that remain and against plain counts."""

from fractions import Fraction as F
from math import comb

import pytest

import exact
from derivations import article_table
from derivations.audits.article_tables import TABLES


def grid_cells(name):
    """The numbers of a table that is a grid, by the values of its symbols."""
    return {cell.point: cell.number for cell in article_table(name).cells}


def chart_column(name, title):
    """One column of a table that is a chart, by the label of each row."""
    chart = article_table(name)
    _, *titles = chart.header
    return {label: numbers[titles.index(title)] for label, numbers in chart.rows}


@pytest.mark.parametrize("name", TABLES)
def test_each_lost_table_in_each_format(evproof, name):
    assert name in evproof("table", "--list").out
    for form, mark in {"text": "  ", "markdown": "| --", "latex": "tabular", "csv": ","}.items():
        assert mark in evproof("table", name, "--format", form).out


def test_the_lost_tables_hold_the_figures_that_the_text_still_gives():
    assert grid_cells("overcards")[10, 3] == F(comb(34, 3), comb(50, 3))
    assert grid_cells("equity-against-folds")[(2,)] == F(7, 45)
    assert grid_cells("least-card-equity")[3, F(2, 3)] == 0
    assert grid_cells("implied-odds")[F(1, 2), F(1, 5), F(3, 4), F(1, 10)] == F(87, 2)
    assert list(chart_column("three-way-outcomes", "hero's gain").values()) == [16, 0, -10, -10]
    assert chart_column("calling-range", "against 10%")["0.75"] == 1
    assert chart_column("outs-chart", "either")["9"] == 1 - F(comb(38, 2), comb(47, 2))


def test_the_shoving_range_matches_each_hand_by_itself():
    def ev_of_shoving_ten_big_blinds(equity):
        return F(7, 10) * F(3, 2) + F(3, 10) * (equity * 20 - F(19, 2))

    hands = exact.equity("random", "30%", by_hand=True).hands.values()
    profitable = [hand for hand in hands if ev_of_shoving_ten_big_blinds(hand.equity) >= 0]
    assert chart_column("shoving-range", "calls 30%")["10"] == F(len(profitable), comb(52, 2))
