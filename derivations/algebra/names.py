"""What a symbol may be called, as regular expressions."""

# Unicode counts these as word characters, but in a formula they are numbers.
SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹"
VULGAR_FRACTIONS = "¼½¾⅓⅔⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞"

LETTER = rf"[^\W\d_{SUPERSCRIPTS}{VULGAR_FRACTIONS}]"
_WORD = rf"{LETTER}(?:{LETTER}|[0-9_])*"
_DOLLAR_SIGN = r"\$(?![0-9.])"  # As in F$. Before a digit it starts an amount of money.
_INDEX = r"\[[+-]?\w+\]"  # As in P[gone] or P[-1].

NAME = rf"{_WORD}(?:{_DOLLAR_SIGN})?(?:{_INDEX})?"
