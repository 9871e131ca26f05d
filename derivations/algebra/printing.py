"""Write a SymPy expression as a formula that the grammar reads back."""

import sympy as sp
from sympy.printing.precedence import PRECEDENCE
from sympy.printing.str import StrPrinter

from derivations.algebra.piecewise import Comparison, OneCase
from derivations.algebra.rationals import fraction
from exact.numbers import exact_text

_FUNCTION_NAMES = {
    "binomial": "binom",
    "Abs": "abs",
    "Cases": "cases",
    "ceiling": "ceil",
    "log": "ln",
    "nearest_whole": "round",
}


class FormulaPrinter(StrPrinter):  # type: ignore[misc]
    """SymPy's printer, which calls `_print_X` for an expression of class X, with this project's spellings."""

    power_sign = "^"

    def _as_ordered_terms(self, expr: sp.Expr, order: str | None = None) -> list[sp.Expr]:
        """The terms of a sum: those added before those taken away, and a number first, as in `1 + 2*x - y`."""
        terms = sorted(expr.args, key=lambda term: (len(term.free_symbols), sp.default_sort_key(term)))
        return sorted(terms, key=lambda term: term.could_extract_minus_sign())

    def _print_Rational(self, expr: sp.Rational) -> str:
        return exact_text(fraction(expr))

    _print_Integer = _print_Rational

    def _print_Pow(self, expr: sp.Pow, rational: bool = False) -> str:
        base, exponent = expr.args
        if exponent.is_Rational and exponent < 0:
            divisor = base if exponent == -1 else sp.Pow(base, -exponent, evaluate=False)
            return f"1/{self.parenthesize(divisor, PRECEDENCE['Mul'])}"
        if exponent == sp.S.Half:
            return f"sqrt({self._print(base)})"
        return self.power_sign.join(self.parenthesize(part, PRECEDENCE["Pow"]) for part in expr.args)

    def _print_Function(self, expr: sp.Expr) -> str:
        name = type(expr).__name__
        return f"{_FUNCTION_NAMES.get(name, name)}({self.stringify(expr.args, ', ')})"

    def _print_OneCase(self, branch: OneCase) -> str:
        conditions = self.stringify(branch.comparisons, " and ")
        return f"{conditions}, {self._print(branch.formula)}" if conditions else self._print(branch.formula)

    def _print_Comparison(self, comparison: Comparison) -> str:
        left, relation, right = comparison.parts
        return f"{self._print(left)} {relation} {self._print(right)}"

    def _print_NoValue(self, _: sp.Expr) -> str:
        return "undefined"

    def _print_LatticeOp(self, expr: sp.Expr) -> str:
        """A min or a max."""
        return f"{type(expr).__name__.lower()}({', '.join(sorted(map(self._print, expr.args)))})"

    def _print_Exp1(self, _: sp.Expr) -> str:
        return "exp(1)"

    def _print_Dummy(self, expr: sp.Dummy) -> str:
        return str(expr.name)

    def _print_ComplexRootOf(self, expr: sp.CRootOf) -> str:
        return f"root({self._print(expr.poly.as_expr(sp.Symbol('x')))}, {expr.index + 1})"


def text_of(formula: sp.Expr) -> str:
    """A formula as text, in the form that it has.

    >>> a, x = sp.symbols("a x")
    >>> text_of(a * x / (1 - 2 * x) ** 2)
    'a*x/(1 - 2*x)^2'
    """
    return str(FormulaPrinter().doprint(formula))
