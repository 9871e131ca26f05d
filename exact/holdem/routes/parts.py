"""Cut a job's deals and runouts into parts.

The runouts and each range are cut into slices, and a part takes one slice of each. Its number is read as digits, which
say which.
"""

from collections.abc import Sequence

from exact.holdem.arrays import Ints
from exact.holdem.jobs import ComboWeights


def runouts_and_ranges_of_part(
    runouts: Ints, ranges: Sequence[ComboWeights], part: int, parts: int
) -> tuple[Ints, Sequence[ComboWeights]]:
    """The runouts and the ranges of one part. The runouts are shared out first, and then each range as is needed."""
    slices = min(parts, len(runouts))
    range_part, own_slice = divmod(part, slices)
    range_parts = parts // slices if ranges else 1
    if range_part >= range_parts:  # The slices did not come out even, and this part is one too many.
        return runouts[:0], ranges
    return runouts[own_slice::slices].copy(), part_of_ranges(ranges, range_part, range_parts)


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
        slices = min(parts, len(weights))
        part, own_slice = divmod(part, slices)
        parts //= slices
        own.append(dict.fromkeys(weights, 0) | dict(list(weights.items())[own_slice::slices]))
    if part:  # The slices did not come out even, and this part is one too many.
        own[0] = dict.fromkeys(own[0], 0)
    return own
