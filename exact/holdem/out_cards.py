"""Which cards improve a hand."""

from collections.abc import Sequence

from exact.errors import InputError, quoted
from exact.holdem.cards import DECK_SIZE, FLOP, RANKS, TURN, cards_of, rank_of
from exact.holdem.evaluator import category, strength
from exact.holdem.hand_lists import ahead_of, category_named, hand_and_board

_MADE_BY_MATCHING_RANKS = ("pair", "two pair", "three of a kind", "four of a kind")


def improvement(hand: Sequence[int], board: Sequence[int], card: int) -> str | None:
    """The category that a card makes of a hand, or None if the card is no out.

    An out raises the hand's category. A card that only pairs the board helps everyone, and so is no out,
    unless it fills a full house.
    """
    before, after = category(strength([*hand, *board])), category(strength([*hand, *board, card]))
    matches_the_hand = any(rank_of(card) == rank_of(held) for held in hand)
    if after == before or (after in _MADE_BY_MATCHING_RANKS and not matches_the_hand):
        return None
    return after


def out_cards(hand: str, board: str, *, making: str = "", ranks: str = "", dead: str = "") -> list[int]:
    """The outs of a hand on a flop or a turn.

    Args:
        hand: Two cards, such as "AhTh".
        board: Three or four cards.
        making: A kind of hand, such as "flush". Only the outs that make it are kept.
        ranks: Some ranks, such as "AK". Only the outs of those ranks are kept.
        dead: Cards that cannot come.

    >>> from exact.holdem.cards import NAMES
    >>> [NAMES[card] for card in out_cards("AhTh", "8h3hKc", making="pair", ranks="A")]
    ['Ac', 'Ad', 'As']
    """
    hand_cards, board_cards = hand_and_board(hand, board, (FLOP, TURN))
    wanted_category = category_named(making) if making else None
    gone = hand_cards + board_cards + cards_of(dead, "dead cards")
    wanted_ranks = ranks.upper().replace("10", "T") or RANKS
    if not set(wanted_ranks) <= set(RANKS):
        raise InputError(f'cannot read the ranks {quoted(wanted_ranks)}; write them as in of="AK"')
    outs = []
    for card in range(DECK_SIZE):
        if card in gone or RANKS[rank_of(card)] not in wanted_ranks:
            continue
        made = improvement(hand_cards, board_cards, card)
        if made and wanted_category in (None, made):
            outs.append(card)
    return outs


def nut_out_cards(hand: str, board: str, *, dead: str = "") -> list[int]:
    """The outs after which no hand is ahead. The `dead` cards cannot come, but an opponent may hold them."""
    hand_cards, board_cards = hand_and_board(hand, board, (FLOP, TURN))
    outs = out_cards(hand, board, dead=dead)
    return [card for card in outs if not ahead_of(hand_cards, (*board_cards, card))]
