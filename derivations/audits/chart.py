"""A table of numbers with a label on each row."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from exact.numbers import exact_text, short_decimal
from exact.page import Block, Paragraph, Shown, Table, csv

NumberFormat = Callable[[Fraction], str]


@dataclass(frozen=True, repr=False)
class Chart(Shown):
    """A table of numbers with a label on each row.

    Attributes:
        about: A sentence or two that say what the table shows.
        header: The title of the labels, and then of each column of numbers.
        rows: Each row's label and its numbers.
        formats: How to write each column of numbers for people. The last also serves any columns after it.
        plotted: The title of a plot's vertical axis and the columns that it draws as percentages, with the
            first column of numbers as 0. None if the table has no plot.
    """

    about: str
    header: Sequence[str]
    rows: Sequence[tuple[str, Sequence[Fraction]]]
    formats: Sequence[NumberFormat]
    plotted: tuple[str, Sequence[int]] | None = None

    def to_csv(self) -> str:
        lines = [self.header]
        for label, numbers in self.rows:
            lines.append([label, *(short_decimal(number, csv.SPREADSHEET_DIGITS) for number in numbers)])
        return csv.write(lines)

    def to_json(self) -> dict[str, Any]:
        rows = []
        for label, numbers in self.rows:
            cells = [label, *map(exact_text, numbers)]
            rows.append(dict(zip(self.header, cells, strict=True)))
        return {"about": self.about, "rows": rows}

    def blocks(self) -> list[Block]:
        rows = []
        for label, numbers in self.rows:
            cells = [self._format(column, number) for column, number in enumerate(numbers)]
            rows.append([label, *cells])
        return [Paragraph(self.about), Table(self.header, rows)]

    def _format(self, column: int, number: Fraction) -> str:
        write = self.formats[min(column, len(self.formats) - 1)]
        return write(number)
