"""The point at which a note shows that a formula is wrong."""

import re
from fractions import Fraction

import pytest

from derivations import check, check_text


def value_in(note, name):
    return Fraction(re.search(rf"\b{name} = (-?[\d/]+)", note.partition("; at ")[2])[1])


@pytest.mark.parametrize(
    ("text", "chance"),
    [
        ("The chance of at least one hit in n tries is 1 - (1 + p)^n, where p is the probability.", "p"),
        ("With p the probability of a win, the variance is p*(1 + p)*n over n trials.", "p"),
        ("V = w*(1 - w) = w + w^3", "w"),
        ("V = win_prob*(win_prob - 1) = win_prob^3 - win_prob", "win_prob"),
    ],
)
def test_a_chance_gets_a_value_that_a_chance_can_have(text, chance):
    (finding,) = [each for each in check_text(text) if each.verdict == "wrong"]
    assert 0 < value_in(finding.note, chance) < 1


def test_a_formula_that_fails_only_where_no_chance_lies_keeps_its_counterexample():
    finding = check("abs(1 - p) = 1 - p")[-1]
    assert finding.verdict == "wrong"
    assert value_in(finding.note, "p") > 1
