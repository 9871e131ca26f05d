"""Reading and writing numbers."""

from fractions import Fraction as F

import pytest

import exact
from exact.numbers import exact_text, fraction_and_decimal, plural, rational


@pytest.mark.parametrize("bad", ["", "0,35", "1/0", "1e9999", "abc", float("nan"), "1,25", None])
def test_unreadable_numbers_are_refused(bad):
    with pytest.raises(exact.InputError):
        rational(bad)


def test_numbers_past_pythons_printing_limit():
    huge = F(10**5000 + 1, 3 * 10**5000)
    assert exact_text(-huge) == f"-1{'0' * 4999}1/3{'0' * 5000}"
    assert fraction_and_decimal(huge) == "100000…0001/300000…0000 ≈ 0.333333"


@pytest.mark.parametrize(("count", "expected"), [(0, "0 claims"), (1, "1 claim"), (2, "2 claims")])
def test_only_one_is_singular(count, expected):
    assert plural(count, "claim") == expected
