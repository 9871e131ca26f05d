"""Propose the best value of a symbol at one sample of the others, and prove it on a region around that sample."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

import sympy as sp

from derivations.algebra.approaches import Approach
from derivations.algebra.cases import always_hold, any_of, needs_of
from derivations.algebra.conditions import OR_EQUAL, Condition, all_at, all_hold_at, powers_in, where_defined
from derivations.algebra.constants import sign
from derivations.algebra.errors import Undefined
from derivations.algebra.landscape import Height, Landscape
from derivations.algebra.numeric import Point, substituted, value_at
from derivations.algebra.operations import BY_VALUE
from derivations.algebra.piecewise import Cases
from derivations.algebra.prover import possible, proved
from derivations.algebra.rationals import sympy_number
from derivations.algebra.regions import simplified
from derivations.algebra.safe_sympy import factored
from derivations.algebra.slopes import never_slopes


@dataclass(frozen=True)
class Peak:
    """What is proved about a formula's greatest value, on one region of the other symbols.

    Attributes:
        when: The region.
        best: A value of x at which the formula is greatest, or None if it has no maximum.
        value: The maximum, or else the bound that is approached, which may be infinite. None if that is not known.
        approach: If there is no maximum, where x goes for the formula to come ever nearer to its bound.
        ties: If more than one x is best, the conditions that mark them all out.
    """

    when: tuple[Condition, ...]
    best: sp.Expr | None
    value: sp.Expr | None
    approach: Approach | None = None
    ties: tuple[Condition, ...] | None = None

    @property
    def is_thin(self) -> bool:
        """Does its region take an equation among the other symbols, as a border does?"""
        return any(condition.relation == "=" for condition in self.when)


def peak_around(land: Landscape, sample: Point) -> Peak | None:
    """The peak at a sample of the other symbols, with a region around the sample on which it is proved."""
    reached = list(land.heights([*land.candidates, *land.points_between_edges], sample))
    limits = [height for height in land.limits(sample) if height.value != -sp.oo]
    for height in limits:
        if height.value == sp.oo:
            return Peak(_region(land, height.when, sample), None, sp.oo, height.where)
    heights = [*reached, *limits]
    if heights:
        # Of equals, the first is taken: a value that is reached before one that is only approached.
        top = max(heights, key=lambda height: BY_VALUE(value_at(height.value, sample)))
        if peak := _proved_peak(land, top, heights, sample):
            return peak
    return _endless_rise(land, sample)


def _proved_peak(land: Landscape, top: Height, heights: Sequence[Height], sample: Point) -> Peak | None:
    """The highest candidate as a peak, on as wide a region as can be proved."""
    is_reached = not isinstance(top.where, Approach)
    rivals = []  # Other values of x that do as well at the sample.
    if is_reached:
        rivals = [h for h in heights if _is_as_high(h, top, sample) and _is_another_value(h, top, sample)]
    needed = [*top.when, *(Condition(rival.value, "=", top.value) for rival in rivals)]
    if is_reached and top.where not in land.candidates:  # It serves only where no true candidate does.
        needed += _ruled_out(land, sample)
    value = min((height.value for height in (top, *rivals)), key=sp.count_ops)
    needed = list(_region(land, needed, sample))

    def is_proved_with(more: Sequence[Condition]) -> bool:
        return _nothing_beats(land, top._replace(value=value), [*needed, *more], may_tie=bool(rivals))

    when = tuple(needed)
    if not is_proved_with([]):
        further = _further_conditions(land, top, heights, needed, sample)
        if not further or not is_proved_with(further):
            return None
        when = _region(land, [*needed, *_essential(further, is_proved_with)], sample)
    top = top._replace(value=_shortest(value, when))
    if not is_reached:
        return Peak(when, None, top.value, top.where)
    ties = _ties(land, top, rivals, when) if rivals else None
    return Peak(when, _shortest(top.where, when), top.value, ties=ties)


def _further_conditions(
    land: Landscape, top: Height, heights: Sequence[Height], known: Sequence[Condition], sample: Point
) -> list[Condition]:
    """Facts about the sample that may let a proof go through. Those that tend to narrow the region most come last."""
    facts = [condition for limit in land.limits(sample) for condition in limit.when]
    facts += _slopes_away(land, top, sample)
    facts += _ruled_out(land, sample)
    for other in heights:
        if other is not top:
            facts.append(Condition(top.value, "=" if _is_as_high(other, top, sample) else ">", other.value))
    given = [*known, *land.conditions_without_x]
    return [fact for fact in dict.fromkeys(facts) if fact.symbols and not proved(fact, given)]


def _is_as_high(height: Height, top: Height, sample: Point) -> bool:
    return sign(value_at(height.value - top.value, sample)) == 0


def _essential(
    conditions: Sequence[Condition],
    is_enough: Callable[[Sequence[Condition]], bool],
    kept: Sequence[Condition] = (),
) -> list[Condition]:
    """Those of some conditions that a proof needs beside `kept`. Few are needed, so they are dropped by halves."""
    if len(conditions) < 2:
        return list(conditions)
    first, last = conditions[: len(conditions) // 2], conditions[len(conditions) // 2 :]
    last = [] if is_enough([*kept, *first]) else _essential(last, is_enough, [*kept, *first])
    first = [] if is_enough([*kept, *last]) else _essential(first, is_enough, [*kept, *last])
    return [*first, *last]


def _is_another_value(height: Height, top: Height, sample: Point) -> bool:
    return not isinstance(height.where, Approach) and sign(value_at(height.where - top.where, sample)) != 0


def _slopes_away(land: Landscape, top: Height, sample: Point) -> Iterator[Condition]:
    """The sign of the slope at a candidate. At an end of the domain, that often says when the end is best."""
    for piece in land.pieces:
        slope = land.slope(piece)
        if slope is not None and not isinstance(top.where, Approach):
            with suppress(Undefined):
                there = substituted(slope, {land.x: top.where})
                yield from (c for c in (Condition(there, ">"), Condition(there, "<")) if c.holds_at(sample))


def _ruled_out(land: Landscape, sample: Point) -> Iterator[Condition]:
    """Which side of each bound each candidate lies on at the sample."""
    for value in land.candidates:
        for piece in land.pieces:
            with suppress(Undefined):
                for bound in (*where_defined(value), *land.bounds_at(piece, value)):
                    yield from (side for side in (bound, ~bound) if side.holds_at(sample))


def _nothing_beats(land: Landscape, top: Height, region: Sequence[Condition], may_tie: bool) -> bool:
    """Is it proved that on the region no x gives more than the candidate, nor as much unless it may tie?"""
    x, known = land.x, list(dict.fromkeys(c for c in (*region, *land.domain) if c.symbols))
    elsewhere = [] if isinstance(top.where, Approach) else [Condition(x, "!=", top.where)]
    rival = ">" if may_tie else ">="
    if not any(
        possible(Condition(p.formula, rival, top.value), *elsewhere, *p.when, *known) for p in land.pieces
    ):
        return True
    if isinstance(top.where, Approach):
        return False
    # z3 knows little of logarithms and exponentials. Their slopes are simpler.
    return all(_falls_away(land, top, side, known, may_tie) for side in (-1, 1))


def _falls_away(land: Landscape, top: Height, side: int, known: Sequence[Condition], may_tie: bool) -> bool:
    """Is it proved that the formula only falls as x moves away from the candidate to one side?"""
    x, beyond = land.x, ">" if side > 0 else "<"
    start: sp.Expr = top.where
    if not possible(Condition(x, beyond, start), *known):
        return True
    if land.is_whole:  # It may still rise on the way to the next whole number.
        start += side
        try:
            is_lower = Condition(substituted(land.formula, {x: start}), "<=" if may_tie else "<", top.value)
            if not always_hold([*all_at(land.domain, {x: start}), is_lower], known):
                return False
        except Undefined:
            return False
    onward = [Condition(x, OR_EQUAL[beyond], start), *known]
    if not never_slopes(land.formula, x, beyond, onward):
        return False
    return may_tie or never_slopes(land.formula, x, OR_EQUAL[beyond], [Condition(x, beyond, start), *known])


def _endless_rise(land: Landscape, sample: Point) -> Peak | None:
    """A proof by the slope that there is no maximum: the formula rises all the way to an end that it never reaches."""
    for approach, _, when in land.approaches(sample):
        before, not_rising = ("<", "<=") if approach.side < 0 else (">", ">=")
        for more in ([], [c for c in _ruled_out(land, sample) if c.symbols]):
            known = [*when, *more, *land.domain]
            stops_short = approach.is_endless or proved(Condition(land.x, before, approach.place), known)
            if stops_short and never_slopes(land.formula, land.x, not_rising, known):
                return Peak(_region(land, [*when, *more], sample), None, None, approach)
    return None


def _region(land: Landscape, conditions: Sequence[Condition], sample: Point) -> tuple[Condition, ...]:
    """The conditions in simpler terms, if those are proved to add no point and keep the sample."""
    with_needs = map(_without_irrational_factor, [*needs_of(conditions), *conditions])
    conditions = [c for c in dict.fromkeys(with_needs) if c.symbols]
    at_sample = [Condition(symbol, "=", sympy_number(value)) for symbol, value in sample.items()]
    fixed = [c for c in at_sample if proved(c, [*conditions, *land.conditions_without_x])]
    rest = all_at(conditions, {c.left: c.right for c in fixed})
    simpler = simplified([*fixed, *rest], land.conditions_without_x)
    if all_hold_at(simpler, sample) and always_hold(conditions, [*simpler, *land.conditions_without_x]):
        return simpler
    return tuple(c for c in conditions if not proved(c, land.conditions_without_x))


def _without_irrational_factor(condition: Condition) -> Condition:
    """`(2^(1/3) - 1)*pot > 0` as `pot > 0`. z3 is slow to see that."""
    if not condition.symbols or all(power.free_symbols for power in powers_in(condition.gap)):
        return condition
    constant, rest = factored(condition.gap).as_independent(*condition.symbols, as_Add=False)
    return condition if constant.is_Rational else Condition(sign(constant) * rest, condition.relation)


def _shortest(formula: sp.Expr, when: Sequence[Condition]) -> sp.Expr:
    """A formula with the values that a region fixes, and with no roots in a divisor if that is shorter."""
    formula = substituted(formula, {c.left: c.right for c in when if c.relation == "=" and _fixes(c)})
    forms = [factored(formula), formula]
    if formula.is_rational_function() and not formula.has(sp.Function, sp.CRootOf):
        multiplied_out = sp.expand(sp.radsimp(forms[0]))
        if always_hold(where_defined(multiplied_out), when):
            forms.insert(0, factored(multiplied_out) if formula.free_symbols else multiplied_out)
    return min(forms, key=lambda form: (len(form.atoms(sp.Pow)), sp.count_ops(form)))


def _fixes(condition: Condition) -> bool:
    return bool(condition.left.is_Symbol and condition.right.is_Rational)


def _say_the_same(conditions: Sequence[Condition], other: Condition, given: Sequence[Condition]) -> bool:
    return always_hold(conditions, [other, *given]) and proved(other, [*conditions, *given])


def _ties(
    land: Landscape, top: Height, rivals: Sequence[Height], when: Sequence[Condition]
) -> tuple[Condition, ...]:
    """The conditions that mark out every best x: an interval or a list if that is proved, and else an equation."""
    x, known, is_best = land.x, [*when, *land.domain], Condition(land.formula, "=", top.value)
    if land.formula.has(Cases):
        stretch = simplified([is_best], known)
        if not any(c.gap.has(Cases) for c in stretch) and _say_the_same(stretch, is_best, known):
            return stretch
    tied = [top.where, *(rival.where for rival in rivals)]
    ends = [
        Condition(x, relation, end)
        for end in dict.fromkeys([*tied, *land.edges])
        for relation in (">=", "<=", ">", "<")
        if always_hold([Condition(x, relation, end)], [is_best, *known])
    ]
    if proved(is_best, [*ends, *known]):
        return simplified(ends, known)
    one_of_them = any_of([[Condition(x, "=", value)] for value in dict.fromkeys(tied)])
    if all(always_hold(rival.when, known) for rival in rivals) and proved(one_of_them, [is_best, *known]):
        return (one_of_them,)
    return (is_best,)
