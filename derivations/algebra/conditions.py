"""Comparisons between formulas. SymPy's own decide constants by floats, so they are not used."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import sympy as sp

from derivations.algebra.numeric import Point, Undefined, sign, substituted, value_at
from derivations.algebra.pretty import pretty
from derivations.algebra.rationals import sympy_number
from derivations.algebra.symbols import Domain, exactly

SIGNS = {"<": {-1}, "<=": {-1, 0}, "=": {0}, "!=": {-1, 1}, ">=": {0, 1}, ">": {1}}
OPPOSITE = {"<": ">=", "<=": ">", "=": "!=", "!=": "=", ">=": "<", ">": "<="}
MIRRORED = {"<": ">", "<=": ">=", "=": "=", "!=": "!=", ">=": "<=", ">": "<"}


@dataclass(frozen=True)
class Condition:
    left: sp.Expr
    relation: str
    right: sp.Expr = sp.S.Zero

    @classmethod
    def of(cls, comparison: sp.Rel) -> "Condition":
        return cls(exactly(comparison.lhs), comparison.rel_op.replace("==", "="), exactly(comparison.rhs))

    @property
    def gap(self) -> sp.Expr:
        return self.left - self.right

    @property
    def symbols(self) -> set[sp.Symbol]:
        return set(self.left.free_symbols | self.right.free_symbols)

    def __invert__(self) -> "Condition":
        return Condition(self.left, OPPOSITE[self.relation], self.right)

    def __str__(self) -> str:
        return f"{pretty(self.left)} {self.relation} {pretty(self.right)}"

    def at(self, values: Mapping[sp.Symbol, sp.Expr]) -> "Condition":
        return Condition(substituted(self.left, values), self.relation, substituted(self.right, values))

    def holds_at(self, point: Point) -> bool:
        try:
            return sign(value_at(self.left, point) - value_at(self.right, point)) in SIGNS[self.relation]
        except Undefined:
            return False


def within(value: sp.Expr, domain: Domain) -> list[Condition]:
    """The conditions under which a value lies between a domain's ends."""
    ends = ((domain.low, ">" if domain.low_open else ">="), (domain.high, "<" if domain.high_open else "<="))
    return [Condition(value, relation, sympy_number(end)) for end, relation in ends if end is not None]


def divisors(expr: sp.Expr) -> list[sp.Expr]:
    powers = sorted(expr.atoms(sp.Pow), key=sp.default_sort_key)
    return [p.base for p in powers if p.exp.is_negative and p.base.free_symbols]


def defined(expr: sp.Expr) -> list[Condition]:
    """The conditions under which a formula has a real value."""
    roots = (p.base for p in expr.atoms(sp.Pow) if not p.exp.is_integer and p.exp.is_Rational)
    return [
        *(Condition(divisor, "!=") for divisor in divisors(expr)),
        *(Condition(base, ">=") for base in sorted(roots, key=sp.default_sort_key) if base.free_symbols),
        *(Condition(log.args[0], ">") for log in expr.atoms(sp.log) if log.free_symbols),
    ]


def joined(conditions: Iterable[Condition]) -> str:
    return " and ".join(map(str, conditions))
