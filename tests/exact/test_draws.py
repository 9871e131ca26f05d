from collections import Counter
from fractions import Fraction as F
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

import exact
from exact.numbers import both, exact_text, rational


@given(st.lists(st.integers(0, 4), min_size=3, max_size=3), st.data())
def test_distributions_match_drawing_every_hand(groups, data):
    tags = (F(-1), F(1, 2), F(2))
    shoe = [tag for tag, n in zip(tags, groups, strict=True) for _ in range(n)]
    draws = data.draw(st.integers(0, len(shoe)))
    hands = list(combinations(shoe, draws))

    def chances(key):
        return {value: F(n, len(hands)) for value, n in Counter(map(key, hands)).items()}

    assert dict(exact.count_distribution(dict(zip(tags, groups, strict=True)), draws)) == chances(sum)
    assert dict(exact.hypergeometric(len(shoe), groups[0], draws)) == chances(lambda hand: hand.count(-1))
    for drawn, p in chances(lambda hand: tuple(map(hand.count, tags))).items():
        assert exact.multivariate_hypergeometric(groups, drawn) == p


def test_conditioning():
    aces = exact.hypergeometric(52, 4, 2)
    assert aces.given(lambda n: n >= 1)[2] == F(1, 33)
    assert aces.mean() == F(2, 13)
    assert aces.map(bool)[True] == aces.chance(bool) == F(33, 221)
    with pytest.raises(exact.InputError, match="never happens"):
        aces.given(lambda n: n > 2)


def test_one_card_case():
    case = exact.one_card()
    assert exact.decimal(case.count_if_gone, 7) == "0.09402636"
    assert exact.decimal(case.count_if_waiting, 7) == "0.08957166"
    assert exact.decimal(case.gone, 7) == "0.5121317"
    assert case.true_count == F(44661622770417635052620658952, 62776378869498744970015203245)


@pytest.mark.parametrize("bad", ["", "0,35", "1/0", "1e9999", "abc", float("nan"), "1,25", None])
def test_unreadable_numbers_are_refused(bad):
    with pytest.raises(exact.InputError):
        rational(bad)


def test_numbers_past_pythons_printing_limit():
    huge = F(10**5000 + 1, 3 * 10**5000)
    assert exact_text(-huge) == f"-1{'0' * 4999}1/3{'0' * 5000}"
    assert both(huge) == "100000…0001/300000…0000 ≈ 0.333333"
