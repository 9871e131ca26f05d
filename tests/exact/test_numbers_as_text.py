"""A function that takes a number takes its text too, and refuses other text by name."""

from fractions import Fraction as F

import pytest

import exact

CALLS = {
    "one_card": lambda n: exact.one_card(n(6), n(52), n(26), n(-1), n(-1)),
    "hypergeometric": lambda n: exact.hypergeometric(n(47), n(9), n(2)),
    "multivariate": lambda n: exact.multivariate_hypergeometric([n(4), n(48)], [n(1), n(1)]),
    "count_distribution": lambda n: exact.count_distribution({n(1): n(20), n(-1): n(20)}, n(2)),
    "Distribution": lambda n: exact.Distribution({"win": n(1), "lose": n(3)}),
    "decimal": lambda n: exact.decimal(n(12345), n(3)),
    "ten_chance": lambda n: exact.ten_chance(decks=n(1), seen=n(3), count=n(-1)),
    "icm": lambda n: exact.icm([n(5), n(3)], [n(1)], caller=n(1), shover=n(2), pot=n(1)),
    "true_count": lambda n: exact.true_count(
        decks=n(1), slug=n(2), slug_count=n(-2), packet=n(10), dealt=n(3), count=n(1)
    ),
}


@pytest.mark.parametrize("call", CALLS.values(), ids=CALLS)
def test_every_spelling_of_a_number(call):
    assert call(str) == call(float) == call(F) == call(int)
    with pytest.raises(exact.InputError, match="cannot read 'six'"):
        call(lambda _: "six")


def test_a_count_that_is_not_whole():
    with pytest.raises(exact.InputError, match="cannot make a count of 1/2"):
        exact.one_card(count="0.5")
