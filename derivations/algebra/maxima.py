"""Find the value of a symbol at which a formula is greatest, and prove that no allowed value does better.

The best candidate at one sample of the other symbols is only a proposal. It becomes a result with a region of those
symbols on which it is proved. The next sample is taken outside all such regions, until there is none.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache

import sympy as sp

from derivations.algebra.cases import always_hold, any_of
from derivations.algebra.conditions import OR_EQUAL, Condition, symbols_of, where_defined
from derivations.algebra.errors import Undecided
from derivations.algebra.landscape import Landscape
from derivations.algebra.numeric import value_at
from derivations.algebra.peak import Peak, peak_around
from derivations.algebra.prover import any_point, equal, possible, proved, refuse_empty_domain, witness
from derivations.algebra.symbols import symbols_in

MOST_CASES = 12


@dataclass(frozen=True)
class Peaks:
    """A formula's peaks, region by region. Unless `is_complete`, there is a region on which nothing is proved."""

    landscape: Landscape
    cases: tuple[Peak, ...]
    is_complete: bool


@lru_cache(maxsize=256)
def peaks_of(formula: sp.Expr, x: sp.Symbol, given: tuple[Condition, ...] = ()) -> Peaks:
    """Where a formula is greatest as x varies. Raises Undecided if that is proved for no region at all."""
    land = Landscape(formula, x, given)
    refuse_empty_domain(land.domain)
    others = [symbol for symbol in symbols_in(formula, *symbols_of(land.domain)) if symbol != x]
    found: list[Peak] = []
    passed_over: list[Sequence[Condition]] = []
    with suppress(Undecided):
        for _ in range(MOST_CASES):
            point = witness(~any_of([*(peak.when for peak in found), *passed_over]), *land.domain)
            if point is None:
                break
            sample = {symbol: point.get(symbol, simple) for symbol, simple in any_point(others).items()}
            peak = peak_around(land, sample)
            if peak is not None and peak not in found:
                found.append(peak)
            elif len(passed_over) < 2:  # The sample may only have been unlucky.
                passed_over.append([Condition(symbol, "=", value_at(symbol, sample)) for symbol in others])
            else:
                break
    if not found:
        advice = (
            "give the other symbols values"
            if others and not land.is_whole
            else "try 'evproof table' to see its values"
        )
        if others and land.is_whole:
            advice = f"as {x.name} is a whole number, give the other symbols values"
        raise Undecided(f"could not prove where the formula is greatest in {x.name}; {advice}")
    is_complete = not possible(~any_of([peak.when for peak in found]), *land.domain)
    return Peaks(land, _fewest(found, land.conditions_without_x), is_complete)


def _fewest(peaks: Sequence[Peak], given: Sequence[Condition]) -> tuple[Peak, ...]:
    """The same in fewer cases: one that says the same as its neighbour on their border takes that border over."""
    kept = list(peaks)
    for small in sorted(peaks, key=lambda peak: peak.is_thin, reverse=True):
        for place, large in enumerate(kept):
            if small in kept and large != small and (merged := _merged(large, small, given)):
                kept[place] = merged
                kept.remove(small)
                break
    return tuple(sorted(kept, key=lambda peak: (peak.best is None or peak.ties is not None, peak.is_thin)))


def _merged(large: Peak, small: Peak, given: Sequence[Condition]) -> Peak | None:
    """One peak for the regions of both, if the small one lies inside the large one or is just its border."""
    known = [*small.when, *given]
    if (large.ties, large.approach) != (small.ties, small.approach):
        return None
    for a, b in ((large.best, small.best), (large.value, small.value)):
        if a != b and (a is None or b is None or sp.oo in (a, b)):
            return None
        if a != b and not (always_hold(where_defined(a), known) and equal(a, b, known)):
            return None
    wider = tuple(
        c if always_hold([c], known) else replace(c, relation=OR_EQUAL.get(c.relation, c.relation))
        for c in large.when
    )
    if always_hold(wider, known) and proved(any_of([large.when, small.when]), [*wider, *given]):
        return replace(large, when=tuple(c for c in wider if not always_hold([c], given)))
    return None
