"""Claims about count systems: the published figures pass, and figures one unit off do not."""

import pytest

from derivations import check


@pytest.mark.parametrize(
    ("call", "right", "wrong"),
    [
        ('betting_correlation("hi-lo", decks=1)', "0.97", "0.98"),
        ('betting_correlation("1,-1,-1,-1,-1,-1,0,0,0,1", decks=1)', "-0.97", "0.97"),
        ('insurance_correlation("ko")', "0.78", "0.79"),
        ('insurance_index("hi-lo")', "3.01", "3.02"),
        ('insurance_index("hi-lo", decks=1, seen=27)', "1.42", "1.43"),
    ],
)
def test_a_figure_is_judged(call, right, wrong):
    assert [found.verdict for found in check(f"{call} = {right}", f"{call} = {wrong}")] == [
        "rounded",
        "wrong",
    ]


def test_a_correlation_is_an_exact_root():
    """Over 13 ranks, hi-lo times +4 for each other card and -9 for a ten is 52. The squares sum to 10 and 468."""
    assert check('insurance_correlation("hi-lo") = 52/sqrt(10*468)')[0].verdict == "exact"
