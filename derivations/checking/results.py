"""What checking some documents returns: the findings, and the figures that were skipped."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from derivations.checking.findings import Finding, Findings, Skipped
from derivations.checking.report.page import ReportedFile, report_page
from derivations.documents.document import Document
from exact.numbers import plural
from exact.page import Block, Heading, Table, Toned


@dataclass(frozen=True)
class Article:
    """One file and all that was found in it.

    Attributes:
        source: Its name.
        sheets: Its text without markup. A notebook has one Document for each Markdown cell.
        findings: The verdicts, in the order of the text.
        definitions: How many of its formulas only define something, and so have no verdict.
        skipped: What got no verdict.
    """

    source: str
    sheets: Sequence[Document]
    findings: Sequence[Finding]
    definitions: int = 0
    skipped: Sequence[Skipped] = ()


@dataclass(frozen=True, repr=False)
class Checked(Findings):
    """The findings of one or more articles.

    Attributes:
        articles: Each of them.
        lists_skipped: Whether its page lists what was skipped, and does not only count it.
    """

    articles: tuple[Article, ...] = ()
    lists_skipped: bool = False

    @classmethod
    def of(cls, *articles: Article) -> "Checked":
        return cls(tuple(finding for article in articles for finding in article.findings), articles)

    @property
    def definitions(self) -> int:
        """How many formulas only define something."""
        return sum(article.definitions for article in self.articles)

    @property
    def skipped(self) -> tuple[Skipped, ...]:
        """Every relation, percentage and odds that got no verdict, and that no finding used."""
        return tuple(figure for article in self.articles for figure in article.skipped)

    def with_skipped(self) -> "Checked":
        """The same result, with a page that lists what was skipped."""
        return replace(self, lists_skipped=True)

    def summary(self) -> str:
        return f"{super().summary().removesuffix('.')}, {plural(len(self.skipped), 'figure')} skipped."

    def to_json(self) -> dict[str, Any]:
        skipped = [figure.to_json() for figure in self.skipped]
        return super().to_json() | {"skipped": skipped, "definitions": self.definitions}

    def blocks(self) -> list[Block]:
        blocks: list[Block] = []
        listed = [article for article in self.articles if article.skipped] if self.lists_skipped else []
        for article in listed:
            if len(self.articles) > 1:
                blocks.append(Heading(f"Skipped in {article.source}", 3))
            rows = [
                (figure.where, Toned("skipped", "faint"), figure.text, Toned(figure.reason, "faint"))
                for figure in article.skipped
            ]
            blocks.append(Table((), rows, "l"))
        return blocks + super().blocks()

    def to_report(self) -> str:
        """A whole HTML page that needs no network: the text, with each verdict on its figure."""
        files = [
            ReportedFile(file.source, Checked.of(file).summary(), file.sheets, file.findings, file.skipped)
            for file in self.articles
        ]
        return report_page(self.summary(), files)
