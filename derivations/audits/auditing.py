"""Run the bundled audits: derive each model that they use, and judge each claim that they hold."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from importlib.resources import files

from derivations.audits.article_tables import TABLES, article_table
from derivations.checking import blocks as check_blocks
from derivations.checking.findings import Finding, Findings, row
from derivations.checking.script import Script
from derivations.checking.verdicts import VERDICTS
from derivations.documents import markdown
from derivations.modelling.derivation_page import derivation_only
from derivations.modelling.model import Model
from exact.errors import unknown
from exact.page import Block, Code, Heading, Paragraph, Table, html

_AUDITS = files("derivations") / "audits"


def names() -> list[str]:
    return sorted(file.name.removesuffix(".md") for file in _AUDITS.iterdir() if file.name.endswith(".md"))


@dataclass(frozen=True)
class Section:
    """`models` are those that the audit uses for the first time here."""

    heading: Heading
    prose: tuple[str, ...]
    models: tuple[Model, ...]
    findings: tuple[Finding, ...]

    def blocks(self) -> Iterator[Block]:
        yield self.heading
        yield from map(Paragraph, self.prose)
        for model in self.models:
            yield from derivation_only(model.derive())
        if self.findings:
            yield Table((), [row(finding.label.split(" ")[0], finding) for finding in self.findings], "l")


@dataclass(frozen=True, repr=False)
class Audit(Findings):
    sections: tuple[Section, ...] = ()

    with_tables: bool = False

    def to_report(self, as_html: bool = True) -> str:
        """The whole audit with the articles' lost tables, as a page of HTML or as Markdown."""
        full = replace(self, with_tables=True)
        return html.document("evproof audit", full.to_html()) if as_html else full.to_markdown() + "\n"

    def _tables(self) -> Iterator[Block]:
        audited = {finding.source for finding in self}
        tables = {name: about for name, (source, about, _) in TABLES.items() if source in audited}
        yield from [Heading("The lost tables, rebuilt", 1)] * bool(tables)
        for name, about in tables.items():
            yield from (Heading(about, 3), Code(f"evproof table {name}"), *article_table(name).blocks())

    def blocks(self) -> list[Block]:
        blocks = [block for section in self.sections for block in section.blocks()]
        blocks += self._tables() if self.with_tables else ()
        blocks.append(Heading("Errata", 1))
        for finding in self:
            if finding.verdict == "wrong":
                blocks += finding.in_detail(f"{finding.source} {finding.label.replace(' ', ', ', 1)}")
        sources = dict.fromkeys(finding.source for finding in self)
        groups = {s: Findings(tuple(f for f in self if f.source == s)) for s in sources} | {"all": self}
        rows = [[name, *map(str, group.counts.values()), str(len(group))] for name, group in groups.items()]
        return [*blocks, Heading("Count by verdict", 1), Table(("audit", *VERDICTS, "total"), rows)]


def _sections(name: str) -> Iterator[Section]:
    text = (_AUDITS / f"{name}.md").read_text(encoding="utf-8")
    script, shown, first_line = Script(), set(), 0
    for part in re.split(r"(?m)^(?=##? [A-Z])", text)[1:]:
        title, *paragraphs = re.sub(r"(?s)```.*?```", "", part).split("\n\n")
        models: list[Model] = []
        findings: list[Finding] = []
        for block in markdown.read("\n" * first_line + part).blocks:
            findings += check_blocks.run(script, name, block.lines)
            if script.scope.model and script.scope.model not in shown:
                shown.add(script.scope.model)
                models.append(script.scope.model)
        first_line += part.count("\n")
        prose = tuple(" ".join(paragraph.split()) for paragraph in paragraphs if paragraph.strip())
        yield Section(Heading(title.lstrip("# "), title.count("#")), prose, tuple(models), tuple(findings))


def audit(*chosen: str) -> Audit:
    """Run the named audits, or all of them."""
    for name in chosen:
        if name not in names():
            raise unknown("audit", name, names())
    sections = tuple(section for name in dict.fromkeys(chosen or names()) for section in _sections(name))
    return Audit(tuple(finding for section in sections for finding in section.findings), sections)
