"""Cut a job's deals and runouts into parts."""

from collections.abc import Sequence

from exact.holdem.arrays import Ints
from exact.holdem.jobs import ComboWeights


def part_of(
    runouts: Ints, ranges: Sequence[ComboWeights], part: int, parts: int
) -> tuple[Ints, Sequence[ComboWeights]]:
    """The runouts and the ranges of one part. The runouts are shared out first, and then each range as is needed."""
    pieces = min(parts, len(runouts))
    range_part, piece = divmod(part, pieces)
    range_parts = parts // pieces if ranges else 1
    if range_part >= range_parts:  # The pieces did not come out even, and this part is one too many.
        return runouts[:0], ranges
    return runouts[piece::pieces].copy(), part_of_ranges(ranges, range_part, range_parts)


def part_of_ranges(ranges: Sequence[ComboWeights], part: int, parts: int) -> Sequence[ComboWeights]:
    """The ranges of one part of their deals. Some parts may have no deal.

    The other parts' combos stay, with weight 0, so that each keeps its row in a tally by hand.

    >>> [part_of_ranges([{7: 1, 8: 3}], part, 3) for part in range(3)]
    [[{7: 1, 8: 0}], [{7: 0, 8: 3}], [{7: 0, 8: 0}]]
    """
    if parts == 1:
        return ranges
    own = []
    for weights in ranges:
        pieces = min(parts, len(weights))
        part, piece = divmod(part, pieces)
        parts //= pieces
        own.append(dict.fromkeys(weights, 0) | dict(list(weights.items())[piece::pieces]))
    if part:  # The pieces did not come out even, and this part is one too many.
        own[0] = dict.fromkeys(own[0], 0)
    return own
