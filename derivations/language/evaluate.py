"""Give a formula its exact value, as a SymPy expression."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Protocol, TypeAlias

import sympy as sp

from derivations.algebra.limits import HIGHEST_POWER, MOST_BITS, MOST_DIGITS, bits
from derivations.algebra.rationals import sympy_number
from derivations.language import tree
from derivations.language.tree import FormulaError, FormulaLimitError, Node, Place
from exact.errors import quoted

# Symbols that replace the numbers at some places of a formula, so that each can range over its rounding.
StandIns: TypeAlias = Mapping[Place, sp.Expr]

_LONGEST_RADICAND_BITS = 3000  # About 900 digits. SymPy looks for perfect powers in it, which is slow.
_MOST_OPERATIONS_TO_EXPAND = 40


class Meanings(Protocol):
    """What the names and functions in a formula stand for."""

    def lookup(self, name: tree.Name) -> sp.Expr:
        """The value of a name, or its symbol if it has none."""

    def factors(self, name: tree.Name) -> list[tree.Name]:
        """The names that a run of letters is the product of. Usually it is just the one name."""

    def call(self, call: tree.FunctionCall, stand_ins: StandIns) -> sp.Expr:
        """The value of a call."""


@dataclass(frozen=True)
class Evaluator:
    """Works out the value of a tree."""

    meanings: Meanings
    stand_ins: StandIns

    def value(self, node: Node) -> sp.Expr:
        value = self._unchecked_value(node)
        if value.has(sp.zoo, sp.nan):
            raise FormulaError("division by zero", node.place)
        if value.is_Rational and bits(value) > MOST_BITS:
            raise too_large(node.place)
        return value

    def _unchecked_value(self, node: Node) -> sp.Expr:
        match node:
            case tree.Numeral(value=value):
                return self.stand_ins.get(node.place, sympy_number(value))
            case tree.Name():
                return sp.Mul(*self._factors_of(node))
            case tree.Unary():
                return self._unary(node)
            case tree.Sum():
                return self._sum(node)
            case tree.Product():
                return self._product(node)
            case tree.Odds(operands=(against, stake)):
                return self.value(against) / self._divisor(stake)
            case tree.Power():
                return self._power(node)
            case tree.FunctionCall():
                return self.meanings.call(node, self.stand_ins)
        raise FormulaError(f"expected a number or a formula, not {quoted(node.place)}", node.place)

    def _factors_of(self, name: tree.Name) -> list[sp.Expr]:
        return [self.meanings.lookup(factor) for factor in self.meanings.factors(name)]

    def _unary(self, node: tree.Unary) -> sp.Expr:
        if node.operator == "!":
            return self.meanings.call(tree.FunctionCall(node.place, "factorial", node.parts), self.stand_ins)
        if node.operator == "-":
            return -self.value(node.operand)
        if node.operator == "%":
            return self.value(node.operand) / 100
        return self.value(node.operand)

    def _sum(self, node: tree.Sum) -> sp.Expr:
        terms = [self.value(node.operands[0])]
        for operator, term in node.after_the_first():
            terms.append(-self.value(term) if operator == "-" else self.value(term))
        return sp.Add(*terms)

    def _product(self, node: tree.Product) -> sp.Expr:
        factors = [self.value(node.operands[0])]
        for at, (operator, operand) in enumerate(node.after_the_first()):
            if operator == tree.SIDE_BY_SIDE and at > 0 and node.operators[at - 1] == "/":
                _refuse_ambiguous_division(node.operands[at - 1], node.operands[at], operand)
            factors.append(1 / self._divisor(operand) if operator == "/" else self.value(operand))
        # The factors may cancel, so they are allowed more than their product is.
        if sum(bits(factor) for factor in factors if factor.is_Rational) > 4 * MOST_BITS:
            raise too_large(node.place)
        return sp.Mul(*factors)

    def _divisor(self, node: Node) -> sp.Expr:
        value = self.value(node)
        is_short_sum = value.is_Add and value.count_ops() < _MOST_OPERATIONS_TO_EXPAND
        if value == 0 or (is_short_sum and sp.expand(value) == 0):
            raise FormulaError("division by zero", node.place)
        return value

    def _power(self, node: tree.Power) -> sp.Expr:
        base, exponent = node.operands
        if isinstance(base, tree.Name):  # In ab^2 only b is squared.
            *front, last = self._factors_of(base)
            return sp.Mul(*front) * power(last, self.value(exponent), node.place)
        return power(self.value(base), self.value(exponent), node.place)


def _refuse_ambiguous_division(top: Node, bottom: Node, after: Node) -> None:
    """Refuse `B/2P`, which has two readings. `1/2 pot`, a fraction with a space after it, has only one."""
    is_fraction = isinstance(top, tree.Numeral) and isinstance(bottom, tree.Numeral)
    if is_fraction and bottom.place.end < after.place.start:
        return
    below = f"{top.place}/({bottom.place}*{after.place})"
    beside = f"{top.place}/{bottom.place}*{after.place}"
    raise FormulaError(
        f"ambiguous: write {quoted(below)} or {quoted(beside)}", bottom.place.through(after.place)
    )


def too_large(place: Place) -> FormulaLimitError:
    """The error for a number that is too long."""
    return FormulaLimitError(f"this number is past the limit of {MOST_DIGITS:,} digits", place)


def power(base: sp.Expr, exponent: sp.Expr, place: Place) -> sp.Expr:
    """base^exponent. One that is not real or is past a limit is refused before it is worked out."""
    if base not in (0, 1, -1) and not exponent.free_symbols:
        _refuse_large_power(base, sp.Abs(exponent), place)
    if base.is_negative and exponent.is_integer is False:
        raise FormulaError("a root of a negative number is not real", place)
    is_root = exponent.is_Rational and not exponent.is_Integer
    if is_root and base.is_Rational and bits(base) > _LONGEST_RADICAND_BITS:
        raise FormulaLimitError("a root may be taken of a number of 900 digits at most", place)
    return base**exponent


def _refuse_large_power(base: sp.Expr, exponent: sp.Expr, place: Place) -> None:
    longest_number = max((bits(number) for number in base.atoms(sp.Rational)), default=2)
    if exponent * max(longest_number - 1, 1) > MOST_BITS:
        raise too_large(place)
    inner_exponents = [abs(inner.exp) for inner in base.atoms(sp.Pow) if inner.exp.is_Rational]
    if base.free_symbols and exponent * max(inner_exponents, default=1) > HIGHEST_POWER:
        raise FormulaLimitError(f"a symbol's power may be {HIGHEST_POWER} at most", place)
