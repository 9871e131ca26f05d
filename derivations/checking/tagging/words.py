"""Cut a document into words and signs. Each is a token of the formula language that also knows how it was set."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from enum import IntEnum, StrEnum
from functools import cache

from derivations.algebra.names import NAME, SUPERSCRIPTS, VULGAR_FRACTIONS
from derivations.documents.document import Document, Passage, PassageRole, Style
from derivations.language.tokens import PLAIN_RELATIONS, Token, plain_signs
from derivations.language.tree import Numeral, Place


class Sort(StrEnum):
    """What a word is. The first group are terminals of the grammar, and the second are not."""

    NUMBER = "NUMBER"
    NAME = "NAME"
    FUNCTION = "FUNCTION"
    ADD = "ADD"
    MULTIPLY = "MULTIPLY"
    POWER = "POWER"
    POSTFIX = "POSTFIX"
    ROOT = "ROOT"
    TO = "TO"
    IN = "IN"
    OPEN = "OPEN"
    CLOSE = "CLOSE"
    COMMA = "COMMA"
    DOTS = "DOTS"
    RELATION = "RELATION"

    ENGLISH = "ENGLISH"  # A word of the sentence.
    CARDS = "CARDS"
    ARROW = "ARROW"
    MARK = "MARK"  # Punctuation, or any other sign that is no part of a formula.
    UNREADABLE = "UNREADABLE"  # Part of a formula that cannot be read.


OPERATORS = frozenset({Sort.ADD, Sort.MULTIPLY, Sort.POWER, Sort.TO, Sort.IN})
ENDS_OPERAND = frozenset({Sort.NUMBER, Sort.NAME, Sort.CLOSE, Sort.POSTFIX, Sort.UNREADABLE})


class Gap(IntEnum):
    """The white space before a word."""

    NONE = 0
    SPACE = 1
    LINE = 2  # A line end, a tab, or the space between two formulas that were typeset apart.
    PASSAGE = 3


@dataclass
class Word(Token):
    """A token in running text.

    Attributes:
        gap: The white space before it.
        style: How it was set.
        unit: The words after a number that say what it counts, in lower case.
        is_phrase: Whether it is a name made of ordinary words.
        is_hedged: Whether a word such as "about" came before it.
        has_hedge_after: Whether a word such as "roughly" follows it.
        is_spoken: Whether it is an operator that was written in words, which may only be the sentence going on.
        doubt: Why it may not be what it is taken for, or why it cannot be read.
        other_number: What else a number may be.
    """

    gap: Gap = Gap.PASSAGE
    style: Style = Style.PROSE
    unit: tuple[str, ...] = ()
    is_phrase: bool = False
    is_hedged: bool = False
    has_hedge_after: bool = False
    is_spoken: bool = False
    doubt: str = ""
    other_number: Numeral | None = None

    @property
    def touches(self) -> bool:
        """Is there no space before it?"""
        return self.gap is Gap.NONE

    @property
    def is_on_the_same_line(self) -> bool:
        return self.gap <= Gap.SPACE

    @property
    def ends_in_a_phrase(self) -> bool:
        """Has it more words after it than a unit such as "big blinds" has?"""
        return len(self.unit) > 2

    @property
    def is_typeset(self) -> bool:
        return self.style is not Style.PROSE

    def through(self, last: "Word", kind: Sort, text: str) -> "Word":
        """One word in place of this one and those up to `last`."""
        return replace(self, kind=kind, text=text, place=self.place.through(last.place))

    def inserted(self, kind: Sort, text: str, offset: int) -> "Word":
        """A sign that goes with this word, but that the text leaves out."""
        return Word(kind, text, Place(self.place.text, offset, offset), gap=Gap.NONE, style=self.style)


NO_WORD = Word(Sort.MARK, "", Place())
"""What stands before the first word of a passage, and after the last."""


class Words(list[Word]):
    """The words of a passage, in which it is safe to look past either end."""

    def at(self, index: int) -> Word:
        return self[index] if 0 <= index < len(self) else NO_WORD

    def phrase_end(self, start: int, phrases: Collection[str]) -> int | None:
        """Where the longest of some phrases that starts at a word ends, or None if none starts there."""
        if self.at(start).text.lower() not in _first_words(frozenset(phrases)):
            return None
        spoken, end = "", None
        for at in range(start, min(start + _LONGEST_PHRASE, len(self))):
            word = self[at]
            if at > start and word.gap is Gap.PASSAGE:
                break
            spoken += word.text.lower() if at == start or word.touches else " " + word.text.lower()
            if spoken in phrases:
                end = at + 1
        return end

    def phrase(self, start: int, end: int) -> str:
        return " ".join(word.text.lower() for word in self[start:end])


@cache
def _first_words(phrases: frozenset[str]) -> frozenset[str]:
    return frozenset(re.findall(r"[\w']+|\S", phrase)[0] for phrase in phrases)


_LONGEST_PHRASE = 4
CARD_OR_HAND = re.compile(r"[AKQJT](?:[AKQJT2-9x][so]?|[cdhs])?")
"""A name that may be a card or a starting hand, such as `A`, `Kh` or `AKs`."""

_RANK = "(?:[2-9TJQKA]|10)"
_ONLY_IN_PROSE = {
    "LINK": r"(?:https?://|www\.)\S+",
    # A tag that is quoted, as in a code span. The brackets of a<b>c may be signs.
    "HTML_TAG": r"(?<!\w)<[a-z]+\d?>|</[a-z]+\d?>",
    "CARDS": rf"""
        (?:{_RANK}[♠♣♥♦♤♧♡♢]\ufe0f?)+
      | (?<![\w.]) (?: (?:{_RANK}[cdhs]){{2,}} | [2-9]{{2}}[so]\+? ) (?!\w)
      | (?<![\w.]) [2-9TJQKA]{{2}}[so]?\+ (?=\s*(?:[,.;:=)]|[a-z]{{2}}|$))
    """,
    # Other currencies are read as dollars are. With only one digit, R2 is more likely a name.
    "CURRENCY": r"[₹¥₩₦₱] | (?<![\w-])R(?=[0-9]{2}|[0-9][,.][0-9]{2})",
    "DASH": r"(?<=\s)-(?=\s(?:i\.e|e\.g)\.)",
    # Such as 3-bet, all-in and +EV.
    "COMPOUND": r"""
        (?<![\w(.*/+-]) [2-9]\d?-[A-Za-z]{3,} (?![\w)*/^])
      | (?<![\w(*/+-]) [A-Za-z]{3,} (?:-[A-Za-z]{2,})+ (?![\w*/^])
      | (?<=\() [A-Za-z]{3,} (?:-[A-Za-z]{2,})+ (?=\ [A-Za-z])
      | (?<!\S) [+-]EV (?![\w(\[])
    """,
}
_ANYWHERE = {
    "SPACE": r"\s+",
    "ARROW": r"<?[-=]+>|[→⇒⟹⟶➔➜⇔⟺]",
    "RULE": r"={3,}|\+/-",
    "NUMBER": rf"""
        (?: [0-9]+(?:\.[0-9]+)? | (?<![\w.)])\.[0-9]+ ) (?: [eE][+-]?[0-9]{{1,3}}(?![\w]|\.[0-9]) )?
      | [{VULGAR_FRACTIONS}]
    """,
    # A seat that is counted from another, such as UTG+1 or BTN-2.
    "SEAT": r"""
        (?<!\w) (?: (?i:utg|btn|button|cutoff|hijack|lojack) | EP|MP|LP|LJ|HJ|CO|BU )
        (?:\ ?\+\ ?|-) [1-7] (?![\w%*/^]|[.,]\d)
    """,
    "NAME": rf"(?<=[0-9)%])[xX](?=[0-9$.(])|{NAME}(?:'(?:s|t|re|ll|ve|d|m)\b)?",
    "RELATION": r"<=|>=|==|~=|=~(?=\s)|!=(?=\s)(?<=\s..)|[=<>≤≥≠≈~≅≃]",
    "POWER": r"\*\*|\^",
    "ADD": r"(?<=\s)--(?=\s)|[+-]",
    "MULTIPLY": r"[*/]",
    "SUPERSCRIPT": rf"⁻?[{SUPERSCRIPTS}]+",
    "POSTFIX": r"[!%]",
    "ROOT": "√",
    "OPEN": r"[(\[{]",
    "CLOSE": r"[)\]}]",
    "COMMA": ",",
    "ELLIPSIS": r"\.{3,}|…",
    "DOTS": r"\.\.",
    "BARE_TEX": r"\\(?:times|cdot|div|approx)\b",
    "UNREADABLE": r"\\[A-Za-z]+|[∑∫∏∂∞±]",
    "MARK": ".",
}
_SORTS = {
    "LINK": Sort.MARK,
    "HTML_TAG": Sort.MARK,
    "SEAT": Sort.NAME,
    "COMPOUND": Sort.NAME,
    "CURRENCY": Sort.MARK,
    "DASH": Sort.MARK,
    "RULE": Sort.MARK,
    "SUPERSCRIPT": Sort.POSTFIX,
    "ELLIPSIS": Sort.MARK,
}
# A formula that was pasted has often lost its delimiters.
_BARE_TEX = {
    r"\times": (Sort.MULTIPLY, "*"),
    r"\cdot": (Sort.MULTIPLY, "*"),
    r"\div": (Sort.MULTIPLY, "/"),
    r"\approx": (Sort.RELATION, "≈"),
}


def _pattern(patterns: dict[str, str]) -> re.Pattern[str]:
    groups = (f"(?P<{name}>{pattern})" for name, pattern in patterns.items())
    return re.compile("|".join(groups), re.VERBOSE | re.DOTALL)


_IN_PROSE, _IN_MATH = _pattern(_ONLY_IN_PROSE | _ANYWHERE), _pattern(_ANYWHERE)
_UNSPACED_LONG_DASH = re.compile(r"(?<!\s)—|—(?!\s)")
_QUOTE_MARKS = frozenset('"«»')


def words_of(document: Document) -> dict[Passage, Words]:
    """The words of each passage, but for programs."""
    # Each character is replaced by one other, so that places stay true.
    plain_text = plain_signs(_UNSPACED_LONG_DASH.sub(";", document.text))
    passages = [passage for passage in document.passages if passage.role is not PassageRole.PROGRAM]
    return {passage: Words(_words_of_passage(document, plain_text, passage)) for passage in passages}


def _words_of_passage(document: Document, plain_text: str, passage: Passage) -> Iterator[Word]:
    gap, style_before = Gap.PASSAGE, Style.PROSE
    for start, end, style in document.stretches_of(passage):
        if style is Style.UNKNOWN:
            place = Place(document.text, start, end)
            yield Word(Sort.UNREADABLE, str(place), place, gap=gap, style=style)
            gap, style_before = Gap.NONE, style
            continue
        only_space = plain_text[start:end].isspace()
        if style is Style.PROSE and only_space and style_before is not Style.PROSE:
            gap = max(gap, Gap.LINE)
        for match in (_IN_PROSE if style is Style.PROSE else _IN_MATH).finditer(plain_text, start, end):
            if match.lastgroup == "SPACE":
                gap = max(gap, Gap.LINE if re.search("[\n\t]", match[0]) else Gap.SPACE)
            elif match[0] not in _QUOTE_MARKS:  # Quote marks around a formula or its result change nothing.
                yield _word(match, Place(document.text, *match.span()), gap, style)
                gap = Gap.NONE
        style_before = style


def _word(match: re.Match[str], place: Place, gap: Gap, style: Style) -> Word:
    group, text = str(match.lastgroup), match[0]
    if group == "BARE_TEX":
        return Word(*_BARE_TEX[text], place, gap=gap, style=style)
    sort = _SORTS.get(group) or Sort(group)
    if group == "ELLIPSIS":
        text = "…"
    elif group == "SEAT":
        text = text.replace(" ", "").replace("+", "_plus_").replace("-", "_minus_")
    elif group == "CURRENCY":
        text = "$"
    elif sort is Sort.RELATION:
        text = PLAIN_RELATIONS.get(text, text)
    elif sort is Sort.POWER:
        text = "^"
    elif sort is Sort.ADD:
        text = text[0]  # Two hyphens are typed for a dash.
    return Word(sort, text, place, gap=gap, style=style)


def partners(words: Words) -> dict[int, int]:
    """For each bracket that has a partner, where that is."""
    found: dict[int, int] = {}
    opened: list[int] = []
    for at, word in enumerate(words):
        if word.kind is Sort.OPEN:
            opened.append(at)
        elif word.kind is Sort.CLOSE and opened:
            found[at] = opened.pop()
            found[found[at]] = at
    return found
