"""Symbols that carry their meaning and their domain, so that any formula knows where it is defined."""

import re
from dataclasses import dataclass
from fractions import Fraction

import sympy as sp

from derivations.language.tokens import NAME
from exact.errors import InputError, quoted
from exact.numbers import Number, rational


@dataclass(frozen=True)
class Domain:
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
        """
        >>> Domain(Fraction(0), Fraction(1), high_open=True).describe("fe")
        '0 <= fe < 1'
        """
        top = "" if self.high is None else f" {'<' if self.high_open else '<='} {self.high}"
        if self.low is None:
            text = name + top if top else f"any {name}"
        elif top:
            text = f"{self.low} {'<' if self.low_open else '<='} {name}{top}"
        else:
            text = f"{name} {'>' if self.low_open else '>='} {self.low}"
        return text + ", whole" * self.whole


class Variable(sp.Symbol):  # type: ignore[misc]
    """A SymPy symbol. Make one with `symbol`, `amount` or `chance`."""

    __slots__ = ("also", "domain", "meaning")
    name: str
    meaning: str
    domain: Domain
    also: tuple[str, ...]

    def __new__(cls, name: str, meaning: str, domain: Domain, also: tuple[str, ...]) -> "Variable":
        facts = {"integer" if domain.whole else "real": True}
        if domain.low is not None and domain.low >= 0:
            facts["positive" if domain.low or domain.low_open else "nonnegative"] = True
        self: Variable = sp.Symbol.__xnew__(cls, name, **facts)
        self.meaning, self.domain, self.also = meaning, domain, also
        return self

    def __getnewargs_ex__(self) -> tuple[tuple[object, ...], dict[str, object]]:
        return (self.name, self.meaning, self.domain, self.also), {}

    def _hashable_content(self) -> tuple[object, ...]:
        return (*super()._hashable_content(), self.meaning, repr(self.domain), self.also)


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
    also: str = "",
) -> Variable:
    """A real symbol. `also` lists other spellings of its name, parted by spaces. Plots show `unit`."""
    if not re.fullmatch(NAME, name):
        raise InputError(f"{quoted(name)} cannot name a symbol; use letters, digits and underscores")
    ends = (least if above is None else above, most if below is None else below)
    low, high = (None if end is None else rational(end, name) for end in ends)
    if low is not None and high is not None and low >= high:
        raise InputError(f"the domain of {name} is empty: {low} is not below {high}")
    domain = Domain(low, high, above is not None, below is not None, whole, unit)
    return Variable(name, meaning, domain, tuple(also.split()))


def domain_of(variable: sp.Symbol) -> Domain:
    return variable.domain if isinstance(variable, Variable) else Domain()


def symbols_in(*exprs: sp.Expr) -> list[sp.Symbol]:
    return sorted({s for expr in exprs for s in expr.free_symbols}, key=sp.default_sort_key)


def exactly(value: "sp.Expr | Number") -> sp.Expr:
    """An expression in which each float is the decimal that it prints as."""
    if isinstance(value, sp.Basic):
        return value.xreplace({f: exactly(float(f)) for f in value.atoms(sp.Float)})
    number = rational(value)
    return sp.Rational(number.numerator, number.denominator)
