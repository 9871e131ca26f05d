"""What one class does from one seat, over a grid of stacks."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import groupby
from typing import Any, TypeAlias

from exact.numbers import exact_text

# Where a play has to be a yes or a no, a hand counts as played if it is played at least this often.
USUALLY = Fraction(1, 2)

# The first and the last stack of each unbroken run of stacks on the grid.
StackRuns: TypeAlias = list[tuple[Fraction, Fraction]]


@dataclass(frozen=True)
class ChartEntry:
    """One class in the chart of pushes or of calls.

    Attributes:
        chances: How often it is played at each stack of the grid, from the shortest up.
    """

    chances: Mapping[Fraction, Fraction]

    @cached_property
    def played(self) -> StackRuns:
        """The runs of stacks at which it is played at least half the time."""
        return self._runs(lambda chance: chance >= USUALLY)

    @cached_property
    def mixed(self) -> StackRuns:
        """The runs of stacks at which it is sometimes played and sometimes folded."""
        return self._runs(lambda chance: 0 < chance < 1)

    @property
    def largest(self) -> Fraction | None:
        """The largest stack at which it is played at least half the time, or None if the grid has none."""
        return self.played[-1][1] if self.played else None

    @property
    def has_gap(self) -> bool:
        """Whether it is mostly folded at some stack below the largest."""
        return any(first != min(self.chances) for first, _ in self.played)

    def _runs(self, counts: Callable[[Fraction], bool]) -> StackRuns:
        groups = groupby(self.chances.items(), lambda item: counts(item[1]))
        runs = [[stack for stack, _ in group] for is_counted, group in groups if is_counted]
        return [(run[0], run[-1]) for run in runs]

    def to_json(self) -> dict[str, Any]:
        """The largest stack, the runs of stacks that it sums up, and the exact chance wherever the class mixes."""
        mixed = {stack: chance for stack, chance in self.chances.items() if 0 < chance < 1}
        return {
            "largest": None if self.largest is None else exact_text(self.largest),
            "played": [[exact_text(first), exact_text(last)] for first, last in self.played],
            "mixed": {exact_text(stack): exact_text(chance) for stack, chance in mixed.items()},
        }
