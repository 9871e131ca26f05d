from fractions import Fraction as F

from derivations import model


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
