"""Run the bundled audits: derive each model that they use, and judge each claim that they hold.

An audit is a Markdown file in this package, whose `check` blocks hold the claims of one article.
"""

import re
from collections.abc import Iterator
from importlib.resources import files

from derivations.audits.audit_result import Audit
from derivations.audits.sections import Section
from derivations.checking.check_blocks import run_check_block
from derivations.checking.findings import Finding
from derivations.checking.script import Script
from derivations.documents.opening import documents_in_text
from derivations.modelling.definition import ModelDefinition
from exact.errors import unknown
from exact.page import Heading

_FOLDER = files("derivations") / "audits"
_SECTION_START = re.compile(r"^(?=##? [A-Z])", re.MULTILINE)
_FENCED_BLOCK = re.compile(r"```.*?```", re.DOTALL)


def audit_names() -> list[str]:
    """The names of the bundled audits, in alphabetical order."""
    return sorted(file.name.removesuffix(".md") for file in _FOLDER.iterdir() if file.name.endswith(".md"))


def audit(*chosen: str) -> Audit:
    """Run the audits that come with evproof.

    Args:
        *chosen: Any of holdem-ev, pot-odds and shuffle-tracking. With no name, all are run.

    >>> audit("pot-odds").counts["wrong"]
    3
    """
    known = audit_names()
    for name in chosen:
        if name not in known:
            raise unknown("audit", name, known)
    sections: list[Section] = []
    for name in dict.fromkeys(chosen or known):
        sections += _run_sections(name)
    findings = tuple(finding for section in sections for finding in section.findings)
    return Audit(findings, tuple(sections))


def _run_sections(name: str) -> Iterator[Section]:
    """Judge one audit, a section at a time. What a section defines holds in those after it."""
    text = (_FOLDER / f"{name}.md").read_text(encoding="utf-8")
    _before_first_heading, *section_texts = _SECTION_START.split(text)
    script = Script()
    models_seen: set[ModelDefinition] = set()
    lines_before = 0
    for section_text in section_texts:
        new_models: list[ModelDefinition] = []
        findings: list[Finding] = []
        # Blank lines stand in for the earlier sections, so that a finding has its line in the whole file.
        (document,) = documents_in_text("\n" * lines_before + section_text, name, "markdown")
        for block in document.blocks:
            findings += run_check_block(script, name, block.lines)
            model = script.scope.model
            if model and model not in models_seen:
                models_seen.add(model)
                new_models.append(model)
        heading, prose = _heading_and_prose(section_text)
        yield Section(heading, prose, tuple(new_models), tuple(findings))
        lines_before += section_text.count("\n")


def _heading_and_prose(section_text: str) -> tuple[Heading, tuple[str, ...]]:
    """A section's heading, and each of its paragraphs as one line."""
    title, *paragraphs = _FENCED_BLOCK.sub("", section_text).split("\n\n")
    heading = Heading(title.lstrip("# "), title.count("#"))
    prose = tuple(" ".join(paragraph.split()) for paragraph in paragraphs if paragraph.strip())
    return heading, prose
