"""The part of an audit that stands under one heading."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from derivations.audits.claim_tables import claim_tables
from derivations.checking.findings import Finding
from derivations.modelling.definition import ModelDefinition
from derivations.modelling.derivation import derivation
from derivations.modelling.derivation_page import derivation_only
from exact.page import Block, Heading, Paragraph


@dataclass(frozen=True)
class Section:
    """The part of an audit under one heading.

    Attributes:
        heading: Its title and level. The first section of an audit has level 1, and the article's name.
        prose: Its paragraphs, without the check blocks.
        models: The models that the audit uses for the first time here.
        findings: The verdicts on its claims.
    """

    heading: Heading
    prose: tuple[str, ...]
    models: tuple[ModelDefinition, ...]
    findings: tuple[Finding, ...]

    def blocks(self) -> Iterator[Block]:
        """The whole section, with every claim."""
        yield self.heading
        yield from self.working()
        yield from claim_tables(self.findings)

    def working(self) -> Iterator[Block]:
        """Its words, and the derivation of each model that it brings in."""
        yield from map(Paragraph, self.prose)
        for model in self.models:
            yield from derivation_only(derivation(model))


def by_article(sections: Sequence[Section]) -> list[list[Section]]:
    """The sections of each article, of which the first bears its title."""
    articles: list[list[Section]] = []
    for section in sections:
        if section.heading.level == 1:
            articles.append([])
        articles[-1].append(section)
    return articles
