"""Read Word's .docx. It is turned into a tree of HTML, and the reader of web pages does the rest.

The line of a piece of text is the number of its paragraph, where a row of a table counts as one.
"""

import re
from xml.etree.ElementTree import Element

from derivations.documents.builder import StyledText
from derivations.documents.document import BULLET, Document, Emphasis, PassageRole
from derivations.documents.markup.html_tree import FOOTNOTE_ELEMENT, PASSAGE_START, TEX_ELEMENT, HtmlElement
from derivations.documents.markup.word_package import WordPackage, child, is_on, is_struck_out, setting
from derivations.documents.mathematics.omml import omml_tex
from derivations.documents.readers.webpage import PageReader
from derivations.documents.reading import require_within_limit

_UNSEEN = {"del", "moveFrom", "instrText", "delText", "Fallback", "sdtPr", "pPr", "rPr", "sectPr"}
_CHARACTERS = {"tab": " ", "ptab": " ", "noBreakHyphen": "-"}
_EMPHASIS_SWITCHES = {"rPr/b": Emphasis.BOLD, "rPr/i": Emphasis.ITALIC}
_EMPHASIS_OF_STYLE = {"strong": Emphasis.BOLD, "emphasis": Emphasis.ITALIC}
_RAISED_TAGS = {"superscript": "sup", "subscript": "sub"}
# The codes of the Symbol font that matter in sums and hands.
_SYMBOL_FONT = {
    "B4": "×",
    "B8": "÷",
    "BB": "≈",
    "A3": "≤",
    "B3": "≥",
    "B9": "≠",
    "2D": "−",
    "2B": "+",
    "3D": "=",
}
_SYMBOL_FONT |= {"D7": "·", "B1": "±", "AE": "→", "DE": "⇒", "A7": "♣", "A8": "♦", "A9": "♥", "AA": "♠"}
_CODE_STYLE = re.compile(r"code|preformatted|verbatim")
_QUOTATION_STYLE = re.compile(r"quote|block ?text")


def read(data: bytes, source: str) -> Document:
    package = WordPackage(data, source)
    body = child(package.part(package.main_part), "body")
    page = HtmlElement("body", 1)
    _WordConverter(package, source).add_children(body, page)
    return PageReader(find_tex=True).document(page)


class _WordConverter:
    """Adds the HTML for each of Word's elements to a parent."""

    def __init__(self, package: WordPackage, source: str) -> None:
        self._source = source
        self._styles = {
            style.get("styleId"): style for style in package.part("word/styles.xml").findall("style")
        }
        self._notes = {
            (f"{kind}Reference", note.get("id")): note
            for kind in ("footnote", "endnote")
            for note in package.part(f"word/{kind}s.xml").findall(kind)
        }
        self._line = 0
        self._characters = 0
        # Paragraphs in a table's row, a footnote or a text box are not counted.
        self._is_counting = True
        self._is_in_note = False

    def add_children(self, element: Element, parent: HtmlElement) -> None:
        for part in element:
            if part.tag == "p":
                self._add_paragraph(part, parent)
            elif part.tag == "tbl":
                self._add_table(part, self._new("table", parent))
            elif part.tag == "r":
                self._add_run(part, parent)
            elif part.tag in ("oMath", "oMathPara"):
                self._add_tex(omml_tex(part), parent, "display" if part.tag == "oMathPara" else "inline")
            elif part.tag == "txbxContent":
                self._add_uncounted(part, self._new(FOOTNOTE_ELEMENT, parent))
            elif part.tag in ("del", "moveFrom"):
                self._new("del", parent)
            elif part.tag not in _UNSEEN:
                self.add_children(part, parent)

    def _new(self, tag: str, parent: HtmlElement, **attributes: str) -> HtmlElement:
        element = HtmlElement(tag, self._line, attributes, is_closed=True)
        parent.children.append(element)
        return element

    def _continued(self, tag: str, parent: HtmlElement) -> HtmlElement:
        """The parent's last child if it has this tag, since Word cuts text into runs anywhere. Else a new one."""
        last = parent.children[-1] if parent.children else None
        return last if isinstance(last, HtmlElement) and last.tag == tag else self._new(tag, parent)

    def _add_text(self, text: str, parent: HtmlElement, emphasis: Emphasis = Emphasis.NONE) -> None:
        self._characters += len(text)
        require_within_limit(self._characters, self._source)
        parent.children.append(StyledText(re.sub("[\r\n]", " ", text), self._line, emphasis=emphasis))

    def _add_tex(self, tex: str, parent: HtmlElement, kind: str = "inline") -> None:
        self._add_text(tex, self._new(TEX_ELEMENT, parent, type=kind))

    def _add_uncounted(self, element: Element, parent: HtmlElement) -> None:
        was_counting, self._is_counting = self._is_counting, False
        self.add_children(element, parent)
        self._is_counting = was_counting

    def _style_and_name(self, style_id: str) -> tuple[Element, str]:
        """A style, and its name in lower case. One that the file does not define is empty, and is named by its id."""
        style = self._styles.get(style_id, Element(""))
        return style, setting(style, "name", style_id).lower()

    def _add_paragraph(self, paragraph: Element, parent: HtmlElement) -> None:
        if self._is_counting:
            self._line += 1
        style, name = self._style_and_name(setting(paragraph, "pPr/pStyle"))
        if _CODE_STYLE.search(name):
            block = self._continued("pre", parent)
            self.add_children(paragraph, block)
            self._new("br", block)
            return
        role, level = _role(paragraph, style, name)
        quotation = "yes" if _QUOTATION_STYLE.search(name) else ""
        self._new(PASSAGE_START, parent, role=role.name, level=str(level), marker=BULLET, quotation=quotation)
        self.add_children(paragraph, parent)

    def _add_run(self, run: Element, parent: HtmlElement) -> None:
        if is_struck_out(run):
            self._new("del", parent)
            return
        raised_tag = _RAISED_TAGS.get(setting(run, "rPr/vertAlign"))
        for part in run:
            if part.tag in ("t", "sym", *_CHARACTERS):
                holder = self._continued(raised_tag, parent) if raised_tag else parent
                self._add_characters(part, holder, self._emphasis_of(run))
            elif part.tag in ("br", "cr"):
                self._new("br", parent)
            elif part.tag in ("footnoteReference", "endnoteReference"):
                self._add_note(part, parent)
                return  # Any text after it is a mark of the writer's own choosing.
            elif part.tag == "object":
                # Equations from Word's old editor and from MathType are in a closed format.
                self._add_tex(r"\object", parent)
            elif part.tag not in _UNSEEN:
                self.add_children(part, parent)

    def _emphasis_of(self, run: Element) -> Emphasis:
        """What a run's character style gives it, and what is switched on for the run itself."""
        _, name = self._style_and_name(setting(run, "rPr/rStyle"))
        emphasis = Emphasis.CODE if _CODE_STYLE.search(name) else _EMPHASIS_OF_STYLE.get(name, Emphasis.NONE)
        for switch, its_emphasis in _EMPHASIS_SWITCHES.items():
            if is_on(run, switch):
                emphasis |= its_emphasis
        return emphasis

    def _add_characters(self, part: Element, parent: HtmlElement, emphasis: Emphasis) -> None:
        if part.tag != "sym":
            self._add_text(_CHARACTERS.get(part.tag, part.text or ""), parent, emphasis)
        elif part.get("font") == "Symbol" and (sign := _SYMBOL_FONT.get(part.get("char", "")[-2:].upper())):
            self._add_text(sign, parent, emphasis)
        else:
            self._add_tex(r"\symbol", parent)

    def _add_note(self, reference: Element, parent: HtmlElement) -> None:
        """Each note is read once, and not from inside another, so that notes cannot multiply."""
        if self._is_in_note:
            return
        self._is_in_note = True
        note = self._notes.pop((reference.tag, reference.get("id")), Element(""))
        self._add_uncounted(note, self._new(FOOTNOTE_ELEMENT, parent))
        self._is_in_note = False

    def _add_table(self, table: Element, parent: HtmlElement) -> None:
        rows = [row for row in _unwrapped(table, "tr") if row.find("trPr/del") is None]
        for index, row in enumerate(rows):
            if self._is_counting:
                self._line += 1
            html_row = self._new("tr", parent)
            tag = "th" if index == 0 and len(rows) > 1 and _is_header(row) else "td"
            if skipped := setting(row, "trPr/gridBefore").lstrip("0"):
                self._new(tag, html_row, colspan=skipped)
            for cell in _unwrapped(row, "tc"):
                self._add_uncounted(cell, self._new(tag, html_row, colspan=setting(cell, "tcPr/gridSpan")))


def _unwrapped(parent: Element, tag: str) -> list[Element]:
    """The children with a tag, also those inside content controls."""
    return [
        found
        for part in parent
        for found in ([part] if part.tag == tag else part.findall(f"sdtContent/{tag}"))
    ]


def _is_header(row: Element) -> bool:
    """Few writers mark a header as one. So a first row with words and no bare figure is taken for one too."""
    texts = ["".join(cell.itertext()).strip() for cell in _unwrapped(row, "tc")]
    has_figure = any(re.fullmatch(r"[\W\d]*", text) and re.search(r"\d", text) for text in texts)
    return is_on(row, "trPr/tblHeader") or (any(texts) and not has_figure)


def _role(paragraph: Element, style: Element, style_name: str) -> tuple[PassageRole, int]:
    """Word counts the levels of headings and lists from 0. Its outline level 9 is that of body text."""
    outline = setting(paragraph, "pPr/outlineLvl") or setting(style, "pPr/outlineLvl")
    if heading := re.fullmatch(r"heading ?([1-9])|title", style_name):
        return PassageRole.HEADING, int(heading[1] or 1)
    if re.fullmatch("[0-8]", outline):
        return PassageRole.HEADING, int(outline) + 1
    numbering = setting(paragraph, "pPr/numPr/numId") or setting(style, "pPr/numPr/numId")
    if numbering not in ("", "0"):
        depth = setting(paragraph, "pPr/numPr/ilvl")
        return PassageRole.LIST_ITEM, (int(depth) + 1 if re.fullmatch("[0-8]", depth) else 1)
    return PassageRole.PARAGRAPH, 0
