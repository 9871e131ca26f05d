"""The table of every state of a tracked packet."""

import csv
from fractions import Fraction as F

from hypothesis import given
from hypothesis import strategies as st

import exact
from derivations import track_table


@given(
    st.sampled_from(["hi-lo", "ko", "hi-opt ii"]), st.integers(2, 9), st.integers(-2, 2), st.integers(0, 9)
)
def test_the_weighted_true_count_is_the_same_at_every_depth(system, slug, count, seen):
    table = track_table(decks=1, slug=slug, slug_count=count, packet=14, seen=seen, system=system)
    for dealt in range(14):
        rows = [row for row in table.rows if row.dealt == dealt]
        assert sum(row.chance for row in rows) == 1
        assert sum(row.chance * row.true_count for row in rows) == table.rows[0].true_count
        # NRS is linear, and exact off the top, so its mean must be right too: unbalanced and mid-shoe alike.
        assert sum(row.chance * table.estimate(row) for row in rows) == table.rows[0].true_count


def test_accuracy_matches_its_definition():
    table = track_table(decks=1, slug=2, slug_count=-2, packet=9)
    errors = {row: abs(table.estimate(row) - row.true_count) for row in table.rows}
    assert table.accuracy.mean_error == sum(row.chance * error for row, error in errors.items()) / 9
    assert table.accuracy.worst_error == max(
        error for row, error in errors.items() if row.chance >= F(1, 100)
    )


def test_the_table_as_csv(evproof):
    shoe = ["--decks", 6, "--slug", 20, "--slug-count", -4, "--packet", 52]
    rows = csv.DictReader(evproof("track", *shoe, "--table", "--csv", "-").out.splitlines())
    true_counts = {(row["dealt"], row["count"]): row["exact"] for row in rows}
    expected = exact.true_count(decks=6, slug=20, slug_count=-4, packet=52, dealt=26, count=-5)
    assert true_counts["26", "-5"] == str(expected)
