"""The functions that find where a formula is greatest."""

import sympy as sp

from derivations.algebra.cases import by_cases
from derivations.algebra.conditions import joined, where_defined
from derivations.algebra.errors import Undecided
from derivations.algebra.maxima import peaks_of
from derivations.algebra.peak import Peak
from derivations.functions.binding import freed
from derivations.functions.declaring import claim_function
from derivations.language.tree import Node, Refuted
from derivations.modelling.scope import CallSite


@claim_function("best(x*(1 - x), x)", may_be_a_symbol=True)
def best(site: CallSite, formula: Node, symbol: Node) -> sp.Expr:
    """The symbol's value at which the formula is greatest. With none the claim is `wrong`, with a tie `unchecked`."""
    peaks = _reached_peaks(site, formula, symbol)
    alone = [peak for peak in peaks if peak.ties is None]
    for peak in peaks:
        # A tie that takes an equation among the other symbols only leaves a gap, as a zero divisor does.
        if peak.ties is not None and not (alone and peak.is_thin):
            where = f" for {joined(peak.when)}" if peak.when else ""
            raise Undecided(f"several values of {symbol.place} are best{where}; narrow it down with assume")
    return _defined_where_reached(site, by_cases([(peak.when, peak.best) for peak in alone]))


@claim_function("peak(x*(1 - x), x)", may_be_a_symbol=True)
def peak(site: CallSite, formula: Node, symbol: Node) -> sp.Expr:
    """The greatest value that the formula takes as the symbol varies. With none the claim is `wrong`."""
    peaks = _reached_peaks(site, formula, symbol)
    return _defined_where_reached(site, by_cases([(peak.when, peak.value) for peak in peaks]))


def _reached_peaks(site: CallSite, formula: Node, symbol: Node) -> list[Peak]:
    """The maximum for each region of the other symbols that has one. The rest must be proved to have none."""
    x, scope = freed(symbol, site.scope)
    value, needs = scope.evaluate_with_needs(formula)
    peaks = peaks_of(value, x, (*scope.conditions, *needs))
    if not peaks.is_complete:
        raise Undecided(
            f"the best {x.name} is proved only for some values of the others; narrow them with assume"
        )
    reached = [peak for peak in peaks.cases if peak.best is not None]
    if not reached:
        raise Refuted(f"no {x.name} is best, as another always gives more", site.place)
    # Each region is only stated as far as these do not say it already.
    site.require(peaks.landscape.conditions_without_x, "the formula has no value here")
    return reached


def _defined_where_reached(site: CallSite, value: sp.Expr) -> sp.Expr:
    site.require(where_defined(value), "there is no maximum here")
    return value
