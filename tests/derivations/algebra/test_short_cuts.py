"""Each short cut of the algebra, held against the slow way on random formulas."""

import os
import pickle
import random

import pytest
import sympy as sp

from derivations.algebra.conditions import SIGNS, Condition, symbols_of, within
from derivations.algebra.contradictions import plainly_contradict
from derivations.algebra.derivatives import derivative
from derivations.algebra.factoring import irreducible_factors
from derivations.algebra.safe_sympy import factored
from derivations.algebra.slopes import never_slopes
from derivations.algebra.smt import search
from derivations.algebra.symbols import domain_of, symbol

SEEDS = range(4 * int(os.environ.get("FUZZ", "1")))
bet, p, x = symbol("bet", above=0), symbol("p", least=0, most=1), symbol("x")
fe, n = symbol("fe", above=0, below=1), symbol("n", least=1, whole=True)
ATOMS = [bet, p, x, fe, n, 1 - p, sp.Integer(2), sp.Integer(-1), sp.Rational(2, 3)]


def random_quotient(seeded, depth, atoms=ATOMS):
    if depth == 0:
        return seeded.choice(atoms)
    a, b = (random_quotient(seeded, seeded.choice([depth - 1, depth // 2]), atoms) for _ in range(2))
    if b == 0:
        return a
    return seeded.choice([a + b, a - b, a * b, a / b, a + b**2, a * b - b])


@pytest.mark.parametrize("seed", SEEDS)
def test_factors_are_those_of_sympy(seed):
    seeded = random.Random(seed)
    for _ in range(30):
        formula = random_quotient(seeded, 3)
        assert factored(formula) == sp.factor(formula), formula
        multiplied_out = sp.expand(sp.numer(sp.together(formula)))
        assert factored(multiplied_out) == sp.factor(multiplied_out), multiplied_out


@pytest.mark.parametrize(
    "formula",
    [
        (x + 1) ** 2 - x**2 - 2 * x - 1,
        1 / ((x + 1) ** 2 - x**2 - 2 * x - 1),
        (x**2 - 1) / (x - 1),
        (2 - 4 * x) ** -3,
        6 * x * p - 6 * x,
        x / 2 + sp.Rational(1, 2),
        (x + p) ** 1000 * (x**2 - p**2),
        sp.Symbol("x10") - sp.Symbol("x2"),
    ],
    ids=str,
)
def test_awkward_factors_are_those_of_sympy(formula):
    assert factored(formula) == sp.factor(formula)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_polynomial_in_fractions_has_as_many_factors_as_sympy_finds(seed):
    seeded = random.Random(seed)
    for _ in range(20):
        _, polynomial = sp.sring(sp.numer(sp.together(random_quotient(seeded, 3))) / 3, field=True)
        if not polynomial.is_ground:
            _, factors = polynomial.factor_list()
            assert len(irreducible_factors(polynomial)) == sum(times for _, times in factors)


@pytest.mark.parametrize("seed", SEEDS)
def test_derivatives_are_those_of_sympy(seed):
    seeded = random.Random(seed)
    atoms = [*ATOMS, sp.sqrt(x + bet), sp.exp(2 * x), sp.log(bet), bet**x, sp.Abs(x), sp.Max(x, p)]
    for _ in range(30):
        formula, variable = random_quotient(seeded, 3, atoms), seeded.choice([x, bet, p])
        assert derivative(formula, variable) == sp.diff(formula, variable), formula


@pytest.mark.parametrize("seed", SEEDS)
def test_z3_confirms_each_plain_contradiction(seed):
    seeded = random.Random(seed)
    confirmed = 0
    for _ in range(150):
        a, b = random_quotient(seeded, 1), random_quotient(seeded, 1)
        sides = [
            (a, b),
            (b, a),
            (a, sp.S.Zero),
            (b, sp.S.Zero),
            (random_quotient(seeded, 2, [a, b]), sp.S.Zero),
        ]
        conditions = [
            Condition(left, seeded.choice(list(SIGNS)), right) for left, right in seeded.sample(sides, 2)
        ]
        conditions += [
            bound for variable in symbols_of(conditions) for bound in within(variable, domain_of(variable))
        ]
        if plainly_contradict(conditions):
            assert search([(c.left, c.relation, c.right) for c in conditions]) is None, conditions
            confirmed += 1
    assert confirmed > 20


def test_conditions_that_meet_only_at_0_do_not_contradict():
    assert not plainly_contradict([Condition(x, ">="), Condition(-x, ">="), Condition(x**2 * bet, "<=")])
    assert not plainly_contradict([Condition(1 - p, "<=")])


def test_a_slope_is_tested_between_whole_numbers_too():
    """This rises from each whole number to the next, but falls just after 1."""
    assert not never_slopes((n - sp.Rational(5, 4)) ** 2, n, "<", [])
    assert never_slopes(bet**2, bet, "<", [])


def test_a_symbol_is_known_by_its_name_meaning_and_domain():
    assert pickle.loads(pickle.dumps(p)) == p == symbol("p", least=0, most=1)
    assert p != symbol("p", least=0, most=2)
    assert p != symbol("p", "a chance", least=0, most=1)


def test_a_product_with_a_hidden_zero_is_zero():
    assert factored(x * ((p + 1) ** 2 - p**2 - 2 * p - 1)) == 0


def test_a_zeroth_power_contradicts_no_zero_base():
    assert not plainly_contradict([Condition(x, "="), Condition(sp.Pow(x, 0, evaluate=False), ">")])
