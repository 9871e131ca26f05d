"""A tracked shoe: what is known before the first card of the packet is dealt."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import gcd, lcm
from typing import NamedTuple

from exact.blackjack.cards import CARDS_PER_DECK
from exact.blackjack.shoe import MOST_DECKS, RankCounts, full_shoe
from exact.blackjack.systems import System, count_system
from exact.blackjack.tracking import track_page
from exact.blackjack.tracking.compositions import Compositions, compositions, how_many
from exact.errors import InputError, LimitError
from exact.numbers import Number, rational, short_decimal, whole

MOST_TAG_SPAN = 40  # In steps, from the lowest tag to the highest.


class _CountedCards(NamedTuple):
    """A group of cards whose count is known, with its name in an error message."""

    size: int
    running_count: Fraction
    name: str


@dataclass(frozen=True)
class Track:
    """A tracked shoe: one in which a slug is mixed evenly into a packet.

    It describes the shoe before any of the packet is dealt, and holds no results. `tracked` makes one from a user's
    input. The public function `derivations.track` goes on to find a true count, and returns that as a `Tracking`.

    Attributes:
        system: The count system.
        decks: The number of decks in the shoe.
        slug: The number of cards in the slug.
        slug_count: Their count.
        packet: The number of cards in the packet, the slug's among them.
        seen: How many other cards were seen before the packet was reached.
        seen_count: Their count.
        known: The name and the tag of each card of the slug. It is empty if only their count is known.
    """

    system: System
    decks: int
    slug: int
    slug_count: Fraction
    packet: int
    seen: int
    seen_count: Fraction
    known: tuple[tuple[str, Fraction], ...]

    @cached_property
    def tags(self) -> list[Fraction]:
        """The tag of each tag class, lowest first."""
        return list(self.system.deck)

    @cached_property
    def shoe(self) -> list[int]:
        """How many cards of each tag class the full shoe has."""
        return [cards * self.decks for cards in self.system.deck.values()]

    @cached_property
    def cards_by_rank(self) -> RankCounts:
        """How many cards of each rank the full shoe has."""
        return full_shoe(self.decks)

    @cached_property
    def step(self) -> Fraction:
        """The size of a step: the largest number of which every gap between two tags is a multiple."""
        gaps = [tag - self._lowest_tag for tag in self.tags]
        return Fraction(gcd(*(gap.numerator for gap in gaps)), lcm(*(gap.denominator for gap in gaps)))

    @cached_property
    def steps(self) -> list[int]:
        """The tag of each tag class, as a number of steps above the lowest."""
        return [int((tag - self._lowest_tag) / self.step) for tag in self.tags]

    @cached_property
    def _lowest_tag(self) -> Fraction:
        return self.tags[0]

    @cached_property
    def _mean_above_lowest(self) -> Fraction:
        return self.system.mean_tag - self._lowest_tag

    @property
    def title(self) -> str:
        """The shoe in words."""
        return track_page.title(
            system=self.system.name,
            decks=self.decks,
            slug=self.slug,
            slug_count=self.slug_count,
            packet=self.packet,
            seen=self.seen,
            seen_count=self.seen_count,
        )

    def in_steps(self, count: Fraction, cards: int, what: str) -> int:
        """A count as a total in steps. A count that the cards cannot make is refused.

        Args:
            count: The count of some cards.
            cards: How many they are.
            what: Their name in an error message.
        """
        total = (count - cards * self._lowest_tag) / self.step
        if total.denominator != 1 or not 0 <= total <= cards * max(self.steps):
            raise self.impossible(count, cards, what)
        return total.numerator

    def count_of(self, total: int, cards: int) -> Fraction:
        """The count that a total stands for. This undoes `in_steps`.

        Args:
            total: The count of some cards, in steps.
            cards: How many they are.
        """
        return total * self.step + cards * self._lowest_tag

    def true_count(self, mean_steps: Fraction) -> Fraction:
        """The true count: 52 times the amount by which the next card's expected tag is below the shoe's mean.

        Args:
            mean_steps: The next card's expected tag, in steps.
        """
        return CARDS_PER_DECK * (self._mean_above_lowest - mean_steps * self.step)

    def slug_compositions(self) -> Compositions:
        """Every composition that the slug can have."""
        available = self.shoe
        if self.known:
            known_by_tag = Counter(tag for _, tag in self.known)
            available = [known_by_tag[tag] for tag in self.tags]
        return self._compositions_of(self._slug_cards, available)

    def seen_compositions(self) -> Compositions:
        """Every composition that the cards seen before the packet can have."""
        return self._compositions_of(self._seen_cards, self.shoe)

    def most_slug_compositions(self) -> float:
        """An upper bound on the number of `slug_compositions`, found without listing them."""
        if self.known:
            return 1
        return self._most_compositions_of(self._slug_cards)

    def most_seen_compositions(self) -> float:
        """An upper bound on the number of `seen_compositions`, found without listing them."""
        return self._most_compositions_of(self._seen_cards)

    def compositions(self, seen: bool = False) -> Compositions:
        """The released name of `slug_compositions`, or with `seen=True` of `seen_compositions`."""
        return self.seen_compositions() if seen else self.slug_compositions()

    def how_many(self, seen: bool = False) -> float:
        """The released name of `most_slug_compositions`, or with `seen=True` of `most_seen_compositions`."""
        return self.most_seen_compositions() if seen else self.most_slug_compositions()

    @property
    def _slug_cards(self) -> _CountedCards:
        return _CountedCards(self.slug, self.slug_count, "slug cards")

    @property
    def _seen_cards(self) -> _CountedCards:
        return _CountedCards(self.seen, self.seen_count, "cards seen")

    def _compositions_of(self, cards: _CountedCards, available: list[int]) -> Compositions:
        """Every composition that some cards can have, given how many of each tag class are available."""
        size, count, name = cards
        rows = compositions(size, available, self.steps, self.in_steps(count, size, name))
        if not len(rows):
            raise self.impossible(count, size, f"{name} from this shoe")
        return rows

    def _most_compositions_of(self, cards: _CountedCards) -> float:
        size, count, name = cards
        return how_many(size, self.steps, self.in_steps(count, size, name))

    def impossible(self, count: Fraction, cards: int, what: str) -> InputError:
        """The error for a count that some cards cannot make.

        Args:
            count: The count that was asked for.
            cards: How many cards were to make it.
            what: Their name in the message.
        """
        message = f"{cards} {what} cannot make a count of {short_decimal(count)} in {self.system.name}"
        if (count - cards * self._lowest_tag) % self.step:
            message += f"; counts move in steps of {self.step}"
        return InputError(message)

    def clash(self) -> InputError:
        """The error for a slug and cards seen that are each possible, but not both in one shoe."""
        return InputError(
            "the shoe has too few cards of some tag for both the slug's count and that of the cards seen"
        )


def tracked(
    *,
    decks: Number,
    packet: Number,
    slug: Number | None = None,
    slug_count: Number | None = None,
    cards: str | Sequence[str] | None = None,
    seen: Number = 0,
    seen_count: Number = 0,
    system: str | Sequence[Number] | System = "hi-lo",
) -> Track:
    """Read and check a user's description of a tracked shoe, and return it as a `Track`. Nothing is counted yet.

    Args:
        decks: The number of decks in the shoe.
        packet: The number of cards in the packet, the slug's among them.
        slug: The number of cards in the slug.
        slug_count: Their count.
        cards: The slug as known cards, such as `Ah,K,5`, in place of `slug` and `slug_count`.
        seen: How many other cards were seen before the packet was reached.
        seen_count: Their count.
        system: The count system, by name or as ten tags for A, 2…9, T.

    >>> tracked(decks=6, packet=52, cards="Ah,K").title
    'Hi-Lo, 6 decks. A slug of 2 cards counting -2 is in a packet of 52.'
    """
    system_used = count_system(system)
    deck_count = whole(decks, "decks", least=1)
    if deck_count > MOST_DECKS:
        raise LimitError(f"{deck_count} decks are past the limit of {MOST_DECKS}")
    known = tuple(system_used.tagged(cards, deck_count)) if cards else ()
    size, count = _slug_size_and_count(slug, slug_count, [tag for _, tag in known])
    track = Track(
        system=system_used,
        decks=deck_count,
        slug=size,
        slug_count=count,
        seen=whole(seen, "seen"),
        seen_count=rational(seen_count, "seen count"),
        packet=whole(packet, "packet", least=1),
        known=known,
    )
    _check_sizes(track)
    return track


def _slug_size_and_count(
    slug: Number | None, slug_count: Number | None, known_tags: Sequence[Fraction]
) -> tuple[int, Fraction]:
    """The slug's size and count, from its known cards or as they were given. If both are, they must agree."""
    if known_tags:
        size, count = len(known_tags), sum(known_tags, Fraction(0))
        for given, actual in ((slug, size), (slug_count, count)):
            if given is not None and rational(given) != actual:
                raise InputError(
                    f"these cards are a slug of {size} that counts {count}; leave out its size and count"
                )
        return size, count
    if slug is None or slug_count is None:
        raise InputError(
            "describe the slug by its size and count (--slug 20 --slug-count -4) or its cards (--cards Ah)"
        )
    return whole(slug, "slug"), rational(slug_count, "slug count")


def _check_sizes(track: Track) -> None:
    """Refuse tags that span too many steps, and a slug or a packet that does not fit."""
    span = max(track.steps)
    if span > MOST_TAG_SPAN:
        raise LimitError(f"these tags span {span} steps of {track.step}, past the limit of {MOST_TAG_SPAN}")
    if track.slug > track.packet:
        raise InputError(f"a slug of {track.slug} cards is larger than its packet of {track.packet}")
    shoe_size = CARDS_PER_DECK * track.decks
    if track.seen + track.packet > shoe_size:
        after = f" after {track.seen} cards seen" if track.seen else ""
        raise InputError(f"a packet of {track.packet} cards{after} does not fit in a shoe of {shoe_size}")
