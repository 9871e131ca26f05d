"""Weigh the states at one depth, one composition of the slug at a time. This suits a single state, or many tags.

Once the slug's (red) and the other (blue) cards are fixed, j red and dealt - j blue cards come out independently.
Their counts are read from tables that a recurrence fills at a few operations an entry, with no inner sum.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import comb, perm

import numpy as np

from exact.blackjack.tracking.compositions import Bigs, Ints, pascal
from exact.blackjack.tracking.track import Track

_ENTRIES_A_BATCH = 1_000_000


@dataclass(frozen=True)
class Weights:
    """In proportion to the chance of a state and then, for each tag class, of a red or a blue card next.

    `reds_dealt[j]` is the part of their sum in which j red cards have gone. A state's chance is that sum × `unit`.
    """

    red_next: list[int]
    blue_next: list[int]
    reds_dealt: list[int]
    unit: Fraction


def _rows(cards: Ints, steps: Sequence[int], windows: Sequence[range]) -> Iterator[tuple[Bigs, Bigs]]:
    """For n = 0, 1, …: ways[s, total] to draw n of composition s, and left[t, s, total], those ways times the
    cards of class t that they leave. Only the totals in windows[n] are kept.

    With F = Π (1 + u·y^step)^cards and G[t] = F without one card of class t: n·F[n] = Σ cards·y^step·G[t, n-1],
    and G[t, n] = F[n] - y^step·G[t, n-1].
    """
    size = int(cards[0].sum())
    kind = np.int64 if 2 * (size + 1) * comb(size, min(size // 2, len(windows))) < 2**63 else object
    counts = cards.T[:, :, None].astype(kind)
    ways = np.ones((len(cards), 1), kind)
    without = np.ones((len(steps), len(cards), 1), kind)
    for n, window in enumerate(windows):
        left = counts * without
        yield ways.astype(object, copy=False), left.astype(object, copy=False)
        if n + 1 < len(windows):
            after = windows[n + 1]
            ways = np.zeros((len(cards), len(after)), kind)
            moves = [_overlap(window, step, after) for step in steps]
            for t, (source, target) in enumerate(moves):
                ways[:, target] += left[t, :, source]
            ways //= n + 1
            earlier, without = without, np.repeat(ways[None], len(steps), axis=0)
            for t, (source, target) in enumerate(moves):
                without[t, :, target] -= earlier[t, :, source]
            without[cards.T == 0] = 0  # There is no such card to leave out, and the series would only grow.


def _overlap(before: range, step: int, after: range) -> tuple[slice, slice]:
    start = max(before.start + step, after.start)
    stop = max(start, min(before.stop + step, after.stop))
    return slice(start - step - before.start, stop - step - before.start), slice(
        start - after.start, stop - after.start
    )


def _dot(left: Bigs, ways: Bigs) -> Bigs:
    """Sum over the totals. matmul makes no array of the products."""
    product: Bigs = (left[:, :, None, :] @ ways[:, :, None])[..., 0, 0]
    return product


def _windows(track: Track, dealt: int, totals: range) -> list[range]:
    """The totals after n cards from which one of `totals` can still be reached."""
    widest = track.steps[-1]
    return [
        range(max(0, totals.start - (dealt - n) * widest), min(n * widest + 1, totals.stop))
        for n in range(dealt + 1)
    ]


def seconds(track: Track, dealt: int, totals: range) -> float:
    windows = _windows(track, dealt, totals)
    reds = range(max(0, dealt - track.packet + track.slug), min(track.slug, dealt) + 1)
    tables = sum(map(len, windows[: reds.stop])) + sum(map(len, windows[: dealt - reds.start + 1]))
    products = len(totals) * sum(min(len(windows[j]), len(windows[dealt - j])) for j in reds)
    each = (
        len(track.steps)
        * (1.6e-7 * tables + 1.5e-7 * products + 2e-6 * len(totals) * len(reds))
        * (1 + dealt / 200)
    )
    return track.how_many() * track.how_many(seen=True) * each + 4e-5 * len(totals) * len(reds)


def weigh(track: Track, dealt: int, totals: range) -> dict[int, Weights]:
    """The weights of each running count, in steps, that can occur."""
    slugs, seens = track.compositions(), track.compositions(seen=True)
    red = np.repeat(slugs, len(seens), axis=0)
    blue = np.array(track.shoe) - red - np.tile(seens, (len(slugs), 1))
    red, blue = red[blue.min(axis=1) >= 0], blue[blue.min(axis=1) >= 0]
    if not len(red):
        raise track.clash()
    choose, shoe = pascal(max(track.shoe)), np.array(track.shoe)
    prior = (choose[shoe, red] * choose[shoe - red, blue]).prod(axis=1)

    mixed_in, blues = track.packet - track.slug, int(blue[0].sum())
    reds = range(max(0, dealt - mixed_in), min(track.slug, dealt) + 1)
    windows = _windows(track, dealt, totals)
    batch = max(1, _ENTRIES_A_BATCH // (len(shoe) * sum(map(len, windows))))
    sums = np.zeros((len(totals), track.slug + 1, 2, len(shoe)), object)
    for start in range(0, len(red), batch):
        some = slice(start, start + batch)
        red_rows = list(_rows(red[some], track.steps, windows[: reds.stop]))
        for i, (blue_ways, blue_left) in enumerate(
            _rows(blue[some], track.steps, windows[: dealt - reds.start + 1])
        ):
            if (j := dealt - i) not in reds:
                continue
            red_ways, red_left = red_rows[j]
            mirror = range(1 - windows[i].stop, 1 - windows[i].start)
            for at, total in enumerate(totals):
                b, r = _overlap(mirror, total, windows[j])
                sums[at, j, 0] += _dot(red_left[..., r], blue_ways[:, ::-1][:, b]) @ prior[some]
                sums[at, j, 1] += _dot(blue_left[..., ::-1][..., b], red_ways[:, r]) @ prior[some]

    # The chance that i given blue cards are all in the packet, over a common denominator.
    most = min(dealt + 1, mixed_in)
    inside = [perm(mixed_in, i) * perm(blues - i, most - i) if i <= most else 0 for i in range(dealt + 2)]
    for j in reds:
        sums[:, j, 0] *= inside[dealt - j]
        sums[:, j, 1] *= inside[dealt - j + 1]
    unit = Fraction(1, prior.sum() * perm(blues, most) * comb(track.packet, dealt) * (track.packet - dealt))
    return {
        total: Weights(
            list(part[:, 0].sum(axis=0)), list(part[:, 1].sum(axis=0)), list(part.sum(axis=(1, 2))), unit
        )
        for total, part in zip(totals, sums, strict=True)
        if part.any()
    }
