"""A table of a model's values."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from typing import Any

from derivations.algebra.pretty import for_programs
from derivations.algebra.symbols import Variable
from derivations.modelling.cells import Cell
from derivations.modelling.derivation import Derivation
from derivations.modelling.grid_page import grid_page, quantity_name
from derivations.modelling.solution_page import SIDE_WORDS, bound_word
from exact.numbers import exact_text, short_decimal
from exact.page import Block, Shown, csv


@dataclass(frozen=True, eq=False, repr=False)
class Grid(Shown):
    """A model's result, or a break-even, for every combination of some values.

    Attributes:
        derivation: What is tabulated.
        axes: The values of each symbol that varies.
        cells: One for each combination. The last axis changes fastest.
        in_percent: Whether the page shows the result as a percentage. A chance that is solved for always is.
    """

    derivation: Derivation
    axes: Mapping[Variable, Sequence[Fraction]]
    cells: Sequence[Cell]
    in_percent: bool = False

    @property
    def name(self) -> str:
        """The name of what the cells hold."""
        return quantity_name(self.derivation)

    def to_csv(self) -> str:
        header = [*(axis.name for axis in self.axes), self.name, "exact", "note", *csv.FRACTION_HEADER]
        rows = [
            [
                *(short_decimal(value, csv.SPREADSHEET_DIGITS) for value in point),
                *csv_fields(cell, self.derivation.name),
                *csv.fraction_cells(cell.rational),
            ]
            for point, cell in self._points_and_cells()
        ]
        return csv.write([header, *rows])

    def to_json(self) -> dict[str, Any]:
        rows = [
            {
                "at": {axis.name: exact_text(value) for axis, value in zip(self.axes, point, strict=True)},
                "value": None if cell.value is None else for_programs(cell.value),
                "note": cell.note or None,
            }
            for point, cell in self._points_and_cells()
        ]
        return {"model": self.derivation.model.name, "quantity": self.name, "rows": rows}

    def blocks(self) -> list[Block]:
        return grid_page(self.derivation, self.axes, self.cells, self.in_percent)

    def _points_and_cells(self) -> Iterator[tuple[tuple[Fraction, ...], Cell]]:
        return zip(product(*self.axes.values()), self.cells, strict=True)


def csv_fields(cell: Cell, result: str) -> list[str]:
    """A cell's decimal, its exact value and its note. `result` names what a break-even sets to its target."""
    note = cell.note
    if note in (">", "<"):
        note = bound_word(result, note) or f"{result} is over its target {SIDE_WORDS[note]} this"
    if cell.number is None:
        return ["", "", note]
    return [short_decimal(cell.number, csv.SPREADSHEET_DIGITS), for_programs(cell.value), note]
