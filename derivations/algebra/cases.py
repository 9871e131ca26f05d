"""Formulas with a case for each region of their symbols."""

from collections.abc import Sequence

import sympy as sp

from derivations.algebra.conditions import Condition
from derivations.algebra.errors import Undefined
from derivations.algebra.piecewise import Branch, Cases, Comparison
from derivations.algebra.symbols import as_exact


def by_cases(cases: Sequence[tuple[Sequence[Condition], sp.Expr]]) -> sp.Expr:
    """The formula of the first case whose conditions all hold. It is undefined where no case holds.

    A case with no conditions always holds. Raises Undefined if it is plain that no case ever does.

    >>> from derivations.algebra.pretty import pretty
    >>> x = sp.Symbol("x")
    >>> pretty(by_cases([([Condition(x, "!=")], 1 / x), ([], 0)]))
    'cases(x != 0, 1/x, 0)'
    """
    branches = []
    for conditions, formula in cases:
        exact = [Condition(as_exact(c.left), c.relation, as_exact(c.right)) for c in conditions]
        if all(c.symbols or c.holds_at({}) for c in exact):
            comparisons = [Comparison.of(c.left, c.relation, c.right) for c in exact if c.symbols]
            branches.append(Branch(as_exact(formula), *comparisons))
    formula = Cases(*branches)
    if formula is sp.nan:
        raise Undefined
    return formula
