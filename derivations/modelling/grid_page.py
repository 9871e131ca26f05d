"""Lay a table of a model's values out as a page."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import product

from derivations.algebra.pretty import pretty, without_decimal
from derivations.algebra.symbols import Variable
from derivations.language.typeset import math
from derivations.modelling.answer import Answer, target_text, values_text
from derivations.modelling.cells import Cell
from derivations.modelling.solution_page import how_far_it_holds, sign_may_change_elsewhere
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
    answer: Answer, axes: Mapping[Variable, Sequence[Fraction]], cells: Sequence[Cell], in_percent: bool
) -> list[Block]:
    """A caption, the table, and what is needed to read it."""
    quantity = quantity_name(answer)
    solves_for_a_chance = answer.unknown is not None and answer.unknown.domain.high == 1
    texts = cell_texts(quantity, cells, in_percent or solves_for_a_chance)
    labels = {axis.name: [axis_label(axis, value) for value in values] for axis, values in axes.items()}
    table = laid_out(labels, quantity, cells, texts)
    return [_caption(answer), table, *legend(answer, cells, target_text(answer))]


def _caption(answer: Answer) -> Paragraph:
    quantity: Text = math(f"{answer.name} = {pretty(answer.result)}")
    if answer.unknown:
        quantity = (math(answer.unknown.name), " at which ", math(f"{answer.name} = {target_text(answer)}"))
    given = f", for {values_text(answer)}" if answer.values else ""
    return Paragraph((f"{answer.model.title}: ", quantity, given))


def legend(answer: Answer, cells: Sequence[Cell], target: str) -> Iterator[Paragraph]:
    """What is needed to read a table of break-evens."""
    notes = {cell.note for cell in cells}
    if len(notes & {">", "<"}) == 1:
        side = "above" if ">" in notes else "below"
        yield Paragraph(
            f"{answer.name} is above {target} for {quantity_name(answer)} {side} the value shown."
        )
    if notes & {">", "<"} and answer.unknown and sign_may_change_elsewhere(answer, answer.unknown):
        yield Paragraph(Toned(how_far_it_holds(answer), "faint"))
    if notes & {"always", "never"}:
        meaning = f"always, never: there is no root, and {answer.name} is always or never above {target}."
        yield Paragraph(Toned(meaning, "faint"))


def laid_out(
    labels: Mapping[str, Sequence[str]], quantity: str, cells: Sequence[Cell], texts: Sequence[Text]
) -> Table:
    """The table of one quantity. With one axis the exact values stand beside it, and else the last runs across."""
    *down, across = labels
    if not down:
        exact = ["" if cell.value is None else without_decimal(cell.value) for cell in cells]
        return Table((across, quantity, "exact"), list(zip(labels[across], texts, exact, strict=True)), "r")
    first_label, *other_labels = labels[across]
    width = len(labels[across])
    rows = [
        [*row_labels, *texts[row * width : (row + 1) * width]]
        for row, row_labels in enumerate(product(*(labels[name] for name in down)))
    ]
    return Table([*down, f"{across} = {first_label}", *other_labels], rows, "r")


def cell_texts(quantity: str, cells: Sequence[Cell], is_chance: bool, are_whole: bool = False) -> list[Text]:
    """What each cell shows. Gains stand out, and a break-even shows its side if the table has both."""
    numbers = [cell.number for cell in cells]
    largest = max((abs(number) for number in numbers if number is not None), default=Fraction(0))
    has_both_sides = {">", "<"} <= {cell.note for cell in cells}
    texts: list[Text] = []
    for cell, number in zip(cells, numbers, strict=True):
        if number is None:
            texts.append(Toned(cell.note, "faint"))
            continue
        text = _number_text(number, largest, is_chance, are_whole)
        if quantity == "EV" and number > 0:
            texts.append(Toned(text, "good"))
        else:
            # The legend speaks for a cell only if all cells with a side have the same one.
            needs_its_note = cell.note and (has_both_sides or cell.note not in (">", "<"))
            texts.append(f"{cell.note} {text}" if needs_its_note else text)
    return texts


def _number_text(number: Fraction, largest: Fraction, is_chance: bool, are_whole: bool) -> str:
    """A number, to as many places as suit the largest in its table."""
    if is_chance and largest < Fraction(1, 100):
        return f"{short_decimal(100 * number, 3)}%"
    if is_chance and largest < 10**12:
        return percent(number, 2 if largest < Fraction(1, 10) else 1)
    if are_whole or not Fraction(1, 1000) < largest < 10**12:
        return short_decimal(number)
    if largest >= 10:
        return fixed(number, 2)
    return fixed(number, 3 if largest >= 1 else 4)
