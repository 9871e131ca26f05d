"""The two pages of an audit: one for a terminal or a notebook, and a report to hand to a reader."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from derivations.audits.article_tables import TABLES, article_table
from derivations.audits.claim_tables import claim_number, claim_tables, erratum
from derivations.audits.sections import Section, by_article
from derivations.checking.findings import Finding, Findings
from derivations.checking.verdicts import VERDICTS
from exact.numbers import plural
from exact.page import Block, Bullets, Code, Heading, HeadingLink, Paragraph, Table, Text, Toned

_ERRATA, _COUNTS, _TABLES = "Errata", "Count by verdict", "Tables for the articles"
_HOW_IT_IS_MADE = (
    "An audit is a transcription of what an article printed, and the verdicts are computed from that. "
    "A label such as L13a is the first claim on line 13 of the article. Several wrong claims may repeat one mistake."
)
_WHAT_IS_NOT_PROVED = (
    "Two kinds of verdict prove less than they seem to. Where a claim is too general to compute, the audit tests an "
    "example in its place, which is called a stand-in. A claim is conditional only on words if its figures are "
    "right, but they rest on an assumption that the audit states and cannot test."
)


def title(sections: Sequence[Section]) -> str:
    """The name of a page that audits some articles."""
    articles = by_article(sections)
    if len(articles) == 1:
        return f"An audit of “{sections[0].heading.text}”"
    return f"An audit of {len(articles)} articles"


def short_page(sections: Sequence[Section], every_claim: bool) -> Iterator[Block]:
    """The result, then each section. The errata come last, where a terminal leaves them in view."""
    findings = _findings_in(sections)
    yield Paragraph(
        (Toned(f"{title(sections)}. ", "strong"), _result(findings), " The errata are at the end.")
    )
    for section in sections:
        yield section.heading
        yield from section.working()
        yield from claim_tables(section.findings) if every_claim else _folded_claims(section.findings)
    yield Heading(_ERRATA, 1)
    for finding in findings:
        if finding.verdict == "wrong":
            yield from erratum(finding)
    yield Heading(_COUNTS, 1)
    yield from _counts(findings)
    if not every_claim:
        yield Paragraph(
            Toned("To list the right claims too, add --all (in Python, with_every_claim).", "faint")
        )


def report(sections: Sequence[Section]) -> Iterator[Block]:
    """The result, the contents and the errata, and then every derivation, claim and table."""
    findings = _findings_in(sections)
    yield Heading(title(sections), 1)
    yield Paragraph((Toned(_result(findings), "strong"), " ", _HOW_IT_IS_MADE))
    yield Bullets(list(_contents(sections)))

    yield Heading(_ERRATA)
    for section in sections:
        if wrong := [finding for finding in section.findings if finding.verdict == "wrong"]:
            yield Paragraph((Toned("In ", "strong"), _link(section.heading.text), ":"))
        for finding in wrong:
            yield from erratum(finding)
    yield Heading(_COUNTS)
    yield from _counts(findings)

    for article in by_article(sections):
        for section in article:
            smaller = replace(section.heading, level=section.heading.level + 1)
            yield from replace(section, heading=smaller).blocks()
            if section is article[0]:
                yield Bullets([_link(later.heading.text) for later in article[1:]])
    yield from _tables(findings)


def _findings_in(sections: Sequence[Section]) -> Findings:
    return Findings(tuple(finding for section in sections for finding in section.findings))


def _link(heading: str) -> HeadingLink:
    return HeadingLink(heading, heading)


def _result(findings: Findings) -> str:
    """How many claims have each kind of verdict, in a sentence."""
    counts = findings.counts
    right = counts["exact"] + counts["rounded"]
    return (
        f"Of {plural(len(findings), 'claim')}, {counts['wrong']} are wrong, {right} are right, "
        f"{counts['conditional']} hold only on a condition, and {counts['unchecked']} cannot be checked."
    )


def _contents(sections: Sequence[Section]) -> Iterator[Text]:
    """A link to each main part of the report."""
    yield from map(_link, (_ERRATA, _COUNTS))
    for article in by_article(sections):
        findings = _findings_in(article)
        yield (
            _link(article[0].heading.text),
            f": {len(findings)} claims, {findings.counts['wrong']} of them wrong",
        )
    if _table_names(_findings_in(sections)):
        yield _link(_TABLES)


def _folded_claims(findings: Sequence[Finding]) -> Iterator[Block]:
    """A count of the claims by verdict, and a row for each that is neither right nor among the errata."""
    counts = Findings(tuple(findings)).counts
    sentence = ", ".join(f"{count} {verdict}" for verdict, count in counts.items() if count)
    if counts["wrong"]:
        labels = dict.fromkeys(claim_number(finding) for finding in findings if finding.verdict == "wrong")
        sentence += f". The errata have {', '.join(labels)}"
    if findings:
        yield Paragraph(f"Claims: {sentence}.")
    yield from claim_tables(
        [finding for finding in findings if finding.verdict in ("conditional", "unchecked")]
    )


def _table_names(findings: Findings) -> list[str]:
    """The tables that the audited articles describe."""
    audited = {finding.source for finding in findings}
    return [name for name, recipe in TABLES.items() if recipe.audit in audited]


def _tables(findings: Findings) -> Iterator[Block]:
    """Each of those tables, with the command that makes it."""
    names = _table_names(findings)
    if names:
        yield Heading(_TABLES)
    for name in names:
        yield Heading(TABLES[name].about, 3)
        yield Code(f"evproof table {name}")
        yield from article_table(name).blocks()


def _counts(findings: Findings) -> Iterator[Block]:
    """The number of claims with each verdict, and of those that prove less than they seem to."""
    groups = {
        name: Findings(tuple(finding for finding in findings if finding.source == name))
        for name in dict.fromkeys(finding.source for finding in findings)
    }
    groups["all"] = findings
    yield Table(("audit", *VERDICTS, "total"), [_count_row(*group) for group in groups.items()])
    yield Paragraph(_WHAT_IS_NOT_PROVED)
    header = ("audit", "exact or rounded, and no stand-in", "stand-ins", "conditional only on words")
    yield Table(header, [_proof_row(*group) for group in groups.items()])


def _count_row(name: str, findings: Findings) -> list[str]:
    """A name, the number of findings with each verdict, and their total."""
    return [name, *map(str, findings.counts.values()), str(len(findings))]


def _proof_row(name: str, findings: Findings) -> list[str]:
    """A name, the number of findings that prove an article's claim, and the numbers that only seem to."""
    proved = sum(
        finding.verdict in ("exact", "rounded") and not finding.stands_in_for for finding in findings
    )
    return [name, *map(str, (proved, findings.stand_ins, findings.conditional_on_words))]
