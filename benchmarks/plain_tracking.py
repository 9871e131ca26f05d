"""The true count in a tracked packet by plain enumeration, as the baseline for `tracking.py`.

The slug's cards are called red, and the rest of the shoe blue.
"""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from math import comb, prod

from exact.blackjack.systems import count_system

CARDS_IN_A_DECK = 52


def compositions(tags: list[int], held: list[int], size: int, count: int) -> Iterator[tuple[int, ...]]:
    """Each way to choose how many cards of each tag to take from those `held`, for this size and count."""
    tag, *other_tags = tags
    available, *others_held = held
    for taken in range(min(size, available) + 1):
        if other_tags:
            for rest in compositions(other_tags, others_held, size - taken, count - taken * tag):
                yield (taken, *rest)
        elif taken == size and taken * tag == count:
            yield (taken,)


def ways_to_draw(tags: list[int], held: list[int], most: int) -> dict[tuple[int, int], int]:
    """The number of ways to draw at most `most` of the cards `held`, by cards drawn and their count."""
    ways = {(0, 0): 1}
    for tag, available in zip(tags, held, strict=True):
        choices = [comb(available, taken) for taken in range(min(available, most) + 1)]
        with_this_tag: dict[tuple[int, int], int] = defaultdict(int)
        for (drawn, count), ways_so_far in ways.items():
            for taken, ways_to_take in enumerate(choices[: most - drawn + 1]):
                with_this_tag[drawn + taken, count + taken * tag] += ways_so_far * ways_to_take
        ways = with_this_tag
    return ways


def ways_to_deal(
    tags: list[int], shoe: list[int], slug: int, slug_count: int, dealt: int, count: int
) -> dict[tuple[int, int], int]:
    """The number of ways to choose the slug and then the dealt cards, by red cards dealt and their count."""
    ways: dict[tuple[int, int], int] = defaultdict(int)
    for reds in compositions(tags, shoe, slug, slug_count):
        slugs = prod(map(comb, shoe, reds))
        blues = [cards - red for cards, red in zip(shoe, reds, strict=True)]
        blue_draws = ways_to_draw(tags, blues, dealt)
        for (reds_dealt, red_count), red_ways in ways_to_draw(tags, list(reds), dealt).items():
            blue_ways = blue_draws.get((dealt - reds_dealt, count - red_count), 0)
            ways[reds_dealt, red_count] += slugs * red_ways * blue_ways
    return ways


def plain_true_count(
    system: str, decks: int, slug: int, slug_count: int, packet: int, dealt: int, count: int
) -> Fraction:
    """What `exact.true_count` gives, for a balanced count with whole tags."""
    deck = count_system(system).deck
    tags = [int(tag) for tag in deck]
    shoe = [cards * decks for cards in deck.values()]
    blues_in_shoe = CARDS_IN_A_DECK * decks - slug
    blues_in_packet = packet - slug
    total_weight = weighted_tags = Fraction(0)
    for (reds_dealt, red_count), ways in ways_to_deal(tags, shoe, slug, slug_count, dealt, count).items():
        blues_dealt, blue_count = dealt - reds_dealt, count - red_count
        # The blue cards that were dealt must be among those that the shuffle put into the packet.
        weight = Fraction(ways * comb(blues_in_packet, blues_dealt), comb(blues_in_shoe, blues_dealt))
        # Unseen blue cards are exchangeable, and in a balanced count all blue tags sum to -slug_count.
        mean_blue_tag = Fraction(-slug_count - blue_count, blues_in_shoe - blues_dealt)
        count_left = slug_count - red_count + (blues_in_packet - blues_dealt) * mean_blue_tag
        total_weight += weight
        weighted_tags += weight * count_left / (packet - dealt)
    return -CARDS_IN_A_DECK * weighted_tags / total_weight
