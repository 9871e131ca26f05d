"""Write blocks as a LaTeX fragment, in ASCII, which needs amsmath and nothing else."""

import re
from collections.abc import Sequence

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


def write(blocks: Sequence[Block]) -> str:
    """The blocks as a fragment of LaTeX.

    Args:
        blocks: The parts of the page.
    """
    return "\n\n".join(map(_block, blocks))


def aligned(block: Equations, reasons: bool = True) -> str:
    """Lines of working as one formula, for any maths renderer.

    Args:
        block: The lines of working.
        reasons: Whether to give the reason for each line.
    """
    # Aligning on the relations after a long left side would push the right sides off the page.
    flush_left = max(len(left_text(line)) for line in block.lines) > _LONG_LEFT_SIDE
    reasons_above = flush_left or max(len(line.right.text) for line in block.lines) > _LONG_RIGHT_SIDE
    rows = []
    for line in block.lines:
        equation = _equation(line, flush_left)
        if not (reasons and line.why):
            rows.append(equation)
        elif reasons_above:
            rows += [f"& {words_in_formula(line.why)}", equation]
        else:
            rows.append(f"{equation} && {words_in_formula(line.why)}")
    return "\\begin{aligned}\n" + " \\\\\n".join(rows) + "\n\\end{aligned}"


def _equation(line: Equation, flush_left: bool) -> str:
    """One row of `aligned`, with the alignment mark before its left side or before its relation."""
    left = line.left.latex() if line.left else ""
    rest = f"{RELATIONS.get(line.relation, line.relation)} {line.right.latex()}"
    if flush_left:
        start = left or r"\quad"
        return f"& {start} {rest}"
    return f"{left} &{rest}"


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
            return f"\\[\n{ascii_formula(aligned(block))}\n\\]"
        case Table():
            return _table(block)


def _table(table: Table) -> str:
    """A table as a `tabular` environment."""
    lines = [rf"\begin{{tabular}}{{{table.sides}}}"]
    if table.header:
        lines.append(_row(table.header) + r" \hline")
    lines += [_row(cells) for cells in table.rows]
    lines.append(r"\end{tabular}")
    return "\n".join(lines)


def _row(cells: Sequence[Text]) -> str:
    row = " & ".join(map(_text, cells)) + r" \\"
    return "{}" + row if row.startswith("*") else row  # The line break before it would swallow a star.
