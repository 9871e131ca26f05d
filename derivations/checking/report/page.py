"""The report's page: a summary, a key and links to the errors, and then each file."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from html import escape
from itertools import count
from textwrap import shorten
from typing import NamedTuple

from derivations.checking.findings import Finding, Skipped
from derivations.checking.report.layout import document_html
from derivations.checking.report.remarks import Remark
from derivations.checking.report.style import STYLE
from derivations.documents.document import Document
from exact.page import html

_KEY = """<p class="key"><mark class="wrong">wrong<small>✗</small></mark> <mark class="exact">exact or rounded</mark>
<mark class="conditional">conditional</mark> <mark class="unchecked">unchecked</mark>
<mark class="skipped">skipped</mark> <small>Point at a figure, or tap it, to see why.</small></p>"""
_LONGEST_LINK = 40


class ReportedFile(NamedTuple):
    """A file's name, the summary of its check, its text, and what was found and skipped in it."""

    source: str
    summary: str
    documents: Sequence[Document]
    findings: Sequence[Finding]
    skipped: Sequence[Skipped]


def report_page(summary: str, files: Sequence[ReportedFile]) -> str:
    """A whole HTML page that needs no script and no network."""
    error_numbers = count(1)
    contents, articles = [], []
    for number, file in enumerate(files, 1):
        remarks = list(_remarks(file, error_numbers))
        name, heading = escape(file.source), ""
        if len(files) > 1:
            contents.append(f'<p><a href="#file-{number}">{name}</a>: {escape(file.summary)}</p>')
            heading = f'<p class="file" id="file-{number}">{name}</p>'
        contents.append(_links_to_errors(remarks))
        articles.append(f"<article>{heading}\n{_documents(file, remarks)}\n</article>")
    title = f"Check of {files[0].source if len(files) == 1 else f'{len(files)} texts'}"
    top = f"<header><h1>{escape(title)}</h1><p>{escape(summary)}</p>{''.join(contents)}{_KEY}</header>"
    return html.document(title, "\n".join(["<main>", top, *articles, "</main>"]), STYLE)


def _remarks(file: ReportedFile, error_numbers: Iterator[int]) -> Iterator[Remark]:
    # A chain over several lines has a finding for each of them, which would all repeat the whole formula.
    findings_on = Counter((finding.cell, finding.span) for finding in file.findings)
    for finding in file.findings:
        number = next(error_numbers) if finding.verdict == "wrong" else 0
        yield Remark(finding, number, bool(finding.formula) and findings_on[finding.cell, finding.span] == 1)
    yield from map(Remark, file.skipped)


def _links_to_errors(remarks: Sequence[Remark]) -> str:
    links = ""
    for remark in remarks:
        if isinstance(error := remark.about, Finding) and remark.error_number:
            figure = escape(shorten(error.text[slice(*error.mark)], _LONGEST_LINK, placeholder=" …"))
            number = remark.error_number
            links += f'<a href="#error-{number}"><b>✗{number}</b> {error.where}: {figure}</a> '
    return f"<nav>{links}</nav>" if links else ""


def _documents(file: ReportedFile, remarks: Sequence[Remark]) -> str:
    """The file's one document, or each cell of a notebook under its number."""
    by_cell = defaultdict(list)
    for remark in remarks:
        by_cell[remark.about.cell].append(remark)
    parts = []
    for document in file.documents:
        if document.cell:
            parts.append(f'<p class="cell">cell {document.cell}</p>')
        parts.append(document_html(document, by_cell[document.cell]))
    return "\n".join(parts)
