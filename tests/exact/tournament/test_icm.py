"""ICM, against a published example and against listing every order of finishing."""

import random
from fractions import Fraction as F

import pytest
from hypothesis import given
from hypothesis import strategies as st
from icm_by_hand import icm_by_permutations

import exact
from exact.tournament import finishes


@given(
    st.lists(st.integers(1, 9999), min_size=2, max_size=5),
    st.lists(st.integers(1, 99), min_size=1, max_size=5),
)
def test_icm_matches_every_order_of_finishing(stacks, prizes):
    prizes = prizes[: len(stacks)]
    truth = icm_by_permutations(stacks, prizes)
    assert exact.icm(stacks, prizes).values == truth
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(finishes, "_EXACT_BITS", 1)  # Round, as a large field would.
        bounded = exact.icm(stacks, prizes)
    for true_value, value in zip(truth, bounded.values, strict=True):
        assert 0 <= true_value - value <= bounded.error < F(1, 10**60)


def test_the_command_gives_the_published_values(evproof):
    """The stacks and the values are from pailiku.com/vi/tools/icm-calculator."""
    shown = evproof("icm", "--stacks", "5000,3000,2000", "--prizes", "50,30,20", "--json").json
    values = [round(F(player["value"]), 2) for player in shown["players"]]
    assert values == [F("38.39"), F("32.75"), F("28.86")]


def test_a_large_field_has_a_proved_error():
    large = exact.icm(random.Random(1).sample(range(1000, 99999), 15), range(15, 0, -1))
    assert 0 < large.error < F(1, 10**40)
    assert not large.to_json()["exact"]
    assert "proved" in large.to_text()


def test_the_equity_that_a_call_needs():
    assert exact.icm([50, 30, 20], [1], caller=2, shover=1, pot=6).call.equity == F(30, 66)
    bubble = exact.icm([50, 30, 20], [50, 30, 20], caller=2, shover=1).call
    win = icm_by_permutations([20, 60, 20], [50, 30, 20])[1]
    assert bubble.equity == (F(131, 4) - 20) / (win - 20) > bubble.chip_equity


def test_a_thousand_players_with_two_prizes():
    stacks = [100, 200, 300, 400] * 250
    total = sum(stacks)
    values = exact.icm(stacks, [65, 35]).values
    for seat in (0, 61, 122, 999):
        others = stacks[:seat] + stacks[seat + 1 :]
        second = sum(F(winner, total) * F(stacks[seat], total - winner) for winner in others)
        assert values[seat] == 65 * F(stacks[seat], total) + 35 * second


def test_sets_of_leaders_do_not_collide_in_the_hash():
    for sets in finishes._chips_left(dict.fromkeys(range(130), 1), places=3):
        assert len(set(map(hash, sets))) == len(sets)
