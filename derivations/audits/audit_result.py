"""The result of running audits."""

from dataclasses import dataclass, replace

from derivations.audits import audit_page
from derivations.audits.sections import Section
from derivations.checking.findings import Findings
from exact.page import Block, html


@dataclass(frozen=True, repr=False)
class Audit(Findings):
    """The findings of one or more audits. Its page has the derivations, and ends with the errata.

    Attributes:
        sections: The sections of all the audits, in order.
        with_tables: Whether the page is the whole report, which also holds the articles' tables.
        every_claim: Whether the page lists each claim. Otherwise the right ones are only counted.
    """

    sections: tuple[Section, ...] = ()
    with_tables: bool = False
    every_claim: bool = False

    def with_every_claim(self) -> "Audit":
        """The same audit, with a page that lists each claim and its verdict."""
        return replace(self, every_claim=True)

    def to_report(self, as_html: bool = True) -> str:
        """The whole audit as a document, which opens with its result, its contents and the errata.

        Args:
            as_html: True for a page of HTML, and False for Markdown.
        """
        full = replace(self, with_tables=True)
        if as_html:
            return html.document(audit_page.title(self.sections), full.to_html())
        return full.to_markdown() + "\n"

    def blocks(self) -> list[Block]:
        if self.with_tables:
            return list(audit_page.report(self.sections))
        return list(audit_page.short_page(self.sections, self.every_claim))
