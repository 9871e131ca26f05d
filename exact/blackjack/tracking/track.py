"""A tracked shoe: what is known before the first card of the packet is dealt."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import gcd, lcm

from exact.blackjack.systems import System, count_system
from exact.blackjack.tracking.compositions import Ints, compositions, how_many
from exact.errors import InputError, LimitError
from exact.numbers import Number, rational, short_decimal, whole

MOST_DECKS = 12
MOST_STEPS = 40


@dataclass(frozen=True)
class Track:
    """A slug is mixed evenly into a packet, which is reached after `seen` other cards.

    Inside, a tag is a whole number of steps above the lowest tag, so that a count can index an array.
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
        return list(self.system.deck)

    @cached_property
    def shoe(self) -> list[int]:
        return [cards * self.decks for cards in self.system.deck.values()]

    @cached_property
    def step(self) -> Fraction:
        gaps = [tag - self.tags[0] for tag in self.tags]
        return Fraction(gcd(*(gap.numerator for gap in gaps)), lcm(*(gap.denominator for gap in gaps)))

    @cached_property
    def steps(self) -> list[int]:
        return [int((tag - self.tags[0]) / self.step) for tag in self.tags]

    def in_steps(self, count: Fraction, cards: int, what: str) -> int:
        """The count of some cards in steps. Refuses one that is out of their reach."""
        total = (count - cards * self.tags[0]) / self.step
        if total.denominator != 1 or not 0 <= total <= cards * self.steps[-1]:
            raise self.impossible(count, cards, what)
        return total.numerator

    def impossible(self, count: Fraction, cards: int, what: str) -> InputError:
        hint = f"; counts move in steps of {self.step}" * bool((count - cards * self.tags[0]) % self.step)
        return InputError(
            f"{cards} {what} cannot make a count of {short_decimal(count)} in {self.system.name}{hint}"
        )

    def count_of(self, total: int, cards: int) -> Fraction:
        return total * self.step + cards * self.tags[0]

    def true_count(self, mean_steps: Fraction) -> Fraction:
        """52 times the amount by which the next card's expected tag falls short of the shoe's mean."""
        return 52 * (self._mean_above_lowest - mean_steps * self.step)

    @cached_property
    def _mean_above_lowest(self) -> Fraction:
        return self.system.mean_tag - self.tags[0]

    def _group(self, seen: bool) -> tuple[int, Fraction, str]:
        return (
            (self.seen, self.seen_count, "cards seen") if seen else (self.slug, self.slug_count, "slug cards")
        )

    def how_many(self, seen: bool = False) -> float:
        """About how many compositions the slug can have, or the cards seen."""
        cards, count, what = self._group(seen)
        return (
            1 if self.known and not seen else how_many(cards, self.steps, self.in_steps(count, cards, what))
        )

    def compositions(self, seen: bool = False) -> Ints:
        cards, count, what = self._group(seen)
        known = [sum(tag == known for _, known in self.known) for tag in self.tags]
        most = known if self.known and not seen else self.shoe
        rows = compositions(cards, most, self.steps, self.in_steps(count, cards, what))
        if not len(rows):
            raise self.impossible(count, cards, f"{what} from this shoe")
        return rows

    def clash(self) -> InputError:
        return InputError(
            "the shoe has too few cards of some tag for both the slug's count and that of the cards seen"
        )

    @property
    def title(self) -> str:
        slug = f"{self.slug} card{'s' * (self.slug != 1)} counting {short_decimal(self.slug_count)}"
        seen = f", reached after {self.seen} cards counting {short_decimal(self.seen_count)}" * bool(
            self.seen
        )
        return (
            f"{self.system.name}, {self.decks} decks. A slug of {slug} is in a packet of {self.packet}{seen}."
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
    tags, shoe = count_system(system), whole(decks, "decks", 1)
    if shoe > MOST_DECKS:
        raise LimitError(f"{shoe} decks are past the limit of {MOST_DECKS}")
    known = tuple(tags.tagged(cards, shoe)) if cards else ()
    if known:
        size, count = len(known), sum((tag for _, tag in known), Fraction(0))
        if any(
            given is not None and rational(given) != is_ for given, is_ in ((slug, size), (slug_count, count))
        ):
            raise InputError(
                f"these cards are a slug of {size} that counts {count}; leave out its size and count"
            )
    elif slug is None or slug_count is None:
        raise InputError(
            "describe the slug by its size and count (--slug 20 --slug-count -4) or its cards (--cards Ah)"
        )
    else:
        size, count = whole(slug, "slug"), rational(slug_count, "slug count")
    before = (whole(seen, "seen"), rational(seen_count, "seen count"))
    track = Track(tags, shoe, size, count, whole(packet, "packet", 1), *before, known)
    if track.steps[-1] > MOST_STEPS:
        raise LimitError(
            f"these tags span {track.steps[-1]} steps of {track.step}, past the limit of {MOST_STEPS}"
        )
    if track.slug > track.packet:
        raise InputError(f"a slug of {track.slug} cards is larger than its packet of {track.packet}")
    if track.seen + track.packet > 52 * shoe:
        after = f" after {track.seen} cards seen" * bool(track.seen)
        raise InputError(f"a packet of {track.packet} cards{after} does not fit in a shoe of {52 * shoe}")
    return track
