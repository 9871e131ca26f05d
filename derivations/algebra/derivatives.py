"""Differentiate sums, products and whole powers directly, and leave the rest to SymPy."""

from functools import lru_cache

import sympy as sp


@lru_cache(maxsize=4096)
def derivative(formula: sp.Expr, x: sp.Symbol) -> sp.Expr:
    """What `sp.diff` gives, without the checks that it repeats for every part of the formula."""
    if x not in formula.free_symbols:
        return sp.S.Zero
    if formula == x:
        return sp.S.One
    parts = formula.args
    if formula.is_Add:
        return sp.Add(*(derivative(term, x) for term in parts))
    if formula.is_Mul:
        moving = [i for i, factor in enumerate(parts) if x in factor.free_symbols]
        return sp.Add(*(sp.Mul(*parts[:i], derivative(parts[i], x), *parts[i + 1 :]) for i in moving))
    if formula.is_Pow and formula.exp.is_Integer:
        return formula * (derivative(formula.base, x) * formula.exp / formula.base)
    return sp.diff(formula, x)
