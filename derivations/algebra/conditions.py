"""Comparisons between formulas. SymPy's own decide constants by floats, so they are not used."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import sympy as sp

from derivations.algebra.errors import Undefined
from derivations.algebra.numeric import Point, sign, substituted, value_at
from derivations.algebra.pretty import pretty
from derivations.algebra.rationals import sympy_number
from derivations.algebra.symbols import Domain, exactly, symbols_in

# For each relation: the signs of left - right that satisfy it, its negation, and its form with the sides swapped.
SIGNS = {"<": {-1}, "<=": {-1, 0}, "=": {0}, "!=": {-1, 1}, ">=": {0, 1}, ">": {1}}
OPPOSITE = {"<": ">=", "<=": ">", "=": "!=", "!=": "=", ">=": "<", ">": "<="}
MIRRORED = {"<": ">", "<=": ">=", "=": "=", "!=": "!=", ">=": "<=", ">": "<"}

OR_EQUAL = {"<": "<=", ">": ">="}


@dataclass(frozen=True)
class Condition:
    """A comparison of two formulas, such as `x > 1/2`. `~condition` is its negation."""

    left: sp.Expr
    relation: str
    right: sp.Expr = sp.S.Zero

    @classmethod
    def of(cls, comparison: sp.Rel) -> "Condition":
        """The condition that one of SymPy's comparisons states."""
        return cls(exactly(comparison.lhs), comparison.rel_op.replace("==", "="), exactly(comparison.rhs))

    @property
    def gap(self) -> sp.Expr:
        """The left side less the right."""
        return self.left - self.right

    @property
    def symbols(self) -> set[sp.Symbol]:
        return set(self.left.free_symbols | self.right.free_symbols)

    def __invert__(self) -> "Condition":
        return Condition(self.left, OPPOSITE[self.relation], self.right)

    def __str__(self) -> str:
        return f"{pretty(self.left)} {self.relation} {pretty(self.right)}"

    def at(self, values: Mapping[sp.Symbol, sp.Expr]) -> "Condition":
        """The same condition with values for some of its symbols."""
        return Condition(substituted(self.left, values), self.relation, substituted(self.right, values))

    def holds_at(self, point: Point) -> bool:
        """Is it true at a point? It is not where either side is undefined."""
        try:
            return sign(value_at(self.left, point) - value_at(self.right, point)) in SIGNS[self.relation]
        except Undefined:
            return False


def symbols_of(conditions: Iterable[Condition]) -> list[sp.Symbol]:
    """The free symbols of some conditions, in an order that is the same in every run."""
    return symbols_in(*(side for condition in conditions for side in (condition.left, condition.right)))


def within(value: sp.Expr, domain: Domain) -> list[Condition]:
    """The conditions under which a value lies between a domain's ends."""
    conditions = []
    if domain.low is not None:
        conditions.append(Condition(value, ">" if domain.low_open else ">=", sympy_number(domain.low)))
    if domain.high is not None:
        conditions.append(Condition(value, "<" if domain.high_open else "<=", sympy_number(domain.high)))
    return conditions


def divisors(formula: sp.Expr) -> list[sp.Expr]:
    """What a formula divides by, numbers aside."""
    powers = sorted(formula.atoms(sp.Pow), key=sp.default_sort_key)
    return [power.base for power in powers if power.exp.is_negative and power.base.free_symbols]


def defined(formula: sp.Expr) -> list[Condition]:
    """The conditions under which a formula has a real value."""
    roots = [power for power in formula.atoms(sp.Pow) if power.exp.is_Rational and not power.exp.is_integer]
    radicands = sorted((root.base for root in roots), key=sp.default_sort_key)
    return [
        *(Condition(divisor, "!=") for divisor in divisors(formula)),
        *(Condition(radicand, ">=") for radicand in radicands if radicand.free_symbols),
        *(Condition(log.args[0], ">") for log in formula.atoms(sp.log) if log.free_symbols),
    ]


def joined(conditions: Iterable[Condition]) -> str:
    """Conditions as one phrase, such as `x > 0 and y < 1`."""
    return " and ".join(map(str, conditions))
