"""Read HTML, with its mathematics as text, as TeX or as MathML."""

import re
from bisect import bisect_right
from collections import deque
from collections.abc import Iterator
from itertools import accumulate, count, repeat

from derivations.documents.builder import DocumentBuilder, StyledText
from derivations.documents.document import BULLET, CheckBlock, Document, Emphasis, PassageRole
from derivations.documents.markup import html_roles, html_tables
from derivations.documents.markup.code_blocks import MATH_LANGUAGES, role_of_block
from derivations.documents.markup.html_tree import (
    COMMENT,
    FOOTNOTE_ELEMENT,
    PASSAGE_START,
    HtmlElement,
    html_tree,
    without_entities,
)
from derivations.documents.markup.mark_comments import MarkComment, is_mark
from derivations.documents.markup.tex_macros import MacroExpander
from derivations.documents.markup.tex_tokens import TexToken, mark_token, tex_tokens
from derivations.documents.mathematics.embedded import embedded_formula, is_tex_script
from derivations.documents.mathematics.marked import marked_formula
from derivations.documents.mathematics.tex_spans import TexSpanFinder

_CHECK_COMMENT = re.compile(r"\s*check[\s:]", re.IGNORECASE)
_HEADING_LEVELS = {f"h{level}": level for level in range(1, 7)}
_PLAIN_WHEN_RAISED = ("st", "nd", "rd", "th", "®", "™", "TM", "")
# Among the pieces of prose that wait to be added, this one stands where markup was removed.
_SEAM = StyledText("", 0)
# And a piece with this text stands for a mark. Files have lost that character before they are read.
_MARK = "\x01"


def read(page: str) -> Document:
    return PageReader(find_tex=True).document(html_tree(page))


class PageReader:
    """Walks a page in reading order.

    Args:
        find_tex: Whether to look for TeX formulas in the page's prose.
        macros: Definitions that were made before the page.
    """

    def __init__(self, find_tex: bool, macros: MacroExpander | None = None) -> None:
        self._builder = DocumentBuilder()
        self._macros = macros or MacroExpander()
        self._find_tex = find_tex
        # Prose waits here until its passage ends, since a formula in it may run across inline tags.
        self._prose: list[StyledText] = []
        self._marks_in_prose: deque[MarkComment] = deque()
        self._role = (PassageRole.PARAGRAPH, 0)
        # For each list that is open, the markers of its further items.
        self._lists: list[Iterator[str]] = []
        self._emphasis = Emphasis.NONE
        self._has_scripts = False
        self._is_after_code = False

    def document(self, root: HtmlElement) -> Document:
        self._has_scripts = any(map(is_tex_script, root.descendants()))
        self._read_children(root)
        self._flush()
        return self._builder.document()

    def _read_children(self, parent: HtmlElement) -> None:
        outside, self._emphasis = self._emphasis, html_roles.emphasis_inside(parent, self._emphasis)
        children, index = parent.children, 0
        while index < len(children):
            child = children[index]
            if isinstance(child, StyledText):
                self._add_text(child)
                self._is_after_code = False
            elif child.tag in ("sup", "sub") and (
                text := html_roles.raised_and_lowered(children[index : index + 3])
            ):
                self._prose.append(_SEAM)
                self._add_text(StyledText(text, child.line))
                self._prose.append(_SEAM)
                index += 2
            else:
                self._read_element(child, parent)
            index += 1
        self._emphasis = outside

    def _add_text(self, piece: StyledText) -> None:
        self._prose.append(piece._replace(emphasis=piece.emphasis | self._emphasis))

    def _read_element(self, element: HtmlElement, parent: HtmlElement) -> None:
        if element.tag == COMMENT:
            self._read_comment(element)
        elif formula := embedded_formula(element, self._has_scripts):
            self._flush()
            self._builder.emphasis = self._emphasis
            self._add_formula(formula.tokens, formula.is_display)
        elif html_roles.is_unseen(element) or element.tag == "img":
            self._prose.append(_SEAM)
        elif element.tag == "br":
            self._prose.append(StyledText("\n", element.line))
        elif element.tag == "pre" or (element.tag == "code" and html_roles.language_of(element) == "check"):
            self._read_preformatted(element, parent)
        elif element.tag in html_roles.INLINE_TAGS:
            self._read_inline(element)
        elif element.tag == FOOTNOTE_ELEMENT:
            self._read_footnote(element)
        elif element.tag == "table":
            self._read_table(element)
        else:
            self._read_block(element)

    def _read_comment(self, comment: HtmlElement) -> None:
        text = comment.text
        if opening := _CHECK_COMMENT.match(text):
            if self._marks_in_prose:  # They must not see this block.
                self._flush()
            self._builder.blocks.append(
                CheckBlock(comment.line + opening[0].count("\n"), text[opening.end() :])
            )
        elif is_mark(mark := without_entities(text)):
            self._marks_in_prose.append(MarkComment(mark, comment.line))
            self._prose += [StyledText(_MARK, comment.line), _SEAM]
        elif text.strip():
            # React writes empty comments between the parts of one number.
            self._prose.append(_SEAM)

    def _read_inline(self, element: HtmlElement) -> None:
        tag = html_roles.raised_tag(element) if element.is_closed else ""
        if tag == "sub":
            self._add_text(StyledText("_" + "_".join(element.text.replace(",", " ").split()), element.line))
            self._prose.append(_SEAM)
        elif tag == "sup" and element.text.strip() not in _PLAIN_WHEN_RAISED:
            self._add_text(StyledText("^(", element.line))
            self._read_children(element)
            self._add_text(StyledText(")", element.pieces()[-1].line))
        elif tag in html_roles.CODE_TAGS:
            self._prose.append(StyledText(" ", element.line) if self._is_after_code else _SEAM)
            self._read_children(element)
            self._prose.append(_SEAM)
            self._is_after_code = True
        elif html_roles.is_spaced(element):
            self._prose.append(_SEAM)
            self._read_children(element)
            self._prose.append(_SEAM)
        else:
            self._read_children(element)

    def _read_block(self, element: HtmlElement) -> None:
        if element.tag == PASSAGE_START:
            self._read_passage_start(element)
            return
        outer_role, outer_lists = self._role, self._lists
        if element.tag in _HEADING_LEVELS:
            self._role = (PassageRole.HEADING, _HEADING_LEVELS[element.tag])
        elif element.tag in ("ul", "ol"):
            self._lists = [*outer_lists, _item_markers(element)]
        elif element.tag == "li":
            self._role = (PassageRole.LIST_ITEM, max(1, len(self._lists)))
            self._start_item(self._role[1], next(self._lists[-1]) if self._lists else BULLET)
        self._start(*self._role)
        self._read_children(element)
        self._role, self._lists = outer_role, outer_lists
        self._start(*self._role)

    def _read_passage_start(self, mark: HtmlElement) -> None:
        self._emphasis &= ~Emphasis.QUOTATION
        if mark.get("quotation"):
            self._emphasis |= Emphasis.QUOTATION
        level = mark.get("level")[:2]
        if mark.get("role") == PassageRole.HEADING.name and level.isdecimal():
            self._start(PassageRole.HEADING, int(level))
        elif mark.get("role") == PassageRole.LIST_ITEM.name and level.isdecimal():
            self._start_item(int(level), mark.get("marker"))
        else:
            self._start(*self._role)

    def _read_footnote(self, element: HtmlElement) -> None:
        self._flush()
        with self._builder.footnote():
            self._read_children(element)
            self._flush()

    def _read_preformatted(self, element: HtmlElement, parent: HtmlElement) -> None:
        self._flush()
        language = html_roles.language_of(element, element.find("code") or element, parent)
        pieces, text = element.pieces(), element.text
        if language == "check":
            self._builder.blocks.append(CheckBlock(pieces[0].line if pieces else element.line, text))
        elif language in MATH_LANGUAGES and r"\documentclass" not in text:
            self._add_block_of_tex(pieces)
        else:
            self._builder.add_verbatim(pieces, role_of_block(text, language))
        self._start(*self._role)

    def _add_block_of_tex(self, pieces: list[StyledText]) -> None:
        tokens = [token for piece in pieces for token in tex_tokens(piece.text, piece.line)]
        self._add_formula(
            [token for token in tokens if token.text not in ("$", r"\[", r"\]")], is_display=True
        )

    def _read_table(self, element: HtmlElement) -> None:
        rows = html_tables.rows_of(element)
        if not rows or self._builder.in_cell:
            self._read_block(element)
            return
        self._read_block(html_tables.outside_cells(element))
        with self._builder.table() as table:
            table.has_header = html_tables.has_header(element, rows[0])
            for row in html_tables.padded(rows):
                table.rows.append([])
                for cell in row:
                    with self._builder.cell(table):
                        if cell:
                            self._read_children(cell)
                            self._flush()
        self._start(*self._role)

    def _start(self, role: PassageRole, level: int) -> None:
        self._flush()
        self._builder.start(role, level)

    def _start_item(self, level: int, marker: str) -> None:
        self._flush()
        self._builder.start_item(level, marker)

    def _add_formula(self, tokens: list[TexToken], is_display: bool) -> None:
        formula = marked_formula(self._macros.expanded(tokens))
        if is_display and formula:
            self._builder.add_display(formula)
        else:
            self._builder.add_formula(formula)

    def _flush(self) -> None:
        """Add the prose that has been waiting, and the formulas in it."""
        if not self._prose:
            return
        prose, self._prose = _JoinedProse(self._prose), []
        position = 0
        for span in TexSpanFinder(prose.text).spans() if self._find_tex else ():
            self._add_prose(prose.between(position, span.start))
            pieces = prose.between(span.tex_start, span.tex_end)
            self._builder.emphasis = pieces[0].emphasis if pieces else Emphasis.NONE
            self._add_formula([token for piece in pieces for token in self._tex_of(piece)], span.is_display)
            position = span.end
        self._add_prose(prose.between(position, len(prose.text)))

    def _tex_of(self, piece: StyledText) -> list[TexToken]:
        if piece.text == _MARK:
            return [mark_token(self._marks_in_prose.popleft().text, piece.line)]
        return tex_tokens(piece.text, piece.line)

    def _add_prose(self, pieces: list[StyledText]) -> None:
        for text, line, _, emphasis in pieces:
            self._builder.emphasis = emphasis
            if not text:
                self._builder.keep_apart()
            elif text == _MARK:
                self._builder.add_mark(self._marks_in_prose.popleft())
            elif self._find_tex:
                self._builder.add(text.replace(r"\$", "$"), line)
            else:
                self._builder.add(text, line)


def _item_markers(html_list: HtmlElement) -> Iterator[str]:
    if html_list.tag == "ul":
        return repeat(BULLET)
    first = html_list.get("start")[:6]
    return map(str, count(int(first) if first.isdecimal() else 1))


class _JoinedProse:
    """Pieces of prose as one text, of which any part can be had with its lines."""

    def __init__(self, pieces: list[StyledText]) -> None:
        self.text = "".join(piece.text for piece in pieces)
        self._pieces = [
            piece._replace(text=text, line=piece.line + offset)
            for piece in pieces
            for offset, text in enumerate(re.findall(r"[^\n]*\n|[^\n]+", piece.text) or [""])
        ]
        self._ends = list(accumulate(len(piece.text) for piece in self._pieces))

    def between(self, start: int, end: int) -> list[StyledText]:
        found = []
        for index in range(bisect_right(self._ends, start - 1), len(self._pieces)):
            piece = self._pieces[index]
            piece_start = self._ends[index] - len(piece.text)
            if piece_start > end:
                break
            part = piece.text[max(0, start - piece_start) : end - piece_start]
            if part or not piece.text:
                found.append(piece._replace(text=part))
        return found
