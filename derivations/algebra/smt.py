"""Ask z3 whether conditions on real numbers can all hold."""

import operator
import threading
from collections.abc import Sequence
from fractions import Fraction
from functools import reduce
from typing import Any

import sympy as sp
import z3

from derivations.algebra.conditions import Condition
from derivations.algebra.numeric import Undecided, enclose
from derivations.algebra.rationals import fraction
from derivations.algebra.symbols import domain_of
from exact.numbers import exact_text

TIMEOUT_MS = 2000
_COMPARE = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    "!=": operator.ne,
    ">=": operator.ge,
    ">": operator.gt,
}
_ONE_AT_A_TIME = threading.Lock()  # z3's default context is not thread-safe.


class _Encoding:
    """A function that z3 lacks becomes an unknown. Then "impossible" still holds, but "possible" may not."""

    def __init__(self) -> None:
        self.terms: dict[sp.Expr, Any] = {}
        self.facts: list[Any] = []
        self.loose: list[sp.Expr] = []

    def __call__(self, expr: sp.Expr) -> Any:
        if expr not in self.terms:
            self.terms[expr] = self._encode(expr)
        return self.terms[expr]

    def _encode(self, expr: sp.Expr) -> Any:
        if expr.is_Rational:
            return _real(fraction(expr))
        if expr.is_Symbol:
            return z3.ToReal(z3.FreshInt()) if domain_of(expr).whole else z3.FreshReal()
        if expr.is_Add or expr.is_Mul:
            return reduce(operator.add if expr.is_Add else operator.mul, map(self, expr.args))
        if isinstance(expr, sp.Min | sp.Max):
            better = operator.le if isinstance(expr, sp.Min) else operator.ge
            return reduce(lambda a, b: z3.If(better(a, b), a, b), map(self, expr.args))
        if isinstance(expr, sp.Abs):
            return z3.Abs(self(expr.args[0]))
        if expr.is_Pow and expr.exp.is_Rational and max(abs(expr.exp.p), expr.exp.q) <= 30:
            return self._power(self(expr.base), int(expr.exp.p), int(expr.exp.q))
        return self._unknown(expr)

    def _power(self, base: Any, top: int, bottom: int) -> Any:
        if bottom > 1:
            root = z3.FreshReal()
            self.facts += [root >= 0, z3.Product([root] * bottom) == base]
            base = root
        if top < 0:
            inverse = z3.FreshReal()
            self.facts.append(inverse * base == 1)
            base = inverse
        return z3.Product([base] * abs(top))

    def _unknown(self, expr: sp.Expr) -> Any:
        self.loose.append(expr)
        unknown = z3.FreshReal()
        if not expr.free_symbols:
            low, high = enclose(expr, {})
            self.facts += [unknown >= _real(low), unknown <= _real(high)]
        elif isinstance(expr, sp.exp):
            x = self(expr.args[0])
            self.facts += [unknown > 0, unknown >= 1 + x, (unknown > 1) == (x > 0), (unknown < 1) == (x < 0)]
        elif isinstance(expr, sp.log):
            x = self(expr.args[0])
            self.facts += [x > 0, unknown <= x - 1, (unknown > 0) == (x > 1), (unknown < 0) == (x < 1)]
        elif expr.is_Pow:
            base, x = map(self, expr.args)
            self.facts += [
                z3.Implies(base > 0, unknown > 0),
                z3.Implies(z3.And(base > 1, x > 0), unknown > 1),
            ]
        return unknown


def _real(value: Fraction) -> Any:
    return z3.RealVal(exact_text(value))


def search(conditions: Sequence[Condition], symbols: Sequence[sp.Symbol]) -> dict[sp.Symbol, Fraction] | None:
    """A point at which all hold, or None with a proof that there is none.

    Where only an irrational point will do, the one returned is within 1e-30 of it.
    """
    with _ONE_AT_A_TIME:
        encode = _Encoding()
        claims = [_COMPARE[c.relation](encode(c.left), encode(c.right)) for c in conditions]
        terms = [encode(variable) for variable in symbols]
        solver = z3.Solver() if any(domain_of(s).whole for s in symbols) else z3.SolverFor("QF_NRA")
        solver.set(timeout=TIMEOUT_MS)
        solver.add(*claims, *encode.facts)
        answer = solver.check()
        if answer == z3.unsat:
            return None
        if answer != z3.sat:
            raise Undecided(f"z3 found neither proof nor counterexample in {TIMEOUT_MS / 1000:g} s")
        values = (solver.model().eval(term, model_completion=True) for term in terms)
        rationals = (value.approx(30) if z3.is_algebraic_value(value) else value for value in values)
        point = {s: Fraction(value.as_string()) for s, value in zip(symbols, rationals, strict=True)}
    if encode.loose and not all(condition.holds_at(point) for condition in conditions):
        raise Undecided(f"no proof method here covers {type(encode.loose[0]).__name__.lower()} of a symbol")
    return point
