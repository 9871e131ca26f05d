"""Write blocks as a LaTeX fragment, in ASCII, which needs amsmath and nothing else."""

import re
from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from exact.page.blocks import (
    Block,
    Bullets,
    Code,
    Equation,
    Equations,
    Heading,
    Math,
    Paragraph,
    Table,
    Text,
    is_bold,
    left_text,
    pieces,
    plain,
)
from exact.page.latex_characters import ascii_formula, ascii_text
from exact.page.latex_widths import GAP, LINE_WIDTH, broken_sum, column_forms, width_of

RELATIONS = {"<=": r"\le", ">=": r"\ge", "!=": r"\ne", "≈": r"\approx"}

# A backslash makes these characters literal.
_RESERVED = "#$%&_{}"
_REPLACEMENTS = {
    "\\": r"\textbackslash{}",
    "^": r"\textasciicircum{}",
    "~": r"\textasciitilde{}",
    "\n": " ",
    "<": "$<$",
    ">": "$>$",
    "[": "{[}",
    "]": "{]}",
    "|": "$|$",
    "`": "{`}",  # After ! or ? it would turn that sign upside down.
}
_TEXT_ESCAPES = str.maketrans({character: "\\" + character for character in _RESERVED} | _REPLACEMENTS)
# Maths renderers disagree on escapes inside \text, so these characters step outside it.
_OUTSIDE_TEXT = {character: "\\" + character for character in _RESERVED} | {
    "\\": r"\backslash ",
    "^": r"{\wedge}",
    "~": r"{\sim}",
    "<": "{<}",
    ">": "{>}",
    "|": r"\vert ",
}
# A backtick would end a formula in GitHub's Markdown.
_WORD_ESCAPES = str.maketrans(
    {sign: f"}}{latex}\\text{{" for sign, latex in _OUTSIDE_TEXT.items()} | {"`": "'"}
)

# The sides of an equation are long if they have more characters than this, as plain text.
_LONG_LEFT_SIDE = 24
_LONG_RIGHT_SIDE = 60
# LaTeX's smallest heading of this kind is the subsubsection.
_MOST_SUBS = 2


class _TypesetLine(NamedTuple):
    """A line of working with its sides in LaTeX. The right side starts with the relation."""

    left: str
    right: str
    why: str


def write(blocks: Sequence[Block]) -> str:
    """The blocks as a fragment of LaTeX.

    Args:
        blocks: The parts of the page.
    """
    return "\n\n".join(map(_block, blocks))


def aligned(block: Equations, reasons: bool = True, room: float = inf) -> str:
    """Lines of working as one formula, for any maths renderer.

    Args:
        block: The lines of working.
        reasons: Whether to give the reason for each line.
        room: The width of the page in letters, if sums are to be broken to fit it.
    """
    # Aligning on the relations after a long left side would push the right sides off the page.
    flush_left = max(len(left_text(line)) for line in block.lines) > _LONG_LEFT_SIDE
    lines = [_typeset(line) for line in block.lines]
    left_width = 0 if flush_left else max(width_of(line.left) for line in lines)
    has_a_long_right_side = max(len(line.right.text) for line in block.lines) > _LONG_RIGHT_SIDE
    reasons_above = flush_left or has_a_long_right_side or _width_with_reasons(lines) > room - left_width
    rows = []
    for line in lines:
        first, *later = _rows_of(line, flush_left, room - left_width - GAP)
        if reasons and line.why and reasons_above:
            rows.append(f"& {words_in_formula(line.why)}")
        elif reasons and line.why:
            first += f" && {words_in_formula(line.why)}"
        rows += [first, *later]
    return "\\begin{aligned}\n" + " \\\\\n".join(rows) + "\n\\end{aligned}"


def _typeset(line: Equation) -> _TypesetLine:
    left = line.left.latex() if line.left else ""
    return _TypesetLine(left, f"{RELATIONS.get(line.relation, line.relation)} {line.right.latex()}", line.why)


def _width_with_reasons(lines: Sequence[_TypesetLine]) -> float:
    """The width of the right sides, with the reasons in a column beside them."""
    return max(width_of(line.right) for line in lines) + GAP + max(len(line.why) for line in lines)


def _rows_of(line: _TypesetLine, flush_left: bool, room: float) -> list[str]:
    """A line as rows of `aligned`, with the alignment mark before its left side or before its relation."""
    if flush_left:
        start = line.left or r"\quad"
        before_the_mark, after_it = "", f" {start} {line.right}"
    else:
        before_the_mark, after_it = f"{line.left} ", line.right
    first, *later = broken_sum(after_it, room)
    return [f"{before_the_mark}&{first}", *(rf"& \qquad {row}" for row in later)]


def words_in_formula(words: str) -> str:
    r"""Plain words to stand inside a formula, for any maths renderer.

    Args:
        words: The words. Nothing in them can become a command.

    >>> print(words_in_formula("35% of it"))
    \text{35}\%\text{ of it}
    """
    escaped = re.sub(r"\s", " ", words).translate(_WORD_ESCAPES)
    return rf"\text{{{escaped}}}".replace(r"\text{}", "")


def _text(text: Text) -> str:
    """Running text as LaTeX."""
    written = []
    for piece in pieces(text):
        if isinstance(piece, Math):
            written.append(f"${ascii_formula(piece.latex())}$")
        else:
            escaped = plain(piece).translate(_TEXT_ESCAPES)
            words = ascii_text(re.sub("-(?=-)", "-{}", escaped))  # Two hyphens would join into a dash.
            written.append(rf"\textbf{{{words}}}" if is_bold(piece) else words)
    return "".join(written)


def _block(block: Block) -> str:
    """One block as LaTeX."""
    match block:
        case Heading(text, level):
            command = "sub" * min(level - 1, _MOST_SUBS) + "section"
            return rf"\{command}*{{{_text(text)}}}"
        case Paragraph(text):
            return _text(text)
        case Bullets(items):
            lines = [rf"\item {_text(item)}" for item in items]
            return "\n".join([r"\begin{itemize}", *lines, r"\end{itemize}"])
        case Code(text):
            # LaTeX joins a run of ordinary spaces, which would move a pointer away from its figure.
            lines = [_text(line).replace(" ", "~") for line in text.split("\n")]
            return "\n\n".join(rf"\texttt{{{line}}}" for line in lines)
        case Equations():
            return f"\\[\n{ascii_formula(aligned(block, room=LINE_WIDTH))}\n\\]"
        case Table():
            return _table(block)


def _table(table: Table) -> str:
    """A table as a `tabular` environment."""
    lines = [r"\begin{flushleft}", rf"\begin{{tabular}}{{{''.join(column_forms(table))}}}"]
    if table.header:
        lines.append(_row(table.header) + r" \hline")
    lines += [_row(cells) for cells in table.rows]
    return "\n".join([*lines, r"\end{tabular}", r"\end{flushleft}"])


def _row(cells: Sequence[Text]) -> str:
    row = " & ".join(map(_text, cells)) + r" \\"
    return "{}" + row if row.startswith("*") else row  # The line break before it would swallow a star.
