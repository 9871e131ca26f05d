from decimal import Decimal, localcontext
from fractions import Fraction as F

import pytest

from derivations import InputError, check, check_text, derive, model


def test_signs_and_trends():
    opening = model("small-blind-open")
    assert opening.prove("increasing(EV, eq)")
    assert opening.prove("EV > 0", assume="eq > 1/2")
    partly = opening.prove("decreasing(EV, R)")
    assert partly.holds == "somewhere"
    assert "eq < 1/2" in partly.reason
    assert partly.counterexample[opening["eq"]] > F(1, 2)
    assert opening.prove("decreasing(EV, eq)").holds == "nowhere"


def test_a_trend_does_not_reach_across_a_pole():
    assert not model("all-in-call").prove("increasing(largest_bet, eq)")
    assert model("all-in-call").prove("increasing(largest_bet, eq)", assume="eq < 1/2")


def last(text):
    return check(*text.split(" ; "))[-1]


@pytest.mark.parametrize(
    ("claim", "verdict", "note"),
    [
        # A trend is about every two values, whatever lies between them.
        ("assume x^2 > 1 ; increasing(x^3 - 3x, x)", "conditional", "fails between x = "),
        ("assume x > 1 ; increasing(x^3 - 3x, x)", "exact", "whole domain"),
        ("assume x^2 > 4 ; increasing(x^3 - 3x, x)", "exact", "whole domain"),
        ("decreasing(1/x, x)", "conditional", "such as x < 0"),
        ("increasing(x - abs(x)/x, x)", "conditional", "fails between"),
        ("increasing(x + abs(x)/x, x)", "exact", "whole domain"),
        ("increasing(abs(x + abs(x)) - x, x)", "conditional", "fails"),
        ("increasing(floor(x), x)", "exact", "whole domain"),
        ("increasing(x - floor(x), x)", "conditional", "fails between"),
        ("increasing(C(n, 2), n)", "exact", "whole n"),
        ("independent(abs(x)/x, x)", "wrong", "fails between"),
        ("independent(floor(x), x)", "wrong", "fails between"),
        ("independent((a*x + x)/x, x)", "exact", "whole domain"),
        # On an empty domain every claim would be true.
        ("sqrt(x - 1) + sqrt(-x) = 42", "unchecked", "domain is empty"),
        ("ln(-x) = ln(x)", "unchecked", "domain is empty"),
        ("ln(-x) - ln(-x) + sqrt(x) > 5", "unchecked", "domain is empty"),
        ("assume x < 0 ; sqrt(x)^2 = x", "unchecked", "domain is empty"),
        ("assume x < 0 ; increasing(ln(x), x)", "unchecked", "domain is empty"),
        ("let y = sqrt(-1 - x^2 + x) ; y - y = 1", "unchecked", "domain is empty"),
        # Functions bring their own domains.
        ("C(n, k) = C(n, n - k)", "exact", ""),
        ("C(n, 2) >= 0", "exact", "whole n"),
        ("C(n, k) = C(n, k + 1)", "wrong", "at k = "),
        ("increasing(ln(x), x)", "exact", "defined only for x > 0"),
        ("exp(ln(x)) > 0", "exact", "defined only for x > 0"),
        ("sqrt(x)^2 = abs(x)", "exact", ""),
        ("ln(a^2) = 2 ln(a)", "exact", ""),
        ("x^2/x != 0", "exact", "whole domain"),
        # Irrational numbers are compared by intervals.
        ("ceil(exp(10^-300)) = 2", "exact", ""),
        ("floor(-exp(10^-300)) = -1", "wrong", "should be -2"),
        ("floor(sqrt(2)*sqrt(3) - sqrt(6) + (1 + sqrt(2))^2 - 2 sqrt(2)) = 3", "exact", ""),
        ("max(exp(10^-300), 1) > 1", "exact", ""),
        ("abs(1 - exp(10^-300)) = exp(10^-300) - 1", "exact", ""),
        ("round(exp(12000)) = 1", "wrong", "e+5211"),
        ("10^30*ln(8) = 3*10^30*ln(2)", "exact", ""),
        ("10^30*ln(8) = 3*10^30*ln(2) + 10^-50", "wrong", ""),
        ("round(-2.5) = -3", "exact", ""),
        ("round(2.5) = 3", "exact", ""),
        ("abs(round(x) - x) <= 1/2", "exact", ""),
        ("floor(x + 1) = floor(x) + 1", "exact", ""),
        ("round(x) = floor(x + 1/2)", "wrong", "at x = -1/2"),
        # A power with a symbol in its exponent has a domain too.
        ("assume x < 0, 0 < a < 1 ; x^(-a)*x^a = 1", "unchecked", "domain is empty"),
        ("assume 0 <= p <= 1, n >= 1 ; increasing(1 - (1 - p)^n, n)", "exact", "whole domain"),
        ("assume 0 <= p <= 1, n >= 1 ; increasing(1 - (1 - p)^n, p)", "exact", "whole domain"),
        ("assume a < 0, x >= 0 ; solve(x^(-a) = 0, x) = 0", "exact", ""),
        ("assume n >= 3, 0 <= p <= 1 ; solve(diff(p*(1-p)^(n-1), p) = 0, p) = 1/n", "unchecked", "1 and 1/n"),
        ("assume n >= 3, 0 < p < 1 ; solve(diff(p*(1-p)^(n-1), p) = 0, p) = 1/n", "exact", ""),
        ("model all-in-call ; sqrt(bet*(eq - 1/2)) + eq >= 1/2", "conditional", "fails at bet = 0"),
        ("decreasing(1/x + x/100, x)", "conditional", "on each unbroken stretch"),
        ("assume a >= 0, x > 0 ; solve(a*x^2 + x = 1, x) < 1", "unchecked", "the case a = 0"),
        ("assume a > 0, x > 0 ; solve(a*x^2 + x = 1, x) < 1", "exact", ""),
        # `solve` gives a solution only if it is proved to be the only one.
        ("assume x > 0 ; solve(x + 5 = 0, x) = -5", "wrong", "-5 does not meet x > 0"),
        ("assume a < 0 ; solve(sqrt(x) = a, x) = a^2", "wrong", "no x solves"),
        ("solve(sqrt(x) = a, x) = a*abs(a)", "exact", ""),
        ("solve(x^2/x = 0, x) = 0", "wrong", "does not meet x != 0"),
        ("solve(abs(x) + x = 0, x) = 0", "unchecked", "every x with x < 0"),
        ("solve(0.5*min(bet,100) = 50, bet) >= 100", "unchecked", "every bet with bet >= 100"),
        ("solve((x-1)*(x^5-x-a) = 0, x) = 1", "unchecked", "no closed form"),
        ("solve((1 - p)^n = 1/2, n) = ln(1/2)/ln(1 - p)", "exact", ""),
        (
            "model all-in-call ; let pot = 380, eq = 35% ; assume bet < 100 ; solve(EV = 0, bet) = 443.3",
            "wrong",
            "does not meet bet < 100",
        ),
    ],
)
def test_verdicts_are_sound(claim, verdict, note):
    finding = last(claim)
    assert (finding.verdict, note in finding.note) == (verdict, True), finding.note


def test_the_whole_part_of_a_long_number():
    with localcontext(prec=250):
        expected = int(Decimal(2).ln().scaleb(200))
    assert last("floor(10^200*ln(2)) > 0").exact == str(expected)


@pytest.mark.parametrize(
    ("claim", "name"),
    [
        ("Phi(-1.757) = 0.039", "Phi"),
        ("Phi(a - b) = Phi(a) - Phi(b)", "Phi"),
        ("N(-1.757) = 0.039", "N"),
        ("ncdf(1 - 2.757) = 0.039", "ncdf"),
        ("f(-x) = -f(x)", "f"),
        ("let risk = tail(z/2) ; risk = 0.04", "tail"),
    ],
)
def test_an_unknown_function_is_no_product(claim, name):
    with pytest.raises(InputError, match=f"unknown function '{name}'"):
        last(claim)


@pytest.mark.parametrize(
    "claim",
    ["eq(pot + bet) = eq(bet + pot)", "p(100) + (1 - p)(-50) = 150p - 50", "let W = 0.3 ; W(100) = 30"],
)
def test_a_factor_before_a_bracket_is_still_a_product(claim):
    assert last(claim).verdict == "exact"


def test_an_unknown_function_in_a_formula_to_derive():
    with pytest.raises(InputError, match="unknown function 'tail'"):
        derive("tail(-1.757) - x", "x")
    assert derive("win(100) - q(50)", at="win=1/2, q=1/2").value == 25


def test_a_hard_number_in_running_text_loses_no_other_finding():
    hidden_zero = "sqrt(2) + sqrt(3) - sqrt(5 + 2*sqrt(6))"
    text = f"So {hidden_zero} = 4 to 1.\n\nAnd round(exp(12000)) = 1.\n\nYet 2 + 2 = 4."
    assert [finding.verdict for finding in check_text(text)] == ["wrong", "wrong", "exact"]


def test_a_wrong_claim_says_how_its_range_was_read():
    assert "@0.5 is read as a percentage" in last('combos("AA@0.5") = 3').note
