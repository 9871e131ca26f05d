"""Write blocks as a LaTeX fragment, in ASCII, which needs amsmath and nothing else."""

import re
from collections.abc import Sequence
from math import inf

from exact.page.blocks import (
    LEFT,
    Block,
    Bullets,
    Code,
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
from exact.page.latex_widths import broken_sum, width_of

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
# In letters: a line of LaTeX's `article`, the gaps around a relation or a column, and the narrowest column of words.
_LINE_WIDTH = 72
_GAP = 3
_NARROWEST_COLUMN = 14
_WIDTH_OF_A_CAPITAL = 1.6
# LaTeX's smallest heading of this kind is the subsubsection.
_MOST_SUBS = 2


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
    lefts = [line.left.latex() if line.left else "" for line in block.lines]
    rights = [f"{RELATIONS.get(line.relation, line.relation)} {line.right.latex()}" for line in block.lines]
    whys = [words_in_formula(line.why) if reasons else "" for line in block.lines]
    # Aligning on the relations after a long left side would push the right sides off the page.
    flush_left = max(len(left_text(line)) for line in block.lines) > _LONG_LEFT_SIDE
    left_width, right_width, why_width = (max(map(width_of, column)) for column in (lefts, rights, whys))
    reasons_above = (
        flush_left
        or max(len(line.right.text) for line in block.lines) > _LONG_RIGHT_SIDE
        or left_width + right_width + _GAP + why_width > room
    )
    rows = []
    for left, right, why in zip(lefts, rights, whys, strict=True):
        if flush_left:
            first, *later = broken_sum("& " + (left or r"\quad") + f" {right}", room)
        else:
            first, *later = broken_sum(f"&{right}", room - left_width - _GAP)
            first = f"{left} {first}"
        if why and reasons_above:
            rows.append(f"& {why}")
        elif why:
            first += f" && {why}"
        rows += [first, *(rf"& \qquad {row}" for row in later)]
    return "\\begin{aligned}\n" + " \\\\\n".join(rows) + "\n\\end{aligned}"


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
            return f"\\[\n{ascii_formula(aligned(block, room=_LINE_WIDTH))}\n\\]"
        case Table():
            return _table(block)


def _table(table: Table) -> str:
    """A table as a `tabular` environment."""
    lines = [r"\begin{flushleft}", rf"\begin{{tabular}}{{{''.join(_column_forms(table))}}}"]
    if table.header:
        lines.append(_row(table.header) + r" \hline")
    lines += [_row(cells) for cells in table.rows]
    return "\n".join([*lines, r"\end{tabular}", r"\end{flushleft}"])


def _column_forms(table: Table) -> list[str]:
    """The alignment of each column. If the table is too wide, its widest column of words is wrapped."""
    columns = list(zip(*filter(None, (table.header, *table.rows)), strict=False))
    widths = [max(map(_width_of_text, column)) + _GAP for column in columns]
    forms, excess = list(table.sides), sum(widths) - _LINE_WIDTH
    of_words = [
        place
        for place, column in enumerate(columns)
        if forms[place] == LEFT and not any(map(_has_math, column))
    ]
    if excess > 0 and of_words:
        widest = max(of_words, key=widths.__getitem__)
        # A long word, such as a range, cannot be wrapped. It would be printed over the next column.
        words = [word for cell in columns[widest] for word in plain(cell).split()]
        for_a_word = _WIDTH_OF_A_CAPITAL * max(map(len, words), default=0)
        wrapped = max(widths[widest] - _GAP - excess, for_a_word, _NARROWEST_COLUMN)
        if wrapped < widths[widest] - _GAP:
            forms[widest] = rf"p{{{wrapped / _LINE_WIDTH:.2f}\linewidth}}"
    return forms


def _has_math(text: Text) -> bool:
    return any(isinstance(piece, Math) for piece in pieces(text))


def _width_of_text(text: Text) -> float:
    return sum(
        width_of(piece.latex()) if isinstance(piece, Math) else len(plain(piece)) for piece in pieces(text)
    )


def _row(cells: Sequence[Text]) -> str:
    row = " & ".join(map(_text, cells)) + r" \\"
    return "{}" + row if row.startswith("*") else row  # The line break before it would swallow a star.
