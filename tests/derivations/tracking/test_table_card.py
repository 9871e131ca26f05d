"""NRS rounded for the table."""

from fractions import Fraction as F

from derivations import track_card


def test_the_card_rounds_as_the_published_example_does():
    """The figures are from Modern Blackjack, qfit.com/book/ModernBlackjackPage482.htm."""
    card = track_card(decks=6, slug=39, slug_count=-10, packet=78)
    assert (card.rule.multiplier, card.rule.start, card.rule.pseudo_decks) == (F(-3, 2), 15, F(5, 2))
    assert card.estimate == 6
    rounded, unrounded = card.costs
    assert rounded.mean_error > unrounded.mean_error
