"""Estimate how wide formulas and tables will be in print, and make those that are too wide fit.

A width is a number of average letters.
"""

import re
from collections.abc import Iterator, Sequence

from exact.page.blocks import LEFT, Math, Table, Text, pieces, plain

LINE_WIDTH = 72  # That of LaTeX's `article`.
GAP = 3  # Between two columns, or before the later rows of a sum.
_NARROWEST_COLUMN = 14
_WIDTH_OF_A_CAPITAL = 1.6

_TOKEN = re.compile(r"\\[A-Za-z]+|\\.|.")
_STACKING = {r"\frac", r"\tfrac", r"\binom"}
_WITHOUT_WIDTH = {r"\left", r"\right", r"\mathit", r"\mathrm", r"\text", "^", "_"}
_OPENING, _CLOSING = {"{", r"\left", r"\begin"}, {"}", r"\right", r"\end"}
_THIN = {" ", r"\,", r"\cdot"}


def width_of(formula: str) -> float:
    r"""Roughly how wide a formula is. Of two parts that stand one above the other, the wider counts.

    >>> width_of(r"\frac{\mathit{bet}}{2}")
    3.0
    """
    return _width_of_group(iter(_TOKEN.findall(formula)))


def _width_of_group(tokens: Iterator[str]) -> float:
    """The width of the tokens up to the brace that closes their group, which is taken too."""
    width = 0.0
    for token in tokens:
        if token == "}":
            break
        if token == "{":
            width += _width_of_group(tokens)
        elif token in _STACKING:
            width += max(_width_of_argument(tokens), _width_of_argument(tokens))
        elif token not in _WITHOUT_WIDTH:
            width += 0.5 if token in _THIN else 1
    return width


def _width_of_argument(tokens: Iterator[str]) -> float:
    return _width_of_group(tokens) if next(tokens, "") == "{" else 1


def broken_sum(formula: str, room: float) -> list[str]:
    """A formula in rows that fit the room, as far as its terms do. Each later row starts with its sign.

    >>> broken_sum("aaa + bbb - c_{i + 1}", room=12)
    ['aaa + bbb', '- c_{i + 1}']
    """
    first, *others = _terms(formula)
    rows, used = [first], width_of(first)
    for term in others:
        used += width_of(f" {term}")
        if used <= room:
            rows[-1] += f" {term}"
        else:
            rows.append(term)
            used = width_of(term)
    return rows


def _terms(formula: str) -> Iterator[str]:
    """The formula cut before each plus or minus that is outside all braces and brackets."""
    start = depth = 0
    for token in _TOKEN.finditer(formula):
        if token[0] in _OPENING:
            depth += 1
        elif token[0] in _CLOSING:
            depth -= 1
        elif depth == 0 and formula.startswith((" + ", " - "), token.start()):
            yield formula[start : token.start()]
            start = token.end()
    yield formula[start:]


def column_forms(table: Table) -> list[str]:
    """The form of each column in `tabular`. If the table is too wide, its widest column of words is wrapped."""
    forms = list(table.sides)
    rows = [table.header, *table.rows] if table.header else table.rows
    columns = list(zip(*rows, strict=False))
    widths = [max(map(_width_of_text, column)) for column in columns]
    of_words = [place for place, column in enumerate(columns) if forms[place] == LEFT and _is_words(column)]
    if of_words:
        widest = max(of_words, key=widths.__getitem__)
        excess = sum(widths) + GAP * len(widths) - LINE_WIDTH
        wrapped = max(widths[widest] - excess, _least_width(columns[widest]))
        if wrapped < widths[widest]:
            forms[widest] = rf"p{{{wrapped / LINE_WIDTH:.2f}\linewidth}}"
    return forms


def _is_words(column: Sequence[Text]) -> bool:
    return not any(isinstance(piece, Math) for cell in column for piece in pieces(cell))


def _least_width(column: Sequence[Text]) -> float:
    """A long word, such as a range, cannot be wrapped. It would be printed over the next column."""
    longest_word = max((len(word) for cell in column for word in plain(cell).split()), default=0)
    return max(_WIDTH_OF_A_CAPITAL * longest_word, _NARROWEST_COLUMN)


def _width_of_text(text: Text) -> float:
    return sum(
        width_of(piece.latex()) if isinstance(piece, Math) else len(plain(piece)) for piece in pieces(text)
    )
