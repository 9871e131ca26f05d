"""Take a root of a product without narrowing its domain."""

import sympy as sp

from derivations.algebra.conditions import Condition
from derivations.algebra.prover import possible


def real_power(base: sp.Expr, exponent: sp.Expr) -> sp.Expr:
    """A root, or any other power that is not whole, for use only where its base is at least 0.

    For b >= 0, SymPy makes sqrt(b)*sqrt(u) of sqrt(b*u). That has no value if b is 0 and u is negative, so
    where that can happen the root is taken of the base's absolute value.
    """
    factors = sp.Mul.make_args(base)
    split_off = [factor for factor in factors if factor.is_nonnegative]
    rest = sp.Mul(*(factor for factor in factors if factor not in split_off))
    may_vanish = [factor for factor in split_off if not factor.is_positive]
    if any(possible(Condition(factor, "="), Condition(rest, "<")) for factor in may_vanish):
        return sp.Abs(base) ** exponent
    return base**exponent
