"""Set aside the parts of Markdown in which its marks mean nothing: code, formulas, comments and tags."""

import html
import re

from derivations.documents.markup.html_roles import BLOCK_TAGS, INLINE_TAGS
from derivations.documents.markup.html_tree import TEX_ELEMENT, without_entities
from derivations.documents.mathematics.tex_spans import FORMULA_OPENING, TexSpan, TexSpanFinder

# A placeholder is a number between two control characters. Its digits are control characters too,
# so that no pattern takes them for a figure. Files have lost all of these before they are read.
PLACEHOLDER = "\x02[\x10-\x19]+\x03"
_HIDE_DIGITS = str.maketrans("0123456789", "".join(map(chr, range(0x10, 0x1A))))

_FENCE = re.compile(
    r"(?P<prefix>[ \t>]*+(?:(?:[-*+]|\d+[.)])[ \t]++)?)(?P<fence>`{3,}+|~{3,}+)(?P<info>[^`]*)"
    r"|[ \t]*+\{%-?\ ?highlight\ (?P<liquid>\w+)[^%]*%\}\s*"
)
_LIQUID_END = re.compile(r"\{%-? ?endhighlight")
_TAG_NAMES = "|".join(sorted(INLINE_TAGS | BLOCK_TAGS))
_LITERAL = re.compile(
    rf"""(?=[\\$\[\]`<{{:]) (?:
        (?P<dollar> \\\\?\$ )
      | (?P<formula> {FORMULA_OPENING} )
      | (?P<escape> \\[!-/:-@\[-`{{-~] )
      | (?P<ticks> `++ )
      | (?P<whole> <!-- | <(?i:pre|script|style|math|svg|mjx-container)(?=[\s>]) | \{{%\ ?comment\ ?%\}} )
      | (?P<tag> </?(?i:{_TAG_NAMES})
            (?: \s++ [\w:-]++ \s*+=\s*+ (?: \\?"[^"]{{0,5000}}+" | '[^']{{0,5000}}+' | [^\s<>]++ )
              | \s++ (?: open | hidden | controls | allowfullscreen | nowrap | markdown ) | ; ){{0,50}}+
            \s*+/?> )
      | (?P<template> \{{%[^%\n]{{0,200}}%\}} | \{{\{{[<%][^{{}}\n]{{0,500}}\}}\}} | \{{:[^{{}}\n]{{0,200}}\}} )
    )""",
    re.VERBOSE,
)
_LONGEST_CODE_SPAN = 1000
# A code span ends within its passage. A line that starts with a sign and a figure may be a wrapped sum.
_NEXT_PASSAGE = re.compile(r"\n[ \t>]*+(?:\n|\||#++ |\d++[.)] |[-*+] ++(?![\d($]))")
_APOSTROPHE = re.compile(r"(?<=[A-Za-z])`(?:s|t|d|m|ll|re|ve)\s")
_MARKDOWN_IN_TEX = re.compile(r"<br ?/?>|</?p>|(?<=\n)[ \t]*+>(?: ?>)*+(?=\s)")
_DOUBLED_BACKSLASH = re.compile(r"\\\\(?=[$%])")


class MarkdownLiterals:
    """Swaps those parts for placeholders, and later the placeholders for HTML with as many lines."""

    def __init__(self) -> None:
        self._html: dict[str, str] = {}
        self._missing_ends: set[str] = set()

    def hold(self, markup: str) -> str:
        """A new placeholder for some HTML."""
        placeholder = "\x02" + str(len(self._html)).translate(_HIDE_DIGITS) + "\x03"
        self._html[placeholder] = markup
        return placeholder

    def restored(self, text: str) -> str:
        return re.sub(PLACEHOLDER, lambda placeholder: self._html[placeholder[0]], text)

    def set_aside(self, text: str) -> str:
        """The text with placeholders."""
        text = self._without_fences(text)
        finder, parts, position = TexSpanFinder(text), [], 0
        while found := _LITERAL.search(text, position):
            parts.append(text[position : found.start()])
            markup, position = self._literal(found, finder)
            parts.append(found[0] if markup is None else self.hold(self.restored(markup)))
        return "".join(parts) + text[position:]

    def _literal(self, found: re.Match[str], finder: TexSpanFinder) -> tuple[str | None, int]:
        """The HTML for what starts here, or None if it is ordinary text after all, and where it ends."""
        kind, opening = found.lastgroup, found[0]
        if kind == "formula":
            span = finder.span_at(found.start(), opening)
            if span and not _holds_block(found.string, span):
                return _formula_html(found.string, span), span.end
            if opening.endswith("`"):  # With no formula, the backtick may still open a code span.
                return opening[:-1], found.end() - 1
            is_escape = opening[0] == "\\" and opening[-1] in "(["
            return (opening[-1] if is_escape else None), found.end()
        if kind in ("dollar", "escape"):
            return html.escape(opening[-1]), found.end()
        if kind == "ticks":
            return _code_span(found)
        if kind == "whole":
            return self._whole_element(found)
        # Blogs that were exported from a database often have a backslash before each quote.
        return (opening.replace('\\"', '"') if kind == "tag" else ""), found.end()

    def _whole_element(self, found: re.Match[str]) -> tuple[str | None, int]:
        text, opening = found.string, found[0]
        if opening.startswith("{"):
            ending = r"\{% ?endcomment ?%\}"
        else:
            ending = "-->" if opening == "<!--" else rf"(?i)</{opening[1:].lower()}\s*>"
        end = None if ending in self._missing_ends else re.compile(ending).search(text, found.end())
        if end is None:
            self._missing_ends.add(ending)
            return None, found.end()
        whole = text[found.start() : end.end()]
        if opening.startswith("{"):
            return "<!--" + "\n" * self.restored(whole).count("\n") + "-->", end.end()
        return whole, end.end()

    def _without_fences(self, text: str) -> str:
        lines, kept, index = text.split("\n"), [], 0
        while index < len(lines):
            opening = _FENCE.fullmatch(lines[index])
            end = self._closing_line(lines, index, opening) if opening else None
            if opening is None or end is None:
                kept.append(lines[index])
                index += 1
            else:
                kept.append(self.hold(_block_html(opening, lines[index + 1 : end])))
                index = end + 1
        return "\n".join(kept)

    def _closing_line(self, lines: list[str], start: int, opening: re.Match[str]) -> int | None:
        fence = opening["fence"] or "{%"
        if fence[0] in self._missing_ends:
            return None
        for index in range(start + 1, len(lines)):
            line = lines[index].strip(" \t>")
            if _LIQUID_END.match(line) or (line.startswith(fence) and not line.strip(fence[0])):
                return index
        if fence[0] == "`":
            return len(lines)
        # In plain text a row of tildes is only a rule.
        self._missing_ends.add(fence[0])
        return None


def _holds_block(text: str, span: TexSpan) -> bool:
    """Whether a fenced block, which has been set aside already, stands between a formula's delimiters."""
    return text.find("\x02", span.start, span.end) >= 0


def _block_html(opening: re.Match[str], lines: list[str]) -> str:
    words = re.findall(r"[\w+#]+", opening["liquid"] or opening["info"])
    prefix = opening["prefix"] or ""
    indent = re.compile(rf"[ \t>]{{0,{len(prefix)}}}" if ">" in prefix else rf"[ \t]{{0,{len(prefix)}}}")
    content = "".join(indent.sub("", line, count=1) + "\n" for line in lines)
    language = words[0] if words else ""
    # The opening line's end goes inside the tag, so that the content starts on its own line.
    return f'<pre data-lang="{language}"\n>{html.escape(content, quote=False)}</pre>'


def _code_span(found: re.Match[str]) -> tuple[str, int]:
    text, ticks = found.string, found[0]
    end = text.find(ticks, found.end(), found.end() + _LONGEST_CODE_SPAN)
    code = text[found.end() : max(end, found.end())]
    # A stray backtick must not pair with the one that opens a later span, whose code would then be markup.
    is_stray = _APOSTROPHE.match(text, found.start()) or _NEXT_PASSAGE.search(code + ticks)
    if end < 0 or is_stray or "\x02" in code:
        return "<code></code>", found.end()
    # Some blog engines want formulas inside backticks.
    span = next(TexSpanFinder(code).spans(), None)
    if span and (span.start, span.end) == (0, len(code)):
        return _formula_html(code, span._replace(is_display=False)), end + len(ticks)
    return f"<code>{html.escape(code, quote=False)}</code>", end + len(ticks)


def _formula_html(text: str, span: TexSpan) -> str:
    tex = without_entities(_MARKDOWN_IN_TEX.sub(" ", text[span.tex_start : span.tex_end]))
    if text.startswith("\\\\", span.start) and not re.search(r"(?<!\\)\\[a-z]", tex):
        tex = tex.replace("\\\\", "\\")
    tex = _DOUBLED_BACKSLASH.sub(r"\\", tex)
    # An escaped underscore after a name is a subscript that was guarded from Markdown.
    tex = re.sub(r"\\_(?=\{|\w\b)", "_", tex)
    if text.startswith("$latex", span.start):
        tex = re.sub(r"(?:&(?:s|bg|fg)=-?\w+)+[ \t]*\Z", "", tex)
    kind = "display" if span.is_display else "inline"
    return f'<{TEX_ELEMENT} type="{kind}">{html.escape(tex, quote=False)}</{TEX_ELEMENT}>'
