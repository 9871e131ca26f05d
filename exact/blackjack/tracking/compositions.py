"""The ways to make up a group of cards from tag classes."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Bigs = NDArray[Any]


def compositions(size: int, most: Sequence[int], steps: Sequence[int], total: int | None = None) -> Ints:
    """A row for each way to take `size` cards, at most most[t] of class t, whose ascending `steps` sum to `total`."""
    rows = np.zeros((1, 0), np.int64)
    for t in range(len(most)):
        left = size - rows.sum(axis=1)
        least = np.maximum(left - sum(most[t + 1 :]), 0)
        choices = np.maximum(np.minimum(left, most[t]) - least + 1, 0)
        taken = np.arange(choices.sum()) - np.repeat(np.cumsum(choices) - choices - least, choices)
        rows = np.column_stack([np.repeat(rows, choices, axis=0), taken])
        if total is not None:
            left, short = size - rows.sum(axis=1), total - rows @ np.array(steps[: t + 1])
            rows = rows[(short >= left * steps[min(t + 1, len(steps) - 1)]) & (short <= left * steps[-1])]
    return rows


def how_many(size: int, steps: Sequence[int], total: int) -> float:
    """An upper bound on len(compositions(…)), found without listing them."""
    ways = np.zeros((size + 1, total + 1))
    ways[0, 0] = 1
    for step in (step for step in steps if step <= total):
        for cards in range(1, size + 1):
            ways[cards, step:] += ways[cards - 1, : total + 1 - step]
    return float(ways[size, total])


def pascal(most: int) -> Bigs:
    """C(n, k) for n and k up to `most`, as Python integers."""
    table = np.zeros((most + 1, most + 1), object)
    table[:, 0] = 1
    for n in range(1, most + 1):
        table[n, 1 : n + 1] = table[n - 1, 1 : n + 1] + table[n - 1, :n]
    return table
