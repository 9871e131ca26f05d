from fractions import Fraction as F

import pytest
import sympy as sp

from derivations import InputError, derive, table


def sides(*arguments, **options):
    return [(s["relation"], s["when"]) for s in derive(*arguments, **options).to_json()["solutions"]]


def test_an_inequality_flips_with_its_slope():
    assert sides("all-in-call", "X") == [("<", "eq < 1/2")]
    assert sides("implied-odds", "F$") == [(">", "win > 1/2"), ("<", "win < 1/2")]
    assert sides("implied-odds", "F$", at="W=3/4") == [(">", None)]
    assert sides("a*x - 1", "x", assume="a < 0") == [("<", None)]


@pytest.mark.parametrize(
    ("subject", "unknown", "at", "side"),
    [
        ("all-in-call", "bet", "pot=380, eq=60%", "above"),
        ("all-in-call", "bet", "pot=380, eq=50%", "above"),
        ("same-range-call", "bet", "pot=1", "above"),
        ("implied-odds", "F$", "pot=1, call=1, H=0.1, W=0.2, C=1", "below"),
        ("-1 - x^2", "x", (), "below"),
    ],
)
def test_no_root_in_the_domain(subject, unknown, at, side):
    solved = derive(subject, unknown, at=at)
    assert not solved.solutions
    assert f"always {side} 0" in solved.to_text()


def test_roots_that_are_not_rational():
    low, high = derive("x^2 - 2", "x").to_json()["solutions"]
    assert (low["relation"], high["relation"]) == ("<", ">")
    assert high["value"].startswith("1.41421356237309504880")
    (quintic,) = derive("x^5 - x - 1", "x").to_json()["solutions"]
    assert derive(quintic["formula"]).to_json()["value"] == quintic["value"]
    assert quintic["value"].startswith("1.16730397826141868425")
    assert sides("(x - 1)^2", "x") == [(None, None)]


def test_a_binomial_is_solved_as_a_polynomial():
    assert sides("overcards", "rank", at="cards=3", target="1/2") == [("<", None)]


def test_a_zero_divisor_is_no_root_and_no_value():
    assert not derive("(x^2 - 1)/(x - 1) - 2", "x").solutions
    with pytest.raises(InputError, match="division by zero"):
        derive("a/b", at="a=0, b=0")


def solved(formula, unknown="x", **options):
    return derive(formula, unknown, **options).to_json()


def values(formula, unknown="x", **options):
    return [solution["value"] for solution in solved(formula, unknown, **options)["solutions"]]


@pytest.mark.parametrize(
    ("formula", "unknown", "assume"),
    [
        ("w - 2*s/sqrt(n)", "n", "w < 0, s > 0, n > 0"),  # Squaring would give n = 4*s^2/w^2.
        ("sqrt(x) + 3", "x", ()),
        ("sqrt(x + 2) + x + 2.5", "x", ()),
        ("x^2/x", "x", ()),  # SymPy cancels the divisor as it reads.
        ("sqrt(x)^2 + 1", "x", ()),
        ("exp(ln(x)) + 1", "x", ()),
        ("ln(x) - ln(2x + 1)", "x", ()),
        ("x + 5", "x", "x > 0"),
        ("x^a", "x", "a < 0, x >= 0"),
        ("x^(-a) + 1", "x", "a < 0, x >= 0"),
        ("exp(x) + a", "x", "a > 0"),
    ],
)
def test_no_root_is_made_up(formula, unknown, assume):
    found = solved(formula, unknown, assume=assume)
    assert (found["solutions"], found["intervals"], found["complete"]) == ([], [], True)


def test_a_divisor_that_a_value_cancels_still_counts():
    assert values("x^2/b", at="b=x") == []


def test_a_root_states_the_condition_that_squaring_hides():
    assert sides("w - 2*s/sqrt(n)", "n", assume="s > 0, n > 0") == [(">", "w >= 0")]
    assert "it is a root, and a minimum, only for a > 0" in derive("sqrt(x) - a", "x").to_text()


@pytest.mark.parametrize(
    ("formula", "assume", "roots"),
    [
        ("5*x - 176.4*sqrt(x)", "x > 0", [str((F("176.4") / 5) ** 2)]),
        ("5*x - 176.4*sqrt(x)", (), ["0", "777924/625"]),
        ("sqrt(x + 1) + sqrt(x) - 2", (), ["9/16"]),
        ("sqrt(x + 2) - x", (), ["2"]),
        ("x^(1/3) + x - 2", (), ["1"]),
        ("(1 + x)^3 + 8", (), ["-3"]),
        ("(x - 1)*x^(-a)", "a < 0, x >= 0", ["0", "1"]),
        ("(x + 1)*(x - 1)*x^a", "0 < a < 1", ["0", "1"]),
        ("n*x*(1 - x)^(n - 1)", "n >= 2, 0 <= x <= 1", ["0", "1"]),
        ("x*sqrt(x^2*(x - 1))", (), ["0", "1"]),
        ("2^x - 8", (), ["3"]),
        ("4^x - 3*2^x + 2", (), ["0", "1"]),
        ("x*ln(x)", (), ["1"]),
        ("abs(x - 3) - 1", (), ["2", "4"]),
        ("C(x, 2) - 10", (), ["5"]),
    ],
)
def test_every_root_is_found(formula, assume, roots):
    assert values(formula, assume=assume) == roots


def test_a_root_of_a_polynomial_with_an_irrational_coefficient():
    found = solved("(x - 1)*(x^5 - x - sqrt(2))")
    one, other = (F(solution["value"]) for solution in found["solutions"])
    assert one == 1
    assert abs((other**5 - other) ** 2 - 2) < F(1, 10**27)
    assert found["complete"]


def test_a_list_that_may_not_be_complete_says_so():
    derivation = derive("(x - 1)*(x^5 - x - a)", "x")
    assert not derivation.is_complete
    assert "x^5 - a - x = 0" in derivation.to_json()["left_out"][0]
    for text in (derivation.to_text(), derivation._repr_markdown_(), derivation.to_python()):
        assert "may not be complete" in text
    assert "the case a = 0" in solved("a*x^2 + b*x + c")["left_out"]
    with pytest.raises(InputError, match="no closed form"):
        derive("exp(x) - x - 2", "x")


def test_an_interval_of_roots():
    derivation = derive("0.3*(100+2*min(bet,75)) - min(bet,75)", "bet")
    assert derivation.to_json()["intervals"] == [{"when": "bet >= 75"}]
    assert [(solution.value, solution.relation) for solution in derivation.solutions] == [(75, "<")]
    assert "EV = 0 wherever bet >= 75." in derivation.to_text()
    assert solved("sqrt(x^2 + 2x + 1) - x - 1")["intervals"] == [{"when": "x >= -1"}]
    assert solved("max(abs(x - 3), 0)")["intervals"] == []


def test_the_case_in_which_every_value_is_a_root():
    assert solved("insurance", "bet")["always"][-1] == {"side": "equal", "when": "tens = 1/3"}


@pytest.mark.parametrize(
    ("formula", "relation", "words"),
    [
        ("abs(x - 3)", None, "above 0 on both sides"),
        ("abs(x - a)", None, "above 0 on both sides"),
        ("-abs(x - 3)", None, "above 0 on neither side"),
        ("-sqrt(x)", None, "above 0 on neither side"),
        ("sqrt(x)", ">", "for x > 0"),
        ("sqrt(3 - x)", "<", "for x < 3"),
        ("max(x^(1/3), -1)", ">", "for x > 0"),
        ("min(x, 2x)", ">", "for x > 0"),
    ],
)
def test_the_sides_of_a_root_that_has_no_slope(formula, relation, words):
    derivation = derive(formula, "x")
    assert [solution.relation for solution in derivation.solutions] == [relation]
    assert words in derivation.to_text()


def test_the_bankroll_for_a_risk_of_ruin():
    derivation = derive("risk-of-ruin", "bankroll", at="rate=5, sd=90", target="5%")
    assert derivation.solutions[0].root == 810 * sp.log(20)
    assert "ruin > 5% for bankroll < 810*ln(20)." in derivation.to_text()
    grid = table("risk-of-ruin", {"rate": [5]}, "bankroll", at="sd=90", target="5%")
    assert "maximum" not in derivation.to_text() + grid.to_csv()


def test_a_root_between_whole_numbers_is_called_a_threshold():
    assert "only a threshold between 14 and" in derive("C(x, 2) - 100", "x").to_text()


def test_a_formula_with_no_value_anywhere_is_refused():
    with pytest.raises(InputError, match="domain is empty"):
        derive("sqrt(x - 1) + sqrt(-x)", "x")


def test_a_table_has_no_false_root():
    cells = table("sqrt(x) - a", {"a": "-1,0,2"}, "x").cells
    assert [(cell.value, cell.note) for cell in cells] == [(None, "always"), (0, ">"), (4, ">")]
    assert [cell.note for cell in table("min(x, 3) - a", {"a": "2,3,4"}, "x").cells] == [
        ">",
        "several",
        "never",
    ]
    assert [cell.note for cell in table("a*x^2 + x - 2", {"a": "0,1"}, "x").cells] == [">", "several"]


def test_roots_for_opposite_signs_of_a_symbol_are_both_kept():
    cells = table("x^3 - a", {"a": "-8,0,27"}, "x").cells
    assert [(cell.value, cell.note) for cell in cells] == [(-2, ">"), (0, ">"), (3, ">")]


def test_a_table_has_no_root_where_the_formula_has_no_value():
    assert [cell.note for cell in table("x/a - a", {"a": "0,2"}, "x").cells] == ["undefined", ">"]


def test_a_long_decimal_in_an_exponent_is_no_obstacle():
    (solution,) = derive("risk-of-ruin", "bankroll", at="rate=4.3712, sd=91.337", target="1%").solutions
    assert solution.root == sp.Rational("91.337") ** 2 * sp.log(10) / sp.Rational("4.3712")
    assert sides("(1 + x)^(1/0.37) - a", "x") == [(">", "a > 0")]


@pytest.mark.parametrize(
    ("formula", "when"),
    [("max(x, 0)*ln(x + 3)", "x <= 0 and x > -3"), ("abs(x)/x - 1", "x > 0"), ("ln(x^2) - 2*ln(x)", "x > 0")],
)
def test_an_interval_ends_where_the_formula_does(formula, when):
    assert solved(formula)["intervals"] == [{"when": when}]


def test_a_side_is_not_claimed_where_there_is_nothing():
    assert sides("x*sqrt(x^2*(x - 1))", "x") == [(None, None), (">", None)]
    assert "the domain has no x on that side" in derive("x - 3", "x", assume="x <= 3").to_text()


def test_a_table_marks_the_cells_that_its_legend_does_not_fit():
    assert "touches 2.000" in table("a*x^2 + x - 1", {"a": "-1/4,1"}, "x", assume="x > 0").to_text()
    assert "as far as the next" in table("1/x - a", {"a": "1,2"}, "x").to_text()
