"""The part of an audit that stands under one heading."""

from collections.abc import Sequence
from dataclasses import dataclass

from derivations.checking.findings import Finding
from derivations.modelling.definition import ModelDefinition
from exact.page import Heading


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


def by_article(sections: Sequence[Section]) -> list[list[Section]]:
    """The sections of each article, of which the first bears its title."""
    articles: list[list[Section]] = []
    for section in sections:
        if section.heading.level == 1:
            articles.append([])
        articles[-1].append(section)
    return articles
