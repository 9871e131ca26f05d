"""Parse HTML into a tree that knows its lines.

The standard library's parser takes quadratic time on some damaged pages, and what it makes of an unclosed
comment depends on Python's version. Reading needs little of HTML's grammar, so that little is here.
"""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from derivations.documents.builder import StyledText

# Elements that are nested more deeply than this are read as if they were empty and their content came after.
DEEPEST_ELEMENT = 100
COMMENT = "#comment"
# Markdown is read as HTML with three more elements.
PASSAGE_START = "evproof-passage"  # It is empty, and says what kind of passage follows.
FOOTNOTE_ELEMENT = "evproof-footnote"  # A footnote that is written inside its sentence.
TEX_ELEMENT = "evproof-tex"

_MARKUP = re.compile(
    r"""<(?:
        (?P<comment>!--)
      | [!?][^<>]*+>   # a declaration, or Word's <![if …]>
      | (?P<slash>/?) (?P<tag>[A-Za-z][\w:-]*+)
        (?P<attributes>[\s/] (?: =\s*+"[^"]*+" | =\s*+'[^']*+' | [^<>=]++ | = ){0,200}+ )? >
    )""",
    re.VERBOSE,
)
_ATTRIBUTE = re.compile(r"""([^\s=/]++)(?:\s*+=\s*+(?:"([^"]*)"|'([^']*)'|(\S*)))?""")
_ENTITY = re.compile(r"&#?\w{1,32};?")
_VOID = {"br", "hr", "img", "input", "meta", "link", "wbr", "col", "area", "source", "base", PASSAGE_START}
_RAW_TEXT_ENDS = {tag: re.compile(rf"</{tag}\s*>", re.IGNORECASE) for tag in ("script", "style", "title")}
_COMMENT_END = re.compile("-->")
# For each tag: the open elements that it ends, and those past which it does not look for them.
_IMPLIED_ENDS = {
    "p": ({"p"}, {"div", "td", "th", "li", "blockquote"}),
    "li": ({"li"}, {"ul", "ol"}),
    "tr": ({"tr"}, {"table"}),
    "body": ({"head"}, set()),
    **dict.fromkeys(("td", "th"), ({"td", "th"}, {"tr", "table"})),
    **dict.fromkeys(("dt", "dd"), ({"dt", "dd"}, {"dl"})),
    **dict.fromkeys(("tbody", "tfoot"), ({"thead", "tbody"}, {"table"})),
}


@dataclass
class HtmlElement:
    """An element, or a comment. It is closed if the page has its end tag."""

    tag: str
    line: int
    attributes: dict[str, str] = field(default_factory=dict)
    children: list["HtmlElement | StyledText"] = field(default_factory=list)
    is_closed: bool = False

    def get(self, attribute: str) -> str:
        return self.attributes.get(attribute, "")

    @property
    def classes(self) -> set[str]:
        return set(self.get("class").split())

    @property
    def elements(self) -> list["HtmlElement"]:
        """The children that are elements."""
        return [child for child in self.children if isinstance(child, HtmlElement) and child.tag != COMMENT]

    def descendants(self) -> Iterator["HtmlElement"]:
        waiting = self.elements[::-1]
        while waiting:
            element = waiting.pop()
            yield element
            waiting += element.elements[::-1]

    def find(self, tag: str) -> "HtmlElement | None":
        return next((element for element in self.descendants() if element.tag == tag), None)

    def pieces(self) -> list[StyledText]:
        """All the text inside, with a line end for each <br>."""
        pieces = []
        for child in self.children:
            if isinstance(child, StyledText):
                pieces.append(child)
            elif child.tag == "br":
                pieces.append(StyledText("\n", child.line))
            elif child.tag != COMMENT:
                pieces += child.pieces()
        return pieces

    @property
    def text(self) -> str:
        return "".join(piece.text for piece in self.pieces())


def html_tree(page: str) -> HtmlElement:
    return _HtmlTreeParser(page).parse()


def without_entities(text: str) -> str:
    """The text with its entities resolved, and with no more lines than it had."""
    return _ENTITY.sub(lambda entity: re.sub("[\r\n]", " ", html.unescape(entity[0])), text)


class _HtmlTreeParser:
    def __init__(self, page: str) -> None:
        self._page = page
        self._position = 0
        self._line = 1
        self._open = [HtmlElement("", 1)]
        self._missing_ends: set[re.Pattern[str]] = set()

    def parse(self) -> HtmlElement:
        while markup := _MARKUP.search(self._page, self._position):
            self._add_text(markup.start())
            line = self._line
            self._advance(markup.end())
            if markup["comment"]:
                self._add_comment(line)
            elif markup["slash"]:
                self._close(_tag_name(markup["tag"]))
            elif markup["tag"]:
                self._add_element(_tag_name(markup["tag"]), markup["attributes"] or "", line)
        self._add_text(len(self._page))
        return self._open[0]

    def _advance(self, end: int) -> StyledText:
        passed = StyledText(self._page[self._position : end], self._line)
        self._position = end
        self._line += passed.text.count("\n")
        return passed

    def _add_text(self, end: int) -> None:
        if end > self._position:
            passed = self._advance(end)
            self._open[-1].children.append(StyledText(without_entities(passed.text), passed.line))

    def _raw_text(self, ending: re.Pattern[str]) -> StyledText | None:
        """Take the text before an ending. If there is no such ending, take nothing, so that nothing is hidden."""
        end = None if ending in self._missing_ends else ending.search(self._page, self._position)
        if end is None:
            self._missing_ends.add(ending)
            return None
        text = self._advance(end.start())
        self._advance(end.end())
        return text

    def _add_comment(self, line: int) -> None:
        text = self._raw_text(_COMMENT_END)
        if text is None:
            self._open[-1].children.append(StyledText("<!--", line))
        else:
            self._open[-1].children.append(HtmlElement(COMMENT, line, children=[text], is_closed=True))

    def _add_element(self, tag: str, attributes: str, line: int) -> None:
        if tag in _IMPLIED_ENDS:
            self._end_open_element(*_IMPLIED_ENDS[tag])
        element = HtmlElement(tag, line)
        for name, *values in _ATTRIBUTE.findall(attributes):
            element.attributes[name.lower()] = without_entities("".join(values))
        self._open[-1].children.append(element)
        if tag in _VOID or attributes.endswith("/"):
            element.is_closed = True
        elif tag in _RAW_TEXT_ENDS:
            if text := self._raw_text(_RAW_TEXT_ENDS[tag]):
                element.children.append(text)
                element.is_closed = True
        elif len(self._open) < DEEPEST_ELEMENT:
            self._open.append(element)

    def _close(self, tag: str) -> None:
        # A stray end tag inside a cell must not end the table.
        limits = set() if tag in ("table", "tr", "tbody", "thead", "tfoot") else {"td", "th"}
        if element := self._end_open_element({tag}, limits):
            element.is_closed = True
        elif tag in ("p", "br", "div"):
            self._open[-1].children.append(HtmlElement(tag, self._line))

    def _end_open_element(self, tags: set[str], limits: set[str]) -> HtmlElement | None:
        for depth in range(len(self._open) - 1, 0, -1):
            element = self._open[depth]
            if element.tag in tags:
                del self._open[depth:]
                return element
            if element.tag in limits:
                break
        return None


def _tag_name(written: str) -> str:
    return written.lower().removeprefix("mml:").removeprefix("m:")
