"""The chance that the next cards of a tracked packet come in a given order.

It depends only on their composition, as the packet is well mixed. The orders of the whole packet are weighed as
in `by_packet`, and then the cards that are not asked about are summed out. The rows of compositions are always in
lexicographic order, which lets them be matched by position or by a binary search.
"""

from math import comb, factorial, perm, prod

import numpy as np

from exact import progress
from exact.blackjack.tracking.by_packet import ways_to_hold
from exact.blackjack.tracking.compositions import (
    INT64_LIMIT,
    BigIntegers,
    Compositions,
    compositions,
    how_many,
    pascal,
)
from exact.blackjack.tracking.kinds import Kinds

# Estimated seconds, for each kind, to match a composition of the packet with one of the slug or the cards seen…
_SECONDS_PER_MATCH_IN_INT64 = 4e-9
_SECONDS_PER_MATCH = 7e-8
# …and to sum one card out of a composition. The last is for joining cards dealt to cards that follow them.
_SECONDS_PER_SUM = 8e-8
_SECONDS_PER_JOIN = 2e-7


def composition_count(cards: int, kinds: Kinds) -> int:
    """How many compositions so many cards have, if no kind runs short."""
    return comb(cards + len(kinds.shoe) - 1, cards)


def estimated_seconds(kinds: Kinds, dealt: int, total: int, most_cards: int) -> float:
    """The estimated time of `order_weights`, for the same arguments."""
    track = kinds.track

    def per_match(pool: int, cards: int) -> float:
        return _SECONDS_PER_MATCH_IN_INT64 if comb(pool, cards) < INT64_LIMIT else _SECONDS_PER_MATCH

    packets = composition_count(track.packet, kinds)
    packets_by_tag = comb(track.packet + len(track.tags) - 1, track.packet)
    outside = sum(kinds.shoe) - track.packet
    slug = packets * track.most_slug_compositions() * per_match(track.packet, track.slug)
    seen = packets_by_tag * track.most_seen_compositions() * per_match(outside, track.seen)
    sums = sum(composition_count(cards, kinds) for cards in range(dealt + most_cards, track.packet + 1))
    joins = composition_count(most_cards, kinds) * how_many(dealt, kinds.steps, total)
    return len(kinds.shoe) * (slug + seen + sums * _SECONDS_PER_SUM) + joins * _SECONDS_PER_JOIN


def order_weights(kinds: Kinds, dealt: int, total: int, most_cards: int) -> dict[tuple[int, ...], int]:
    """For each composition of the next few cards, the weight of any one order of them.

    The composition of no cards has the weight of certainty.

    Args:
        kinds: The kinds of card in the tracked shoe.
        dealt: The number of cards dealt from the packet.
        total: Their running count in steps.
        most_cards: The greatest number of next cards. The packet must have so many left.
    """
    rows, weights = _whole_packet(kinds)
    for cards in range(kinds.track.packet, dealt + most_cards, -1):
        progress.report(f"weighing the first {cards} cards of the packet")
        rows, weights = _without_last_card(rows, weights)
    rows, weights = _after_cards_dealt(kinds, rows, weights, dealt, total)
    weight_of: dict[tuple[int, ...], int] = {}
    while len(rows):
        weight_of.update(zip(map(tuple, rows.tolist()), weights, strict=True))
        rows, weights = _without_last_card(rows, weights)
    progress.report("")
    return weight_of


def _all_compositions(cards: int, kinds: Kinds) -> Compositions:
    return compositions(cards, [cards] * len(kinds.shoe), kinds.steps)


def _whole_packet(kinds: Kinds) -> tuple[Compositions, BigIntegers]:
    """The packet's compositions, each with the ways to deal one order of it, the slug and the cards seen."""
    track = kinds.track
    packets = _all_compositions(track.packet, kinds)
    choose = pascal(max(track.packet, *track.shoe))
    weights = ways_to_hold(packets, kinds.slug_compositions(), choose)
    if track.seen:
        # The cards seen are known only by their count, so packets with the same tags share this factor.
        by_tag, place = np.unique(kinds.by_tag(packets), axis=0, return_inverse=True)
        outside = np.maximum(np.array(track.shoe) - by_tag, 0)
        weights *= ways_to_hold(outside, track.seen_compositions(), choose)[place.ravel()]
    for in_packet, in_shoe in zip(packets.T, kinds.shoe, strict=True):
        weights *= np.array([perm(in_shoe, cards) for cards in range(track.packet + 1)], object)[in_packet]
    if not weights.any():
        raise track.clash()
    return packets, weights


def _without_last_card(rows: Compositions, weights: BigIntegers) -> tuple[Compositions, BigIntegers]:
    """The compositions of one card less. An order weighs as much as its extensions by one card together.

    >>> rows, weights = _without_last_card(np.array([[0, 2], [1, 1], [2, 0]]), np.array([1, 10, 100]))
    >>> rows.tolist(), weights.tolist()
    ([[0, 1], [1, 0]], [11, 110])
    """
    # Taking a card of one kind from every row that has one gives each shorter row once, in the same order.
    has_kind = rows.T > 0
    shorter, shorter_weights = rows[has_kind[0]], weights[has_kind[0]]
    shorter[:, 0] -= 1
    for has_this_kind in has_kind[1:]:
        shorter_weights += weights[has_this_kind]
    return shorter, shorter_weights


def _after_cards_dealt(
    kinds: Kinds, rows: Compositions, weights: BigIntegers, dealt: int, total: int
) -> tuple[Compositions, BigIntegers]:
    """The weights of the cards that follow those dealt, from the weights of both together."""
    together = int(rows[0].sum())
    following = _all_compositions(together - dealt, kinds)
    # Read as the digits of a number, a composition gives a key that ascends with the rows.
    place_values = (together + 1) ** np.arange(len(kinds.shoe))[::-1]
    keys, following_keys = rows @ place_values, following @ place_values
    following_weights = np.zeros(len(following), object)
    for dealt_row in compositions(dealt, kinds.shoe, kinds.steps, total):
        orders = factorial(dealt) // prod(map(factorial, dealt_row))
        places = np.searchsorted(keys, following_keys + dealt_row @ place_values)
        following_weights += orders * weights[places]
    return following, following_weights
