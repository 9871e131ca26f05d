"""Mathematics as people type it. The files in `sentences/` have one text on each line, with ⏎ for a line end."""

import os
import random
import re
from pathlib import Path

import pytest

from derivations import check_file, check_text
from derivations.documents.opening import documents_in_text


def sentences(name):
    lines = (Path(__file__).parent / "sentences" / f"{name}.txt").read_text("utf-8").splitlines()
    return [line.replace("⏎", "\n") for line in lines]


RIGHT, WRONG, NOT_WRONG = map(sentences, ("right", "wrong", "not_wrong"))
EVERY_SENTENCE = RIGHT + WRONG + NOT_WRONG


def verdicts(text):
    return [finding.verdict for finding in check_text(text, "post.md")]


@pytest.mark.parametrize("text", RIGHT)
def test_right(text):
    found = set(verdicts(text))
    assert found
    assert found <= {"exact", "rounded"}


@pytest.mark.parametrize("text", WRONG)
def test_wrong(text):
    assert "wrong" in verdicts(text)


@pytest.mark.parametrize("text", NOT_WRONG)
def test_notation_and_doubt_raise_no_alarm(text):
    assert "wrong" not in verdicts(text)


def test_no_sign_or_percentage_vanishes():
    """A given that a finding used is the only other way to be accounted for, and such a finding has `read_as`."""
    for text in EVERY_SENTENCE:
        checked = check_text(text, "post.md")
        if any(finding.read_as for finding in checked):
            continue
        spans = [found.span for found in (*checked.findings, *checked.skipped)]
        for sign in re.finditer(r"=(?!>)|≈|%|(?<=\d):(?=\d)", checked.articles[0].sheets[0].text):
            assert any(start <= sign.start() < end for start, end in spans), (text, sign)


def test_read_as_gets_the_same_verdict_in_a_check_block():
    findings = [
        finding for text in EVERY_SENTENCE for finding in check_text(text, "post.md") if finding.read_as
    ]
    assert len(findings) > 20
    for finding in findings:
        block = "\n".join(["```check", *finding.read_as, "```"])
        assert check_text(block)[-1].verdict == finding.verdict, finding


RESPACED = {
    "doubled spaces": lambda text: text.replace(" ", "  "),
    "spaces that do not break": lambda text: re.sub(r"(?<=\S) (?=[=×+]) ?|(?<=[=×]) ", "\u00a0", text),
    "no spaces at equals signs": lambda text: text.replace(" = ", "="),
    "spaces at line ends": lambda text: text.replace("\n", " \n") + " ",
    "invisible characters": lambda text: text.replace("=", "\u200b="),
}


def test_spacing_changes_no_verdict():
    """The checker sees only the document, so a text that is read as the same one need not be checked again."""
    for text in RIGHT + WRONG:
        expected, as_read = verdicts(text), documents_in_text(text, "post.md")
        for change, respace in RESPACED.items():
            if documents_in_text(respace(text), "post.md") != as_read:
                assert verdicts(respace(text)) == expected, (change, text)


def test_encodings_and_line_ends_change_no_verdict(tmp_path):
    text = "\n\n# Next\n\n".join(EVERY_SENTENCE[::4])
    typed = [(finding.line, finding.verdict) for finding in check_text(text, "post.md")]
    for encoding, line_end in [("utf-8-sig", "\r\n"), ("utf-16", "\r"), ("utf-32", "\n")]:
        (tmp_path / "post.md").write_bytes(text.replace("\n", line_end).encode(encoding))
        saved = [(finding.line, finding.verdict) for finding in check_file(tmp_path / "post.md")]
        assert saved == typed, encoding


def test_garbled_sentences_raise_nothing():
    rng = random.Random(0)
    pieces = [re.findall(r"\d+\.?\d*|[A-Za-z]+|\s+|.", text) for text in EVERY_SENTENCE]
    strays = [
        "0",
        "0%",
        "(",
        ")",
        "!",
        "^",
        "\n",
        "|",
        "1e400",
        "²",
        "½",
        "-",
        "to",
        ":",
        "log",
        "C(",
        "\\foo",
        "$",
    ]
    for _ in range(200 * int(os.environ.get("FUZZ", "1"))):
        garbled = list(rng.choice(pieces))
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(garbled))
            garbled[at : at + rng.randint(0, 1)] = [rng.choice(rng.choice([strays, rng.choice(pieces)]))]
        checked = check_text("".join(garbled), "post.md")
        assert checked.summary() in checked.with_skipped().to_text()
        page = checked.to_report()
        assert page.count('class="note wrong"') == checked.counts["wrong"]
        assert page.count('class="note ') >= len(checked) + len(checked.skipped)
