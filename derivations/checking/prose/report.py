"""What checking a document returns, and its report: the text with the verdicts beside it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from html import escape
from typing import Any

from derivations.checking.findings import TONES, Finding, Findings
from derivations.checking.prose.article import Article
from derivations.documents.sheet import BREAK, Sheet
from exact.page import html

_STYLE = """
.passage{display:grid;grid-template-columns:minmax(0,1fr) minmax(0,1fr);gap:2rem;margin:.7rem 0}
.text{white-space:pre-line;overflow-wrap:anywhere;font-family:Georgia,serif}
.finding{border-left:3px solid;padding:.1rem .7rem;margin-bottom:.6rem;font-size:.9rem;overflow-x:auto}
.finding div{color:#1c1c1c;font-weight:400;padding:.15rem 0}.finding .note{color:#555}
mark{background:#eef6f2;color:inherit;border-bottom:2px solid #00795a}
mark.wrong{background:#fde9df;border-color:#c43e00}mark.unchecked{background:#f0f0f0;border-color:#888}
@media(max-width:45rem){.passage{grid-template-columns:1fr;gap:.4rem}}
"""


@dataclass(frozen=True, repr=False)
class Checked(Findings):
    articles: tuple[Article, ...] = ()

    @classmethod
    def of(cls, *articles: Article) -> "Checked":
        return cls(tuple(finding for article in articles for finding in article.findings), articles)

    @property
    def definitions(self) -> int:
        return sum(article.definitions for article in self.articles)

    def summary(self) -> str:
        n = self.definitions
        return super().summary() + f" {n} more formula{'s' * (n > 1)} only defined something." * bool(n)

    def to_json(self) -> dict[str, Any]:
        return super().to_json() | {"definitions": self.definitions}

    def to_report(self) -> str:
        """A whole HTML page that needs no network."""
        parts = []
        for article in self.articles:
            wrong = [
                f'<a href="#at-{_anchor(article, f)}">{f.where}</a>'
                for f in article.findings
                if f.verdict == "wrong"
            ]
            parts += [f"<h1>{escape(article.source)}</h1>", f"<p>{escape(Checked.of(article).summary())}"]
            parts.append(f" Wrong: {', '.join(wrong)}." * bool(wrong) + "</p>")
            for sheet in article.sheets:
                parts += _passages(article, sheet, [f for f in article.findings if f.cell == sheet.cell])
        return html.document("evproof check", "\n".join(parts), _STYLE)


def _anchor(article: Article, finding: Finding) -> str:
    return re.sub(r"\W+", "-", f"{article.source} {finding.where} {finding.span[0]}")


def _passages(article: Article, sheet: Sheet, findings: Sequence[Finding]) -> Iterator[str]:
    waiting, start = sorted(findings, key=lambda finding: (finding.span, finding.line), reverse=True), 0
    for gap in re.finditer(rf"\n[ \t{BREAK}]*\n|{BREAK}\s*{BREAK}{{0,1}}\n|{BREAK}{{2}}|\Z", sheet.text):
        if any(f.span[0] < gap.start() < f.span[1] for f in waiting[-20:]):
            continue
        here = []
        while waiting and (waiting[-1].span[0] <= gap.start() or not gap[0]):
            here.append(waiting.pop())
        text = _marked(sheet.text, start, gap.start(), here).strip()
        start = gap.end()
        if text or here:
            verdicts = "".join(_verdict(article, finding) for finding in here)
            yield f'<div class="passage"><div class="text">{text}</div><div>{verdicts}</div></div>'


def _marked(text: str, start: int, end: int, findings: Sequence[Finding]) -> str:
    worst = {
        f.span: f.verdict
        for f in sorted(findings, key=lambda f: (f.verdict == "wrong", f.verdict == "unchecked"))
    }
    marked = ""
    for (first, last), verdict in sorted(worst.items()):
        if start <= first < last:
            marked += f'{escape(text[start:first])}<mark class="{verdict}">{escape(text[first:last])}</mark>'
            start = last
    return (marked + escape(text[start:end])).replace(BREAK, " \u2003").replace("\n \u2003", "\n")


def _verdict(article: Article, finding: Finding) -> str:
    return (
        f'<div class="finding" id="at-{_anchor(article, finding)}" style="{html.TONES[TONES[finding.verdict]]}">'
        f"{finding.verdict}, {finding.where}<div>{html.inline(finding.typeset)}</div>"
        f'<div class="note">{escape(finding.note)}</div></div>'
    )
