"""Reading the cards of a slug."""

import pytest

import exact
from exact.blackjack.cards import read_cards


def test_court_cards_keep_their_names_and_rank_as_tens():
    cards = read_cards("k♥ 10 5b", decks=1)
    assert [card.name for card in cards] == ["Kh", "T", "5b"]
    assert [card.rank for card in cards] == ["T", "T", "5"]
    assert [card.is_red for card in cards] == [True, False, False]


@pytest.mark.parametrize(("card", "per_deck"), [("T", 16), ("A", 4), ("7r", 2), ("Ah", 1)])
def test_the_shoe_must_hold_the_cards(card, per_deck):
    assert len(read_cards([card] * 2 * per_deck, decks=2)) == 2 * per_deck
    with pytest.raises(exact.InputError, match=f"cards of the kind {card}"):
        read_cards([card] * (2 * per_deck + 1), decks=2)
