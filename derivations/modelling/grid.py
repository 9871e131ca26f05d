"""A table of a model's values."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from derivations.algebra.pretty import for_programs
from derivations.algebra.symbols import Variable
from derivations.modelling.cells import Cell
from derivations.modelling.derivation import Derivation
from derivations.modelling.grid_page import grid_page, quantity_name
from derivations.modelling.solution_page import SIDE_WORDS, bound_word
from exact.numbers import exact_text, short_decimal
from exact.page import Block, Shown, csv

_CSV_DIGITS = 15  # As many as a spreadsheet keeps.


@dataclass(frozen=True, eq=False, repr=False)
class Grid(Shown):
    """A model's result, or a break-even, for every combination of some values.

    Attributes:
        derivation: What is tabulated.
        axes: The values of each symbol that varies.
        cells: One for each combination. The last axis changes fastest.
    """

    derivation: Derivation
    axes: Mapping[Variable, Sequence[Fraction]]
    cells: Sequence[Cell]

    @property
    def name(self) -> str:
        """The name of what the cells hold."""
        return quantity_name(self.derivation)

    def to_csv(self) -> str:
        header = [*(axis.name for axis in self.axes), self.name, "exact", "note"]
        return csv.write([header, *(_csv_row(cell, self.derivation) for cell in self.cells)])

    def to_json(self) -> dict[str, Any]:
        rows = [
            {
                "at": {
                    axis.name: exact_text(value) for axis, value in zip(self.axes, cell.point, strict=True)
                },
                "value": None if cell.value is None else for_programs(cell.value),
                "note": cell.note or None,
            }
            for cell in self.cells
        ]
        return {"model": self.derivation.model.name, "quantity": self.name, "rows": rows}

    def blocks(self) -> list[Block]:
        return grid_page(self.derivation, self.axes, self.cells)


def _csv_row(cell: Cell, derivation: Derivation) -> list[str]:
    point = [short_decimal(value, _CSV_DIGITS) for value in cell.point]
    note = cell.note
    if note in (">", "<"):
        note = bound_word(derivation, note) or f"{derivation.name} is over its target {SIDE_WORDS[note]} this"
    if cell.number is None:
        return [*point, "", "", note]
    return [*point, short_decimal(cell.number, _CSV_DIGITS), for_programs(cell.value), note]
