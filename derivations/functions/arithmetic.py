"""The arithmetic functions of the formula language, and the reading of any function's arguments."""

from collections.abc import Callable, Sequence
from math import comb, lgamma, log

import sympy as sp

from derivations.language import tree
from derivations.language.evaluate import MOST_BITS, Evaluator, Function, power, too_large
from derivations.language.tree import Call, FormulaError, Node


def arguments(call: Call, required: Sequence[str], optional: Sequence[str] = ()) -> dict[str, Node]:
    """Match a call's arguments, by position or as `name=value`, to its parameters."""
    parameters = [*required, *optional]
    usage = f"{call.function}({', '.join([*required, *(f'[{name}]' for name in optional)])})"
    given: dict[str, Node] = {}
    for position, argument in enumerate(call.arguments):
        named = tree.binding(argument)
        if named and named[0].name in parameters and named[0].name not in given:
            given[named[0].name] = named[1]
        elif position < len(parameters) and parameters[position] not in given and not named:
            given[parameters[position]] = argument
        else:
            raise FormulaError(f"this argument does not fit {usage}", argument.place)
    if missing := [name for name in required if name not in given]:
        raise FormulaError(f"{usage} needs its {missing[0]}", call.place)
    return given


def words(node: Node) -> str:
    if not isinstance(node, tree.Quote):
        raise FormulaError('expected text in quotes, such as "AhKh"', node.place)
    return node.text


def _natural(node: Node, evaluate: Evaluator, signed: bool = False) -> sp.Expr:
    value = evaluate(node)
    if not value.free_symbols and not (value.is_Integer and (signed or value >= 0)):
        raise FormulaError(f"expected a whole number{'' if signed else ' of at least 0'}", node.place)
    return value


def _binomial(call: Call, evaluate: Evaluator) -> sp.Expr:
    given = arguments(call, ("n", "k"))
    n, k = _natural(given["n"], evaluate), _natural(given["k"], evaluate, signed=True)
    if not (n.is_Integer and k.is_Integer):
        return sp.binomial(n, k)
    if not 0 <= k <= n:
        return sp.S.Zero
    fewer = int(min(k, n - k))
    if fewer and fewer * ((int(n) // fewer).bit_length()) > MOST_BITS:
        raise too_large(call)
    return sp.Integer(comb(int(n), fewer))


def _factorial(call: Call, evaluate: Evaluator) -> sp.Expr:
    n = _natural(arguments(call, ("n",))["n"], evaluate)
    if n.is_Integer and (n > MOST_BITS or lgamma(int(n) + 1) / log(2) > MOST_BITS):
        raise too_large(call)
    return sp.factorial(n)


def _logarithm(call: Call, evaluate: Evaluator) -> sp.Expr:
    given = arguments(call, ("x",), ("base",))
    values = [evaluate(node) for node in given.values()]
    if any(value.is_nonpositive for value in values):
        raise FormulaError("a logarithm needs a number above 0", call.place)
    return sp.log(*values)


def _exponential(call: Call, evaluate: Evaluator) -> sp.Expr:
    return power(sp.E, evaluate(arguments(call, ("x",))["x"]), call)


def _square_root(call: Call, evaluate: Evaluator) -> sp.Expr:
    return power(evaluate(arguments(call, ("x",))["x"]), sp.S.Half, call)


def _root(call: Call, evaluate: Evaluator) -> sp.Expr:
    """The k-th real root of a polynomial, from the lowest: how roots with no closed form are written."""
    given = arguments(call, ("polynomial", "k"))
    polynomial, k = evaluate(given["polynomial"]), _natural(given["k"], evaluate)
    if len(polynomial.free_symbols) != 1 or not polynomial.is_polynomial() or not k.is_Integer:
        raise FormulaError("root needs a polynomial in one symbol, and a whole number", call.place)
    roots = sp.real_roots(polynomial)
    if not 1 <= k <= len(roots):
        raise FormulaError(f"this polynomial has {len(roots)} real roots", call.place)
    return roots[k - 1]


def _of_one(function: Callable[[sp.Expr], sp.Expr]) -> Function:
    return lambda call, evaluate: function(evaluate(arguments(call, ("x",))["x"]))


ARITHMETIC: dict[str, Function] = {
    "abs": _of_one(sp.Abs),
    "binom": _binomial,
    "C": _binomial,
    "ceil": _of_one(sp.ceiling),
    "exp": _exponential,
    "factorial": _factorial,
    "floor": _of_one(sp.floor),
    "ln": _logarithm,
    "log": _logarithm,
    "max": lambda call, evaluate: sp.Max(*map(evaluate, call.arguments)),
    "min": lambda call, evaluate: sp.Min(*map(evaluate, call.arguments)),
    "root": _root,
    "round": _of_one(lambda x: sp.floor(x + sp.S.Half)),
    "sqrt": _square_root,
}
