"""Ask z3 whether conditions on real numbers can all hold."""

import operator
import threading
from collections.abc import Sequence
from fractions import Fraction
from functools import reduce
from typing import Any, TypeAlias

import sympy as sp
import z3

from derivations.algebra.conditions import Condition
from derivations.algebra.errors import Undecided
from derivations.algebra.intervals import enclose
from derivations.algebra.numeric import Point
from derivations.algebra.rationals import fraction
from derivations.algebra.symbols import domain_of
from exact.numbers import exact_text

Z3Term: TypeAlias = Any

TIMEOUT_MS = 2000
_HIGHEST_DEGREE = 30  # A power is written out as a product, and z3 stalls on long ones.
_COMPARE = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    "!=": operator.ne,
    ">=": operator.ge,
    ">": operator.gt,
}
_ONE_AT_A_TIME = threading.Lock()  # z3's default context is not thread-safe.


class _Translation:
    """SymPy formulas as z3's terms, which know only sums and products.

    A root or a quotient becomes a new unknown, with a fact that defines it. Any other function becomes an
    unknown that facts only narrow down. Then "impossible" is still a proof, but "possible" is not.
    """

    def __init__(self) -> None:
        self.terms: dict[sp.Expr, Z3Term] = {}
        self.facts: list[Z3Term] = []
        self.only_bounded: list[sp.Expr] = []

    def condition(self, condition: Condition) -> Z3Term:
        return _COMPARE[condition.relation](self.term(condition.left), self.term(condition.right))

    def term(self, formula: sp.Expr) -> Z3Term:
        if formula not in self.terms:
            self.terms[formula] = self._new_term(formula)
        return self.terms[formula]

    def _new_term(self, formula: sp.Expr) -> Z3Term:
        parts = map(self.term, formula.args)
        match formula:
            case sp.Rational():
                return _real(fraction(formula))
            case sp.Symbol():
                return z3.ToReal(z3.FreshInt()) if domain_of(formula).whole else z3.FreshReal()
            case sp.Add():
                return reduce(operator.add, parts)
            case sp.Mul():
                return reduce(operator.mul, parts)
            case sp.Min():
                return reduce(lambda a, b: z3.If(a <= b, a, b), parts)
            case sp.Max():
                return reduce(lambda a, b: z3.If(a >= b, a, b), parts)
            case sp.Abs():
                return z3.Abs(*parts)
            case sp.Pow(exp=sp.Rational(p=power, q=root)) if max(abs(power), root) <= _HIGHEST_DEGREE:
                return self._power(self.term(formula.base), int(power), int(root))
        return self._bounded_unknown(formula)

    def _power(self, base: Z3Term, power: int, root: int) -> Z3Term:
        """base^(power/root)."""
        if root > 1:
            rooted = z3.FreshReal()
            self.facts += [rooted >= 0, z3.Product([rooted] * root) == base]
            base = rooted
        if power < 0:
            inverse = z3.FreshReal()
            self.facts.append(inverse * base == 1)
            base = inverse
        return z3.Product([base] * abs(power))

    def _bounded_unknown(self, formula: sp.Expr) -> Z3Term:
        self.only_bounded.append(formula)
        unknown = z3.FreshReal()
        if not formula.free_symbols:
            low, high = enclose(formula, {})
            self.facts += [unknown >= _real(low), unknown <= _real(high)]
        elif isinstance(formula, sp.exp):
            x = self.term(formula.args[0])
            self.facts += [unknown > 0, unknown >= 1 + x, (unknown > 1) == (x > 0), (unknown < 1) == (x < 0)]
        elif isinstance(formula, sp.log):
            x = self.term(formula.args[0])
            self.facts += [x > 0, unknown <= x - 1, (unknown > 0) == (x > 1), (unknown < 0) == (x < 1)]
        elif formula.is_Pow:
            base, x = map(self.term, formula.args)
            self.facts.append(z3.Implies(base > 0, unknown > 0))
            self.facts.append(z3.Implies(z3.And(base > 1, x > 0), unknown > 1))
        return unknown


def _real(value: Fraction) -> Z3Term:
    return z3.RealVal(exact_text(value))


def _value_in(solution: z3.ModelRef, term: Z3Term) -> Fraction:
    value = solution.eval(term, model_completion=True)
    if z3.is_algebraic_value(value):
        value = value.approx(30)
    return Fraction(value.as_string())


def search(conditions: Sequence[Condition], symbols: Sequence[sp.Symbol]) -> Point | None:
    """A point at which all the conditions hold, or None if it is proved that there is none.

    Where only an irrational point will do, the one returned is within 1e-30 of it.
    """
    with _ONE_AT_A_TIME:
        translation = _Translation()
        assertions = [translation.condition(condition) for condition in conditions]
        terms = {variable: translation.term(variable) for variable in symbols}
        # The solver for non-linear real arithmetic always has an answer, given time, but knows no integers.
        has_integers = any(domain_of(variable).whole for variable in symbols)
        solver = z3.Solver() if has_integers else z3.SolverFor("QF_NRA")
        solver.set(timeout=TIMEOUT_MS)
        solver.add(*assertions, *translation.facts)
        answer = solver.check()
        if answer == z3.unsat:
            return None
        if answer != z3.sat:
            raise Undecided(f"z3 found neither proof nor counterexample in {TIMEOUT_MS / 1000:g} s")
        point = {variable: _value_in(solver.model(), term) for variable, term in terms.items()}
    if translation.only_bounded and not all(condition.holds_at(point) for condition in conditions):
        function = type(translation.only_bounded[0]).__name__.lower()
        raise Undecided(f"no proof method here covers {function} of a symbol")
    return point
