"""Lay a table of a model's values out as a page."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

from derivations.algebra.pretty import pretty, without_decimal
from derivations.algebra.symbols import Variable
from derivations.language.typeset import math
from derivations.modelling.answer import Answer, values_text
from derivations.modelling.cells import Cell
from derivations.modelling.solution_page import HOW_FAR_IT_HOLDS, sign_may_change_elsewhere
from exact.numbers import exact_text, fixed, percent, short_decimal
from exact.page import Block, Paragraph, Table, Text, Toned


def quantity_name(answer: Answer) -> str:
    """The name of what a table's cells hold: the symbol that was solved for, or else the result."""
    return answer.unknown.name if answer.unknown else answer.name


def axis_label(axis: Variable, value: Fraction) -> str:
    """A value of a symbol as a heading: a chance in percent, and else a short decimal if that is exact."""
    if axis.domain.high == 1:
        return short_decimal(100 * value, 4) + "%"
    has_six_places_at_most = 10**6 % value.denominator == 0
    return short_decimal(value) if has_six_places_at_most else exact_text(value)


def grid_page(
    answer: Answer, axes: Mapping[Variable, Sequence[Fraction]], cells: Sequence[Cell]
) -> list[Block]:
    """A caption, the table, and what is needed to read it."""
    texts = _cell_texts(answer, cells)
    if len(axes) == 1:
        (axis,) = axes
        table = _one_column(axis, quantity_name(answer), cells, texts)
    else:
        table = _last_axis_across(axes, cells, texts)
    return [_caption(answer), table, *_legend(answer, cells)]


def _caption(answer: Answer) -> Paragraph:
    quantity: Text = math(f"{answer.name} = {pretty(answer.result)}")
    if answer.unknown:
        quantity = (math(answer.unknown.name), " at which ", math(f"{answer.name} = {pretty(answer.target)}"))
    given = f", for {values_text(answer)}" if answer.values else ""
    return Paragraph((f"{answer.model.title}: ", quantity, given))


def _legend(answer: Answer, cells: Sequence[Cell]) -> Iterator[Paragraph]:
    notes, target = {cell.note for cell in cells}, pretty(answer.target)
    if len(notes & {">", "<"}) == 1:
        side = "above" if ">" in notes else "below"
        yield Paragraph(
            f"{answer.name} is above {target} for {quantity_name(answer)} {side} the value shown."
        )
    if notes & {">", "<"} and answer.unknown and sign_may_change_elsewhere(answer, answer.unknown):
        yield Paragraph(Toned(HOW_FAR_IT_HOLDS, "faint"))
    if notes & {"always", "never"}:
        meaning = f"always, never: there is no root, and {answer.name} is always or never above {target}."
        yield Paragraph(Toned(meaning, "faint"))


def _one_column(axis: Variable, quantity: str, cells: Sequence[Cell], texts: Sequence[Text]) -> Table:
    rows = []
    for cell, text in zip(cells, texts, strict=True):
        exact = "" if cell.value is None else without_decimal(cell.value)
        rows.append((axis_label(axis, cell.point[0]), text, exact))
    return Table((axis.name, quantity, "exact"), rows, "r")


def _last_axis_across(
    axes: Mapping[Variable, Sequence[Fraction]], cells: Sequence[Cell], texts: Sequence[Text]
) -> Table:
    *down, across = axes
    first_label, *other_labels = (axis_label(across, value) for value in axes[across])
    header = [*(axis.name for axis in down), f"{across.name} = {first_label}", *other_labels]
    width = len(axes[across])
    rows = [
        [*map(axis_label, down, cells[start].point), *texts[start : start + width]]
        for start in range(0, len(cells), width)
    ]
    return Table(header, rows, "r")


def _cell_texts(answer: Answer, cells: Sequence[Cell]) -> list[Text]:
    """What each cell shows. Gains stand out, and a break-even shows its side if the table has both."""
    numbers = [cell.number for cell in cells]
    largest = max((abs(number) for number in numbers if number is not None), default=Fraction(0))
    is_chance = answer.unknown is not None and answer.unknown.domain.high == 1
    has_both_sides = {">", "<"} <= {cell.note for cell in cells}
    texts: list[Text] = []
    for cell, number in zip(cells, numbers, strict=True):
        if number is None:
            texts.append(Toned(cell.note, "faint"))
            continue
        text = _number_text(number, largest, is_chance)
        if quantity_name(answer) == "EV" and number > 0:
            texts.append(Toned(text, "good"))
        else:
            # The legend speaks for a cell only if all cells with a side have the same one.
            needs_its_note = cell.note and (has_both_sides or cell.note not in (">", "<"))
            texts.append(f"{cell.note} {text}" if needs_its_note else text)
    return texts


def _number_text(number: Fraction, largest: Fraction, is_chance: bool) -> str:
    """A number, to as many places as suit the largest in its table."""
    if not Fraction(1, 1000) < largest < 10**12:
        return short_decimal(number)
    if is_chance:
        return percent(number, 1)
    if largest >= 10:
        return fixed(number, 2)
    return fixed(number, 3 if largest >= 1 else 4)
