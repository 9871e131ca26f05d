"""The insurance index, against published figures and against the chance of a ten at single counts."""

import random
from fractions import Fraction as F

import pytest

from exact import InputError, ten_chance
from exact.blackjack.insurance import cards_seen, insurance_index
from exact.blackjack.systems import SYSTEMS, count_system
from exact.blackjack.tens import ten_chances

HI_LO = count_system("hi-lo")


@pytest.mark.parametrize(
    ("decks", "index"), [(1, "1.41"), (2, "2.37"), (4, "2.85"), (6, "3.01"), (8, "3.09")]
)
def test_hi_lo_at_half_the_shoe(decks, index):
    assert round(insurance_index(HI_LO, decks, cards_seen(None, decks)).true_count, 2) == F(index)


@pytest.mark.parametrize("name", SYSTEMS)
def test_the_index_lies_between_the_counts_at_which_insurance_loses_and_pays(name):
    chance = random.Random(name)
    system, decks = count_system(name), chance.randint(1, 2)
    seen = chance.randint(15, 52 * decks - 10)
    index = insurance_index(system, decks, seen)
    paying = index.running_count
    losing = max(count for count in ten_chances(system, decks, seen) if count < paying)
    low, high = (ten_chance(decks=decks, seen=seen, count=count, system=name) for count in (losing, paying))
    assert low < F(1, 3) <= high

    break_even = index.true_count * (decks - F(seen, 52)) + seen * system.mean_tag
    assert low + (high - low) * (break_even - losing) / (paying - losing) == F(1, 3)


def test_a_count_of_tens_breaks_even_where_a_third_of_the_cards_left_are_tens():
    """With 22 seen, 30 are left. Ten of those are tens if six tens were seen, which counts 16 - 2 × 6."""
    index = insurance_index(count_system("1,1,1,1,1,1,1,1,1,-2"), 1, 22)
    assert (index.running_count, index.true_count) == (4, 4 * F(52, 30) - 4 * F(22, 30))


def test_reversed_tags_pay_at_low_counts():
    usual = insurance_index(HI_LO, 2, 40)
    opposite = insurance_index(count_system("1,-1,-1,-1,-1,-1,0,0,0,1"), 2, 40)
    assert (opposite.true_count, opposite.running_count) == (-usual.true_count, -usual.running_count)
    assert usual.at_high_counts and not opposite.at_high_counts


def test_a_depth_with_no_index_is_refused():
    with pytest.raises(InputError, match="at no count"):
        insurance_index(HI_LO, 6, 5)
    with pytest.raises(InputError, match="at most 51"):
        cards_seen(52, decks=1)
