"""Spell characters in ASCII, as pdflatex needs them when amsmath is its only package."""

import re
import unicodedata

_GREEK_NAMES = (
    "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi pi rho sigma tau upsilon phi chi "
    "psi omega Gamma Delta Theta Lambda Xi Pi Sigma Upsilon Phi Psi Omega"
)
# The Greek letters that LaTeX has a command for, and the name of each.
GREEK = dict(zip("αβγδεζηθικλμνξπρστυφχψωΓΔΘΛΞΠΣΥΦΨΩ", _GREEK_NAMES.split(), strict=True))

# fmt: off
_SIGNS = {letter: "\\" + name for letter, name in GREEK.items()} | {
    "♠": r"\spadesuit", "♥": r"\heartsuit", "♦": r"\diamondsuit", "♣": r"\clubsuit",
    "♤": r"\spadesuit", "♡": r"\heartsuit", "♢": r"\diamondsuit", "♧": r"\clubsuit",
    "≈": r"\approx", "≤": r"\le", "≥": r"\ge", "≠": r"\ne", "≡": r"\equiv", "∈": r"\in", "−": "-",
    "×": r"\times", "·": r"\cdot", "⋅": r"\cdot", "÷": r"\div", "±": r"\pm", "√": r"\surd", "∑": r"\Sigma",
    "→": r"\to", "←": r"\leftarrow", "⇒": r"\Rightarrow", "∞": r"\infty", "•": r"\bullet", "°": r"^\circ",
    "′": "'", "ς": r"\varsigma",
}
_TEXT = {
    "…": r"\ldots{}", "–": "--", "—": "---", "‘": "`", "’": "'", "“": "``", "”": "''", "⁄": "/", "‐": "-",
    "£": r"\pounds{}", "€": r"\texteuro{}", "¥": r"\textyen{}", "¢": r"\textcent{}", "§": r"\S{}",
    "ß": r"\ss{}", "æ": r"\ae{}", "Æ": r"\AE{}", "œ": r"\oe{}", "Œ": r"\OE{}", "ø": r"\o{}", "Ø": r"\O{}",
    "ł": r"\l{}", "Ł": r"\L{}", "¿": "?`", "¡": "!`",
}
# fmt: on
# The command for each combining accent.
_ACCENTS = dict(
    zip(
        "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327",
        "`'^~=u.\"rHvc",
        strict=True,
    )
)
_NOT_PRINTABLE_ASCII = re.compile(r"[^ -~]")


def ascii_text(latex: str) -> str:
    r"""One line of LaTeX's running text, in ASCII. A character that LaTeX lacks is shown as its code point.

    Args:
        latex: Text whose ASCII characters are escaped already.

    >>> print(ascii_text("A♠ in a café, 中"))
    A\ensuremath{\spadesuit} in a caf\'{e}, {[U+4E2D]}
    """
    return _NOT_PRINTABLE_ASCII.sub(lambda found: _spelled(found[0]), unicodedata.normalize("NFC", latex))


def ascii_formula(latex: str) -> str:
    r"""A formula in ASCII. What stands for a character is valid both inside `\text` and outside it.

    Args:
        latex: The formula, which may have several lines.
    """
    return re.sub(r"[^ -~\n]+", lambda found: rf"\text{{{ascii_text(found[0])}}}", latex)


def _spelled(character: str) -> str:
    """One character, as running text."""
    if character in _SIGNS:
        return rf"\ensuremath{{{_SIGNS[character]}}}"
    if character in _TEXT:
        return _TEXT[character]
    if character.isspace():
        return " "
    if unicodedata.category(character) == "Cf" or "VARIATION SELECTOR" in unicodedata.name(character, ""):
        return ""  # These have no shape of their own.
    parts = unicodedata.normalize("NFD", character)
    letter, accent = parts[0], parts[1:]
    if letter.isascii() and accent in _ACCENTS:
        return rf"\{_ACCENTS[accent]}{{{letter}}}"
    simpler = unicodedata.normalize("NFKC", character)
    # Only forms that cannot be markup: a full-width backslash would become a real one.
    if simpler != character and re.fullmatch(r"(?:[^\W_]|[⁄−+])+", simpler):
        forms = {"<super>": r"\textsuperscript{%s}", "<sub>": r"\textsubscript{%s}", "<fraction>": r"\,%s"}
        return forms.get(unicodedata.decomposition(character).partition(" ")[0], "%s") % ascii_text(simpler)
    return f"{{[U+{ord(character):04X}]}}"
