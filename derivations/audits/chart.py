"""A table with a label on each row."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from exact.numbers import exact_text, short_decimal
from exact.page import Block, Paragraph, Shown, Table, csv

Format = Callable[[Fraction], str]


@dataclass(frozen=True, repr=False)
class Chart(Shown):
    """Rows with a label each. `formats` write the columns' numbers for people; the last serves those after it.

    `plotted` names the shares that a plot shows, and their columns.
    """

    about: str
    header: Sequence[str]
    rows: Sequence[tuple[str, Sequence[Fraction]]]
    formats: Sequence[Format]
    plotted: tuple[str, Sequence[int]] | None = None

    def to_csv(self) -> str:
        return csv.write(
            [self.header, *([name, *(short_decimal(x, 15) for x in row)] for name, row in self.rows)]
        )

    def to_json(self) -> dict[str, Any]:
        rows = [dict(zip(self.header, [name, *map(exact_text, row)], strict=True)) for name, row in self.rows]
        return {"about": self.about, "rows": rows}

    def blocks(self) -> list[Block]:
        formats = [*self.formats, *[self.formats[-1]] * len(self.header)]
        rows = [
            [name, *(write(x) for write, x in zip(formats, row, strict=False))] for name, row in self.rows
        ]
        return [Paragraph(self.about), Table(self.header, rows)]
