"""The kinds of card that a tracker can tell apart, and how the ranks fall into them.

What a tracker knows treats all cards of one tag alike, unless the slug is given as known cards. Then each rank
that was named is a kind of its own: a tracked ace makes aces likelier, and tens no likelier than before.
"""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from itertools import product
from math import comb, prod
from typing import NamedTuple

import numpy as np

from exact.blackjack.cards import RANKS, read_cards
from exact.blackjack.tracking.compositions import Compositions
from exact.blackjack.tracking.track import Track


class CardKind(NamedTuple):
    """All the cards of one tag and one named rank. The rank is empty for the tag's other cards."""

    tag: Fraction
    rank: str


class Kinds:
    """The kinds of card in a tracked shoe, numbered from the lowest tag up.

    The value of a round knows ranks, but not colours. So it is worked out by *groups* of ranks, in which all red
    cards are of one kind and all black cards are of one kind. In most systems a group is simply a kind.

    Attributes:
        track: The tracked shoe.
        shoe: How many cards of each kind the full shoe has.
        steps: The tag of each kind, in steps.
        group_of_rank: The number of each rank's group.
    """

    def __init__(self, track: Track) -> None:
        self.track = track
        known = [CardKind(tag, read_cards(name, track.decks)[0].rank) for name, tag in track.known]
        named_ranks = {kind.rank for kind in known}
        colours_by_rank = [
            [CardKind(tag, rank if rank in named_ranks else "") for tag in red_and_black]
            for rank, red_and_black in zip(RANKS, track.system.tags, strict=True)
        ]
        cards: Counter[CardKind] = Counter()
        for (red, black), copies in zip(colours_by_rank, track.cards_by_rank, strict=True):
            cards[red] += copies // 2
            cards[black] += copies - copies // 2
        kinds = sorted(cards)
        self.shoe = [cards[kind] for kind in kinds]
        self.steps = [track.steps[track.tags.index(kind.tag)] for kind in kinds]
        self._known = [known.count(kind) for kind in kinds]

        pairs = [(kinds.index(red), kinds.index(black)) for red, black in colours_by_rank]
        self._groups = sorted(set(pairs))
        self.group_of_rank = tuple(self._groups.index(pair) for pair in pairs)
        self._group_sizes = [0] * len(self._groups)
        for group, copies in zip(self.group_of_rank, track.cards_by_rank, strict=True):
            self._group_sizes[group] += copies

    def slug_compositions(self) -> Compositions:
        """Every composition, by kind, that the slug can have."""
        return np.array([self._known]) if self.track.known else self.track.slug_compositions()

    def by_tag(self, by_kind: Compositions) -> Compositions:
        """Some compositions by kind, with the kinds of each tag added together."""
        has_tag = np.equal.outer(self.steps, self.track.steps)
        return by_kind @ has_tag.astype(np.int64)

    def colourings(self, by_group: tuple[int, ...]) -> Iterator[tuple[tuple[int, ...], Fraction]]:
        """The compositions by kind that some cards of the full shoe can have, each with its chance.

        Args:
            by_group: How many of the cards are from each group.
        """
        for choice in product(*(self._red_cards(group, cards) for group, cards in enumerate(by_group))):
            by_kind = [0] * len(self.shoe)
            for (red, black), cards, (red_cards, _) in zip(self._groups, by_group, choice, strict=True):
                by_kind[red] += red_cards
                by_kind[black] += cards - red_cards
            yield tuple(by_kind), Fraction(prod(chance for _, chance in choice))

    def _red_cards(self, group: int, cards: int) -> list[tuple[int, Fraction | int]]:
        """Each possible number of red cards among so many of a group, with its chance."""
        red, black = self._groups[group]
        if red == black:
            return [(cards, 1)]  # The colour makes no difference, so all may as well be red.
        half = self._group_sizes[group] // 2
        return [
            (reds, Fraction(comb(half, reds) * comb(half, cards - reds), comb(2 * half, cards)))
            for reds in range(max(0, cards - half), min(cards, half) + 1)
        ]
