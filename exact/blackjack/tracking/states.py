"""The exact true count inside a tracked packet: at one state, or at all of them."""

from collections import Counter
from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache, partial
from typing import NamedTuple

from exact import parallel
from exact.blackjack.tracking import by_packet, by_slug
from exact.blackjack.tracking.by_slug import StateWeights
from exact.blackjack.tracking.track import Track, tracked
from exact.distribution import Distribution
from exact.errors import InputError
from exact.numbers import Number, rational, whole

_ADVICE = "take a smaller slug or packet, or a system with fewer tags, or use --force"
_JOB_NAME = "weighing states"
# The time of a whole table is estimated from about this many of its depths.
_DEPTHS_SAMPLED = 10


@dataclass(frozen=True)
class State:
    """All that is known at one depth and running count of a tracked packet.

    Attributes:
        dealt: The number of cards dealt from the packet.
        count: Their running count.
        chance: The chance of this running count at this depth.
        true_count: The exact true count.
        next_tag: The distribution of the next card's tag.
        slug_left: The distribution of the number of slug cards that are still to come.
        to_come: For each known card of the slug, the chance that it is still to come.
    """

    dealt: int
    count: Fraction
    chance: Fraction
    true_count: Fraction
    next_tag: Distribution[Fraction]
    slug_left: Distribution[int]
    to_come: dict[str, Fraction]


class Row(NamedTuple):
    """One state in the table of all states.

    Attributes:
        dealt: The number of cards dealt from the packet.
        running: Their running count, which a `State` calls `count`. On a tuple, `count` is a method.
        chance: The chance of this running count at this depth.
        true_count: The exact true count.
    """

    dealt: int
    running: Fraction
    chance: Fraction
    true_count: Fraction


def true_count(
    *,
    decks: Number,
    packet: Number,
    slug: Number | None = None,
    slug_count: Number | None = None,
    dealt: Number = 0,
    count: Number = 0,
    system: str | Sequence[Number] = "hi-lo",
    cards: str | Sequence[str] | None = None,
    seen: Number = 0,
    seen_count: Number = 0,
    force: bool = False,
) -> Fraction:
    """The exact true count inside a tracked packet: 52 × (the shoe's mean tag − the next card's expected tag).

    The slug is the tracked cards, and the packet is the larger block of cards that they were shuffled into. A card's
    tag is what it adds to the running count.

    Args:
        decks: The number of decks in the shoe.
        packet: The number of cards in the packet into which the slug was mixed, the slug's among them.
        slug: The number of cards in the slug.
        slug_count: Their count.
        dealt: The number of cards dealt from the packet.
        count: Their running count.
        system: The count system, by name or as ten tags for A, 2…9, T.
        cards: The slug as known cards, such as `Ah,K,5`, in place of `slug` and `slug_count`.
        seen: How many other cards were seen before the packet was reached.
        seen_count: Their count.
        force: Whether to run a job that would be refused as too long.

    >>> true_count(decks=6, slug=39, slug_count=-6, packet=78)
    Fraction(24, 7)
    """
    track = tracked(
        decks=decks,
        packet=packet,
        slug=slug,
        slug_count=slug_count,
        cards=cards,
        seen=seen,
        seen_count=seen_count,
        system=system,
    )
    return state(track, dealt, count, force).true_count


def state(track: Track, dealt: Number = 0, count: Number = 0, force: bool = False) -> State:
    """One state of a tracked packet. A state that cannot occur is refused.

    Args:
        track: The tracked shoe.
        dealt: The number of cards dealt from the packet.
        count: Their running count.
        force: Whether to run a job that would be refused as too long.
    """
    depth, running = whole(dealt, "dealt"), rational(count, "count")
    if depth >= track.packet:
        raise InputError(f"no card is left in a packet of {track.packet} once {depth} are dealt")
    total = track.in_steps(running, depth, "dealt cards")
    only_this_total = range(total, total + 1)
    if not force:
        parallel.refuse_if_long(by_slug.seconds(track, depth, only_this_total), _ADVICE)
    weights = by_slug.weigh(track, depth, only_this_total).get(total)
    if weights is None:
        raise track.impossible(running, depth, "cards dealt from this packet")
    row = _row(track, depth, total, weights)
    by_slug_left = reversed(weights.by_slug_dealt)
    return State(
        dealt=depth,
        count=running,
        chance=row.chance,
        true_count=row.true_count,
        next_tag=Distribution(dict(zip(track.tags, weights.by_next_class, strict=True))),
        slug_left=Distribution(dict(enumerate(by_slug_left))),
        to_come=_chances_to_come(track, depth, weights),
    )


def _chances_to_come(track: Track, dealt: int, weights: StateWeights) -> dict[str, Fraction]:
    """For each known card of the slug, the chance that it has not been dealt."""
    slug_next = dict(zip(track.tags, weights.slug_next, strict=True))
    known_by_tag = Counter(tag for _, tag in track.known)
    places_left = track.packet - dealt
    chances = {}
    for card, tag in track.known:
        # Known cards of one tag are alike, and a card is as likely to be in any later place as in the next.
        comes_next = Fraction(slug_next[tag], known_by_tag[tag] * weights.weight)
        chances[card] = places_left * comes_next
    return chances


def table(track: Track, force: bool = False, executor: Executor | None = None, workers: int = 1) -> list[Row]:
    """Every state that can occur, by depth and then by count. It is weighed by the quicker of the two routes.

    Args:
        track: The tracked shoe.
        force: Whether to run a job that would be refused as too long.
        executor: Where to run the work, if not in this process.
        workers: How many workers the executor has.
    """
    seconds_by_packet = by_packet.seconds(track)
    seconds_by_slug = _seconds_for_all_depths(track) / workers
    if not force:
        parallel.refuse_if_long(min(seconds_by_packet, seconds_by_slug), _ADVICE)
    if seconds_by_packet <= seconds_by_slug:
        parts = parallel.results(rows_by_packet, [track], _JOB_NAME, executor=executor)
    else:
        parts = parallel.results(partial(rows_at, track), range(track.packet), _JOB_NAME, executor=executor)
    rows = [row for part in parts for row in part]
    return sorted(rows, key=lambda row: (row.dealt, row.running))


def true_counts_between(track: Track, low: Fraction | int, high: Fraction | int) -> list[Fraction]:
    """The true count of every state, at any depth, whose running count lies in a range.

    The list is empty if no state has such a count. The last few shoes' tables are kept, so that asking about
    another range does not weigh the states again.

    Args:
        track: The tracked shoe.
        low: The least running count, which is included.
        high: The greatest running count, which is included.

    >>> true_counts_between(tracked(decks=1, packet=2, cards="A,5"), -1, 0)
    [Fraction(0, 1), Fraction(-52, 1)]
    """
    return [row.true_count for row in _cached_table(track) if low <= row.running <= high]


@lru_cache(maxsize=8)
def _cached_table(track: Track) -> tuple[Row, ...]:
    return tuple(table(track))


def rows_at(track: Track, dealt: int) -> list[Row]:
    """Every state at one depth, weighed by the slug's compositions.

    Args:
        track: The tracked shoe.
        dealt: The number of cards dealt from the packet.
    """
    weights_by_total = by_slug.weigh(track, dealt, _all_totals(track, dealt))
    return [_row(track, dealt, total, weights) for total, weights in weights_by_total.items()]


def rows_by_packet(track: Track) -> list[Row]:
    """Every state at every depth, weighed by the packet's compositions.

    Args:
        track: The tracked shoe.
    """
    weighed_states = list(by_packet.weigh(track))
    # The last state is the only one at depth 0, so it is certain.
    certainty = weighed_states[-1].weight
    return [
        Row(
            dealt=weighed.dealt,
            running=track.count_of(weighed.total, weighed.dealt),
            chance=Fraction(weighed.weight, certainty),
            true_count=track.true_count(Fraction(weighed.weighted_steps, weighed.weight)),
        )
        for weighed in weighed_states
    ]


def _row(track: Track, dealt: int, total: int, weights: StateWeights) -> Row:
    """A state's chance and true count, from its weights."""
    weighted_steps = sum(step * part for step, part in zip(track.steps, weights.by_next_class, strict=True))
    return Row(
        dealt=dealt,
        running=track.count_of(total, dealt),
        chance=weights.weight * weights.unit,
        true_count=track.true_count(Fraction(weighted_steps, weights.weight)),
    )


def _all_totals(track: Track, dealt: int) -> range:
    """The totals of so many cards, from all of the lowest tag to all of the highest."""
    return range(dealt * max(track.steps) + 1)


def _seconds_for_all_depths(track: Track) -> float:
    """The estimated time of `rows_at` over all depths, from the middle depth of each of a few equal stretches."""
    stretch = track.packet // _DEPTHS_SAMPLED
    depths = range(stretch // 2, track.packet, max(1, stretch))
    sampled_seconds = sum(by_slug.seconds(track, dealt, _all_totals(track, dealt)) for dealt in depths)
    return sampled_seconds * track.packet / len(depths)
