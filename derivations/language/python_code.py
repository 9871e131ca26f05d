"""Write a formula as the source of a Python function."""

import keyword
import re
from collections.abc import Iterator, Sequence

import sympy as sp

from derivations.algebra.cases import cases_of, needs_of
from derivations.algebra.conditions import Condition
from derivations.algebra.piecewise import NO_VALUE, Cases
from derivations.algebra.printing import FormulaPrinter
from derivations.algebra.prover import proved
from exact.errors import InputError

_FUNCTION_NAMES = {
    "binomial": "comb",
    "Abs": "abs",
    "ceiling": "ceil",
    "normal_cdf": "NormalDist().cdf",
    "normal_pdf": "NormalDist().pdf",
    "normal_quantile": "NormalDist().inv_cdf",
}
_BUILT_IN = ("min", "max", "abs")
_MODULE_OF = {
    "Fraction": "fractions",
    "NormalDist": "statistics",
    "ceil": "math",
    "comb": "math",
    "exp": "math",
    "factorial": "math",
    "floor": "math",
    "log": "math",
    "sqrt": "math",
}


def _identifier(name: str) -> str:
    """A symbol's name as a Python name that hides nothing which the function needs."""
    spelled_out = name.replace("$", "_amount").replace("[-", "_minus_")
    identifier = re.sub(r"\W+", "_", spelled_out).strip("_")
    if keyword.iskeyword(identifier) or identifier in _MODULE_OF or identifier in _BUILT_IN:
        return identifier + "_"
    return identifier


class _PythonPrinter(FormulaPrinter):
    power_sign = "**"

    def _print_Symbol(self, expr: sp.Symbol) -> str:
        return _identifier(expr.name)

    def _print_Rational(self, expr: sp.Rational) -> str:
        return f"Fraction({expr.p}, {expr.q})"

    def _print_Function(self, expr: sp.Expr) -> str:
        name = type(expr).__name__
        if name == "nearest_whole":  # Python's own `round` takes a half to the even number.
            return f"({self._print(expr.in_floors())})"
        arguments = [self._print(argument) for argument in expr.args]
        if name in ("binomial", "factorial"):  # Python's own refuse a Fraction, even a whole one.
            arguments = [f"int({argument})" for argument in arguments]
        return f"{_FUNCTION_NAMES.get(name, name)}({', '.join(arguments)})"

    def _print_ComplexRootOf(self, expr: sp.CRootOf) -> str:
        return str(expr.evalf(17))


def _statements(formula: sp.Expr) -> Iterator[str]:
    """The lines that return a formula, with an `if` for each of its cases."""
    no_value = 'raise ValueError("the formula has no value here")'
    for value, when in cases_of(formula):
        statement = no_value if value == NO_VALUE else f"return {_PythonPrinter().doprint(value)}"
        if not when:
            yield statement
            return
        # A condition that has no value does not hold, and must not stop the later cases from being tried.
        guards = [need for need in needs_of(when) if not proved(need)]
        yield f"if {' and '.join(map(_test, [*guards, *when]))}:"
        yield f"    {statement}"
    yield no_value


def _test(condition: Condition) -> str:
    if condition.gap.has(Cases):
        raise InputError("cannot write Python for cases whose borders have cases; give more symbols values")
    left, right = map(_PythonPrinter().doprint, (condition.left, condition.right))
    return f"{left} {'==' if condition.relation == '=' else condition.relation} {right}"


def python_of(name: str, parameters: Sequence[sp.Symbol], formula: sp.Expr, docstring: str) -> str:
    """The source of a function. Its arguments become Fractions, so a rational formula stays exact."""
    arguments = [_identifier(parameter.name) for parameter in parameters]
    body = [f"    {argument} = Fraction(str({argument}))" for argument in arguments]
    body += (f"    {line}" for line in _statements(formula))
    imports = [
        f"from {module} import {function}"
        for function, module in _MODULE_OF.items()
        if re.search(rf"\b{function}\(", "\n".join(body))
    ]
    # A quote or a backslash could end the docstring, and make code of the rest.
    docstring = re.sub(r'[\\"\s]+', " ", docstring)
    header = [f"def {_identifier(name)}({', '.join(arguments)}):", f'    """{docstring}"""']
    return "\n".join([*imports, "", "", *header, *body]).strip()
