"""Read Markdown and plain text. People put bold marks, bullets, HTML and TeX into both.

The text is turned into HTML line for line, and the reader of web pages does the rest. A parser of standard
Markdown would not do, because it takes the signs of a sum for emphasis and bullets, and indented sums for code.
"""

import re

from derivations.documents.document import BULLET, Document, PassageRole
from derivations.documents.markup.aligned_columns import aligned_length
from derivations.documents.markup.html_tree import PASSAGE_START, html_tree
from derivations.documents.markup.markdown_inline import inline_html
from derivations.documents.markup.markdown_literals import MarkdownLiterals
from derivations.documents.markup.markdown_tables import aligned_table_html, table_html, table_length
from derivations.documents.markup.tex_macros import MacroExpander
from derivations.documents.readers.webpage import PageReader

_FRONT_MATTER = re.compile(
    r"\A\s*+(---|\+\+\+)[ \t]*\n(?=\s*+[\w-]+ ?[:=]).*?\n(?:\1|\.\.\.)[ \t]*$", re.S | re.M
)
_QUOTE_MARKS = re.compile(r"^[ \t]*+(?:>(?!=) ?)++", re.MULTILINE)
_LINK_DEFINITION = re.compile(
    r"""^ {0,3}\[(?!\^)([^\[\]\n]++)\]:[ \t]*+\S++(?:[ \t]++["'(].*)?[ \t]*$""", re.M
)
_FOOTNOTE_DEFINITION = re.compile(r"\s*+\[\^[\w-]++\]:")
_HEADING = re.compile(r"\s*+(#{1,6})(?:[ \t]++(?!=|of\b)|(?<=##)(?=[A-Za-z]))")
_HEADING_END = re.compile(r"[ \t](?:#++|\{#[\w-]++\})[ \t]*+$")
_UNDERLINE = re.compile(r" {0,3}(={3,}+|-{3,}+)\s*")
_RULE = re.compile(r"\s*+(?:[-=*_:+~]\s*+){3,}+")
_LIST_MARKER = re.compile(
    r"""(?P<indent>\s*+)
    (?P<marker> [-*+•◦▪–—] | \(?\d{1,3}[.)] | \(?[a-z]\) ) \s++ (?!=|$)
    (?:\[(?:\ ++|[xX])\]\ )?   # a task's box
    """,
    re.VERBOSE,
)
_ENDS_IN_A_TERM = re.compile(r"(?:[-+*/×=(] *+\$?[\d.,]++[%)]*+|\)|[-+*/×] *+[A-Za-z])\Z")
_AWAITS_A_TERM = re.compile(r"[-+*/×=(]\Z")
_HAS_OPERATOR = re.compile(r"[=*×/]|\d ?[-+x] ?\$?\d")
_FINISHED_SUM = re.compile(r"[\d%)] *[=≈] *[-+]?\$?[\d.,/]++%?\Z")
_ONLY_FIGURES = re.compile(r"(?=\D*+\d)[-+*/×–$%()\d.,\s]++")
_STARTS_WITH_WORDS = re.compile(r"\W{0,2}[A-Za-z]{2,}+(?::|\s++[A-Za-z]{2}|\s++=)")
# How much of the end of a line is looked at.
_CONTEXT = 200
_TAB_WIDTH = 4
_DEEPEST_LIST = 20


def read(text: str, macros: MacroExpander | None = None) -> Document:
    """The document of a text. Any macros are those that earlier cells of a notebook defined."""
    text = _FRONT_MATTER.sub(lambda front: "\n" * front[0].count("\n"), text)
    literals = MarkdownLiterals()
    text = literals.set_aside(text)
    quoted = {index for index, line in enumerate(text.split("\n")) if _QUOTE_MARKS.match(line)}
    text = _QUOTE_MARKS.sub("", text)
    link_names = {name.lower() for name in _LINK_DEFINITION.findall(text)}
    lines = _LINK_DEFINITION.sub("", text).split("\n")
    page = literals.restored(_MarkdownBlocks(lines, quoted, link_names, literals).html())
    return PageReader(find_tex=False, macros=macros).document(html_tree(page))


class _MarkdownBlocks:
    """Groups lines into headings, list items, tables and paragraphs. `quoted` has the indices of quoted lines."""

    def __init__(
        self, lines: list[str], quoted: set[int], link_names: set[str], literals: MarkdownLiterals
    ) -> None:
        self._lines = lines
        self._quoted = quoted
        self._link_names = link_names
        self._literals = literals
        self._html: list[str] = []
        self._passage: list[str] = []
        self._last_line = ""  # The last one that was not blank.
        self._role = (PassageRole.PARAGRAPH, 0)
        self._marker = ""
        self._line_is_quoted = self._passage_is_quoted = False
        # The indent of the marker of each list item that is open, from the outermost inwards.
        self._indents: list[int] = []

    def html(self) -> str:
        index = 0
        while index < len(self._lines):
            self._line_is_quoted = index in self._quoted
            if length := table_length(self._lines, index):
                self._start(PassageRole.PARAGRAPH)
                self._html.append(table_html(self._lines[index : index + length], self._link_names))
            elif length := self._aligned_length(index):
                self._start(PassageRole.PARAGRAPH)
                self._html.append(aligned_table_html(self._lines[index : index + length], self._link_names))
            else:
                self._read_line(self._lines[index])
            index += length or 1
            self._last_line = self._lines[index - 1].strip() or self._last_line
        self._start(PassageRole.PARAGRAPH)
        return "\n".join(self._html)

    def _aligned_length(self, index: int) -> int:
        line = self._lines[index]
        return 0 if _LIST_MARKER.match(line) or _HEADING.match(line) else aligned_length(self._lines, index)

    def _read_line(self, line: str) -> None:
        if not line.strip() or _RULE.fullmatch(line):
            self._read_break(line)
        elif heading := _HEADING.match(line):
            self._start(PassageRole.HEADING, len(heading[1]))
            self._add(_HEADING_END.sub("", line[heading.end() :]))
            self._start(PassageRole.PARAGRAPH)
            self._indents.clear()
        elif footnote := _FOOTNOTE_DEFINITION.match(line):
            self._start(PassageRole.PARAGRAPH)
            self._add(line[footnote.end() :])
        elif (item := _LIST_MARKER.match(line)) and not self._continues_formula(item):
            indent = _width(item["indent"])
            # One space more or less does not nest a list.
            self._indents = [*(outer for outer in self._indents if outer < indent - 1), indent][
                :_DEEPEST_LIST
            ]
            label = item["marker"].strip("().")
            self._start(PassageRole.LIST_ITEM, len(self._indents), label if label.isalnum() else BULLET)
            self._add(line[item.end() :])
        else:
            if not self._passage:
                self._start_after_break(line)
            self._add(line)

    def _add(self, line: str) -> None:
        if not self._passage:
            self._passage_is_quoted = self._line_is_quoted
        self._passage.append(line)

    def _read_break(self, line: str) -> None:
        underline = _UNDERLINE.fullmatch(line)
        if (
            underline
            and len(self._passage) == 1
            and self._role[0] is PassageRole.PARAGRAPH
            and "=" not in self._passage[0]
        ):
            self._role = (PassageRole.HEADING, 1 if "=" in line else 2)
        self._start(PassageRole.PARAGRAPH)
        self._html.append("")

    def _start_after_break(self, line: str) -> None:
        """An indented paragraph under a list item is part of that item."""
        indent = _width(line[: len(line) - len(line.lstrip())])
        self._indents = [outer for outer in self._indents if outer < indent - 1]
        if self._indents:
            self._role = (PassageRole.LIST_ITEM, len(self._indents))

    def _continues_formula(self, item: re.Match[str]) -> bool:
        """Whether what looks like a list's marker is a sign or a number of a formula that was wrapped."""
        before = " ".join(self._literals.restored(self._last_line).split()).replace("**", "")[-_CONTEXT:]
        marker, rest = item["marker"], item.string[item.end() :].strip()
        if marker[-1] in ".)":
            return bool(self._passage and _AWAITS_A_TERM.search(before.rstrip("*")))
        is_next_item = bool(self._indents) and _width(item["indent"]) <= self._indents[-1]
        if marker not in ("-", "+", "*", "–") or is_next_item or _FINISHED_SUM.search(before):
            return False
        if _ONLY_FIGURES.fullmatch(before) and _ONLY_FIGURES.fullmatch(rest):
            return True  # A sum set in a column, which may even have blank lines in it.
        if not self._passage or _STARTS_WITH_WORDS.match(rest):
            return False
        return bool(_ENDS_IN_A_TERM.search(before) and _HAS_OPERATOR.search(before))

    def _start(self, role: PassageRole, level: int = 0, marker: str = "") -> None:
        """Write out the passage that has been gathered, and start another."""
        if self._passage:
            attributes = f'role={self._role[0].name} level={self._role[1]} marker="{self._marker}"'
            if self._passage_is_quoted:
                attributes += " quotation=yes"
            content = inline_html("\n".join(self._passage), self._link_names)
            self._html.append(f"<{PASSAGE_START} {attributes}>{content}")
        self._passage = []
        self._role, self._marker = (role, level), marker


def _width(indent: str) -> int:
    return len(indent.expandtabs(_TAB_WIDTH))
