"""What can be asked of a distribution."""

from fractions import Fraction as F

import pytest

import exact


def test_conditioning():
    aces = exact.hypergeometric(52, 4, 2)
    assert aces.given(lambda n: n >= 1)[2] == F(1, 33)
    assert aces.mean() == F(2, 13)
    assert aces.map(bool)[True] == aces.chance(bool) == F(33, 221)
    with pytest.raises(exact.InputError, match="never happens"):
        aces.given(lambda n: n > 2)
