"""Give a formula its exact value, as a SymPy expression."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Protocol

import sympy as sp

from derivations.algebra.conditions import Condition, where_power_is_real
from derivations.algebra.constants import constant_size, sign
from derivations.algebra.limits import HIGHEST_POWER, MOST_BITS, MOST_DIGITS, bits, is_too_large_a_power
from derivations.algebra.powers import real_power
from derivations.algebra.rationals import fraction, sympy_number
from derivations.language import tree
from derivations.language.tree import FormulaError, FormulaLimitError, Node, Place, WithoutValue
from exact.errors import quoted

_LONGEST_RADICAND_BITS = 3000  # About 900 digits. SymPy looks for perfect powers in it, which is slow.
_MOST_OPERATIONS_TO_EXPAND = 40


class Meanings(Protocol):
    """What the names and functions in a formula stand for."""

    def lookup(self, name: tree.Name) -> sp.Expr:
        """The value of a name, or its symbol if it has none."""

    def needs_of(self, name: tree.Name) -> Sequence[Condition]:
        """The conditions under which a name's value is defined."""

    def factors(self, name: tree.Name) -> list[tree.Name]:
        """The names that a run of letters is the product of. Usually it is just the one name."""

    def value_of_call(self, call: tree.FunctionCall, evaluator: "Evaluator") -> sp.Expr:
        """The value of a call."""


@dataclass(frozen=True)
class Evaluator:
    """Works out the value of a tree, and gathers what the symbols must satisfy for it to have one.

    The value alone cannot tell that, because SymPy cancels as it goes: it makes x of x^2/x.

    Attributes:
        meanings: What the names and functions stand for.
        needs: The conditions that have been gathered so far.
    """

    meanings: Meanings
    needs: list[Condition] = field(default_factory=list)

    def require(self, condition: Condition, cause: str, place: Place) -> None:
        """Note a condition on the symbols. One between numbers is decided now, and refused if it is false."""
        if condition.symbols:
            self.needs.append(condition)
        elif not condition.holds_at({}):
            raise WithoutValue(cause, place)

    def value(self, node: Node) -> sp.Expr:
        value = self._unchecked_value(node)
        if value.has(sp.zoo, sp.nan):
            raise WithoutValue("division by zero", node.place)
        if value.is_Rational and bits(value) > MOST_BITS:
            raise too_large(node.place)
        return value

    def _unchecked_value(self, node: Node) -> sp.Expr:
        match node:
            case tree.Numeral(value=value):
                return sympy_number(value)
            case tree.Name():
                return sp.Mul(*self._factors_of(node))
            case tree.Unary():
                return self._unary(node)
            case tree.Sum():
                return self._sum(node)
            case tree.Product():
                return self._product(node)
            case tree.Odds(operands=(first, second)) | tree.Frequency(operands=(first, second)):
                return self.value(first) / self._divisor(second)
            case tree.Power():
                return self._power(node)
            case tree.FunctionCall():
                return self.meanings.value_of_call(node, self)
        raise FormulaError(f"expected a number or a formula, not {quoted(node.place)}", node.place)

    def _factors_of(self, name: tree.Name) -> list[sp.Expr]:
        values = []
        for factor in self.meanings.factors(name):
            values.append(self.meanings.lookup(factor))
            self.needs.extend(self.meanings.needs_of(factor))
        return values

    def _unary(self, node: tree.Unary) -> sp.Expr:
        if node.operator == "!":
            return self.value(tree.FunctionCall(node.place, "factorial", node.parts))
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
            raise WithoutValue("division by zero", node.place)
        if not value.is_Rational:
            self.require(Condition(value, "!="), "division by zero", node.place)
        return value

    def _power(self, node: tree.Power) -> sp.Expr:
        base, exponent = node.operands
        if isinstance(base, tree.Name):  # In ab^2 only b is squared.
            *front, last = self._factors_of(base)
            return sp.Mul(*front) * self.power(last, self.value(exponent), node.place)
        return self.power(self.value(base), self.value(exponent), node.place)

    def power(self, base: sp.Expr, exponent: sp.Expr, place: Place) -> sp.Expr:
        """base^exponent. One that is not real or is past a limit is refused before it is worked out."""
        not_real = "a root of a negative number is not real"
        if is_too_large_a_power(base, constant_size(exponent)):
            raise too_large(place)
        if exponent.free_symbols:
            value = base**exponent
            self.needs.extend(where_power_is_real(base, exponent))
            if base.free_symbols and not base.is_positive:
                # No inequality says where such a power is real. But no condition holds where a side has no value.
                self.needs.append(Condition(value, "=", value))
            return value
        _refuse_high_power_of_symbol(base, constant_size(exponent), place)
        if not exponent.is_Integer:
            if base.is_Rational and bits(base) > _LONGEST_RADICAND_BITS:
                raise FormulaLimitError("a root may be taken of a number of 900 digits at most", place)
            if base.free_symbols and base.is_negative:
                raise FormulaError(not_real, place)
            self.require(Condition(base, ">="), not_real, place)
        if sign(exponent) < 0:
            self.require(Condition(base, "!="), "division by zero", place)
        return base**exponent if exponent.is_Integer else real_power(base, exponent)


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


def _refuse_high_power_of_symbol(base: sp.Expr, exponent: Fraction, place: Place) -> None:
    inner_exponents = [abs(fraction(inner.exp)) for inner in base.atoms(sp.Pow) if inner.exp.is_Rational]
    if base.free_symbols and exponent * max(inner_exponents, default=1) > HIGHEST_POWER:
        raise FormulaLimitError(f"a symbol's power may be {HIGHEST_POWER} at most", place)
