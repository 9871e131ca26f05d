"""A table that a Grid cannot hold: one with several results, or one over the arguments of a count."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

from derivations.algebra.pretty import for_programs
from derivations.modelling.arguments import Argument, arguments_text
from derivations.modelling.cells import Cell
from derivations.modelling.grid import csv_fields
from derivations.modelling.grid_page import cell_texts, laid_out
from exact.numbers import short_decimal
from exact.page import Block, Bullets, Paragraph, Shown, Table, Text, Toned, csv

_MOST_REASONS_SHOWN = 3


@dataclass(frozen=True)
class ResultColumn:
    """One quantity of a table.

    Attributes:
        name: The name of what the cells hold.
        result: The name of the result. It differs from `name` where a symbol was solved for.
        cells: One for each combination of the table's values. The last axis changes fastest.
        in_percent: Whether the cells are chances.
    """

    name: str
    result: str
    cells: Sequence[Cell]
    in_percent: bool = False

    @property
    def is_whole(self) -> bool:
        """Whether every value is a whole number, and so needs no decimal places and no exact form beside it."""
        return not self.in_percent and all(cell.value is None or cell.value.is_Integer for cell in self.cells)

    @property
    def texts(self) -> list[Text]:
        """What each cell shows."""
        return cell_texts(self.name, self.cells, self.in_percent, self.is_whole)


@dataclass(frozen=True, eq=False, repr=False)
class ResultTable(Shown):
    """Some results for every combination of some values.

    Attributes:
        model: The name of the model, or "formula".
        caption: What is tabulated, at which fixed values.
        axes: The values of each name that varies.
        columns: One for each result.
        legend: What is needed to read the cells.
    """

    model: str
    caption: Text
    axes: Mapping[str, Sequence[Argument]]
    columns: Sequence[ResultColumn]
    legend: Sequence[Paragraph] = ()

    @property
    def name(self) -> str:
        """The name of what the first column holds."""
        return self.columns[0].name

    @property
    def cells(self) -> Sequence[Cell]:
        """The cells of the first column."""
        return self.columns[0].cells

    @property
    def points(self) -> list[dict[str, Argument]]:
        """The values of the axes, for each cell of a column."""
        return [dict(zip(self.axes, values, strict=True)) for values in product(*self.axes.values())]

    def to_csv(self) -> str:
        header, fraction_header = [*self.axes], []
        for column in self.columns:
            prefix = f"{column.name}_" if len(self.columns) > 1 else ""
            header += [column.name, f"{prefix}exact", f"{prefix}note"]
            fraction_header += [prefix + title for title in csv.FRACTION_HEADER]
        rows = []
        for row, point in enumerate(self.points):
            fields = [_csv_text(argument) for argument in point.values()]
            for column in self.columns:
                fields += csv_fields(column.cells[row], column.result)
            for column in self.columns:
                fields += csv.fraction_cells(column.cells[row].rational)
            rows.append(fields)
        return csv.write([header + fraction_header, *rows])

    def to_json(self) -> dict[str, Any]:
        rows = []
        for row, point in enumerate(self.points):
            results = {column.name: _cell_json(column.cells[row]) for column in self.columns}
            at = {name: argument.for_programs for name, argument in point.items()}
            rows.append({"at": at, **results[self.name], "results": results})
        quantities = [column.name for column in self.columns]
        return {"model": self.model, "quantity": self.name, "quantities": quantities, "rows": rows}

    def blocks(self) -> list[Block]:
        return [Paragraph(self.caption), self._table(), *self.legend, *self._reasons()]

    def _table(self) -> Table:
        labels = {name: [argument.text for argument in values] for name, values in self.axes.items()}
        first, *others = self.columns
        if not others and (len(labels) > 1 or not first.is_whole):
            return laid_out(labels, first.name, first.cells, first.texts)
        by_row = zip(*(column.texts for column in self.columns), strict=True)
        rows = [[*point, *texts] for point, texts in zip(product(*labels.values()), by_row, strict=True)]
        return Table([*labels, *(column.name for column in self.columns)], rows, "r")

    def _reasons(self) -> list[Block]:
        """Why some cells have no value. Each reason is given once, with the first place where it holds."""
        places: dict[str, str] = {}
        for column in self.columns:
            for point, cell in zip(self.points, column.cells, strict=True):
                if cell.reason:
                    places.setdefault(cell.reason, arguments_text(point))
        lines = [f"At {place}: {reason}" for reason, place in places.items()]
        if len(lines) > _MOST_REASONS_SHOWN:
            lines[_MOST_REASONS_SHOWN:] = ["The JSON gives the reason for every cell."]
        return [Bullets([Toned(line, "faint") for line in lines])] if lines else []


def _csv_text(argument: Argument) -> str:
    return (
        argument.text if argument.number is None else short_decimal(argument.number, csv.SPREADSHEET_DIGITS)
    )


def _cell_json(cell: Cell) -> dict[str, str | None]:
    value = None if cell.value is None else for_programs(cell.value)
    return {"value": value, "note": cell.note or None, "reason": cell.reason or None}
