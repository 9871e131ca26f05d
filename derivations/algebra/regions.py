"""Say in the fewest terms where conditions hold: `called*hit*(2*win - 1) > 0` becomes `win > 1/2`."""

from collections.abc import Sequence

import sympy as sp

from derivations.algebra.conditions import MIRRORED, Condition
from derivations.algebra.pretty import pretty, terms_at_most
from derivations.algebra.prover import proved
from derivations.algebra.symbols import symbols_in


def reduced(conditions: Sequence[Condition], given: Sequence[Condition] = ()) -> tuple[Condition, ...]:
    """Conditions that, with `given`, imply those passed in, and differ from them on a boundary at most."""
    kept = list(dict.fromkeys(c for condition in conditions for c in _essentials(condition, given)))
    for condition in sorted(kept, key=lambda c: -sp.count_ops(c.gap)):
        others = [other for other in kept if other != condition]
        if proved(condition, [*given, *others]):
            kept = others
    return tuple(kept)


def _essentials(condition: Condition, given: Sequence[Condition]) -> list[Condition]:
    """Drop each factor whose sign is known."""
    if proved(condition, given):
        return []
    if condition.relation in ("=", "!=") or terms_at_most(condition.gap) > 2000:
        return [_arranged(condition.gap, condition.relation)]
    relation, strict = condition.relation, "=" not in condition.relation
    coefficient, product = sp.factor(condition.gap).as_coeff_Mul()
    flips = int(bool(coefficient < 0))
    open_signed, nonzero = [], []
    for factor in sp.Mul.make_args(product):
        base, exponent = factor.as_base_exp() if factor.is_Pow and factor.exp.is_Integer else (factor, 1)
        side = next((s for s in (">", "<") if proved(Condition(base, s + "="), given)), None)
        if side is None and exponent % 2:
            open_signed.append(base)
        flips += exponent % 2 * (side == "<")
        if (strict or exponent < 0) and (side or not exponent % 2):
            nonzero.append(_arranged(base, side or "!="))
    if not open_signed:
        right_side = (relation[0] == ">") == (flips % 2 == 0)
        return nonzero if right_side else [_arranged(condition.gap, "=" if not strict else relation)]
    return [_arranged(sp.Mul(*open_signed), MIRRORED[relation] if flips % 2 else relation), *nonzero]


def _arranged(gap: sp.Expr, relation: str) -> Condition:
    """One symbol against a number if possible, else gains against losses."""
    if not gap.is_Add:
        return Condition(gap, relation)
    symbols = symbols_in(gap)
    if len(symbols) == 1 and (slope := sp.diff(gap, symbols[0])).is_Rational and slope:
        turned = relation if slope > 0 else MIRRORED[relation]
        return Condition(symbols[0], turned, sp.expand(symbols[0] - gap / slope))
    losses = -sp.Add(*(term for term in gap.args if term.could_extract_minus_sign()))
    gains = gap + losses
    if len(pretty(gap)) + 4 < len(pretty(gains)) + len(pretty(losses)):
        return Condition(gap, relation)
    if len(losses.free_symbols) > len(gains.free_symbols):
        return Condition(losses, MIRRORED[relation], gains)
    return Condition(gains, relation, losses)
