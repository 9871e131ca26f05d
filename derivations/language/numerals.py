"""Numbers as they are printed in formulas: their patterns, their values, and how finely each is rounded."""

import re
import unicodedata
from decimal import Decimal
from fractions import Fraction

from derivations.algebra.names import VULGAR_FRACTIONS
from derivations.language.tree import PERCENT, FormulaError, FormulaLimitError, Numeral, Place

CURRENCY_SIGNS = "$€£"
DIGITS = r"[0-9]+(?:\.[0-9]+)?|\.[0-9]+"
WITH_THOUSANDS = r"[1-9][0-9]{0,2}(?:,[0-9]{3})+(?![0-9])(?:\.[0-9]+)?"

_PERCENT_SIGN = r"\s?%"
_UNITS_AND_FRACTION = r"[0-9]{1,9}[ ]+[0-9]{1,9}/[0-9]{1,9}(?![0-9.])"
MIXED_NUMBER = rf"(?:{_UNITS_AND_FRACTION}|[0-9]{{0,9}}[{VULGAR_FRACTIONS}])(?:{_PERCENT_SIGN})?"

_MOST_DIGITS_IN_AN_EXPONENT = 4
_NEVER_ROUNDED = Fraction(0)


def decimal_pattern(thousands: bool) -> str:
    """The pattern of 0.35, 35%, 1e-9 or $1,250. Without `thousands`, only money may have commas in it."""
    money = rf"[$€£]\s?(?:{WITH_THOUSANDS}|{DIGITS})"
    digits = f"{WITH_THOUSANDS}|{DIGITS}" if thousands else DIGITS
    exponent = r"[eE][+-]?[0-9]+"
    return rf"(?:{money}|(?:{digits})(?:{exponent})?)(?:{_PERCENT_SIGN}|[$€£](?![0-9]))?"


def read_decimal(text: str, place: Place) -> Numeral:
    """A number such as 0.35, 35% or $1,250."""
    digits, scale = _digits_and_scale(text)
    _, _, exponent = digits.lower().partition("e")
    if len(exponent.lstrip("+-")) > _MOST_DIGITS_IN_AN_EXPONENT:
        raise FormulaLimitError(
            f"an exponent after e may have {_MOST_DIGITS_IN_AN_EXPONENT} digits at most", place
        )
    number = Decimal(digits)
    last_place = Fraction(10) ** int(number.as_tuple().exponent)
    is_money = any(sign in text for sign in CURRENCY_SIGNS) and scale != PERCENT
    return Numeral(place, Fraction(number) * scale, last_place * scale, scale, is_money)


def read_mixed_number(text: str, place: Place) -> Numeral:
    """A number such as 6 2/3, 1½ or 33⅓%."""
    digits, scale = _digits_and_scale(text)
    if digits[-1] in VULGAR_FRACTIONS:
        spelled_out = unicodedata.normalize("NFKC", digits[-1]).replace("⁄", "/")
        digits = f"{digits[:-1] or 0} {spelled_out}"
    units, numerator, denominator = map(int, re.split("[ /]+", digits))
    if denominator == 0:
        raise FormulaError("division by zero", place)
    return Numeral(place, (units + Fraction(numerator, denominator)) * scale, _NEVER_ROUNDED, scale)


def read_superscript(text: str, place: Place) -> Numeral:
    """An exponent such as ² or ⁻¹."""
    digits = unicodedata.normalize("NFKC", text).replace("−", "-")
    return Numeral(place, Fraction(Decimal(digits)), _NEVER_ROUNDED)


def _digits_and_scale(text: str) -> tuple[str, Fraction]:
    """A number without its commas and signs, and what a percent sign multiplies it by."""
    digits = text.strip("%$€£ \u00a0\u202f\u2009").replace(",", "")
    return digits, PERCENT if text.endswith("%") else Fraction(1)
