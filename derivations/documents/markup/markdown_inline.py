"""Turn the links, footnotes and emphasis in a passage of Markdown into HTML. Every line end is kept."""

import re

from derivations.documents.markup.html_tree import FOOTNOTE_ELEMENT
from derivations.documents.markup.markdown_emphasis import emphasis_html
from derivations.documents.markup.markdown_literals import PLACEHOLDER

_NOTHING = "<del></del>"
_EMPHASIS_TAG = re.compile("</?[bi]>")
_ENDS_OF_EMPHASIS = "(?:</[bi]>){0,2}"
_LABEL = r"(?:[^\[\]]|\[[^\[\]]{0,100}+\]){0,500}+"
# A target must look like an address, since [a + b](1 - p) is a product.
_ADDRESS = r"""
    \( (?: (?:&lt;)? (?: [a-z]++: | [/#] | \.++/ | \{\{ | [\w/%-]++\.[a-z]{2,8}\b | [a-z][\w-]{2,}+/[a-z]{2}
                       | [a-z]{2,}+(?:-[a-z]{2,}+)++ )
        (?: [^()\n] | \([^()\n]{0,200}+\) ){0,2000}+ )? \)
"""
_LINK = re.compile(rf"(?P<image>!?) \[ (?P<label>{_LABEL}) \] (?P<target>{_ADDRESS})", re.VERBOSE)
_REFERENCE_LINK = re.compile(r"!?\[([^\[\]]{1,500}+)\](?:\[([^\[\]\n]{0,100}+)\])?")
_AUTOLINK = re.compile(r"&lt;(https?://[^\s&]++)&gt;")
_FOOTNOTE_LABEL = re.compile(rf"\^?(?:\[|{PLACEHOLDER})?\^?\d{{1,3}}(?:\]|{PLACEHOLDER})?\^?|↩\W?")
_FOOTNOTE_MARK = re.compile(
    rf"\[\^[\w-]++\]|([\d%.,]{_ENDS_OF_EMPHASIS})(?:\[\d{{1,2}}\])++(?![ \t]*[-+*/=])"
)
_INLINE_FOOTNOTE = re.compile(rf"\^\[(?=[^\[\]]{{0,200}}?[a-z]{{2}} )({_LABEL})\]")
_STRUCK_OUT = re.compile(r"~~(?![\s~])([^~]{1,1000}+)(?<!\s)~~")
_EXPONENT = rf"(?:<[bi]>){{0,2}}-?[\w.]{{1,20}}+{_ENDS_OF_EMPHASIS}"
_PANDOC_POWER = re.compile(rf"([\w)]{_ENDS_OF_EMPHASIS})\^({_EXPONENT})\^(?![\w(])")
_HARD_BREAK = re.compile(r"\\[ \t]*$", re.MULTILINE)


def inline_html(text: str, link_names: set[str]) -> str:
    """The HTML for a passage whose literal parts are set aside.

    Args:
        text: The passage.
        link_names: The names, in lower case, that the document defines addresses for.
    """
    text = _HARD_BREAK.sub("", text).replace("<", "&lt;").replace(">", "&gt;")
    # An ampersand without its semicolon starts no entity here.
    text = re.sub(r"&(?!#?\w{1,32};)", "&amp;", text)
    text = emphasis_html(text)
    if "[" in text:
        # Twice, for an image inside a link.
        text = _LINK.sub(_link_html, _LINK.sub(_link_html, text))
        text = _INLINE_FOOTNOTE.sub(rf"<{FOOTNOTE_ELEMENT}>\1</{FOOTNOTE_ELEMENT}>", text)
        text = _REFERENCE_LINK.sub(lambda link: _reference_html(link, link_names), text)
        text = _FOOTNOTE_MARK.sub(rf"\1{_NOTHING}", text)
    text = _STRUCK_OUT.sub(r"<del>\1</del>", _AUTOLINK.sub(r"\1", text))
    return _PANDOC_POWER.sub(r"\1<sup>\2</sup>", text)


def _link_html(link: re.Match[str]) -> str:
    label, target = link["label"], _EMPHASIS_TAG.sub("", link["target"][1:-1])
    # What is dropped goes inside <del>, because it may hold line ends.
    hidden = f"<del>{label}{target}</del>"
    if link["image"]:
        address = re.sub(PLACEHOLDER, "", target).replace('"', "")
        return f'<img src="{address}">{hidden}'
    if "#" in target and _FOOTNOTE_LABEL.fullmatch(_EMPHASIS_TAG.sub("", label)):
        return hidden
    return label + (f"<del>{target}</del>" if "\x02" in target else "")


def _reference_html(link: re.Match[str], link_names: set[str]) -> str:
    if _EMPHASIS_TAG.sub("", link[2] or link[1]).lower() not in link_names:
        return link[0]
    if link[0].startswith("!") or (link[2] is None and link[1].isdecimal()):
        return f"<del>{link[1]}</del>"
    return link[1]
