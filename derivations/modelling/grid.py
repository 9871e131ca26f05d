"""A table of a model's values, and how it is shown."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

import sympy as sp

from derivations.algebra.numeric import approximation
from derivations.algebra.pretty import for_people, for_programs, pretty
from derivations.algebra.rationals import fraction
from derivations.algebra.symbols import Variable
from derivations.language.typeset import math
from derivations.modelling.derivation import Derivation
from exact.numbers import exact_text, fixed, percent, short_decimal
from exact.page import Block, Paragraph, Shown, Table, Text, Toned, csv


@dataclass(frozen=True)
class Cell:
    """`note` says why there is no value, or on which side of a root the target is beaten."""

    point: tuple[Fraction, ...]
    value: sp.Expr | None
    note: str = ""

    @property
    def number(self) -> Fraction | None:
        """The value, to 40 digits if it is irrational."""
        if self.value is None:
            return None
        return fraction(self.value) if self.value.is_Rational else approximation(self.value)


@dataclass(frozen=True, eq=False, repr=False)
class Grid(Shown):
    """The cells run through the last axis fastest."""

    derivation: Derivation
    axes: Mapping[Variable, Sequence[Fraction]]
    cells: Sequence[Cell]

    @property
    def name(self) -> str:
        return self.derivation.unknown.name if self.derivation.unknown else self.derivation.name

    def to_csv(self) -> str:
        header = [*(axis.name for axis in self.axes), self.name, "exact", "note"]
        return csv.write([header, *map(_csv_row, self.cells)])

    def to_json(self) -> dict[str, Any]:
        rows = [
            {
                "at": {axis.name: exact_text(x) for axis, x in zip(self.axes, cell.point, strict=True)},
                "value": None if cell.value is None else for_programs(cell.value),
                "note": cell.note or None,
            }
            for cell in self.cells
        ]
        return {"model": self.derivation.model.name, "quantity": self.name, "rows": rows}

    def blocks(self) -> list[Block]:
        d = self.derivation
        what: Text = (math(f"{d.name} = {pretty(d.result)}"),)
        if d.unknown:
            what = (math(self.name), " at which ", math(f"{d.name} = {pretty(d.target)}"))
        given = ", ".join(f"{v.name} = {pretty(x)}" for v, x in d.values.items())
        blocks: list[Block] = [Paragraph((f"{d.model.title}: ", what, f", for {given}" * bool(given)))]
        blocks.append(self._column() if len(self.axes) == 1 else self._crossed())
        notes = {cell.note for cell in self.cells}
        if len(sides := notes & {">", "<"}) == 1:
            side = "above" if ">" in sides else "below"
            blocks.append(
                Paragraph(f"{d.name} is above {pretty(d.target)} for {self.name} {side} the value shown.")
            )
        if notes & {"always", "never"}:
            legend = (
                f"always, never: there is no root, and {d.name} is always or never above {pretty(d.target)}."
            )
            blocks.append(Paragraph(Toned(legend, "faint")))
        return blocks

    def _column(self) -> Table:
        (axis,) = self.axes
        rows = [
            (
                label(axis, cell.point[0]),
                text,
                for_people(cell.value).split(" ")[0] if cell.value is not None else "",
            )
            for cell, text in zip(self.cells, self._texts(), strict=True)
        ]
        return Table((axis.name, self.name, "exact"), rows, "r")

    def _crossed(self) -> Table:
        *down, across = self.axes
        width, texts = len(self.axes[across]), self._texts()
        header = [axis.name for axis in down] + [label(across, x) for x in self.axes[across]]
        header[len(down)] = f"{across.name} = {header[len(down)]}"
        rows = [
            [*map(label, down, self.cells[start].point), *texts[start : start + width]]
            for start in range(0, len(self.cells), width)
        ]
        return Table(header, rows, "r")

    def _texts(self) -> list[Text]:
        unknown = self.derivation.unknown
        numbers = [cell.number for cell in self.cells]
        largest = max((abs(x) for x in numbers if x is not None), default=0)
        places = 2 if largest >= 10 else 3 if largest >= 1 else 4
        mixed = {">", "<"} <= {cell.note for cell in self.cells}
        texts: list[Text] = []
        for cell, x in zip(self.cells, numbers, strict=True):
            if x is None:
                texts.append(Toned(cell.note, "faint"))
                continue
            shown = percent(x, 1) if unknown and unknown.domain.high == 1 else fixed(x, places)
            shown = shown if Fraction(1, 1000) < largest < 10**12 else short_decimal(x)
            gain = self.name == "EV" and x > 0
            texts.append(Toned(shown, "good") if gain else f"{cell.note} {shown}" if mixed else shown)
        return texts


def label(axis: Variable, value: Fraction) -> str:
    if axis.domain.high == 1:
        return short_decimal(100 * value, 4) + "%"
    return short_decimal(value) if 10**6 % value.denominator == 0 else exact_text(value)


def _csv_row(cell: Cell) -> list[str]:
    value = ["", ""] if cell.number is None else [short_decimal(cell.number, 15), for_programs(cell.value)]
    note = {">": "minimum", "<": "maximum"}.get(cell.note, cell.note)
    return [*(short_decimal(x, 15) for x in cell.point), *value, note]
