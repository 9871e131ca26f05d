"""Cut running text into tokens, and learn a document's habits: its symbols and its decimal mark."""

import re
from dataclasses import dataclass
from typing import Literal, NamedTuple

from derivations.algebra.names import NAME, SUPERSCRIPTS, VULGAR_FRACTIONS
from derivations.documents.sheet import BREAK
from derivations.language.tokens import plain_signs


class Word(NamedTuple):
    """`gap` is the white space before it: 0 none, 1 a space, 2 a line end or a tab, 3 a blank line or a BREAK."""

    kind: str
    text: str
    start: int
    end: int
    gap: int


_WORD = re.compile(
    rf"""(?P<space>[\s{BREAK}]+)
  | (?P<other>(?:https?://|www\.)\S+ | [-=<]+>|<[-=]+(?![\d .$(]) | \.{{3}} | ={{3,}} | \+/?- | !=(?=\s) | ≠)
  | (?P<number>(?:[$€£]\ ?)?(?:[0-9]+(?:\.[0-9]+)?|(?<![\w.)])\.[0-9]+)(?:[eE][+-]?[0-9]{{1,3}}(?![\w.]))?
      [{VULGAR_FRACTIONS}]? (?:[$€£](?![0-9]))? | [{VULGAR_FRACTIONS}])
  | (?P<name>(?<=[0-9)%])[xX](?=[0-9$.(]) | {NAME}(?:'(?:s|t|re|ll|ve|d|m)\b)?)
  | (?P<relation><=|>=|==|~=|=~|[=<>≤≥≈~≅≃]) | (?P<operator>\*\*|[-+*/^]) | (?P<open>[(\[]) | (?P<close>[)\]])
  | (?P<postfix>[%!]|⁻?[{SUPERSCRIPTS}]+) | (?P<mark>\.\.|[,:√]) | (?P<command>\\[A-Za-z_]+) | (?P<rest>.)
    """,
    re.VERBOSE | re.DOTALL,
)
_PLAIN_ENGLISH = frozenset(
    "a an and are as at be but by for from i if in is it of on or so that the then "  # noqa: SIM905
    "this to was we which with you".split()
)


def words_of(text: str) -> list[Word]:
    found: list[Word] = []
    gap = 3
    clean = plain_signs(re.sub(r"(?<!\s)—|—(?!\s)", ";", text))  # An unspaced long dash is punctuation.
    for match in _WORD.finditer(clean):
        kind, word = match.lastgroup or "", match[0]
        if kind == "space":
            gap = 3 if BREAK in word or word.count("\n") > 1 else 2 if "\n" in word or "\t" in word else 1
        elif word != '"' or not found:  # Quote marks around a formula, or around its result, change nothing.
            found.append(Word("other" if kind == "rest" else kind, word, match.start(), match.end(), gap))
            gap = 0
    return [*found, *[Word("other", "", len(text), len(text), 3)] * 4]


@dataclass(frozen=True)
class Habits:
    """`symbols` are the names that stand beside an operator somewhere."""

    symbols: frozenset[str]
    decimal_mark: Literal["point", "comma", "both"]

    @classmethod
    def of(cls, text: str) -> "Habits":
        text = plain_signs(text)
        beside = re.findall(
            rf"(?<![\w$])({NAME})(?= ?[*^+=≈]|/[(\d])|(?:[*^+]|[\d)] ?[-/](?=\w+\))) ?\(?\d*({NAME})", text
        )
        beside += re.findall(rf"(?:(?<=[(\d)])|(?<=[-/] )|(?<=[-/]))({NAME})(?=\)|\s*[-+*/]\s)()", text)
        symbols = {
            name
            for pair in beside
            for name in pair
            if name and (len(name) == 1 or name not in _PLAIN_ENGLISH)
        }
        outside_calls = re.sub(r"[A-Za-z]\([^()]*,[^()]*\)", "", text)
        number = r"(?<![\d,.])(?:\d+,\d{1,2}|0,\d+|\d+,\d{4,})(?!\d|,\d)"
        comma = re.search(rf"{number} ?[%*/+=≈]|[*/+≈] ?{number}|[\d)%] ?= ?-?{number}", outside_calls)
        point = re.search(
            r"(?<![\d.])(?:\d+\.\d{1,2}|0\.\d+)(?!\.?\d) ?[%*/+=≈]|[*/+=≈] ?-?\d*\.(?!\d{3}\b)\d|[*/+=≈] ?0\.\d",
            text,
        )
        return cls(frozenset(symbols), "point" if not comma else "both" if point else "comma")
