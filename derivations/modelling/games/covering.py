"""Cover a game's domain with regions, in each of which one set of formulas is proved to be an equilibrium."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

import sympy as sp

from derivations.algebra.cases import any_of
from derivations.algebra.conditions import Condition, all_hold_at, symbols_of
from derivations.algebra.errors import Undefined
from derivations.algebra.numeric import Point
from derivations.algebra.prover import possible, proved
from derivations.algebra.time_limits import TimeLimitError, deadline, off_the_clock
from derivations.modelling.games.borders import Region, region_around
from derivations.modelling.games.frequencies import mixed_proposal
from derivations.modelling.games.game import GameTree
from derivations.modelling.games.points import ordinary_points, point_in
from derivations.modelling.games.quotients import Quotients
from derivations.modelling.games.regimes import Regime
from derivations.modelling.games.thresholds import threshold_proposal
from exact.progress import report

MOST_SECONDS = 60
MOST_REGIMES = 30
_MOST_FAILURES = 8
_SECONDS_TO_LIST_GAPS = 20


class Cover(NamedTuple):
    """The regimes of a game, and the regions of its domain in which none was proved."""

    regimes: Sequence[Regime]
    unproved: Sequence[Region]


def cover(game: GameTree, values: Mapping[sp.Symbol, sp.Expr], given: Sequence[Condition]) -> Cover:
    """Solve a game for all values of the symbols that are left, where `given` holds."""
    numbers = Quotients(game, values)
    search = _Covering(game, numbers, [*given, *numbers.needs])
    with off_the_clock(), suppress(TimeLimitError), deadline(MOST_SECONDS):
        search.try_ordinary_points()
        search.fill_gaps()
        search.drop_needless_regimes()
    # Those with the most mixing are the ones that a reader has come for.
    regimes = sorted(search.regimes, key=lambda regime: -len(regime.indifferences))
    return _with_its_gaps(regimes, search.given)


def restricted(whole: Cover, values: Mapping[sp.Symbol, sp.Expr], given: Sequence[Condition]) -> Cover:
    """What is left of a cover at some values of its symbols, and where `given` holds."""
    regimes: list[Regime] = []
    for regime in whole.regimes:
        with suppress(Undefined):
            here = regime.at(values)
            if any(True for _ in gaps([kept.when for kept in regimes], given, here.when)):
                regimes.append(replace(here, when=tuple(c for c in here.when if not proved(c, given))))
    return _with_its_gaps(regimes, given)


def _with_its_gaps(regimes: Sequence[Regime], given: Sequence[Condition]) -> Cover:
    regions = [regime.when for regime in regimes]
    try:
        with off_the_clock(), deadline(_SECONDS_TO_LIST_GAPS):
            return Cover(regimes, list(gaps(regions, given)))
    except TimeLimitError:
        return Cover(regimes, [(~any_of(regions),)])  # One condition for all that is left.


def gaps(regions: Sequence[Region], given: Sequence[Condition], inside: Region = ()) -> Iterator[Region]:
    """The parts of `inside` that lie in none of the regions. A part is left out only if it is proved to be empty."""
    if not possible(*inside, *given):
        return
    if not regions:
        yield inside
    elif not possible(*regions[0], *inside, *given):
        yield from gaps(regions[1:], given, inside)
    else:
        for place, condition in enumerate(regions[0]):
            yield from gaps(regions[1:], given, (*inside, *regions[0][:place], ~condition))


class _Covering:
    """Solves a game at points that no regime holds yet."""

    def __init__(self, game: GameTree, numbers: Quotients, given: Sequence[Condition]) -> None:
        self.game, self.numbers, self.given = game, numbers, given
        self.symbols = list(dict.fromkeys([*numbers.symbols, *symbols_of(given)]))
        self.regimes: list[Regime] = []
        self.failures = 0

    @property
    def regions(self) -> list[Region]:
        return [regime.when for regime in self.regimes]

    @property
    def may_go_on(self) -> bool:
        return len(self.regimes) < MOST_REGIMES and self.failures < _MOST_FAILURES

    def try_ordinary_points(self) -> None:
        """Find the wide regimes first. One that is found on a border may hold nowhere else."""
        for point in ordinary_points(self.given, self.symbols):
            if self.may_go_on and not any(all_hold_at(region, point) for region in self.regions):
                self._solve_at(point)

    def fill_gaps(self) -> None:
        """Have z3 find a point that no regime holds, until it proves that there is none."""
        given_up: list[Region] = []
        while self.may_go_on:
            gap = next(gaps([*self.regions, *given_up], self.given), None)
            if gap is None:
                return
            point = point_in(gap, self.given, self.symbols)
            if point is None or not self._solve_at(point):
                given_up.append(gap)

    def drop_needless_regimes(self) -> None:
        """Drop each regime whose region the others cover."""
        for regime in reversed(self.regimes):
            others = [other for other in self.regimes if other is not regime]
            if next(gaps([other.when for other in others], self.given, regime.when), None) is None:
                self.regimes = others

    def _solve_at(self, point: Point) -> bool:
        """Add the regime that holds at a point, and say whether one was found."""
        report(f"solving: case {len(self.regimes) + 1}")
        proposal_at = threshold_proposal if self.game.has_uniform_hands else mixed_proposal
        proposal = proposal_at(self.game, self.numbers, point)
        if proposal is None or not all_hold_at(proposal.needs, point):
            self.failures += 1
            return False
        when = region_around(point, proposal.needs, self.given)
        self.regimes.append(replace(proposal.regime, when=when))
        return True
