"""Run the lines of a `check` block."""

import re
from collections.abc import Iterator, Sequence

from derivations.checking.findings import Finding
from derivations.checking.passages import Passage
from derivations.checking.script import DIRECTIVE, Script
from derivations.checking.verdicts import Ruling
from derivations.language.tree import FormulaError, Place
from exact.errors import InputError

_LABELLED = re.compile(r"""((?:"[^"]*"|[^#])*)#?(.*)""", re.DOTALL)


def _statements(lines: Sequence[tuple[int, str]]) -> Iterator[tuple[Passage, str]]:
    """Each statement with its comment. A line that starts with = continues the one before."""
    statements: list[tuple[list[tuple[int, str]], list[str]]] = []
    for number, line in lines:
        match = _LABELLED.match(line)
        assert match
        text, label = match[1].strip(), match[2].strip()
        if text and not (statements and text.startswith(("=", "≈"))):
            statements.append(([], []))
        if text:
            statements[-1][0].append((number, text))
            statements[-1][1].append(label)
    return ((Passage.of(pieces), " ".join(filter(None, labels))) for pieces, labels in statements)


def run(
    script: Script, source: str, lines: Sequence[tuple[int, str]], forgiving: bool = True
) -> Iterator[Finding]:
    """Judge lines of the claim language. If `forgiving`, a claim that cannot be read is `unchecked`.

    A bad directive always stops the run, as every claim after it would be judged in the wrong setting.
    """
    for statement, label in _statements(lines):
        directive = DIRECTIVE.fullmatch(statement.text)
        try:
            if directive:
                script.direct(*directive.groups())
                continue
            rulings = script.judge(statement.text)
        except InputError as error:
            if not forgiving:
                raise
            if directive:
                raise InputError(f"{source}, line {statement.lines[0]}: {error}") from None
            rulings = [unreadable(error, statement.text)]
        yield from statement.findings(source, rulings, label)
    script.end_block()


def unreadable(error: InputError, text: str) -> Ruling:
    if isinstance(error, FormulaError):
        place = error.place if error.place.text == text else Place(text, 0, len(text))
        return Ruling("unchecked", place, note=error.cause)
    return Ruling("unchecked", Place(text, 0, len(text)), note=str(error))
