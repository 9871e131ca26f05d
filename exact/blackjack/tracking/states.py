"""The exact true count inside a tracked packet: at one state, or at all of them."""

from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from exact import parallel
from exact.blackjack.tracking import by_packet, by_slug
from exact.blackjack.tracking.track import Track, tracked
from exact.draws import Distribution
from exact.errors import InputError
from exact.numbers import Number, rational, whole

_ADVICE = "take a smaller slug or packet, or a system with fewer tags, or use --force"


@dataclass(frozen=True)
class State:
    """`chance` is that of this running count at this depth. `to_come` is for each known card of the slug."""

    dealt: int
    count: Fraction
    chance: Fraction
    true_count: Fraction
    next_tag: Distribution[Fraction]
    slug_left: Distribution[int]
    to_come: dict[str, Fraction]


class Row(NamedTuple):
    dealt: int
    running: Fraction
    chance: Fraction
    true_count: Fraction


def state(track: Track, dealt: Number = 0, count: Number = 0, force: bool = False) -> State:
    depth, running = whole(dealt, "dealt"), rational(count, "count")
    if depth >= track.packet:
        raise InputError(f"no card is left in a packet of {track.packet} once {depth} are dealt")
    total = track.in_steps(running, depth, "dealt cards")
    if not force:
        parallel.refuse_if_long(by_slug.seconds(track, depth, range(total, total + 1)), _ADVICE)
    weights = by_slug.weigh(track, depth, range(total, total + 1)).get(total)
    if weights is None:
        raise track.impossible(running, depth, "cards dealt from this packet")
    row, whole_weight = _row(track, depth, total, weights), sum(weights.reds_dealt)
    known = [tag for _, tag in track.known]
    red_next = dict(zip(track.tags, weights.red_next, strict=True))
    return State(
        depth,
        running,
        row.chance,
        row.true_count,
        Distribution({tag: red_next[tag] + w for tag, w in zip(track.tags, weights.blue_next, strict=True)}),
        Distribution(dict(enumerate(reversed(weights.reds_dealt)))),
        {
            c: Fraction((track.packet - depth) * red_next[t], known.count(t) * whole_weight)
            for c, t in track.known
        },
    )


def _row(track: Track, dealt: int, total: int, weights: by_slug.Weights) -> Row:
    weight = sum(weights.reds_dealt)
    moment = sum(
        s * (r + b) for s, r, b in zip(track.steps, weights.red_next, weights.blue_next, strict=True)
    )
    return Row(
        dealt, track.count_of(total, dealt), weight * weights.unit, track.true_count(Fraction(moment, weight))
    )


def _reach(track: Track, dealt: int) -> range:
    return range(dealt * track.steps[-1] + 1)


def rows_at(track: Track, dealt: int) -> list[Row]:
    return [_row(track, dealt, *item) for item in by_slug.weigh(track, dealt, _reach(track, dealt)).items()]


def rows_by_packet(track: Track) -> list[Row]:
    weighed = list(by_packet.weigh(track))
    everything = weighed[-1][2]
    return [
        Row(
            dealt,
            track.count_of(total, dealt),
            Fraction(w, everything),
            track.true_count(Fraction(moment, w)),
        )
        for dealt, total, w, moment in weighed
    ]


def table(track: Track, force: bool = False, executor: Executor | None = None, workers: int = 1) -> list[Row]:
    """Every state that can occur, by depth and then by count. `workers` is how many the executor has."""
    at_once = by_packet.seconds(track)
    sampled = range(track.packet // 20, track.packet, max(1, track.packet // 10))
    by_depth = (
        sum(by_slug.seconds(track, n, _reach(track, n)) for n in sampled)
        * track.packet
        / len(sampled)
        / workers
    )
    if not force:
        parallel.refuse_if_long(min(at_once, by_depth), _ADVICE)
    if at_once <= by_depth:
        parts = parallel.results(rows_by_packet, [track], "weighing states", executor=executor)
    else:
        parts = parallel.results(
            partial(rows_at, track), range(track.packet), "weighing states", executor=executor
        )
    return sorted((row for part in parts for row in part), key=lambda row: row[:2])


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
    """52 × (the shoe's mean tag − the expected tag of the next card), after `dealt` cards of the packet made `count`.

    Give the slug by its size and count, or as known `cards`. `seen` other cards may come before the packet.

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
