"""Solve formula = 0 for a symbol, and say on which side of each root the formula is positive."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

import sympy as sp

from derivations.algebra.conditions import Condition, defined, within
from derivations.algebra.numeric import Undecided, Undefined, substituted
from derivations.algebra.prover import equal, possible, proved
from derivations.algebra.regions import reduced
from derivations.algebra.symbols import domain_of


@dataclass(frozen=True)
class Root:
    """A root of one smooth `piece` of a formula. It counts where `when` holds."""

    value: sp.Expr
    piece: sp.Expr
    when: tuple[Condition, ...]


@dataclass(frozen=True)
class Case:
    """Where `when` holds, the formula is positive for symbol `relation` root (None if it only touches 0).

    The root is inside the symbol's domain where `inside` holds too.
    """

    root: Root
    relation: str | None
    when: tuple[Condition, ...]
    inside: tuple[Condition, ...]


@dataclass(frozen=True)
class OneSided:
    """Where `when` holds there is no root, and formula `relation` 0 on the whole domain."""

    relation: str
    when: tuple[Condition, ...]


def _pieces(expr: sp.Expr, x: sp.Symbol | None) -> Iterator[tuple[sp.Expr, tuple[Condition, ...]]]:
    """Split at each min, max and abs of x, or with no x at all of them. A boundary belongs to one piece only."""
    kinks = (part for part in sp.preorder_traversal(expr) if isinstance(part, sp.Min | sp.Max | sp.Abs))
    kink = next((part for part in kinks if x is None or part.has(x)), None)
    if kink is None:
        yield expr, ()
        return
    options = [kink.args[0], -kink.args[0]] if isinstance(kink, sp.Abs) else list(kink.args)
    beats = "<" if isinstance(kink, sp.Min) else ">"
    for i, option in enumerate(options):
        chosen = [
            Condition(option, beats + "=" * (i < j), other) for j, other in enumerate(options) if j != i
        ]
        for piece, when in _pieces(expr.xreplace({kink: option}), x):
            yield piece, (*chosen, *when)


def linear_parts(expr: sp.Expr, x: sp.Symbol) -> tuple[sp.Expr, sp.Expr] | None:
    """The slope and the value at 0, if the formula is a straight line in x."""
    slope = sp.diff(expr, x)
    if slope.has(x):
        slope = sp.cancel(slope) if expr.is_polynomial(x) else slope
    return None if slope.has(x) or not expr.is_polynomial(x) else (slope, expr.xreplace({x: sp.S.Zero}))


def _smooth_roots(expr: sp.Expr, x: sp.Symbol) -> list[sp.Expr]:
    top = expr if expr.is_polynomial(x) else sp.numer(sp.together(expr))
    if line := linear_parts(top, x):
        return [] if equal(line[0], sp.S.Zero) else [sp.factor(-line[1] / line[0])]
    if top.free_symbols == {x} and top.is_polynomial(x) and sp.Poly(top, x).domain in (sp.ZZ, sp.QQ):
        return list(dict.fromkeys(sp.real_roots(top)))
    unbounded = sp.Dummy(x.name, real=True)  # So that SymPy drops no root on its own.
    try:
        found = sp.solve(top.xreplace({x: unbounded}), unbounded, rational=True)
    except NotImplementedError:
        found = None
    usable = found is not None and not any(r.has(sp.I, sp.LambertW, sp.Piecewise) for r in found)
    if not usable or (top.is_polynomial(x) and len(found) < len(sp.factor_list(top, x)[1]) - 1):
        raise Undecided(f"found no closed form for {x.name}; give the other symbols values")
    if not found and not (proved(Condition(top, ">")) or proved(Condition(top, "<"))):
        raise Undecided(f"found no closed form for {x.name}, and no proof that there is no root")
    return list(found)


@lru_cache(maxsize=1024)
def roots(expr: sp.Expr, x: sp.Symbol, every_kink: bool = False) -> tuple[Root, ...]:
    """Every real root, inside x's domain or not. With `every_kink`, no root has a min or a max left in it."""
    found = []
    for piece, when in _pieces(sp.expand_func(expr), None if every_kink else x):
        for value in _smooth_roots(piece, x):
            try:
                substituted(piece, {x: value})
                found.append(Root(value, piece, tuple(c.at({x: value}) for c in when)))
            except Undefined:
                continue  # A root of the numerator only.
    return tuple(found)


def cases(expr: sp.Expr, x: sp.Symbol, given: Sequence[Condition] = ()) -> list[Case]:
    """One case for each root and each sign of the slope there, if the domain allows it."""
    context = [c for c in given if x not in c.symbols]
    found = []
    for root in roots(expr, x, every_kink=True):
        try:
            assumed = [c.at({x: root.value}) for c in given if x in c.symbols]
        except Undefined:
            continue
        inside = [*within(root.value, domain_of(x)), *assumed]
        exists = [*context, *defined(root.value)]
        for relation, slope in _crossings(root, x):
            if possible(*slope, *root.when, *inside, *exists):
                real = [c for c in defined(root.value) if c.relation != "!="]
                side = reduced(slope, exists)
                when = reduced(real, context) + side + reduced(root.when, [*exists, *side])
                found.append(Case(root, relation, when, reduced(inside, [*exists, *when])))
    return found


def _crossings(root: Root, x: sp.Symbol) -> list[tuple[str | None, list[Condition]]]:
    """The first derivative that is not zero at the root tells how the formula passes it."""
    for order in range(1, 12):
        slope = substituted(sp.diff(root.piece, x, order), {x: root.value})
        if not equal(slope, sp.S.Zero):
            return [(side, [Condition(slope, side)]) for side in "><"] if order % 2 else [(None, [])]
    raise Undecided("the formula is too flat at its root to tell the sides apart")


def one_sided(expr: sp.Expr, x: sp.Symbol, given: Sequence[Condition] = ()) -> list[OneSided]:
    """Where the formula keeps one sign for every x: proved outright, or for a line from its two ends."""
    for relation in (">", "<", "="):
        if proved(Condition(expr, relation), given):
            return [OneSided(relation, ())]
    line = linear_parts(expr, x)
    if line is None or any(x in c.symbols for c in given):
        return []
    slope, start = line
    domain = domain_of(x)
    found = []
    for side in "><":
        ends = [
            Condition(outward * slope, side + "=") if end is None else Condition(start + slope * end, side)
            for end, outward in ((domain.low, -1), (domain.high, 1))
        ]
        if domain.low is None and domain.high is None:
            ends = [Condition(slope, "="), Condition(start, side)]
        if possible(*ends, *given):
            found.append(OneSided(side, reduced(ends, given)))
    return found
