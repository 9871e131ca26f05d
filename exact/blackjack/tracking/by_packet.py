"""Weigh every state at once, from the packet's composition down. This suits a table in a system of few tags.

All orders of the same cards are equally likely. So the chance of one order of n cards is the sum of the chances
of its extensions by one card, and each depth follows from the next by additions alone.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from math import comb, factorial, inf, perm
from typing import NamedTuple

import numpy as np

from exact.blackjack.tracking.compositions import INT64_LIMIT, BigIntegers, Compositions, compositions, pascal
from exact.blackjack.tracking.track import Track

# The weights grow longer with the packet, so a composition counts toward the limit once for every so many cards.
_MOST_COMPOSITIONS = 500_000
_CARDS_PER_UNIT_OF_MEMORY = 50

# The estimated seconds, for each tag class, to match a composition of the packet with one of…
_SECONDS_PER_SLUG_IN_INT64 = 6e-9
_SECONDS_PER_SLUG = 1.2e-7
_SECONDS_PER_SEEN = 1.5e-7
# …and to carry one composition to the depth before. A packet of _DOUBLING_PACKET cards doubles that time.
_SECONDS_PER_COMPOSITION = 4e-7
_DOUBLING_PACKET = 200


class WeighedState(NamedTuple):
    """A state with its weight. The weights at each depth have the same sum.

    Attributes:
        dealt: The number of cards dealt from the packet.
        total: Their count in steps.
        weight: A number in proportion to the chance of that count at that depth.
        weighted_steps: The weight times the next card's expected tag in steps.
    """

    dealt: int
    total: int
    weight: int
    weighted_steps: int


@dataclass(frozen=True)
class _Depth:
    """Every composition of the first so many cards of the packet, in lexicographic order.

    Attributes:
        compositions: The compositions.
        orders: For each, the number of orders in which its tags can come.
        order_weight: For each, the weight of any one of those orders.
    """

    compositions: Compositions
    orders: BigIntegers
    order_weight: BigIntegers


def seconds(track: Track) -> float:
    """The estimated time of `weigh`. It is infinite if the compositions would not fit in memory.

    Args:
        track: The tracked shoe.
    """
    classes = len(track.steps)
    of_whole_packet = comb(track.packet + classes - 1, classes - 1)
    at_all_depths = comb(track.packet + classes, classes)
    fits_in_memory = of_whole_packet * max(1, track.packet // _CARDS_PER_UNIT_OF_MEMORY) <= _MOST_COMPOSITIONS
    keys_fit_in_int64 = (track.packet + 1) ** classes < INT64_LIMIT
    if not (fits_in_memory and keys_fit_in_int64):
        return inf
    ways_fit_in_int64 = comb(track.packet, track.slug) < INT64_LIMIT
    per_slug = _SECONDS_PER_SLUG_IN_INT64 if ways_fit_in_int64 else _SECONDS_PER_SLUG
    for_the_slug = track.most_slug_compositions() * per_slug
    for_the_cards_seen = track.most_seen_compositions() * _SECONDS_PER_SEEN
    per_packet = for_the_slug + for_the_cards_seen
    descending = at_all_depths * _SECONDS_PER_COMPOSITION * (1 + track.packet / _DOUBLING_PACKET)
    return classes * (of_whole_packet * per_packet + descending)


def weigh(track: Track) -> Iterator[WeighedState]:
    """Every state that can occur, from the greatest depth down to depth 0.

    Args:
        track: The tracked shoe.
    """
    depth = _whole_packet(track)
    for dealt in reversed(range(track.packet)):
        depth, order_steps = _one_card_earlier(track, depth, dealt)
        totals = depth.compositions @ np.array(track.steps)
        weights = np.zeros(dealt * max(track.steps) + 1, object)
        weighted_steps = np.zeros_like(weights)
        np.add.at(weights, totals, depth.orders * depth.order_weight)
        np.add.at(weighted_steps, totals, depth.orders * order_steps)
        for total in np.flatnonzero(weights).tolist():
            yield WeighedState(dealt, total, weights[total], weighted_steps[total])


def _whole_packet(track: Track) -> _Depth:
    """The compositions of the whole packet.

    The weight of an order is the ways to deal it from the shoe, times the ways for the slug to be among its
    cards, times the ways for the cards seen to be among the others.
    """
    packets = compositions(track.packet, [track.packet] * len(track.shoe), track.steps)
    outside = np.maximum(np.array(track.shoe) - packets, 0)
    choose = pascal(max(track.packet, *track.shoe))
    order_weight = ways_to_hold(packets, track.slug_compositions(), choose)
    order_weight *= ways_to_hold(outside, track.seen_compositions(), choose)

    sizes = range(track.packet + 1)
    factorials = np.array([factorial(size) for size in sizes], object)
    orders = np.full(len(packets), factorial(track.packet), object)
    for in_packet, in_shoe in zip(packets.T, track.shoe, strict=True):
        ways_to_deal = np.array([perm(in_shoe, size) for size in sizes], object)
        order_weight *= ways_to_deal[in_packet]
        orders //= factorials[in_packet]
    if not order_weight.any():
        raise track.clash()
    return _Depth(packets, orders, order_weight)


def ways_to_hold(pools: Compositions, groups: Compositions, choose: BigIntegers) -> BigIntegers:
    """For each pool of cards, the ways to pick from it a group that has any of the given compositions."""
    largest_pool, group_size = int(pools.sum(axis=1).max()), int(groups[0].sum())
    if comb(largest_pool, group_size) < INT64_LIMIT:
        # No result can overflow, so the entries that are capped here never count.
        choose = np.minimum(choose, INT64_LIMIT - 1).astype(np.int64)
    ways = np.zeros(len(pools), choose.dtype)
    for group in groups:
        product = choose[:, group[0]][pools[:, 0]]
        for tag_class in range(1, len(group)):
            product *= choose[:, group[tag_class]][pools[:, tag_class]]
        ways += product
    return ways.astype(object)


def _one_card_earlier(track: Track, later: _Depth, dealt: int) -> tuple[_Depth, BigIntegers]:
    """The compositions of `dealt` cards, from those of one card more.

    With them comes each one's order weight times the next card's expected tag in steps.
    """
    # Taking away a card of the lowest class gives every shorter composition once, and keeps their order.
    lowest_cards = later.compositions[:, 0]
    has_lowest = lowest_cards > 0
    shorter = later.compositions[has_lowest]
    shorter[:, 0] -= 1
    orders = later.orders[has_lowest] * lowest_cards[has_lowest].astype(object) // (dealt + 1)

    # Read as the digits of a number, a composition gives a key that ascends with the rows.
    place_values = (track.packet + 1) ** np.arange(len(track.steps))[::-1]
    later_keys, keys = later.compositions @ place_values, shorter @ place_values
    weight_by_next_class = [
        later.order_weight[np.searchsorted(later_keys, keys + place_value)] for place_value in place_values
    ]

    # The lowest class is 0 steps, so it adds to the weight alone.
    order_weight, *higher_classes = weight_by_next_class
    order_steps = np.zeros(len(shorter), object)
    for weight, step in zip(higher_classes, track.steps[1:], strict=True):
        order_weight += weight
        order_steps += weight * step
    return _Depth(shorter, orders, order_weight), order_steps
