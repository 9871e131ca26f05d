"""Chances of draws without replacement, as fractions."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import comb, lcm, prod

from exact.distribution import Distribution
from exact.errors import InputError, LimitError
from exact.numbers import Number, rational, whole

MOST_CARDS = 2000
MOST_WORK = 500_000  # For each tag: the draws so far, each with every number of its cards that can be added.

# The number of ways to draw, by the number of cards drawn and their count.
_WaysToDraw = dict[tuple[int, int], int]


def _check_sizes(groups: Sequence[int], draws: int) -> None:
    """Refuse groups of cards that are too large, or too small for the number of draws."""
    cards = sum(groups)
    if cards > MOST_CARDS:
        raise LimitError(f"{cards:,} cards are past the limit of {MOST_CARDS:,}")
    if draws > cards:
        raise InputError(f"cannot draw {draws} cards from {cards}")


def multivariate_hypergeometric(groups: Sequence[Number], drawn: Sequence[Number]) -> Fraction:
    """The chance that a draw holds exactly so many cards from each group.

    Args:
        groups: How many cards each group has. Together the groups are the whole deck.
        drawn: How many cards come from each group. Together they are the whole draw.

    >>> multivariate_hypergeometric([4, 4, 44], [1, 1, 0])  # ace-king
    Fraction(8, 663)
    """
    if len(groups) != len(drawn):
        raise InputError(f"{len(groups)} groups need {len(groups)} numbers drawn, not {len(drawn)}")
    sizes = [whole(size, "a number of cards") for size in groups]
    taken = [whole(number, "a number drawn") for number in drawn]
    _check_sizes(sizes, sum(taken))
    return Fraction(prod(map(comb, sizes, taken)), comb(sum(sizes), sum(taken)))


def hypergeometric(cards: Number, good: Number, draws: Number) -> Distribution[int]:
    """The distribution of the number of good cards in a draw.

    Args:
        cards: How many cards there are to draw from.
        good: How many of them are good.
        draws: How many cards are drawn.

    >>> 1 - hypergeometric(47, 9, 2)[0]  # a flush draw, by the river
    Fraction(378, 1081)
    """
    good = whole(good, "the number of good cards")
    cards = whole(cards, "the number of cards")
    draws = whole(draws, "the number of draws")
    if good > cards:
        raise InputError(f"{good} good cards do not fit among {cards}")
    _check_sizes([cards], draws)
    ways = {hits: comb(good, hits) * comb(cards - good, draws - hits) for hits in range(draws + 1)}
    return Distribution(ways)


def count_distribution(cards_by_tag: Mapping[Number, Number], draws: Number) -> Distribution[Fraction]:
    """The distribution of the running count of a draw.

    Args:
        cards_by_tag: How many cards carry each tag. A card's tag is what it adds to the count.
        draws: How many cards are drawn.

    >>> count_distribution({1: 20, 0: 12, -1: 20}, 2)[Fraction(2)]
    Fraction(95, 663)
    """
    sizes = [whole(size, "a number of cards") for size in cards_by_tag.values()]
    draws = whole(draws, "the number of draws")
    _check_sizes(sizes, draws)
    tags = [rational(tag, "tag") for tag in cards_by_tag]
    scale = lcm(*(tag.denominator for tag in tags))  # Whole counts make much quicker keys.
    ways: _WaysToDraw = {(0, 0): 1}
    later_cards = sum(sizes)
    for tag, cards in zip(tags, sizes, strict=True):
        later_cards -= cards
        ways = _add_tag(ways, int(tag * scale), cards, later_cards, draws)
    return Distribution({Fraction(count, scale): weight for (_, count), weight in sorted(ways.items())})


def _add_tag(ways: _WaysToDraw, tag: int, cards: int, later_cards: int, draws: int) -> _WaysToDraw:
    """The ways to draw once the cards of one more tag may be taken too.

    Args:
        ways: The ways to draw from the earlier tags.
        tag: The new tag, scaled to a whole number.
        cards: How many cards carry it.
        later_cards: How many carry the tags that are still to be added.
        draws: How many cards the finished draw has.
    """

    def numbers_to_take(drawn: int) -> range:
        """No more cards than the draw still needs, and no fewer than the later tags can make up for."""
        needed = draws - drawn
        return range(max(0, needed - later_cards), min(cards, needed) + 1)

    takes = {drawn: numbers_to_take(drawn) for drawn, _ in ways}
    if sum(len(takes[drawn]) for drawn, _ in ways) > MOST_WORK:
        raise LimitError(f"this count is past the limit of {MOST_WORK:,} steps; draw fewer cards")
    ways_to_take = [comb(cards, taken) for taken in range(min(cards, draws) + 1)]
    extended: _WaysToDraw = defaultdict(int)
    for (drawn, count), weight in ways.items():
        for taken in takes[drawn]:
            extended[drawn + taken, count + taken * tag] += weight * ways_to_take[taken]
    return extended
