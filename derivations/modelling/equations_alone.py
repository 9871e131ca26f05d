"""The equations of a derivation with nothing around them, ready to paste into an article."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from exact.page import Block, Equation, Equations
from exact.page.shown import ShownWithFormulas


@dataclass(frozen=True, eq=False, repr=False)
class EquationsAlone(ShownWithFormulas):
    """Equations with no headings, tables or reasons.

    Attributes:
        groups: The lines of working. Those of one group are aligned with one another.
    """

    groups: Sequence[Sequence[Equation]]

    def blocks(self) -> list[Block]:
        return [Equations([replace(line, why="") for line in group]) for group in self.groups]


def equations_in(blocks: Iterable[Block]) -> EquationsAlone:
    """The equations among the blocks of a page."""
    return EquationsAlone([block.lines for block in blocks if isinstance(block, Equations)])
