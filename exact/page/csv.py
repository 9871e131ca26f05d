"""Write rows as CSV in which no cell is a spreadsheet formula."""

import csv
import io
import re
from collections.abc import Iterable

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


def _escape(cell: str) -> str:
    """Put an apostrophe before a cell that a spreadsheet would run as a formula."""
    is_formula = cell.lstrip().startswith(_FORMULA_STARTS) and not _NEGATIVE_NUMBER.fullmatch(cell)
    return "'" + cell if is_formula else cell
