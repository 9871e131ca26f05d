"""Try the roots that SymPy proposes for what no exact step can solve. Only those that are proved count."""

from collections.abc import Iterator, Sequence

import sympy as sp

from derivations.algebra.conditions import Condition, all_at, where_allowed, where_defined
from derivations.algebra.errors import Undecided, Undefined
from derivations.algebra.numeric import substituted
from derivations.algebra.prover import equal, proved
from derivations.algebra.safe_sympy import is_safe_to_rewrite
from derivations.algebra.slopes import never_slopes
from derivations.algebra.zeros import AtValue, Unsolved, Zero


def zeros_by_trial(unsolved: Unsolved, x: sp.Symbol, domain: Sequence[Condition]) -> Iterator[Zero]:
    """The roots that SymPy proposes, each checked. The factor stays unsolved unless it can have no other."""
    factor = unsolved.factor
    found = [value for value in _proposals(factor, x) if _is_proved_root(value, factor, x, domain)]
    yield from (AtValue(value, unsolved.when) for value in found)
    # A formula that only rises, or only falls, has one root at most.
    has_a_root = any(_is_always_allowed(value, x, domain) for value in found)
    if not (has_a_root and _is_strictly_monotonic(factor, x, domain)):
        yield unsolved


def _is_strictly_monotonic(formula: sp.Expr, x: sp.Symbol, domain: Sequence[Condition]) -> bool:
    always_rises = never_slopes(formula, x, "<=", domain)
    return always_rises or never_slopes(formula, x, ">=", domain)


def _is_always_allowed(value: sp.Expr, x: sp.Symbol, domain: Sequence[Condition]) -> bool:
    """Is a value of x defined and in the domain, whatever the other symbols are?"""
    about_others = [condition for condition in domain if x not in condition.symbols]
    return all(
        proved(need, about_others) for need in (*where_defined(value), *where_allowed(value, x, domain))
    )


def _proposals(formula: sp.Expr, x: sp.Symbol) -> list[sp.Expr]:
    """What SymPy takes for roots, as far as the formula language can write them."""
    if formula.is_polynomial(x):
        return []  # Its formulas for cubics and quartics pass through complex numbers.
    if not is_safe_to_rewrite(formula):
        return []
    unbounded = sp.Dummy(x.name, real=True)  # So that SymPy drops no root on its own.
    try:
        found = sp.solve(
            formula.xreplace({x: unbounded}), unbounded, rational=True, simplify=False, check=False
        )
    except (NotImplementedError, TypeError, ValueError, sp.BasePolynomialError):
        return []  # These are how it gives up. Nothing is lost: the factor is then reported as unsolved.
    return [value for value in found if _can_be_written(value)]


def _can_be_written(value: sp.Expr) -> bool:
    functions_are_known = all(isinstance(part, sp.exp | sp.log) for part in value.atoms(sp.Function))
    return functions_are_known and not value.has(sp.I, sp.pi, sp.zoo, sp.nan, sp.oo, -sp.oo, sp.Dummy)


def _is_proved_root(value: sp.Expr, formula: sp.Expr, x: sp.Symbol, domain: Sequence[Condition]) -> bool:
    try:
        return equal(substituted(formula, {x: value}), sp.S.Zero, all_at(domain, {x: value}))
    except (Undefined, Undecided):
        return False
