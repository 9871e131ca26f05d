"""Tell what an HTML element is for: a footnote's mark, a raised fraction, a block of code, and so on."""

import re

from derivations.documents.builder import StyledText
from derivations.documents.document import Emphasis
from derivations.documents.markup.html_tree import HtmlElement

INLINE_TAGS = frozenset(
    """a abbr acronym b bdi bdo big cite code data dfn em font i img ins kbd label mark nobr q samp small span
    strong sub sup time tt u var wbr del s strike script""".split()  # noqa: SIM905
)
BLOCK_TAGS = frozenset(
    """address article aside blockquote body br button caption center col colgroup dd details div dl dt
    figcaption figure footer form h1 h2 h3 h4 h5 h6 head header hr html iframe input li link main meta nav
    noscript ol option p picture pre section select source style summary svg table tbody td tfoot th thead
    title tr ul video""".split()  # noqa: SIM905
)
CODE_TAGS = frozenset({"code", "kbd", "samp", "tt"})

_EMPHASIS_OF_TAG = {
    **dict.fromkeys(("b", "strong"), Emphasis.BOLD),
    **dict.fromkeys(("i", "em", "cite", "dfn", "var"), Emphasis.ITALIC),
    **dict.fromkeys(CODE_TAGS, Emphasis.CODE),
    "blockquote": Emphasis.QUOTATION,
}
_BOLD_STYLE = re.compile(r"font-weight:\s*(?:bold|[6-9]00)")
_NOT_BOLD_STYLE = re.compile(r"font-weight:\s*(?:normal|[1-5]00)")
_ITALIC_STYLE = re.compile(r"font-style:\s*(?:italic|oblique)")
_UNSEEN_TAGS = {"script", "style", "title", "del", "s", "strike", "svg", "template", "noscript"}
_UNSEEN_STYLE = re.compile(r"text-decoration[\w-]*:[^;]*line-through|mso-list:\s*ignore", re.IGNORECASE)
_SPACED_STYLE = re.compile(
    r"display:\s*(?:inline-)?(?:block|flex|table)|(?:margin|padding)[\w-]*:\s*[.0]*[1-9]"
)
_FOOTNOTE_NAME = re.compile(r"foot-?note|\bfn|_ftn|endnote|noteref|\breference\b|cite_note", re.IGNORECASE)
_FOOTNOTE_MARK = re.compile(r"[\[(]?(?:\d{1,3}|[a-z*†‡]|[↩\ufe0e\ufe0f^]+)[\])]?\.?")
_RAISED_MARK = re.compile(r"(?:\[[^\[\]]*\])+|[*†‡§]+")
_FRACTION_SLASHES = ("⁄", "/", "∕")
_LANGUAGE_CLASS = re.compile(
    r"(?:\blang(?:uage)?-|\bhighlight-(?:source-)?|\bbrush:\s*|\bsourceCode\s+)([\w+#]+)"
)


def is_unseen(element: HtmlElement) -> bool:
    """Whether a person reads nothing of it. An element that is never closed hides nothing."""
    if not element.is_closed:
        return False
    if element.tag in _UNSEEN_TAGS or _UNSEEN_STYLE.search(element.get("style")):
        return True
    if "sr-only" in element.classes and element.text == "+":
        return True  # Wikipedia has it read out between the parts of a mixed number.
    return element.tag in ("a", "sup", "span") and _is_footnote_mark(element)


def _is_footnote_mark(element: HtmlElement) -> bool:
    if element.tag == "span" and not _FOOTNOTE_NAME.search(element.get("class")):
        return False
    text = element.text.strip()
    if element.tag == "sup" and _RAISED_MARK.fullmatch(text):
        return True
    if not _FOOTNOTE_MARK.fullmatch(text):
        return False
    parts = [element, *element.descendants()]
    names = " ".join(part.get(name) for part in parts for name in ("class", "id", "href", "role"))
    is_raised_link = {"a", "sup"} <= {part.tag for part in parts}
    is_bracketed_link = text.startswith("[") and element.get("href").startswith("#")
    return is_raised_link or is_bracketed_link or bool(_FOOTNOTE_NAME.search(names))


def emphasis_inside(element: HtmlElement, outside: Emphasis) -> Emphasis:
    """The emphasis of an element's text. An element that is never closed gives none."""
    if not element.is_closed:
        return outside
    emphasis, style = outside | _EMPHASIS_OF_TAG.get(element.tag, Emphasis.NONE), element.get("style")
    if _BOLD_STYLE.search(style):
        emphasis |= Emphasis.BOLD
    if _NOT_BOLD_STYLE.search(style):  # Google Docs puts such a <b> around all that is copied from it.
        emphasis &= ~Emphasis.BOLD
    if _ITALIC_STYLE.search(style):
        emphasis |= Emphasis.ITALIC
    return emphasis


def is_spaced(element: HtmlElement) -> bool:
    """Whether an inline element is drawn with room around it."""
    return "num" in element.classes or bool(_SPACED_STYLE.search(element.get("style")))


def raised_tag(element: HtmlElement) -> str:
    """The element's tag, or `sup` or `sub` where its style raises or lowers it, as in Google Docs."""
    style = element.get("style").replace(" ", "")
    if "vertical-align:super" in style:
        return "sup"
    return "sub" if "vertical-align:sub" in style else element.tag


def raised_and_lowered(nodes: list[HtmlElement | StyledText]) -> str | None:
    """The text for three neighbours that are a fraction such as ⁹⁄₄₇, or a binomial such as ⁵²C₂."""
    match nodes:
        case [HtmlElement(tag="sup" | "sub") as top, middle, HtmlElement(tag="sub") as bottom]:
            if middle.text.strip() == "C":
                return f"C({top.text.strip()}, {bottom.text.strip()})"
            if top.tag == "sup" and middle.text.strip() in _FRACTION_SLASHES:
                return f"{_as_one_value(top.text)}/{_as_one_value(bottom.text)}"
    return None


def _as_one_value(text: str) -> str:
    text = " ".join(text.split())
    return text if re.fullmatch(r"[\d.,]+|[^\W\d]+", text) else f"({text})"


def language_of(*elements: HtmlElement) -> str:
    """The language that a block of code names on any of these elements, or nothing."""
    for element in elements:
        if "check" in element.classes:
            return "check"
        if named := _LANGUAGE_CLASS.search(element.get("class")):
            return named[1].lower()
        if language := element.get("data-lang") or element.get("data-language"):
            return language.lower()
    return "code" if any("sourceCode" in element.classes for element in elements) else ""
