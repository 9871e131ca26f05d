"""Solutions, their directions and trends, held against working a formula out at rational points.

The formulas are random, with roots, min, max, abs and poles. Each is worked out here in plain fractions, with
no help from SymPy. FUZZ=20 tries twenty times as many.
"""

import operator
import os
import random
from fractions import Fraction as F
from itertools import pairwise
from math import isqrt

import pytest

from derivations import InputError, check, derive
from derivations.algebra.constants import approximation

SEEDS = range(2 * int(os.environ.get("FUZZ", "1")))
POINTS = [F(quarters, 4) for quarters in range(-40, 41)]
STEP = F(1, 10**14)
ROOT_DIGITS = 80
NOISE = F(1, 10**35)  # Far more than the error of a square root, and far less than any true change over STEP.


def square_root(value):
    if value < 0:
        raise ArithmeticError
    scale = 10**ROOT_DIGITS
    return F(isqrt(value.numerator * value.denominator * scale**2), value.denominator * scale)


def quotient(top, bottom):
    if abs(bottom) < NOISE:
        raise ArithmeticError
    return top / bottom


FORMS = [
    ("({} + {})", operator.add),
    ("({} - {})", operator.sub),
    ("({} - {})", operator.sub),
    ("({}*{})", operator.mul),
    ("({}/{})", quotient),
    ("min({}, {})", min),
    ("max({}, {})", max),
    ("abs({})", abs),
    ("sqrt({})", square_root),
]


def random_formula(seeded, depth=3):
    """The text of a formula in x and a, and a function that works it out."""
    if depth == 0 or (depth < 3 and seeded.random() < 0.3):
        leaf = seeded.choice(["x", "x", "x", "x", "1", "2", "3", "a"])
        return leaf, lambda x, a: {"x": x, "a": a}[leaf] if leaf.isalpha() else F(leaf)
    form, operation = seeded.choice(FORMS)
    texts, functions = zip(*(random_formula(seeded, depth - 1) for _ in range(form.count("{}"))), strict=True)
    return form.format(*texts), lambda x, a: operation(*(function(x, a) for function in functions))


def sign_at(function, x, a):
    """-1, 0 or 1, or None where the formula has no value."""
    try:
        value = function(x, a)
    except ArithmeticError:
        return None
    return 0 if abs(value) < NOISE else 1 if value > 0 else -1


def holds(conditions, x, a):
    values = {"x": x, "a": a}
    return all(c.holds_at({symbol: values[symbol.name] for symbol in c.symbols}) for c in conditions)


def faults_in_solving(derivation, function, a):
    """Each way in which the solutions, taken at one value of a, disagree with the formula."""
    if all(sign_at(function, x, a) is None for x in POINTS):
        return  # That a divisor such as a is not 0 goes without saying.
    roots = []
    for solution in derivation.solutions:
        root = solution.root.subs(dict.fromkeys(solution.root.free_symbols, a))
        if not (root.is_finite and root.is_real and holds([*solution.when, *solution.inside], None, a)):
            continue
        root = approximation(root, 100)
        roots.append(root)
        below, above = sign_at(function, root - STEP, a), sign_at(function, root + STEP, a)
        if sign_at(function, root, a) != 0 and root.denominator < 10**20:
            yield f"{root} is no root"
        if {">": above != 1 or below == 1, "<": below != 1 or above == 1}.get(solution.relation):
            yield f"it is not positive just for x {solution.relation} {float(root)}"
    is_complete = not any(
        holds([c for c in case.when if "x" not in map(str, c.symbols)], None, a)
        for case in derivation.open_cases
    )
    sides = {">": 1, "<": -1, "=": 0}
    always = [sides[case.relation] for case in derivation.one_sided if holds(case.when, None, a)]
    for x in POINTS:
        found = sign_at(function, x, a)
        in_interval = 0 in always or any(holds(interval, x, a) for interval in derivation.intervals)
        if found is not None and any(found != side for side in always):
            yield f"it is not always on one side: see {x}"
        if found and in_interval:
            yield f"{x} is in an interval, but is no root"
        if found == 0 and is_complete and not in_interval and x not in roots:
            yield f"the root {x} is lost"


@pytest.mark.parametrize("seed", SEEDS)
def test_solutions_and_their_directions(seed):
    seeded, solved = random.Random(seed), 0
    for _ in range(40):
        text, function = random_formula(seeded)
        a = F(seeded.randint(-3, 3))
        try:
            derivation = derive(f"{text} + 0*x*a", "x", at={"a": a})
        except InputError:
            continue
        solved += 1
        assert list(faults_in_solving(derivation, function, a)) == [], f"{text} at a = {a}"
    assert solved > 25


@pytest.mark.parametrize("seed", SEEDS)
def test_solutions_with_another_symbol(seed):
    seeded, solved = random.Random(seed), 0
    for _ in range(15):
        text, function = random_formula(seeded, depth=2)
        try:
            derivation = derive(f"{text} - a", "x")
        except InputError:
            continue
        solved += 1
        for a in map(F, (-2, -1, 0, 1, 2, 3)):
            faults = faults_in_solving(derivation, lambda x, a, function=function: function(x, a) - a, a)
            assert list(faults) == [], f"{text} - a at a = {a}"
    assert solved > 5


def changes(function, a, allowed):
    """The signs of the formula's changes from each allowed point at which it has a value to the next."""
    values = [function(x, a) for x in POINTS if allowed(x) and sign_at(function, x, a) is not None]
    return {
        1 if later > earlier else -1 for earlier, later in pairwise(values) if abs(later - earlier) > NOISE
    }


ASSUMPTIONS = {
    "x = x": lambda x: True,
    "x > 0": lambda x: x > 0,
    "x^2 > 1": lambda x: x * x > 1,
    "x != 1": lambda x: x != 1,
}
RULED_OUT_BY = {"increasing": {-1}, "decreasing": {1}, "independent": {-1, 1}}


@pytest.mark.parametrize("seed", SEEDS)
def test_trends(seed):
    seeded, proved = random.Random(seed), 0
    for _ in range(30):
        text, function = random_formula(seeded)
        a, assumption = F(seeded.randint(-3, 3)), seeded.choice(list(ASSUMPTIONS))
        seen = changes(function, a, ASSUMPTIONS[assumption])
        for trend, forbidden in RULED_OUT_BY.items():
            claim = [f"let a = {a}", f"assume {assumption}", f"{trend}({text}, x)"]
            try:
                (finding,) = check(*claim)
            except InputError:
                continue
            proved += finding.verdict == "exact"
            assert not (finding.verdict == "exact" and seen & forbidden), claim
            # It may go the wrong way between the points or beyond them, but that would make it conditional.
            if trend != "independent" and seen and not seen & forbidden:
                assert finding.verdict != "wrong", claim
    assert proved > 4


def test_a_planted_error_is_caught():
    def shifted(x, a):
        return abs(x - 3) - 2

    faults = list(faults_in_solving(derive("abs(x - 3) - 1", "x"), shifted, F(0)))
    assert {"2 is no root", "the root 1 is lost"} <= set(faults)
    turned = faults_in_solving(derive("x - 1", "x"), lambda x, a: 1 - x, F(0))
    assert list(turned) == ["it is not positive just for x > 1.0"]
