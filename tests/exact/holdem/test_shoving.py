"""Sklansky-Chubukov numbers, against the published table."""

from fractions import Fraction as F

from published_holdem import published_rows

import exact

# For these two hands the published set of calls gives a number that is higher in the sixth decimal.
MORE_CALLS_THAN_PUBLISHED = {"T6o": 2, "T4o": -1}


def test_sklansky_chubukov_numbers():
    ours = {shove.hand: shove for shove in exact.shove().hands}
    published = {row["hand"]: row for row in published_rows("sklansky_chubukov.csv")}
    assert ours.keys() == published.keys()
    for hand, row in published.items():
        if row["number"] == "inf":
            assert ours[hand].number is None
        else:
            assert abs(ours[hand].number - F(row["number"])) < F(1, 10**5), hand
        assert ours[hand].calls == int(row["calls"]) + MORE_CALLS_THAN_PUBLISHED.get(hand, 0), hand
