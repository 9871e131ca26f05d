"""Write rows as CSV in which no cell is a spreadsheet formula."""

import csv
import io
import re
from collections.abc import Iterable
from fractions import Fraction

from exact.numbers import exact_text

SPREADSHEET_DIGITS = 15  # A spreadsheet turns every later digit of a number into 0.
FRACTION_HEADER = ("numerator", "denominator")

_FORMULA_STARTS = ("=", "+", "-", "@")
_NEGATIVE_NUMBER = re.compile(r"-\d+(\.\d+)?(e[+-]?\d+)?")


def write(rows: Iterable[Iterable[str]]) -> str:
    """The rows as CSV.

    Args:
        rows: The cells, row by row, with the header first.

    >>> write([["-0.3", "-3/10", "=1+1"]])
    "-0.3,'-3/10,'=1+1\\n"
    """
    output = io.StringIO()
    writer = csv.writer(output, lineterminator="\n")
    for row in rows:
        writer.writerow(_escape(cell) for cell in row)
    return output.getvalue()


def fraction_cells(number: Fraction | None) -> list[str]:
    """The cells under `FRACTION_HEADER`, which a spreadsheet cannot take for a date as it does 1/2.

    An integer that would lose digits there starts with an apostrophe, which keeps it text.

    Args:
        number: An exact value, or None if there is none or it is irrational.

    >>> fraction_cells(Fraction(-3, 10**15))
    ['-3', "'1000000000000000"]
    """
    if number is None:
        return ["", ""]
    return [
        exact_text(part) if abs(part) < 10**SPREADSHEET_DIGITS else "'" + exact_text(part)
        for part in (number.numerator, number.denominator)
    ]


def _escape(cell: str) -> str:
    """Put an apostrophe before a cell that a spreadsheet would run as a formula."""
    is_formula = cell.lstrip().startswith(_FORMULA_STARTS) and not _NEGATIVE_NUMBER.fullmatch(cell)
    return "'" + cell if is_formula else cell
