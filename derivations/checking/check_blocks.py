"""Run the lines of a `check` block."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from derivations.checking.findings import Finding
from derivations.checking.passages import JoinedLines
from derivations.checking.script import DIRECTIVE, Script
from derivations.checking.verdicts import Ruling
from derivations.language.tree import FormulaError, Place
from exact.errors import InputError

# A # inside quotes starts no comment.
_TEXT_AND_COMMENT = re.compile(r"""((?:"[^"]*"|[^#])*)#?(.*)""", re.DOTALL)


@dataclass
class _LogicalLine:
    """A directive or a claim, which may run over several lines."""

    numbered_lines: list[tuple[int, str]] = field(default_factory=list)
    comments: list[str] = field(default_factory=list)


def text_and_comment(line: str) -> tuple[str, str]:
    """The two parts of a line of a block, without the spaces around them."""
    match = _TEXT_AND_COMMENT.match(line)
    assert match
    return match[1].strip(), match[2].strip()


def _statements(numbered_lines: Sequence[tuple[int, str]]) -> list[_LogicalLine]:
    """The statements of a block. A line that starts with = or ≈ continues the one before."""
    statements: list[_LogicalLine] = []
    for number, line in numbered_lines:
        text, comment = text_and_comment(line)
        if not text:
            continue
        if not statements or not text.startswith(("=", "≈")):
            statements.append(_LogicalLine())
        statements[-1].numbered_lines.append((number, text))
        if comment:
            statements[-1].comments.append(comment)
    return statements


def run_check_block(
    script: Script, source: str, lines: Sequence[tuple[int, str]], forgiving: bool = True
) -> Iterator[Finding]:
    """Judge the lines of one block.

    Args:
        script: The state that earlier blocks have left.
        source: The name of the document.
        lines: Each line with its number.
        forgiving: Whether a claim that cannot be read is `unchecked`, rather than an error. A bad directive is
            always an error, as every claim after it would be judged in the wrong setting.
    """
    for statement in _statements(lines):
        passage = JoinedLines.of(statement.numbered_lines)
        directive = DIRECTIVE.fullmatch(passage.text)
        try:
            if directive:
                script.obey(directive["word"], directive["text"])
                continue
            rulings = script.judge(passage.text)
        except InputError as error:
            if not forgiving:
                raise
            if directive:
                raise InputError(f"{source}, line {passage.lines[0]}: {error}") from None
            rulings = [script.with_whole_setting(_unreadable(error, passage.text))]
        yield from passage.findings(source, rulings, " ".join(statement.comments))
    script.end_block()


def _unreadable(error: InputError, text: str) -> Ruling:
    """The ruling on a claim that is bad input. It marks the fault, if that lies in the claim's own text."""
    if not isinstance(error, FormulaError):
        return Ruling("unchecked", Place.all_of(text), note=str(error))
    place = error.place if error.place.text == text else Place.all_of(text)
    return Ruling("unchecked", place, note=error.cause)
