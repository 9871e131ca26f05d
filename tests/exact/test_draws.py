"""Chances of draws, against drawing every hand."""

from collections import Counter
from fractions import Fraction as F
from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

import exact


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
