import pytest

from derivations import InputError, derive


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
