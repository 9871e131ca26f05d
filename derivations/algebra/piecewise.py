"""How SymPy holds a formula by cases. `cases.py` makes them, and has what can be done with them.

SymPy's own Piecewise decides conditions by floats, and rewrites them with no thought for a divisor that may be 0.
To SymPy these are only functions that it knows nothing about.
"""

from collections.abc import Iterator
from operator import eq, ge, gt, le, lt, ne

import sympy as sp

TESTS = {"<": lt, "<=": le, "=": eq, "!=": ne, ">=": ge, ">": gt}
_RELATIONS = list(TESTS)


class NoValue(sp.AtomicExpr):  # type: ignore[misc]
    """What a case gives if the formula is undefined there. Unlike SymPy's nan, it spoils no other case."""

    is_commutative = True


NO_VALUE = NoValue()


class Comparison(sp.Function):  # type: ignore[misc]
    """One condition of a case. It does not hold where either side is undefined."""

    @classmethod
    def of(cls, left: sp.Expr, relation: str, right: sp.Expr) -> "Comparison":
        return cls(left, _RELATIONS.index(relation), right)

    @property
    def parts(self) -> tuple[sp.Expr, str, sp.Expr]:
        """The left side, the relation and the right side."""
        left, relation, right = self.args
        return left, _RELATIONS[relation], right

    @property
    def plain_truth(self) -> bool | None:
        """Whether it holds, if fractions alone can tell."""
        left, relation, right = self.parts
        if self.has(sp.zoo, sp.nan):
            return False
        return bool(TESTS[relation](left, right)) if left.is_Rational and right.is_Rational else None


class OneCase(sp.Function):  # type: ignore[misc]
    """One case: a formula, and then the comparisons that must all hold."""

    @property
    def formula(self) -> sp.Expr:
        return self.args[0]

    @property
    def comparisons(self) -> tuple[Comparison, ...]:
        return tuple(self.args[1:])


class Cases(sp.Function):  # type: ignore[misc]
    """The formula of the first branch whose comparisons all hold. It is undefined where there is none."""

    is_real = True

    @classmethod
    def eval(cls, *branches: OneCase) -> sp.Expr | None:
        """The same without what plainly makes no difference. None tells SymPy to leave it as it is."""
        kept = list(_reachable(branches))
        while kept and kept[-1].formula == NO_VALUE:
            kept.pop()
        if not kept:
            return sp.nan
        while len(kept) > 1 and not kept[-1].comparisons and kept[-2].formula == kept[-1].formula:
            del kept[-2]
        if not kept[0].comparisons:
            return kept[0].formula
        return None if tuple(kept) == branches else cls(*kept)

    def _eval_derivative(self, x: sp.Symbol) -> None:
        """None leaves it undone. `slope_of` knows that there is no slope on a border."""


def _reachable(branches: tuple[OneCase, ...]) -> Iterator[OneCase]:
    """The branches that fractions do not rule out, without the comparisons that they settle."""
    for branch in branches:
        if any(comparison.plain_truth is False for comparison in branch.comparisons):
            continue
        still_open = dict.fromkeys(c for c in branch.comparisons if c.plain_truth is None)
        yield OneCase(NO_VALUE if branch.formula.has(sp.zoo, sp.nan) else branch.formula, *still_open)
        if not still_open:
            return


def outside_cases(formula: sp.Expr, kind: type) -> list[sp.Expr]:
    """The parts of one kind that are not inside any case, in an order that is the same in every run."""
    found, parts = set(), sp.preorder_traversal(formula)
    for part in parts:
        if isinstance(part, kind):
            found.add(part)
        if isinstance(part, Cases):
            parts.skip()
    return sorted(found, key=sp.default_sort_key)
