"""Check claims, texts and files."""

from pathlib import Path

from derivations.checking import blocks
from derivations.checking.prose.article import Article, judged
from derivations.checking.prose.report import Checked
from derivations.checking.script import Script
from derivations.documents import reading
from derivations.documents.formats import sheets
from derivations.documents.sheet import Sheet
from exact.errors import InputError


def check(*claims: str) -> Checked:
    """Judge lines of the claim language, in order. One that cannot be read raises InputError.

    >>> [(f.verdict, f.exact) for f in check("9/47 + 38/47*9/46 = 35%", "380*0.65/0.35 = 443.3")]
    [('rounded', '378/1081'), ('wrong', '4940/7')]
    """
    if not all(claim.strip() for claim in claims):
        raise InputError("a claim is empty; write one such as '9/47 = 19%'")
    text = "\n".join(claims)
    findings = tuple(blocks.run(Script(), "claim", list(enumerate(text.splitlines(), 1)), forgiving=False))
    return Checked.of(*[Article("claim", [Sheet(text)], findings, 0)] * bool(claims))


def check_text(text: str, source: str = "text", form: str | None = None) -> Checked:
    """Judge a document as it was written: its running text, and any `check` blocks.

    `form` is text, markdown, latex, html or notebook. By default it follows from `source` or from the text.

    >>> check_text("You hit 17% of the time (8/47), and 9/47 + 9/46 = 35%.").summary()
    '2 claims checked (1 rounded, 1 wrong), 0 not checked.'
    """
    return Checked.of(judged(source, sheets(text, source, form)))


def check_file(path: str | Path, form: str | None = None) -> Checked:
    """Judge a document on disk, or standard input for `-`."""
    return check_text(reading.read(path), str(path), form)
