"""Estimate how wide a formula will be in print, and break a sum that is too wide.

A width is a number of average letters.
"""

import re
from collections.abc import Iterator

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
    rows = [first]
    for term in others:
        if width_of(f"{rows[-1]} {term}") <= room:
            rows[-1] += f" {term}"
        else:
            rows.append(term)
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
