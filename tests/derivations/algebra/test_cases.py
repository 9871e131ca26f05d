"""Formulas by cases, held against plain Python that tries the cases one by one."""

import operator
import pickle
import random
from fractions import Fraction

import pytest
import sympy as sp

from derivations.algebra.cases import by_cases, narrowed, separate_cases
from derivations.algebra.conditions import Condition, all_hold_at, where_defined
from derivations.algebra.errors import Undefined
from derivations.algebra.numeric import substituted, value_at
from derivations.algebra.pretty import pretty
from derivations.algebra.prover import witness
from derivations.algebra.smt import search
from derivations.algebra.solving import solution_set
from derivations.algebra.symbols import symbol
from derivations.language.grammar import parse
from derivations.language.python_code import python_of
from derivations.modelling.scope import Scope

x, y = symbol("x"), symbol("y")
TESTS = dict(
    zip(
        ("<", "<=", "=", "!=", ">=", ">"),
        (operator.lt, operator.le, operator.eq, operator.ne, operator.ge, operator.gt),
        strict=True,
    )
)
POINTS = [{x: Fraction(i), y: Fraction(j)} for i in range(-2, 3) for j in range(-1, 2)]


def test_one_unconditional_case_is_the_plain_formula():
    assert by_cases([([], x + 1)]) == x + 1
    with pytest.raises(Undefined):
        by_cases([])


def test_a_condition_between_numbers_is_decided_exactly():
    hair = sp.sqrt(10**80 + 1) - 10**40
    assert by_cases([([Condition(hair, ">")], x), ([], y)]) == x
    assert substituted(by_cases([([Condition(x, "<=")], 1), ([], 2)]), {x: hair}) == 2


def test_a_divisor_may_be_zero_in_another_case():
    formula = by_cases([([Condition(x, ">")], 1 / x), ([], 7)])
    assert value_at(formula, {x: Fraction(0)}) == 7
    assert witness(Condition(formula - 7, "="), Condition(x, ">="), Condition(x, "<", sp.Rational(1, 9))) == {
        x: 0
    }
    assert pickle.loads(pickle.dumps(formula)) == formula


def random_cases(seed):
    seeded = random.Random(seed)

    def formula():
        top = seeded.randint(-2, 2) + seeded.choice([x, y, x - y, 2 * x])
        return top / seeded.choice([1, 1, x + 3 * y + 1, y + 3 * x])

    def conditions():
        return [Condition(formula(), seeded.choice(list(TESTS))) for _ in range(seeded.randint(1, 2))]

    cases = [(conditions(), formula()) for _ in range(2)]
    return [*cases, ([], formula())] if seed % 2 else cases


def by_hand(cases, point):
    def number(formula):
        value = formula.subs(point, simultaneous=True)
        return value if value.is_Rational else None

    for conditions, formula in cases:
        if all(number(c.left) is not None and TESTS[c.relation](number(c.left), 0) for c in conditions):
            return number(formula)
    return None


def or_none(function, *arguments):
    try:
        return function(*arguments)
    except (Undefined, ValueError, ZeroDivisionError):
        return None


def in_two_steps(formula, point):
    partly = substituted(narrowed(formula, (), {y: sp.Rational(point[y])}), {y: sp.Rational(point[y])})
    return substituted(partly, {x: sp.Rational(point[x])})


@pytest.mark.parametrize("seed", range(8))
def test_every_route_gives_the_value_of_the_first_case_that_holds(seed):
    cases = random_cases(seed)
    formula = by_cases(cases)
    case_numbers = [(conditions, sp.Integer(place)) for place, (conditions, _) in enumerate(cases)]
    numbered = by_cases(case_numbers)
    separate = list(separate_cases(formula))
    read_back = Scope().evaluate(parse(pretty(formula)))
    source = {}
    exec(python_of("f", [x, y], formula, ""), source)
    for point in POINTS:
        expected = by_hand(cases, point)
        assert or_none(value_at, formula, point) == expected
        assert or_none(value_at, read_back, point) == expected
        # As in any formula, a value for one symbol may cancel a divisor. But it never changes the case.
        assert or_none(in_two_steps, formula, point) == expected or expected is None
        assert or_none(in_two_steps, numbered, point) == by_hand(case_numbers, point)
        assert or_none(source["f"], point[x], point[y]) == expected
        assert all_hold_at(where_defined(formula), point) == (expected is not None)
        holding = [
            or_none(value_at, case.formula, point) for case in separate if all_hold_at(case.when, point)
        ]
        assert holding == [expected] or (holding, expected) == ([], None)
        here = [(variable, "=", sp.Rational(value)) for variable, value in point.items()]
        assert search([*here, (formula, "!=", sp.Rational(1, 97) if expected is None else expected)]) is None
        assert expected is None or search([*here, (formula, "=", expected)]) is not None


@pytest.mark.parametrize(("border", "roots"), [("<", []), ("<=", [0])])
def test_a_root_on_a_jump_belongs_to_the_case_that_has_the_border(border, roots):
    assert solution_set(by_cases([([Condition(x, border)], x), ([], x + 1)]), x).values == roots
