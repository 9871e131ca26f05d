"""Say in the fewest terms where conditions hold: for positive a and b, `a*b*(2*x - 1) > 0` is `x > 1/2`."""

from collections.abc import Sequence
from dataclasses import replace

import sympy as sp
from sympy.functions.elementary.integers import RoundFunction

from derivations.algebra.cases import always_hold, any_of, separate_cases
from derivations.algebra.conditions import MIRRORED, OR_EQUAL, STRICT, Condition, where_defined
from derivations.algebra.derivatives import derivative
from derivations.algebra.errors import Undecided, Undefined
from derivations.algebra.piecewise import Cases
from derivations.algebra.pretty import pretty
from derivations.algebra.prover import possible, proved
from derivations.algebra.safe_sympy import factored
from derivations.algebra.symbols import symbols_in
from derivations.algebra.tidying import is_too_long_to_expand


def simplified(conditions: Sequence[Condition], given: Sequence[Condition] = ()) -> tuple[Condition, ...]:
    """The same region in simpler conditions, assuming `given`. Some points of its boundary may be lost."""
    conditions = [part for condition in conditions for part in _without_cases(condition, given)]
    essentials = [part for condition in conditions for part in _without_known_factors(condition, given)]
    unwrapped = [part for condition in essentials for part in _unwrapped(condition)]
    kept = list(dict.fromkeys(_made_strict(_with_fixed_values_put_in(unwrapped, given))))
    longest_first = sorted(kept, key=lambda condition: -sp.count_ops(condition.gap))
    for condition in longest_first:
        others = [other for other in kept if other != condition]
        if proved(condition, [*given, *others]):
            kept = others
    return tuple(kept)


def _without_known_factors(condition: Condition, given: Sequence[Condition]) -> list[Condition]:
    """An inequality divided by each factor whose sign is known, and what keeps those factors from being 0."""
    if proved(condition, given):
        return []
    if is_too_long_to_expand(condition.gap) or condition.gap.has(RoundFunction, Cases):
        return [condition]
    if condition.relation in ("=", "!="):
        return [_arranged(_factors_that_may_vanish(condition.gap, given), condition.relation)]
    is_strict = condition.relation in ("<", ">")
    coefficient, product = factored(condition.gap).as_coeff_Mul()
    relation = MIRRORED[condition.relation] if coefficient < 0 else condition.relation
    of_unknown_sign, not_zero = [], []
    for base, exponent in _whole_powers(product):
        side, is_odd = _known_side(base, given), exponent % 2 == 1
        if side is None and is_odd:
            of_unknown_sign.append(base)
        elif is_strict or exponent < 0:
            # This factor is divided out. A strict inequality fails where it is 0, and so does a division.
            not_zero.append(_arranged(base, side or "!="))
        if side == "<" and is_odd:  # Dividing by a negative number turns an inequality round.
            relation = MIRRORED[relation]
    if of_unknown_sign:
        return [_arranged(sp.Mul(*of_unknown_sign), relation), *not_zero]
    # Every factor has been divided out, and what is left compares 1 with 0.
    if relation in (">", ">="):
        return not_zero
    return [_arranged(condition.gap, condition.relation if is_strict else "=")]


def _without_cases(condition: Condition, given: Sequence[Condition]) -> list[Condition]:
    """Where a condition on a formula by cases holds: as one region if that can be found, and else as several."""
    if not condition.gap.has(Cases) or proved(condition, given):
        return [condition]
    try:
        cases = list(separate_cases(condition.gap, given))
    except Undecided:
        return [condition]
    parts = [[*when, Condition(gap, condition.relation), *where_defined(gap)] for gap, when in cases]
    parts = [list(simplified(part, given)) for part in parts if possible(*part, *given)]
    # Where two parts meet, the border of one may be that of the whole.
    bounds = [c for part in parts for c in part]
    bounds += [replace(c, relation=OR_EQUAL[c.relation]) for c in bounds if c.relation in OR_EQUAL]
    around_all = [c for c in dict.fromkeys(bounds) if always_hold([c], [condition, *given])]
    if around_all and always_hold([condition], [*around_all, *given]):
        return around_all
    return [any_of(parts)] if parts else [condition]


def _factors_that_may_vanish(formula: sp.Expr, given: Sequence[Condition]) -> sp.Expr:
    """A simpler formula that is 0 at the same points, where both are defined."""
    factors = [base for base, exponent in _whole_powers(factored(formula)) if exponent > 0]
    may_vanish = [factor for factor in factors if not proved(Condition(factor, "!="), given)]
    return sp.Mul(*may_vanish) if may_vanish else formula


def _with_fixed_values_put_in(conditions: Sequence[Condition], given: Sequence[Condition]) -> list[Condition]:
    """Where a condition fixes a symbol, as `x = 0` does, the others with that value in them."""
    fixing = [c for c in conditions if c.relation == "=" and c.left.is_Symbol and c.right.is_Rational]
    values = {condition.left: condition.right for condition in fixing}
    result = []
    for condition in conditions:
        if condition in fixing or condition.symbols.isdisjoint(values):
            result.append(condition)
            continue
        try:
            result += _without_known_factors(condition.at(values), given)
        except Undefined:
            result.append(condition)
    return result


def _made_strict(conditions: Sequence[Condition]) -> list[Condition]:
    """`x >= 0` as `x > 0`, if `x != 0` is among the conditions too."""
    result = []
    for condition in conditions:
        if condition.relation in STRICT and replace(condition, relation="!=") in conditions:
            condition = replace(condition, relation=STRICT[condition.relation])
        result.append(condition)
    return result


def _unwrapped(condition: Condition) -> list[Condition]:
    """A condition on a lone root or logarithm, as conditions on what is inside that."""
    gap, relation = condition.gap, condition.relation
    if isinstance(gap, sp.log):
        return [_arranged(gap.args[0] - 1, relation), _arranged(gap.args[0], ">")]
    if gap.is_Pow and gap.exp.is_Rational and 0 < gap.exp < 1 and relation in (">", "=", "!="):
        return [_arranged(gap.base, "=" if relation == "=" else ">")]
    return [condition]


def _whole_powers(product: sp.Expr) -> list[tuple[sp.Expr, int]]:
    """The factors of a product, each as a base and a whole exponent."""
    return [
        (factor.base, int(factor.exp)) if factor.is_Pow and factor.exp.is_Integer else (factor, 1)
        for factor in sp.Mul.make_args(product)
    ]


def _known_side(formula: sp.Expr, given: Sequence[Condition]) -> str | None:
    """The side of 0 that a formula never leaves, as ">" or "<", if one can be proved."""
    for side in (">", "<"):
        if proved(Condition(formula, OR_EQUAL[side]), given):
            return side
    return None


def _arranged(gap: sp.Expr, relation: str) -> Condition:
    """`gap relation 0` as it reads best: one symbol against a number, or else with no minus signs."""
    if not gap.free_symbols:
        return Condition(gap, relation)
    if not gap.is_Add:
        coefficient, rest = gap.as_coeff_Mul()
        return Condition(rest, MIRRORED[relation] if coefficient < 0 else relation)
    symbols = symbols_in(gap)
    if len(symbols) == 1:
        x = symbols[0]
        slope = derivative(gap, x)
        if slope.is_Rational and slope != 0:
            return Condition(x, relation if slope > 0 else MIRRORED[relation], sp.expand(x - gap / slope))
    taken_away = -sp.Add(*(term for term in gap.args if term.could_extract_minus_sign()))
    added = gap + taken_away
    if len(f"{pretty(gap)} > 0") < len(pretty(added)) + len(pretty(taken_away)):
        return Condition(gap, relation)
    if len(taken_away.free_symbols) > len(added.free_symbols):
        return Condition(taken_away, MIRRORED[relation], added)
    return Condition(added, relation, taken_away)
