"""Formulas with a case for each region of their symbols."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain

import sympy as sp
from sympy.functions.elementary.integers import RoundFunction

from derivations.algebra.conditions import STRICT, Condition, all_at, where_defined
from derivations.algebra.errors import Undecided, Undefined
from derivations.algebra.numeric import substituted
from derivations.algebra.pieces import Piece, substituted_part
from derivations.algebra.piecewise import NO_VALUE, Cases, Comparison, OneCase, outside_cases
from derivations.algebra.prover import equal, possible, proved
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
            branches.append(OneCase(as_exact(formula), *comparisons))
    formula = Cases(*branches)
    if formula is sp.nan:
        raise Undefined
    return formula


def cases_of(formula: sp.Expr) -> list[Piece]:
    """A formula's cases in their order, as `by_cases` takes them. Any cases inside it are brought to the top."""
    inner = outside_cases(formula, Cases)
    if not inner:
        return [Piece(formula, ())]
    listed = []
    for branch in inner[0].args:
        when = tuple(Condition(*comparison.parts) for comparison in branch.comparisons)
        chosen = _with_case(formula, inner[0], branch.formula)
        # A divisor may cancel when the case is put in.
        needs = [need for need in where_defined(formula) if not need.gap.has(Cases)]
        needs += where_defined(branch.formula)
        lost = [need for need in needs if need not in where_defined(chosen) and not proved(need, when)]
        found = [Piece(case.formula, (*lost, *case.when)) for case in cases_of(chosen)]
        listed += [Piece(case.formula, (*when, *case.when)) for case in found]
        if found[-1].when:  # Where none of the inner cases holds, the later ones must not step in.
            listed.append(Piece(NO_VALUE, when))
    kept: list[Piece] = []
    for case in listed:
        if not any(set(earlier.when) <= set(case.when) for earlier in kept):
            kept.append(Piece(case.formula, tuple(dict.fromkeys(case.when))))
    while len(kept) > 1 and kept[-1].formula == NO_VALUE:
        kept.pop()
    return kept


def _with_case(formula: sp.Expr, cases: Cases, chosen: sp.Expr) -> sp.Expr:
    try:
        return NO_VALUE if chosen == NO_VALUE else substituted_part(formula, cases, chosen)
    except Undefined:
        return NO_VALUE


def any_of(alternatives: Sequence[Sequence[Condition]]) -> Condition:
    """The condition that all of at least one list of conditions hold. Its negation is true everywhere else."""
    return Condition(by_cases([*((when, sp.S.One) for when in alternatives), ((), sp.S.Zero)]), "=", sp.S.One)


def needs_of(conditions: Sequence[Condition]) -> list[Condition]:
    """What must hold for both sides of some conditions to have a value, from the inside out."""
    needs = [need for c in conditions for side in (c.left, c.right) for need in where_defined(side)]
    return list(dict.fromkeys([*needs_of(needs), *needs])) if needs else []


def always_hold(conditions: Sequence[Condition], given: Sequence[Condition]) -> bool:
    """Is it proved that the conditions have a value, and are true, wherever `given` holds?"""
    return all(proved(condition, given) for condition in (*needs_of(conditions), *conditions))


def separate_cases(formula: sp.Expr, given: Sequence[Condition] = ()) -> Iterator[Piece]:
    """Formulas without cases, each with a region in which it is the one that counts. No two regions overlap."""
    earlier: list[tuple[Condition, ...]] = []
    for case in cases_of(formula):
        if any(c.gap.has(Cases, RoundFunction) for c in case.when):
            raise Undecided("the borders of these cases have cases or jumps of their own")
        if case.formula != NO_VALUE:
            yield from (Piece(case.formula, region) for region in _outside(earlier, case.when, given))
        earlier.append(case.when)


def _outside(
    earlier: Sequence[tuple[Condition, ...]], region: tuple[Condition, ...], given: Sequence[Condition]
) -> Iterator[tuple[Condition, ...]]:
    """The parts of a region in which no earlier case holds: one for each condition that is the first to fail."""
    if region and not possible(*region, *given):
        return
    if not earlier:
        yield tuple(dict.fromkeys(region))
    elif not possible(*earlier[0], *region, *given):
        yield from _outside(earlier[1:], region, given)
    else:
        for condition in (*needs_of(earlier[0]), *earlier[0]):
            if not proved(condition, [*region, *given]):
                yield from _outside(earlier[1:], (*region, ~condition), given)
                region = (*region, condition)


def narrowed(formula: sp.Expr, given: Sequence[Condition], values: Mapping[sp.Symbol, sp.Expr]) -> sp.Expr:
    """The formula without the cases that are ruled out, and the conditions that are proved.

    The values help to decide that, but are not put in. Raises Undefined if no case is left.
    """
    for cases in outside_cases(formula, Cases):
        formula = substituted_part(formula, cases, _narrowed_cases(cases, given, values))
    return formula


def _narrowed_cases(cases: Cases, given: Sequence[Condition], values: Mapping[sp.Symbol, sp.Expr]) -> sp.Expr:
    kept: list[Piece] = []
    for formula, when in cases_of(cases):
        try:
            here = {c: all_at([*needs_of([c]), c], values) for c in when}
        except Undefined:
            continue
        is_left_over = ~any_of([case.when for case in kept]).at(values)
        if possible(*chain(*here.values()), is_left_over, *given):
            kept.append(Piece(formula, tuple(c for c in when if not always_hold(here[c], given))))
    return by_cases(
        [
            (case.when, case.formula)
            for place, case in enumerate(kept, 1)
            if not _only_repeats_a_border(case, kept[place:], given, values)
        ]
    )


def _only_repeats_a_border(
    case: Piece, later: Sequence[Piece], given: Sequence[Condition], values: Mapping[sp.Symbol, sp.Expr]
) -> bool:
    """Is nothing left of a case but its border, on which the later cases give the same?"""
    when = all_at(case.when, values)
    inside = [Condition(c.left, STRICT.get(c.relation, c.relation), c.right) for c in when]
    if not when or case.formula == NO_VALUE or possible(*inside, *given):
        return False
    try:
        rest = substituted(by_cases([(other.when, other.formula) for other in later]), values)
        own = substituted(case.formula, values)
    except Undefined:
        return False
    known = [*when, *given]
    return always_hold([*where_defined(own), *where_defined(rest)], known) and equal(own, rest, known)
