"""The ways to make up a group of cards from tag classes."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

# A row for each composition, and a column for each tag class.
Compositions = NDArray[np.int64]
# Exact integers of any size: Python's own (dtype object), or int64 where they are known to fit.
BigIntegers = NDArray[Any]

INT64_LIMIT = 2**63


def compositions(
    size: int, most: Sequence[int], steps: Sequence[int], total: int | None = None
) -> Compositions:
    """Every composition that a group of cards can have, in lexicographic order.

    Args:
        size: The number of cards in the group.
        most: The most cards that each tag class can give.
        steps: The tag of each class in steps, in ascending order.
        total: The group's count in steps, if it is known.

    >>> compositions(2, most=[2, 2, 2], steps=[0, 1, 2], total=2).tolist()
    [[0, 2, 0], [1, 0, 1]]
    """
    last_class = len(steps) - 1
    rows = np.zeros((1, 0), np.int64)
    for tag_class, available in enumerate(most):
        cards_needed = size - rows.sum(axis=1)
        fewest = np.maximum(cards_needed - sum(most[tag_class + 1 :]), 0)
        rows = _add_column(rows, fewest, np.minimum(cards_needed, available))
        if total is not None:
            # Keep only the rows that the later classes can still bring to the total.
            cards_needed = size - rows.sum(axis=1)
            steps_needed = total - rows @ np.array(steps[: tag_class + 1])
            least_reachable = cards_needed * steps[min(tag_class + 1, last_class)]
            most_reachable = cards_needed * steps[last_class]
            rows = rows[(least_reachable <= steps_needed) & (steps_needed <= most_reachable)]
    return rows


def _add_column(rows: Compositions, least: NDArray[np.int64], most: NDArray[np.int64]) -> Compositions:
    """A copy of each row for each value from its `least` to its `most`, with that value in a new column."""
    copies = np.maximum(most - least + 1, 0)
    first_copy = np.cumsum(copies) - copies
    place_among_copies = np.arange(copies.sum()) - np.repeat(first_copy, copies)
    column = np.repeat(least, copies) + place_among_copies
    return np.column_stack([np.repeat(rows, copies, axis=0), column])


def how_many(size: int, steps: Sequence[int], total: int) -> float:
    """An upper bound on the number of `compositions`, found without listing them.

    Args:
        size: The number of cards in the group.
        steps: The tag of each class in steps. Every class is taken to have cards enough.
        total: The group's count in steps.
    """
    ways = np.zeros((size + 1, total + 1))  # By the number of cards and their total.
    ways[0, 0] = 1
    for step in steps:
        if step > total:
            continue
        for cards in range(1, size + 1):
            ways[cards, step:] += ways[cards - 1, : total + 1 - step]
    return float(ways[size, total])


def pascal(most: int) -> BigIntegers:
    """Pascal's triangle: the table of C(n, k), as Python integers.

    Args:
        most: The greatest n and k.
    """
    table = np.zeros((most + 1, most + 1), object)
    table[:, 0] = 1
    for n in range(1, most + 1):
        table[n, 1 : n + 1] = table[n - 1, 1 : n + 1] + table[n - 1, :n]
    return table
