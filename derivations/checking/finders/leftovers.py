"""Find every relation, percentage and odds in a text, so that none can vanish without a word."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from derivations.checking.tagging.words import OPERATORS, Sort, Word, Words
from derivations.documents.document import Document, PassageRole
from derivations.language.tree import Place

_WORDS_AROUND_A_RELATION = 4
# What the readers leave for a file that they may not open, and for a formula that is only a drawing.
_STANDING_FOR_UNREAD_CONTENT = (r"\input", r"\include", r"\subfile", r"\formula", r"\object")
_IN_A_FORMULA = OPERATORS | {Sort.NUMBER, Sort.NAME, Sort.OPEN, Sort.CLOSE, Sort.POSTFIX, Sort.UNREADABLE}


class LeftOver(NamedTuple):
    """Something that may be a claim.

    Attributes:
        offset: Where its sign is in the text. It is accounted for if a claim covers that.
        place: The words to list it with.
        reason: Why it is skipped, if nothing else accounts for it.
    """

    offset: int
    place: Place
    reason: str


def mentions_in(document: Document, words: Words) -> Iterator[LeftOver]:
    for at, word in enumerate(words):
        if word.kind is Sort.RELATION:
            yield from _relation(words, at)
        elif word.number and word.number.is_percentage:
            yield LeftOver(word.place.start, word.place, "a percentage with no sum to check it by")
        elif word.kind in (Sort.TO, Sort.IN) and words.at(at - 1).number and words.at(at + 1).number:
            place = words[at - 1].place.through(words[at + 1].place)
            yield LeftOver(word.place.start, place, "odds, a ratio or a range with no sum to check it by")
        elif word.kind in (Sort.NAME, Sort.UNREADABLE) and re.search(r"\d\s?%|[=<>≈]", str(word.place)):
            yield LeftOver(
                word.place.start, word.place, "it is inside a label, or in something that cannot be read"
            )
        elif word.kind is Sort.UNREADABLE and word.text.startswith(_STANDING_FOR_UNREAD_CONTENT):
            yield LeftOver(word.place.start, word.place, "what it stands for could not be read")
        elif _is_odds_with_a_sign(words, at):
            place = word.place.through(words[at + 1].place)
            yield LeftOver(
                word.place.start, place, "a signed figure that may be odds, with no sum to check it by"
            )
    for passage in document.passages:
        if passage.role is PassageRole.PROGRAM:
            yield from _lines_of_program(document.text, passage.start, passage.end)


def _relation(words: Words, at: int) -> Iterator[LeftOver]:
    start, stop = at, at + 1
    while (
        at - start < _WORDS_AROUND_A_RELATION
        and words[start].is_on_the_same_line
        and _belongs(words.at(start - 1))
    ):
        start -= 1
    while (
        stop - at <= _WORDS_AROUND_A_RELATION and words.at(stop).is_on_the_same_line and _belongs(words[stop])
    ):
        stop += 1
    kinds = {word.kind for word in words[start:stop]}
    if Sort.CARDS in kinds:
        reason = "it is a list of cards"
    elif kinds & _IN_A_FORMULA:
        reason = "one side of this sign is no formula"
    else:
        return
    yield LeftOver(words[at].place.start, words[start].place.through(words[stop - 1].place), reason)


def _belongs(word: Word) -> bool:
    """May a word be part of one side of a relation?"""
    return word.text not in ("", ".", ";") and word.kind is not Sort.RELATION


def _is_odds_with_a_sign(words: Words, at: int) -> bool:
    """`+200` or `-110`."""
    sign, figure = words[at], words.at(at + 1)
    if sign.kind is not Sort.ADD or sign.touches or not figure.touches:
        return False
    return re.fullmatch(r"[1-9]\d{2,3}", figure.text) is not None


def _lines_of_program(text: str, start: int, end: int) -> Iterator[LeftOver]:
    for line in re.compile(r".+").finditer(text, start, end):
        if re.search(r"\d", line[0]) and re.search(r"[=<>%]", line[0]):
            yield LeftOver(line.start(), Place(text, *line.span()), "it is program code")
