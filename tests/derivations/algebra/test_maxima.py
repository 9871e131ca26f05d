"""Maxima, held against hand results and against a fine grid in fractions."""

import random
from fractions import Fraction

import pytest
import sympy as sp

from derivations.algebra.approaches import Approach
from derivations.algebra.cases import by_cases
from derivations.algebra.conditions import Condition, all_hold_at
from derivations.algebra.constants import approximation, sign
from derivations.algebra.errors import Undecided, Undefined
from derivations.algebra.landscape import Landscape
from derivations.algebra.maxima import peaks_of
from derivations.algebra.numeric import substituted, value_at
from derivations.algebra.symbols import symbol

x, a = symbol("x"), symbol("a")
share = symbol("share", least=0, most=1)
n = symbol("n", least=0, whole=True)
R = sp.Rational


def only_peak(formula, variable, *given):
    peaks = peaks_of(formula, variable, given)
    assert peaks.is_complete
    (peak,) = peaks.cases
    return peak


@pytest.mark.parametrize(
    ("formula", "variable", "best", "value"),
    [
        (share**3 * (1 - share) ** 7, share, R(3, 10), R(3**3 * 7**7, 10**10)),
        ((share - R(1, 3)) ** 2, share, 1, R(4, 9)),
        (sp.Min(x, 3 - 2 * x), x, 1, 1),
        (-sp.Abs(x - a), x, a, 0),
        (by_cases([([Condition(x, "=", 1)], 5), ([], -(x**2))]), x, 1, 5),
        (x * sp.exp(-x), x, 1, sp.exp(-1)),
        (sp.sqrt(x) - x, x, R(1, 4), R(1, 4)),
        (n * (R(14, 3) - n), n, 2, R(16, 3)),
        (n / (n**2 + 7), n, 3, R(3, 16)),
        (1 / (2 * n - 5), n, 3, 1),
        (sp.log(1 + n) - n * R(2, 7), n, 3, sp.log(4) - R(6, 7)),
    ],
)
def test_one_best_value(formula, variable, best, value):
    peak = only_peak(formula, variable)
    assert (peak.best, peak.ties) == (best, None)
    assert sign(peak.value - value) == 0


@pytest.mark.parametrize(
    ("formula", "variable", "bound", "approach"),
    [
        (x**2, x, sp.oo, Approach(sp.oo, -1)),
        (1 / share, share, sp.oo, Approach(0, 1)),
        (n / (n + 1), n, 1, Approach(sp.oo, -1)),
        (by_cases([([Condition(x, "<", 1)], x), ([], 0)]), x, 1, Approach(1, -1)),
        (1 - sp.exp(-x), x, None, Approach(sp.oo, -1)),
    ],
)
def test_no_maximum(formula, variable, bound, approach):
    peak = only_peak(formula, variable)
    assert (peak.best, peak.value, peak.approach) == (None, bound, approach)


@pytest.mark.parametrize(
    ("formula", "variable", "tied"),
    [
        (sp.Min(x, 4 - x, 1), x, [1, 2, 3]),
        (n * (5 - n), n, [2, 3]),
        (-((x**2 - 4) ** 2), x, [-2, 2]),
        (sp.S.One, n, [0, 1, 2, 3, 4, 5]),
    ],
)
def test_ties_are_marked_out(formula, variable, tied):
    peak = only_peak(formula, variable)
    allowed = [value for value in map(Fraction, range(-5, 6)) if value in variable.domain]
    assert [value for value in allowed if all_hold_at(peak.ties, {variable: value})] == tied


def test_what_cannot_be_proved_is_refused():
    with pytest.raises(Undecided, match="could not prove"):
        peaks_of(a * x - x**4 - x**2, x, (Condition(a, ">"),))


def test_a_missed_candidate_is_never_passed_off_as_best(monkeypatch):
    monkeypatch.setattr(Landscape, "slope", lambda *_: None)
    with pytest.raises(Undecided):
        peaks_of(share * (R(5, 7) - share), share)


def test_a_power_of_zero_is_not_taken_where_it_has_no_value():
    peaks = peaks_of(-(share**a), share)
    for peak in peaks.cases:
        assert peak.best != 0 or not all_hold_at(peak.when, {a: Fraction(-1)})


def random_formula(seeded, variable, other):
    def smooth():
        c = [seeded.randint(-3, 3) for _ in range(4)]
        top = c[0] + (c[1] + other) * variable + c[2] * variable**2
        return top / seeded.choice([1, 1, variable + c[3]])

    border = Condition(variable, seeded.choice(["<", "<=", ">", "=", "!="]), seeded.randint(-2, 2) + other)
    kinds = [smooth(), sp.Min(smooth(), smooth()), by_cases([([border], smooth()), ([], smooth())])]
    return seeded.choice(kinds)


def values_on_grid(formula, variable, sample):
    values = {}
    for point in (Fraction(step, 24) for step in range(-72, 73)):
        if point in variable.domain:
            try:
                values[point] = value_at(formula, sample | {variable: point})
            except Undefined:
                continue
    return values


def assert_grid_agrees(peak, formula, variable, sample):
    grid = values_on_grid(formula, variable, sample)
    numbers = {other: R(value) for other, value in sample.items()}
    top = peak.value if peak.value == sp.oo else value_at(peak.value, sample)
    if peak.best is None:
        place = approximation(substituted(peak.approach.place, numbers))
        near = value_at(formula, sample | {variable: place + Fraction(peak.approach.side, 10**12)})
        assert near > 10**6 if top == sp.oo else 0 < approximation(top - near) < Fraction(1, 10**6)
        assert top == sp.oo or all(sign(top - value) > 0 for value in grid.values())
        return
    best = value_at(peak.best, sample)
    assert approximation(best) in variable.domain
    assert sign(substituted(formula, numbers | {variable: best}) - top) == 0
    for point, value in grid.items():
        is_tied = (
            sign(best - point) == 0
            if peak.ties is None
            else all_hold_at(peak.ties, sample | {variable: point})
        )
        assert sign(top - value) == (0 if is_tied else 1)


@pytest.mark.parametrize("seed", [*range(18), 250])
def test_random_formulas_against_a_grid(seed):
    seeded = random.Random(seed)
    ends = seeded.choice([{"least": -3, "most": 3}, {"above": -3, "below": 3}])
    variable = symbol("t", whole=seed % 3 == 0, **ends)
    formula = random_formula(seeded, variable, 0)
    assert_grid_agrees(only_peak(formula, variable), formula, variable, {})


@pytest.mark.parametrize("seed", [1, 2])
def test_random_formulas_with_another_symbol_against_a_grid(seed):
    variable = symbol("t", least=-3, below=3)
    formula = random_formula(random.Random(seed), variable, a)
    peaks = peaks_of(formula, variable)
    for sample in ({a: Fraction(step, 2)} for step in range(-8, 9)):
        holding = [peak for peak in peaks.cases if all_hold_at(peak.when, sample)]
        assert holding or not peaks.is_complete
        for peak in holding:
            assert_grid_agrees(peak, formula, variable, sample)
