"""Write SymPy expressions as formulas that the grammar reads back, and as Python."""

import keyword
import re
from collections.abc import Sequence

import sympy as sp
from sympy.printing.precedence import PRECEDENCE
from sympy.printing.str import StrPrinter

from derivations.algebra.rationals import fraction
from exact.numbers import exact_text

_NAMES = {"binomial": "binom", "Abs": "abs", "ceiling": "ceil", "log": "ln"}


class _Printer(StrPrinter):  # type: ignore[misc]
    power = "^"

    def _as_ordered_terms(self, expr: sp.Expr, order: str | None = None) -> list[sp.Expr]:
        """Gains before losses, and a lone constant first: `1 - eq`, `1 + 2*R`."""
        terms = sorted(expr.args, key=lambda term: (len(term.free_symbols), sp.default_sort_key(term)))
        return sorted(terms, key=lambda term: term.could_extract_minus_sign())

    def _print_Rational(self, expr: sp.Rational) -> str:
        return exact_text(fraction(expr))

    _print_Integer = _print_Rational

    def _print_Pow(self, expr: sp.Pow, rational: bool = False) -> str:
        base, exponent = expr.args
        if exponent.is_Rational and exponent < 0:
            below = base if exponent == -1 else sp.Pow(base, -exponent, evaluate=False)
            return f"1/{self.parenthesize(below, PRECEDENCE['Mul'])}"
        if exponent == sp.S.Half:
            return f"sqrt({self._print(base)})"
        return self.power.join(self.parenthesize(part, PRECEDENCE["Pow"]) for part in expr.args)

    def _print_Function(self, expr: sp.Expr) -> str:
        name = type(expr).__name__
        return f"{_NAMES.get(name, name)}({self.stringify(expr.args, ', ')})"

    def _print_LatticeOp(self, expr: sp.Expr) -> str:
        return f"{type(expr).__name__.lower()}({', '.join(sorted(map(self._print, expr.args)))})"

    def _print_Exp1(self, _: sp.Expr) -> str:
        return "exp(1)"

    def _print_Dummy(self, expr: sp.Dummy) -> str:
        return str(expr.name)

    def _print_ComplexRootOf(self, expr: sp.CRootOf) -> str:
        return f"root({self._print(expr.poly.as_expr(sp.Symbol('x')))}, {expr.index + 1})"


def text_of(expr: sp.Expr) -> str:
    """
    >>> eq, pot = sp.symbols("eq pot")
    >>> text_of(eq * pot / (1 - 2 * eq) ** 2)
    'eq*pot/(1 - 2*eq)^2'
    """
    return str(_Printer().doprint(expr))


def identifier(name: str) -> str:
    plain = re.sub(r"[^\w]+", "_", name.replace("$", "_amount").replace("[-", "_minus_")).strip("_")
    taken = keyword.iskeyword(plain) or plain in _PYTHON_IMPORTS or plain in ("min", "max", "abs")
    return plain + "_" if taken else plain


_PYTHON_NAMES = {"binomial": "comb", "Abs": "abs", "ceiling": "ceil"}
_PYTHON_IMPORTS = {"Fraction": "fractions"} | dict.fromkeys(
    ("ceil", "comb", "exp", "factorial", "floor", "log", "sqrt"), "math"
)


class _PythonPrinter(_Printer):
    power = "**"

    def _print_Symbol(self, expr: sp.Symbol) -> str:
        return identifier(expr.name)

    def _print_Rational(self, expr: sp.Rational) -> str:
        return f"Fraction({expr.p}, {expr.q})"

    def _print_Function(self, expr: sp.Expr) -> str:
        name = type(expr).__name__
        whole = name in ("binomial", "factorial")
        arguments = (f"int({self._print(a)})" if whole else self._print(a) for a in expr.args)
        return f"{_PYTHON_NAMES.get(name, name)}({', '.join(arguments)})"

    def _print_ComplexRootOf(self, expr: sp.CRootOf) -> str:
        return str(expr.evalf(17))


def python_of(name: str, parameters: Sequence[sp.Symbol], expr: sp.Expr, about: str) -> str:
    """The source of a function. Its arguments become Fractions, so a rational formula stays exact."""
    names = [identifier(parameter.name) for parameter in parameters]
    body = [f"    {n} = Fraction(str({n}))" for n in names] + [f"    return {_PythonPrinter().doprint(expr)}"]
    used = [(f, home) for f, home in _PYTHON_IMPORTS.items() if re.search(rf"\b{f}\(", "\n".join(body))]
    imports = [f"from {home} import {function}" for function, home in used]
    about = re.sub(r'[\\"\s]+', " ", about)
    lines = [*imports, "", "", f"def {identifier(name)}({', '.join(names)}):", f'    """{about}"""', *body]
    return "\n".join(lines).strip()
