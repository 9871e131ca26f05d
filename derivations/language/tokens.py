"""Cut a formula into tokens. What a comma, an x or `C(` means depends on its neighbours, so it is by hand."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from derivations.language.tree import FormulaError, FormulaLimitError, Number, Place
from exact.errors import quoted

LONGEST = 10_000
DEEPEST = 50

# Before any other name, a bracket means a product, unless it holds a comma.
FUNCTIONS = frozenset(
    {
        "abs",
        "ceil",
        "exp",
        "factorial",
        "floor",
        "ln",
        "log",
        "max",
        "min",
        "root",
        "round",
        "sqrt",
        "sum",
        "binom",
    }
    | {"solve", "diff", "increasing", "decreasing", "independent", "readable", "formula", "at", "combos"}
    | {"sin", "cos", "tan", "erf", "log2", "log10", "Pr", "Prob", "Var", "Cov"}
)

# One character for one, so that places in the text stay true.
_PLAIN = str.maketrans(
    dict.fromkeys("−–—‐‑‒", "-")
    | dict.fromkeys("×·∙⋅∗✕", "*")
    | dict.fromkeys("÷⁄∕", "/")
    | dict.fromkeys("“”„", '"')
    | dict.fromkeys("‘’", "'")
    | dict.fromkeys("\u200b\u2060\ufeff", " ")
    | {chr(0xFF01 + i): chr(0x21 + i) for i in range(94)}
)
SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹"
VULGAR = "¼½¾⅓⅔⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞"
LETTER = rf"[^\W\d_{SUPERSCRIPTS}{VULGAR}]"
NAME = rf"{LETTER}(?:{LETTER}|[0-9_])*(?:\$(?![0-9.]))?(?:\[[+-]?\w+\])?"
_RELATIONS = {"==": "=", "≤": "<=", "≥": ">=", "≠": "!=", "~=": "≈", "~": "≈", "≅": "≈", "≃": "≈", "=~": "≈"}
_DIGITS = r"[0-9]+(?:\.[0-9]+)?|\.[0-9]+"
_GROUPED = r"[1-9][0-9]{0,2}(?:,[0-9]{3})+(?![0-9])(?:\.[0-9]+)?"
_TOKEN = r"""
    (?P<SPACE>\s+) | (?P<QUOTE>"[^"]*"|'[^']*') | (?P<DOTS>\.\.)
  | (?P<MIXED>(?:[0-9]{{1,9}}[ ]+[0-9]{{1,9}}/[0-9]{{1,9}}(?![0-9.])|[0-9]{{0,9}}[{vulgar}])(?:\s?%)?)
  | (?P<NUMBER>(?:[$€£]\s?(?:{grouped}|{digits})|(?:{plain})(?:[eE][+-]?[0-9]{{1,4}}(?![0-9]))?)
      (?:\s?%|[$€£](?![0-9]))?)
  | (?P<NAME>(?<=[0-9)%])x(?=[0-9$])|{name}) | (?P<SUPER>⁻?[{superscripts}]+) | (?P<POWER>\*\*|\^)
  | (?P<RELATION>==|<=|>=|(?<![0-9)])!=|!=(?=\S)|~=|=~|[=<>≤≥≠≈~≅≃]) | (?P<ADD>[+-]) | (?P<MULTIPLY>[*/])
  | (?P<OPEN>[(\[{{]) | (?P<CLOSE>[)\]}}]) | (?P<COMMA>,) | (?P<TO>:) | (?P<POSTFIX>[!%]) | (?P<ROOT>√)
"""
_PARTS = {"digits": _DIGITS, "grouped": _GROUPED, "name": NAME, "vulgar": VULGAR}
_OUTSIDE, _IN_CALL = (
    re.compile(_TOKEN.format(plain=plain, superscripts=SUPERSCRIPTS, **_PARTS), re.VERBOSE)
    for plain in (f"{_GROUPED}|{_DIGITS}", _DIGITS)  # In C(120,100) the comma parts two arguments.
)
_ENDS_OPERAND = ("NUMBER", "NAME", "CLOSE", "POSTFIX")
_STARTS_OPERAND = ("NUMBER", "NAME", "OPEN", "FUNCTION", "ROOT")


@dataclass
class Token:
    kind: str
    text: str
    place: Place
    number: Number | None = None


def plain_signs(text: str) -> str:
    return text.translate(_PLAIN)


def tokens(text: str) -> list[Token]:
    if len(text) > LONGEST:
        raise FormulaLimitError(f"a formula may have {LONGEST:,} characters, not {len(text):,}", Place(text))
    found = list(_scan(text))
    _times_signs(found)
    return found


def _scan(text: str) -> Iterator[Token]:
    clean, at = plain_signs(text), 0
    opened: list[tuple[Place, bool]] = []
    calling = False
    while at < len(clean):
        match = (_IN_CALL if opened and opened[-1][1] else _OUTSIDE).match(clean, at)
        if not match:
            cause = "this quote is never closed" if clean[at] in "\"'" else f"cannot read {quoted(text[at])}"
            raise FormulaError(cause, Place(text, at, at + 1))
        kind, word, place = match.lastgroup or "", match.group(), Place(text, at, match.end())
        at = match.end()
        if kind == "OPEN":
            opened.append((place, calling))
            if len(opened) > DEEPEST:
                raise FormulaLimitError(f"brackets may nest {DEEPEST} deep", place)
        elif kind == "CLOSE":
            if not opened or str(opened[-1][0]).translate(_PLAIN) + word not in ("()", "[]", "{}"):
                raise FormulaError(f"unbalanced brackets: this '{word}' closes nothing", place)
            opened.pop()
        if kind == "SPACE":
            continue
        calling = kind == "NAME" and _is_call(word, clean, at)
        if calling:
            yield Token("FUNCTION", word, place)
        elif kind == "SUPER":
            yield Token("POWER", "^", place)
            exponent = Fraction(Decimal(unicodedata.normalize("NFKC", word).replace("−", "-")))
            yield Token("NUMBER", word, place, Number(place, exponent, Fraction(0)))
        elif kind in ("NUMBER", "MIXED"):
            yield Token("NUMBER", word, place, _number(kind, word, place))
        elif word in ("to", "and"):
            yield Token("TO" if word == "to" else "COMMA", word, place)
        else:
            yield Token(kind, _RELATIONS.get(word, word), place)
    if opened:
        place = opened[-1][0]
        raise FormulaError(f"unbalanced brackets: this '{place}' is never closed", place)


def _is_call(name: str, text: str, at: int) -> bool:
    rest = text[at:].lstrip(" ") if name in FUNCTIONS else text[at:]
    if not rest.startswith("("):
        return False
    if name in FUNCTIONS or rest[1:].lstrip().startswith(('"', "'")):
        return True
    # `eq(1,250 + B)` is a product, and `C(120,100)` is a call.
    depth = 0
    for mark in re.findall(r"[(),]", rest if name == "C" else re.sub(rf"\${_GROUPED}", "", rest)):
        depth += {"(": 1, ")": -1, ",": 0}[mark]
        if depth == 0 or (depth == 1 and mark == ","):
            return depth == 1 and not re.match(rf"\(\s*{_GROUPED}\s*[-+*/]", rest if name != "C" else "")
    return False


def _number(kind: str, word: str, place: Place) -> Number:
    scale = Fraction(1, 100 if word.endswith("%") else 1)
    digits = word.strip("%$€£ \u00a0\u202f\u2009").replace(",", "")
    if kind == "NUMBER":
        read = Decimal(digits)
        return Number(place, Fraction(read) * scale, Fraction(10) ** int(read.as_tuple().exponent) * scale)
    if digits[-1] in VULGAR:
        digits = f"{digits[:-1] or 0} {unicodedata.normalize('NFKC', digits[-1]).replace('⁄', '/')}"
    units, top, bottom = map(int, re.split("[ /]+", digits))
    if not bottom:
        raise FormulaError("division by zero", place)
    return Number(place, (units + Fraction(top, bottom)) * scale, Fraction(0))


def _times_signs(found: list[Token]) -> None:
    """Read the x of `2 x 3` and `2x3` as a times sign, unless the formula also uses it as a symbol."""
    letters = [i for i, token in enumerate(found) if token.kind == "NAME" and token.text == "x"]
    if all(_between_operands(found, i) for i in letters):
        for i in letters:
            found[i] = Token("MULTIPLY", "*", found[i].place)


def _between_operands(found: list[Token], i: int) -> bool:
    if not 0 < i < len(found) - 1:
        return False
    before, x, after = found[i - 1 : i + 2]
    spaced = before.place.end < x.place.start and x.place.end < after.place.start
    negative = after.text == "-" and i + 2 < len(found) and found[i + 2].place.start == after.place.end
    follows = after.kind == "NUMBER" or (spaced and (after.kind in _STARTS_OPERAND or negative))
    return before.kind in _ENDS_OPERAND and follows
