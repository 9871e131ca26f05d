"""Work with a game's formulas as quotients of polynomials, which are always in lowest terms and so show a 0 at once."""

from collections.abc import Iterable, Mapping
from fractions import Fraction

import sympy as sp

from derivations.algebra.conditions import Condition, where_defined
from derivations.algebra.errors import Undefined
from derivations.algebra.numeric import Point, substituted, value_at
from derivations.algebra.pretty import pretty
from derivations.algebra.rationals import fraction, sympy_number
from derivations.algebra.symbols import symbols_in
from derivations.modelling.games.game import GameTree
from exact.errors import InputError
from exact.games.sequence_form import Scalar


def is_quotient(formula: sp.Expr) -> bool:
    """Is a formula made of symbols and fractions by +, −, × and ÷ alone?"""
    if formula.is_Add or formula.is_Mul:
        return all(map(is_quotient, formula.args))
    if formula.is_Pow:
        return bool(formula.exp.is_Integer) and is_quotient(formula.base)
    return bool(formula.is_Rational or formula.is_Symbol)


class Quotients:
    """The numbers that a game is solved in, with given values put in. With no symbol left, they are Fractions.

    Attributes:
        symbols: The symbols that are left.
        needs: What those must satisfy for every chance and payoff to have a value.
        one: The number 1.
    """

    def __init__(self, game: GameTree, values: Mapping[sp.Symbol, sp.Expr]) -> None:
        self._values = values
        self._filled = {formula: _filled(formula, values) for formula in game.formulas}
        self.symbols = symbols_in(*self._filled.values())
        self.needs = list(
            dict.fromkeys(need for part in self._filled.values() for need in where_defined(part))
        )
        self._field = sp.QQ.frac_field(*self.symbols) if self.symbols else None
        self.one: Scalar = self._field.one if self._field else Fraction(1)

    def filled(self, formula: sp.Expr) -> sp.Expr:
        """A formula with the values in it."""
        return substituted(formula, self._values)

    def of(self, formula: sp.Expr) -> Scalar:
        """One of the game's chances or payoffs, as a quotient."""
        if self._field is None:
            return fraction(self._filled[formula])
        return self._field.from_sympy(self._filled[formula])

    def at(self, point: Point, formula: sp.Expr) -> Fraction:
        """One of the game's chances or payoffs, at a point."""
        return fraction(value_at(self._filled[formula], point))

    def formula(self, quotient: Scalar) -> sp.Expr:
        """A quotient as SymPy's formula."""
        if isinstance(quotient, int | Fraction):
            return sympy_number(Fraction(quotient))
        return quotient.as_expr()

    def none_below_zero(self, quotients: Iterable[Scalar]) -> list[Condition]:
        """The conditions under which some quotients all have a value, and are at least 0.

        None of them divides, so that each is true or false at every point, and its negation is all the rest.
        """
        conditions = []
        for formula in dict.fromkeys(map(self.formula, quotients)):
            numerator, denominator = formula.as_numer_denom()
            conditions += [Condition(denominator, "!="), Condition(numerator * denominator, ">=")]
        return conditions


def _filled(formula: sp.Expr, values: Mapping[sp.Symbol, sp.Expr]) -> sp.Expr:
    try:
        filled = substituted(formula, values)
    except Undefined:
        raise InputError(f"the game has {pretty(formula)} in it, which has no value here") from None
    if not is_quotient(filled):
        raise InputError(
            f"a game is solved only if its chances and payoffs need no more than +, -, * and /, "
            f"and this one has {pretty(filled)}; give its symbols values that make a fraction of that"
        )
    return filled
