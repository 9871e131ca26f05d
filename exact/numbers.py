"""Read numbers exactly, and write them for people and for programs."""

import re
from collections.abc import Iterable
from decimal import MAX_EMAX, MAX_PREC, Context, Decimal
from fractions import Fraction
from numbers import Rational

from exact.errors import InputError, quoted

Number = int | Fraction | str | float | Decimal

_DECIMAL = r"""
    (?:
        (?: [1-9]\d{0,2} (?:,\d{3})+ | \d+ ) (?:\.\d*)?     # 1,250 or 1250, perhaps with decimals
        | \.\d+                                             # .35
    )
    (?: e[+-]?\d{1,3} )?
"""
_NUMBER = re.compile(
    rf"""
    (?P<sign> [+-]? ) \s* [$€£]? \s*
    (?: (?P<units> \d+ ) \s+ (?= \d+ \s* / ) )?             # The 6 of 6 2/3
    (?P<numerator> {_DECIMAL} )
    (?: \s* / \s* (?P<denominator> {_DECIMAL} ) )?
    \s* (?P<percent> %? ) [$€£]?
    """,
    re.IGNORECASE | re.VERBOSE,
)
_LONGEST_TEXT = 400

_UNROUNDED = Context(prec=MAX_PREC, Emax=MAX_EMAX)
# An integer of fewer bits is turned into a Decimal in one piece.
_SPLIT_FROM_BITS = 4000
# Digits that are computed beyond those that are shown.
_GUARD_DIGITS = 20
# Decimals between these two powers of ten are written without an exponent.
_LEAST_PLAIN_POWER = -7
_GREATEST_PLAIN_POWER = 16
# `both` writes a smaller integer in full, with no decimal beside it.
_LONG_INTEGER = 10**24


def rational(value: Number, what: str = "number") -> Fraction:
    """The exact value of a number as people type it.

    Args:
        value: A number, or its text. A float stands for the decimal that it prints as.
        what: Its name in an error message.

    >>> {rational(x) for x in ("0.35", "35%", "7/20", 0.35)}
    {Fraction(7, 20)}
    >>> rational("-$1,250"), rational("-6 2/3")
    (Fraction(-1250, 1), Fraction(-20, 3))
    """
    if isinstance(value, Rational) and not isinstance(value, bool):
        return Fraction(int(value.numerator), int(value.denominator))
    text = str(value).strip().replace("−", "-").replace("–", "-")
    match = _NUMBER.fullmatch(text) if len(text) <= _LONGEST_TEXT else None
    if not match:
        raise InputError(f"{what}: cannot read {quoted(value)}; write a number such as 12, 0.35, 35% or 7/20")
    numerator = _read_decimal(match["numerator"])
    denominator = _read_decimal(match["denominator"] or "1")
    if not denominator:
        raise InputError(f"{what}: {quoted(value)} divides by zero")
    size = int(match["units"] or 0) + numerator / denominator
    if match["percent"]:
        size /= 100
    return -size if match["sign"] == "-" else size


def _read_decimal(text: str) -> Fraction:
    return Fraction(Decimal(text.replace(",", "")))


def whole(value: Number, what: str, least: int = 0) -> int:
    """The value of a number that must be whole.

    Args:
        value: A number, or its text.
        what: Its name in an error message.
        least: The smallest value that is allowed.

    >>> whole("1,000", "deals")
    1000
    """
    number = value if type(value) is int else rational(value, what)
    if number.denominator != 1 or number < least:
        raise InputError(f"{what} must be a whole number of at least {least}, not {quoted(value)}")
    return number.numerator


def amounts(values: str | Iterable[Number], what: str) -> tuple[Fraction, ...]:
    """The values of a list of numbers, none of which may be below 0.

    Args:
        values: The numbers, or one text that lists them. If it separates them with spaces or semicolons,
            commas may mark thousands.
        what: The list's name in an error message.

    >>> amounts("10,10,5", "stacks") == (10, 10, 5) and amounts("5,000; 3,000", "stacks") == (5000, 3000)
    True
    """
    if isinstance(values, str):
        values = _split_list(values, what)
    numbers = tuple(rational(value, what) for value in values)
    for number in numbers:
        if number < 0:
            raise InputError(f"{what} cannot be below 0, as {number} is")
    return numbers


def _split_list(typed: str, what: str) -> list[str]:
    """The text of each number in a list."""
    text = typed.strip().strip(",;[]")
    has_other_separator = re.search(r"[\s;]", text)
    has_separating_comma = re.search(r",\d{1,2}\b", text)  # A thousands comma has three digits after it.
    if has_other_separator and not has_separating_comma:
        items = re.split(r"\s*;\s*|,?\s+", text)
    else:
        items = re.split(r"[\s,;]+", text)
    # An item such as 000 shows that a thousands comma was taken for a separator.
    if any(re.fullmatch(r"0\d\d", item) for item in items):
        raise InputError(
            f"{what}: the commas in {quoted(text)} are ambiguous; leave them out of the thousands"
        )
    return items


def exact_text(value: Fraction | int) -> str:
    """A number in lowest terms, at any length. (`str` refuses integers of more than 4300 digits.)

    Args:
        value: The number to write.

    >>> exact_text(Fraction(2660, 6)), exact_text(22)
    ('1330/3', '22')
    """
    numerator = f"{_as_decimal(value.numerator):f}"
    if value.denominator == 1:
        return numerator
    return f"{numerator}/{_as_decimal(value.denominator):f}"


def _as_decimal(number: int) -> Decimal:
    """An integer as a Decimal. A long one is converted by halves, as `Decimal(number)` takes quadratic time."""
    if number.bit_length() < _SPLIT_FROM_BITS:
        return Decimal(number)
    low_bits = number.bit_length() // 2
    high = _as_decimal(number >> low_bits)
    low = _as_decimal(number & ((1 << low_bits) - 1))
    return _UNROUNDED.fma(high, _UNROUNDED.power(2, low_bits), low)


def fixed(value: Fraction | int, places: int) -> str:
    """A decimal with a fixed number of places. Halves are rounded away from zero.

    Args:
        value: The number to write.
        places: How many digits follow the point.

    >>> fixed(Fraction(-2, 3), 3), fixed(Fraction(5, 2), 0)
    ('-0.667', '3')
    """
    scaled = int(abs(Fraction(value)) * 10**places + Fraction(1, 2))
    digits = exact_text(scaled).rjust(places + 1, "0")
    sign = "-" if value < 0 and scaled else ""
    if not places:
        return sign + digits
    return f"{sign}{digits[:-places]}.{digits[-places:]}"


def percent(value: Fraction | int, places: int = 2) -> str:
    """A share as a percentage.

    Args:
        value: The share, where 1 is the whole.
        places: How many digits follow the point.

    >>> percent(Fraction(9, 47))
    '19.15%'
    """
    return fixed(value * 100, places) + "%"


def decimal(value: Number, digits: Number = 6, strip: bool = True) -> str:
    """A decimal with any number of significant digits.

    Args:
        value: The number to write.
        digits: How many significant digits to give.
        strip: Whether to leave out trailing zeros.

    >>> decimal(Fraction(204, 283), 30)
    '0.720848056537102473498233215548'
    """
    from mpmath import MPContext

    if not isinstance(value, Fraction):
        value = rational(value)
    digits = whole(digits, "digits")
    context = MPContext()
    context.dps = digits + _GUARD_DIGITS
    quotient = context.mpf(value.numerator) / value.denominator
    text = context.nstr(
        quotient,
        digits,
        strip_zeros=strip,
        min_fixed=_LEAST_PLAIN_POWER,
        max_fixed=max(digits, _GREATEST_PLAIN_POWER),
    )
    return str(text).removesuffix(".0")


def short_decimal(value: Fraction | int, digits: int = 6) -> str:
    """A decimal of a few significant digits, in which whole units are never rounded away.

    Unlike `decimal`, it imports mpmath only for a number that needs an exponent.

    Args:
        value: The number to write.
        digits: How many significant digits to give, unless the whole part has more.

    >>> short_decimal(Fraction(1330, 3)), short_decimal(Fraction(1, 4)), short_decimal(Fraction(10**7, 3))
    ('443.333', '0.25', '3333333')
    """
    if not value:
        return "0"
    size = abs(Fraction(value))
    if not Fraction(10) ** _LEAST_PLAIN_POWER < size < 10**_GREATEST_PLAIN_POWER:
        return decimal(value, digits)
    # The number of digits before the point, which is 0 for 0.5 and -1 for 0.05.
    shift = 1 - _LEAST_PLAIN_POWER
    whole_digits = len(str(int(size * 10**shift))) - shift
    text = fixed(value, max(0, digits - whole_digits))
    return text.rstrip("0").rstrip(".") if "." in text else text


def signed(value: Fraction | int, places: int | None = None) -> str:
    """A decimal with a plus sign if it is above 0, as counts are written.

    Args:
        value: The number to write.
        places: How many digits follow the point. Without it, four significant digits are given.

    >>> signed(3), signed(Fraction(-1, 3), 2), signed(Fraction(1, 1000), 2)
    ('+3', '-0.33', '0.00')
    """
    text = short_decimal(value, 4) if places is None else fixed(value, places)
    rounds_to_zero = not text.strip("0.")
    return "+" + text if value > 0 and not rounds_to_zero else text


def abbreviated(value: Fraction | int, most: int = 14) -> str:
    """A number in lowest terms, with the middle of long integers left out.

    Args:
        value: The number to write.
        most: The length of the longest numerator or denominator that is written in full.

    >>> abbreviated(Fraction(1, 3**40))
    '1/121576…8801'
    """
    parts = exact_text(value).split("/")
    return "/".join(part if len(part) <= most else f"{part[:6]}…{part[-4:]}" for part in parts)


def fraction_and_decimal(value: Fraction | int, digits: int = 6) -> str:
    """A fraction beside its decimal.

    Args:
        value: The number to write.
        digits: How many significant digits the decimal has.

    >>> fraction_and_decimal(Fraction(1330, 3)), fraction_and_decimal(Fraction(1, 4)), fraction_and_decimal(22)
    ('1330/3 ≈ 443.333', '1/4 = 0.25', '22')
    """
    if value.denominator == 1 and abs(value.numerator) < _LONG_INTEGER:
        return exact_text(value)
    text = short_decimal(value, digits)
    is_exact = "e" not in text and Fraction(text) == value
    relation = "=" if is_exact else "≈"
    return f"{abbreviated(value)} {relation} {text}"


def plural(count: int, noun: str) -> str:
    """A count with its noun, which takes an s unless the count is 1.

    Args:
        count: How many there are.
        noun: What they are, in the singular.

    >>> plural(0, "claim"), plural(1, "claim"), plural(2, "claim")
    ('0 claims', '1 claim', '2 claims')
    """
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"
