"""Give a formula its exact value, as a SymPy expression."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Protocol

import sympy as sp

from derivations.algebra.rationals import sympy_number
from derivations.language import tree
from derivations.language.tree import FormulaError, FormulaLimitError, Node
from exact.errors import quoted

MOST_DIGITS = 100_000
MOST_BITS = MOST_DIGITS * 10 // 3
HIGHEST_POWER = 1000


class Names(Protocol):
    """What the names and functions in a formula stand for."""

    def lookup(self, name: tree.Name) -> sp.Expr: ...

    def factors(self, name: tree.Name) -> list[tree.Name]:
        """The names that adjacent letters stand for; usually just the one."""

    def call(self, call: tree.Call, stand_ins: "StandIns") -> sp.Expr: ...


StandIns = Mapping[tree.Place, sp.Expr]


@dataclass(frozen=True)
class Evaluator:
    """`stand_ins` replace the numbers at some places, to let them range over their rounding."""

    names: Names
    stand_ins: StandIns

    def __call__(self, node: Node) -> sp.Expr:
        value = self._value(node)
        if value.has(sp.zoo, sp.nan):
            raise FormulaError("division by zero", node.place)
        if value.is_Rational and bits(value) > MOST_BITS:
            raise too_large(node)
        return value

    def _value(self, node: Node) -> sp.Expr:
        match node:
            case tree.Number(value=value):
                return self.stand_ins.get(node.place, sympy_number(value))
            case tree.Name():
                return sp.Mul(*map(self.names.lookup, self.names.factors(node)))
            case tree.Unary(operator="!", operand=operand):
                return self.names.call(tree.Call(node.place, "factorial", (operand,)), self.stand_ins)
            case tree.Unary(operator=operator, operand=operand):
                return self(operand) * {"-": -1, "%": sp.Rational(1, 100)}.get(operator, 1)
            case tree.Sum(operands=operands, operators=operators):
                signs = (-1 if operator == "-" else 1 for operator in ("+", *operators))
                return sp.Add(*(sign * self(term) for sign, term in zip(signs, operands, strict=True)))
            case tree.Product():
                return self._product(node)
            case tree.Odds(operands=(against, stake)):
                return self(against) / self._divisor(stake)
            case tree.Power(operands=(tree.Name() as letters, exponent)):
                *front, last = map(self.names.lookup, self.names.factors(letters))
                return sp.Mul(*front) * power(last, self(exponent), node)
            case tree.Power(operands=(base, exponent)):
                return power(self(base), self(exponent), node)
            case tree.Call():
                return self.names.call(node, self.stand_ins)
        raise FormulaError(f"expected a number or a formula, not {quoted(node.place)}", node.place)

    def _divisor(self, node: Node) -> sp.Expr:
        value = self(node)
        if value == 0 or (value.is_Add and value.count_ops() < 40 and sp.expand(value) == 0):
            raise FormulaError("division by zero", node.place)
        return value

    def _product(self, node: tree.Product) -> sp.Expr:
        factors = [self(node.operands[0])]
        for i, (operator, operand) in enumerate(zip(node.operators, node.operands[1:], strict=True)):
            if operator == "" and i and node.operators[i - 1] == "/":
                _refuse_ambiguous(*node.operands[i - 1 : i + 2])
            factors.append(1 / self._divisor(operand) if operator == "/" else self(operand))
        if sum(bits(factor) for factor in factors if factor.is_Rational) > 4 * MOST_BITS:
            raise too_large(node)
        return sp.Mul(*factors)


def _refuse_ambiguous(top: Node, bottom: Node, after: Node) -> None:
    """`1/2 pot` is half the pot, but `B/2P` has two readings."""
    numbers = isinstance(top, tree.Number) and isinstance(bottom, tree.Number)
    if not (numbers and bottom.place.end < after.place.start):
        a, b, c = top.place, bottom.place, after.place
        cause = f"ambiguous: write {quoted(f'{a}/({b}*{c})')} or {quoted(f'{a}/{b}*{c}')}"
        raise FormulaError(cause, b.through(c))


def bits(value: sp.Rational) -> int:
    return max(int(value.p).bit_length(), int(value.q).bit_length())


def too_large(node: Node) -> FormulaLimitError:
    return FormulaLimitError(f"this number is past the limit of {MOST_DIGITS:,} digits", node.place)


def power(base: sp.Expr, exponent: sp.Expr, node: Node) -> sp.Expr:
    if base not in (0, 1, -1) and not exponent.free_symbols:
        size = max((bits(number) for number in base.atoms(sp.Rational)), default=2)
        if sp.Abs(exponent) * max(size - 1, 1) > MOST_BITS:
            raise too_large(node)
        inner = max((abs(p.exp) for p in base.atoms(sp.Pow) if p.exp.is_Rational), default=1)
        if base.free_symbols and sp.Abs(exponent) * inner > HIGHEST_POWER:
            raise FormulaLimitError(f"a symbol's power may be {HIGHEST_POWER} at most", node.place)
    if base.is_negative and exponent.is_integer is False:
        raise FormulaError("a root of a negative number is not real", node.place)
    if base.is_Rational and exponent.is_Rational and not exponent.is_Integer and bits(base) > 3000:
        raise FormulaLimitError("a root may be taken of a number of 900 digits at most", node.place)
    return base**exponent


Function = Callable[[tree.Call, Evaluator], sp.Expr]
