"""The equilibrium at one stack, held against a best response that goes combo by combo and follows the chips."""

from fractions import Fraction
from functools import cache

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from exact import InputError, equity, hand_range, pushfold
from exact.holdem import heads_up
from exact.holdem.cards import CLASS_OF, CLASSES, COMBO_MASKS
from exact.holdem.pushfold import solving
from exact.holdem.pushfold.range_text import range_of

HALF = Fraction(1, 2)
MASKS = np.array(COMBO_MASKS)
CAN_MEET = (MASKS[:, None] & MASKS) == 0


@cache
def half_pots():
    """The halves of the pot that the row's combo takes from the column's, over all boards."""
    wins = heads_up.wins().astype(np.int64)
    return 2 * wins + CAN_MEET * (heads_up.BOARDS - wins - wins.T)


def facing(strategy, stack):
    """For each combo: how many opposing combos go all in, and its net result summed over those showdowns."""
    met, taken = 0, 0
    for chance in set(strategy.values()):
        columns = [combo for combo, hand in enumerate(CLASS_OF) if strategy[hand] == chance]
        met += CAN_MEET[:, columns].sum(axis=1).astype(object) * chance
        taken += half_pots()[:, columns].sum(axis=1).astype(object) * chance
    return met, taken * Fraction(stack, heads_up.BOARDS) - met * stack


def best_responses(stack, ante, push, call):
    """The most that the small blind can net against `call`, and the least that `push` can be held to."""
    small, big = min(stack, ante + HALF), min(stack, ante + 1)
    calls, showdowns = facing(call, stack)
    most = sum(np.maximum(showdowns + (1225 - calls) * big, -small * 1225))
    pushes, showdowns = facing(push, stack)
    big_blinds_most = sum(np.maximum(showdowns, -big * pushes) + (1225 - pushes) * small)
    return most / (1326 * 1225), -big_blinds_most / (1326 * 1225)


def assert_is_proved(result):
    assert all(0 <= chance <= 1 for chance in [*result.push.values(), *result.call.values()])
    assert best_responses(result.stack, result.ante, result.push, result.call) == (result.value, result.value)
    assert hand_range(result.push_range.text) == result.push_range
    assert hand_range(result.call_range.text) == result.call_range


@pytest.mark.parametrize(
    ("stack", "ante", "value"),
    [
        (2, 0, "3320088313/347672625300"),
        (10, 0, "-193795725978624491/4271380016945441400"),
        (10, "1/8", "-131753174532935173/2648918427505950600"),
        (50, 0, "-315452816168028157/875847815591357700"),
    ],
)
def test_known_values(stack, ante, value):
    assert pushfold(stack, ante).value == Fraction(value)


@pytest.mark.parametrize(
    ("stack", "ante"),
    [
        *[(stack, 0) for stack in ("1e-20", "0.5", "0.75", 1, "1.001", "1.5", 10, 100, 200, 1_000_000)],
        *[("0.6", "0.5"), ("1.3", "0.5"), ("1.6", "0.5"), (1000, 300), (1_000_000, 999_999)],
        ("100.12345678901234567891", "0.12345678901234567891"),
    ],
)
def test_neither_player_can_do_better(stack, ante):
    assert_is_proved(pushfold(stack, ante))


@settings(max_examples=15)
@given(st.fractions(Fraction(1, 10), 60, max_denominator=50), st.fractions(0, 2, max_denominator=10))
def test_any_stack_and_ante(behind, ante):
    assert_is_proved(pushfold(behind + ante, ante))


def test_a_planted_error_is_caught():
    result = pushfold(10)
    nudge = Fraction(1, 10**12)
    too_loose = {**result.push, "43s": result.push["43s"] + nudge}
    assert best_responses(10, 0, too_loose, result.call)[1] < result.value
    too_tight = {**result.call, "Q6s": result.call["Q6s"] - nudge}
    assert best_responses(10, 0, result.push, too_tight)[0] > result.value


@pytest.mark.parametrize("chance", [0.0, 1.0])
def test_a_bad_guess_changes_nothing(monkeypatch, chance):
    expected = pushfold(4)
    guess = dict.fromkeys(CLASSES, chance)
    monkeypatch.setattr(solving, "rough_chances", lambda game: (guess, guess))
    assert pushfold(4) == expected


def test_a_stack_at_which_a_hand_is_exactly_indifferent():
    # While every hand calls, a push nets stack * (2*equity - 1) and a fold loses 1/2.
    stack = HALF / (1 - 2 * equity("32o", "random").equities[0])
    hair = Fraction(1, 10**8 * stack.denominator)
    below, at, above = (pushfold(stack + change) for change in (-hair, 0, hair))
    assert (below.push["32o"], at.push_gain["32o"], above.push["32o"]) == (1, 0, 0)
    assert_is_proved(at)


@pytest.mark.parametrize("hand", ["AhAd", "4s3s", "Qc6c", "7h2d"])
def test_equity_reads_the_ranges_and_gives_the_same_gains(hand):
    result = pushfold(10, "1/8")
    (combo,) = hand_range(hand).weights
    small, big = Fraction(5, 8), Fraction(9, 8)
    showdown = 20 * equity(hand, result.push_range.text).equities[0] - 10
    assert result.call_gain[CLASS_OF[combo]] == showdown + big
    called = result.call_range.without(COMBO_MASKS[combo]).total_weight / 1225
    showdown = 20 * equity(hand, result.call_range.text).equities[0] - 10
    assert result.push_gain[CLASS_OF[combo]] == called * showdown + (1 - called) * big + small


@given(st.lists(st.sampled_from([0, 1, 1, Fraction(2, 7)]), min_size=169, max_size=169).filter(any))
def test_any_strategy_is_read_back_from_its_text(chances):
    strategy = dict(zip(CLASSES, chances, strict=True))
    read_back = hand_range(range_of(strategy).text)
    assert {hand: read_back.share_of(hand) for hand in CLASSES} == strategy


@pytest.mark.parametrize(
    ("stack", "words"), [("0.6", "neither has a choice"), ("1.1", "only the small blind has a choice")]
)
def test_a_player_who_is_all_in_has_no_choice(stack, words):
    result = pushfold(stack, "0.1")
    assert (result.value, result.call_range.text) == (0, "random")
    assert words in " ".join(result.to_text().split())


@pytest.mark.parametrize(
    ("stack", "ante", "words"),
    [
        (0, 0, "must be above 0"),
        (10, -1, "cannot be below 0"),
        (1, 1, "includes the ante"),
        ("ten", 0, "stack: cannot read"),
        (float("inf"), 0, "stack: cannot read"),
        ("1e300", 0, "1,000,000 big blinds"),
        (10, "1e-21", "20 decimals"),
    ],
)
def test_amounts_that_make_no_game(stack, ante, words):
    with pytest.raises(InputError, match=words):
        pushfold(stack, ante)
