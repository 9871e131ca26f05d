"""Tell the asterisks and underscores of emphasis from those of products, powers and names."""

import re

from derivations.documents.markup.markdown_literals import PLACEHOLDER

_MARKS = re.compile(r"\*++|_++")
_LONGEST_MARK = 3
# How many characters on each side of a mark are looked at.
_CONTEXT = 40
# A figure, a bracket or a variable. The words "a" and "I" are none.
_OPERAND_BEFORE = re.compile(r"(?:[\d)%]|\b[b-zA-HJ-Z])[ \t]+\Z")
_WORD_BEFORE = re.compile(r"[\w)%][ \t]+\Z")
_OPERAND_AFTER = re.compile(r"[ \t]+(?:[($]*\.?\d|\(?[b-zA-HJ-Z]\b)")
_WORD_AFTER = re.compile(r"[ \t]+[\w($]")
_VALUE_BEFORE = re.compile(r"(?:[^\W_]|[)\]%])\Z")
_LITERAL_BEFORE = re.compile(rf"(?:\$|{PLACEHOLDER})\Z")
_TERMS = re.compile(r"[^=]*\s[-+/−–]\s[^=]*")
_FACTOR = re.compile(r"[($]*[\d.][^=A-Za-z]*|[b-zA-HJ-Z]|\([^=]*[-+/][^=]*\)")


def emphasis_html(text: str) -> str:
    """The text with tags for its marks of emphasis, which are pairs that open before a word and close after one.

    >>> emphasis_html("So **2*3*4** is *not* 5 *x - y* 2")
    'So <b>2*3*4</b> is <i>not</i> 5 *x - y* 2'
    """
    open_marks: dict[str, list[int]] = {"*": [], "_": []}  # The place of each character that may open.
    characters = list(text)
    for marks in _MARKS.finditer(text):
        start, end = marks.span()
        waiting = open_marks[marks[0][0]]
        if end - start > _LONGEST_MARK:
            continue
        if waiting and _may_close(marks, waiting):
            _close(characters, waiting, start, end)
        elif _may_open(marks):
            waiting += range(start, end)
    return "".join(characters)


def _close(characters: list[str], waiting: list[int], start: int, end: int) -> None:
    """Pair the closing marks from `start` to `end` with the latest that are open, and put tags in their places."""
    place = start
    while waiting and place < end:
        if end - place > 1 and _is_doubled(waiting):
            inner, outer = waiting.pop(), waiting.pop()
            characters[outer], characters[inner] = "<b>", ""
            characters[place], characters[place + 1] = "</b>", ""
            place += 2
        else:
            opening = waiting.pop()
            characters[opening], characters[place] = "<i>", "</i>"
            place += 1


def _is_doubled(waiting: list[int]) -> bool:
    """Whether the last two marks that are open stand side by side."""
    return len(waiting) > 1 and waiting[-1] - waiting[-2] == 1


def _surroundings(text: str, start: int, end: int) -> tuple[str, str]:
    return text[max(0, start - _CONTEXT) : start] or " ", text[end : end + _CONTEXT] or " "


def _may_open(marks: re.Match[str]) -> bool:
    before, after = _surroundings(marks.string, *marks.span())
    if after[0].isspace() or _VALUE_BEFORE.search(before):
        return False
    return len(marks[0]) > 1 or not _LITERAL_BEFORE.search(before)


def _may_close(marks: re.Match[str], waiting: list[int]) -> bool:
    before, after = _surroundings(marks.string, *marks.span())
    is_bold = len(marks[0]) > 1 and _is_doubled(waiting)
    if is_bold and before[-1].isspace():
        # Editors often leave a space inside the closing marks. But 2 ** 3 is a power, and **word opens anew.
        return not (after[0].isalnum() or after[0] == "$" or _OPERAND_AFTER.match(after))
    if is_bold:
        return not (after[0].isdigit() and _VALUE_BEFORE.search(before))
    if before[-1].isspace() or after[0].isalnum() or after[0] in "($":
        return False
    return marks[0] != "*" or not _are_times_signs(marks.string, waiting[-1], marks.start())


def _are_times_signs(text: str, opening: int, closing: int) -> bool:
    """Whether two asterisks that look like emphasis are only unevenly spaced, as in p *W - q* L."""
    before, after = _surroundings(text, opening, closing + 1)
    inside = text[opening + 1 : min(closing, opening + 2 * _CONTEXT)]
    if not (_WORD_BEFORE.search(before) and _WORD_AFTER.match(after)):
        return False
    operands = [_OPERAND_BEFORE.search(before), _OPERAND_AFTER.match(after)]
    if _TERMS.fullmatch(inside):
        return any(operands)
    return all(operands) and bool(_FACTOR.fullmatch(inside))
