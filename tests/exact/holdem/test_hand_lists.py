"""Lists of hands and of outs, against counts that can be made by hand."""

from math import comb

import pytest

from exact import InputError
from exact.holdem.cards import NAMES
from exact.holdem.hand_lists import hands_ahead, hands_making, live_combos_of
from exact.holdem.out_cards import nut_out_cards, out_cards


def test_flushes_on_a_board_of_one_suit():
    flushes = hands_making("flush", "2h7hKh")
    assert (len(flushes.combos), len(flushes.possible)) == (comb(10, 2), comb(49, 2))
    without_the_ace = flushes.narrowed(dead="Ah")
    assert (len(without_the_ace.combos), len(without_the_ace.possible)) == (comb(9, 2), comb(48, 2))


def test_only_higher_sets_beat_bottom_set_on_a_dry_flop():
    ahead = hands_ahead("2c2d", "2h7sKd")
    assert ahead.combos == live_combos_of("77,KK", "7sKd")
    assert len(ahead.combos) == 2 * comb(3, 2)
    assert ahead.narrowed(among="22+", without="KK").combos == live_combos_of("77", "7s")


def test_a_flush_card_that_pairs_the_board_is_no_nut_out():
    flush_cards = {NAMES[card] for card in out_cards("AhTh", "8h3hKc", making="flush")}
    assert flush_cards == {rank + "h" for rank in "245679JQK"}
    assert {NAMES[card] for card in nut_out_cards("AhTh", "8h3hKc")} == flush_cards - {"Kh"}


def test_unknown_ranks_are_refused():
    with pytest.raises(InputError, match="cannot read the ranks"):
        out_cards("AhTh", "8h3hKc", ranks="Z")
