"""Symbols that carry their meaning and their domain, so that any formula knows where it is defined."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeAlias

import sympy as sp

from derivations.algebra.names import NAME
from derivations.algebra.rationals import sympy_number
from exact.errors import InputError, quoted
from exact.numbers import Number, rational

SymbolOrName: TypeAlias = str | sp.Symbol


@dataclass(frozen=True)
class Domain:
    """The values that a symbol may take: an interval, or the whole numbers in one.

    Attributes:
        low, high: The ends. None means that there is no end on that side.
        low_open, high_open: Whether the end itself is left out.
        whole: Whether only whole numbers are allowed.
        unit: What the values are counted in, for the axis of a plot.
    """

    low: Fraction | None = None
    high: Fraction | None = None
    low_open: bool = False
    high_open: bool = False
    whole: bool = False
    unit: str = ""

    def __contains__(self, value: Fraction) -> bool:
        above = self.low is None or value > self.low or (value == self.low and not self.low_open)
        below = self.high is None or value < self.high or (value == self.high and not self.high_open)
        return above and below and (value.denominator == 1 or not self.whole)

    def describe(self, name: str) -> str:
        """The domain as an inequality about the symbol `name`.

        >>> Domain(Fraction(0), Fraction(1), high_open=True).describe("fe")
        '0 <= fe < 1'
        """
        below_high = f"{'<' if self.high_open else '<='} {self.high}"
        if self.low is None and self.high is None:
            text = f"any {name}"
        elif self.low is None:
            text = f"{name} {below_high}"
        elif self.high is None:
            text = f"{name} {'>' if self.low_open else '>='} {self.low}"
        else:
            text = f"{self.low} {'<' if self.low_open else '<='} {name} {below_high}"
        return f"{text}, whole" if self.whole else text


class Variable(sp.Symbol):  # type: ignore[misc]
    """A SymPy symbol with a meaning and a domain. Make one with `symbol`, `amount` or `chance`.

    Attributes:
        name: What formulas call it.
        meaning: What it stands for, in words.
        domain: The values that it may take.
        also: Other spellings of its name.
    """

    __slots__ = ("_identity", "also", "domain", "meaning")
    name: str
    meaning: str
    domain: Domain
    also: tuple[str, ...]
    _identity: tuple[object, ...]

    def __new__(cls, name: str, meaning: str, domain: Domain, also: tuple[str, ...]) -> "Variable":
        # Symbol.__new__ would hand back a cached symbol of the same name, whatever its domain.
        self: Variable = sp.Symbol.__xnew__(cls, name, **_sympy_assumptions(domain))
        self.meaning, self.domain, self.also = meaning, domain, also
        # SymPy asks for this whenever it compares two symbols or sorts the terms of a sum.
        self._identity = (*sp.Symbol._hashable_content(self), meaning, repr(domain), also)
        return self

    def __getnewargs_ex__(self) -> tuple[tuple[object, ...], dict[str, object]]:
        return (self.name, self.meaning, self.domain, self.also), {}

    def _hashable_content(self) -> tuple[object, ...]:
        return self._identity


def _sympy_assumptions(domain: Domain) -> dict[str, bool]:
    """As much of a domain as SymPy has words for."""
    assumptions = {"integer" if domain.whole else "real": True}
    if domain.low is None or domain.low < 0:
        return assumptions
    if domain.low == 0 and not domain.low_open:
        return assumptions | {"nonnegative": True}
    return assumptions | {"positive": True}


def symbol(
    name: str,
    meaning: str = "",
    *,
    above: Number | None = None,
    least: Number | None = None,
    below: Number | None = None,
    most: Number | None = None,
    whole: bool = False,
    unit: str = "",
    also: str | Sequence[str] = "",
) -> Variable:
    """A symbol for a real number.

    Args:
        name: What formulas call it.
        meaning: What it stands for, in words.
        above: A lower end that the symbol never reaches.
        least: A lower end that it may reach.
        below: An upper end that it never reaches.
        most: An upper end that it may reach.
        whole: Whether it takes whole numbers only.
        unit: What it is counted in, for the axis of a plot.
        also: Other spellings of the name, in a list or separated by spaces.

    >>> symbol("rake", least=0, below="10%").domain.describe("rake")
    '0 <= rake < 1/10'
    """
    name = name_of(name)
    if not re.fullmatch(NAME, name):
        raise InputError(f"{quoted(name)} cannot name a symbol; use letters, digits and underscores")
    low_open, high_open = above is not None, below is not None
    low = _end(above if low_open else least, name)
    high = _end(below if high_open else most, name)
    if low is not None and high is not None and low >= high:
        raise InputError(f"the domain of {name} is empty: {low} is not below {high}")
    return Variable(name, meaning, Domain(low, high, low_open, high_open, whole, unit), _spellings(also))


def _spellings(also: str | Sequence[str]) -> tuple[str, ...]:
    return tuple(also.split()) if isinstance(also, str) else tuple(map(name_of, also))


def _end(value: Number | None, name: str) -> Fraction | None:
    return None if value is None else rational(value, name)


def domain_of(variable: sp.Symbol) -> Domain:
    """The domain of any symbol. One of SymPy's own may be any real number."""
    return variable.domain if isinstance(variable, Variable) else Domain()


def symbols_in(*formulas: sp.Expr) -> list[sp.Symbol]:
    """The free symbols of some formulas, in an order that is the same in every run."""
    found = {variable for formula in formulas for variable in formula.free_symbols}
    return sorted(found, key=sp.default_sort_key)


def as_exact(value: "sp.Expr | Number") -> sp.Expr:
    """A number or a formula as SymPy, with each float replaced by the decimal that it prints as."""
    if isinstance(value, sp.Basic):
        if not isinstance(value, sp.Expr):
            raise InputError(f"expected a number or a formula, not {quoted(value)}")
        return value.xreplace({inexact: as_exact(float(inexact)) for inexact in value.atoms(sp.Float)})
    return sympy_number(rational(value))


def name_of(named: SymbolOrName) -> str:
    """A name that was given as text or as the symbol itself."""
    if isinstance(named, sp.Symbol):
        return str(named.name)
    if not isinstance(named, str):
        raise InputError(f"expected a name or a symbol, not {quoted(named)}")
    return named
