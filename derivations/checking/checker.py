"""The public functions that check claims, texts and files."""

from pathlib import Path

from derivations.algebra.time_limits import document_budget
from derivations.checking.check_blocks import run_check_block
from derivations.checking.prose.article import Article, judged
from derivations.checking.prose.report import Checked
from derivations.checking.script import Script
from derivations.documents import reading
from derivations.documents.formats import sheets
from derivations.documents.sheet import Sheet
from exact.errors import InputError


def check(*claims: str) -> Checked:
    """Judge lines of the claim language, in order. One that cannot be read raises InputError.

    Args:
        claims: Claims such as "9/47 = 19%", and directives such as "let pot = 380".

    >>> [(f.verdict, f.exact) for f in check("9/47 + 38/47*9/46 = 35%", "380*0.65/0.35 = 443.3")]
    [('rounded', '378/1081'), ('wrong', '4940/7')]
    """
    if not claims:
        return Checked.of()
    if not all(claim.strip() for claim in claims):
        raise InputError("a claim is empty; write one such as '9/47 = 19%'")
    text = "\n".join(claims)
    lines = list(enumerate(text.splitlines(), 1))
    with document_budget():
        findings = tuple(run_check_block(Script(), "claim", lines, forgiving=False))
    return Checked.of(Article("claim", [Sheet(text)], findings, definitions=0))


def check_text(text: str, source: str = "text", form: str | None = None) -> Checked:
    """Judge a document as it was written: its running text, and any `check` blocks.

    Args:
        text: The whole document.
        source: What the findings call it, such as the name of its file.
        form: "text", "markdown", "latex", "html" or "notebook". By default it follows from `source` or the text.

    >>> check_text("You hit 17% of the time (8/47), and 9/47 + 9/46 = 35%.").summary()
    '2 claims checked (1 rounded, 1 wrong), 0 not checked.'
    """
    with document_budget():
        return Checked.of(judged(source, sheets(text, source, form)))


def check_file(path: str | Path, form: str | None = None) -> Checked:
    """Judge a document on disk.

    Args:
        path: The file, or "-" for standard input.
        form: Its format, as for `check_text`.
    """
    return check_text(reading.read(path), str(path), form)
