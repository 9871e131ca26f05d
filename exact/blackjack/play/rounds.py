"""The EV of a whole round off the top of a shoe, from the parts for each upcard. Recent results are kept."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from functools import lru_cache
from operator import add
from typing import TypeVar

from exact import parallel
from exact.blackjack.cards import RANKS
from exact.blackjack.play.best_play import AgainstUpcard, SolvedUpcard
from exact.blackjack.play.by_totals import ChartColumn, chart_column
from exact.blackjack.play.dealer_draws import by_group
from exact.blackjack.play.hands import ALL_RANKS, all_hands, hand_of
from exact.blackjack.play.strategy import round_terms
from exact.blackjack.play.terms import EvTerms
from exact.blackjack.rules import TableRules
from exact.blackjack.shoe import RankCounts, refuse_if_it_could_run_out, without

ForUpcard = TypeVar("ForUpcard")


def _for_each(upcards: Iterable[int], work: Callable[[int], ForUpcard]) -> dict[int, ForUpcard]:
    """Some work for each upcard, on every core."""
    all_hands()  # Each hand must exist only once, so this comes before the threads.
    done = parallel.results(lambda upcard: (upcard, work(upcard)), list(upcards), "dealing", parallel.cores())
    return dict(sorted(done, key=lambda pair: pair[0]))


def _averaged(shoe: RankCounts, by_upcard: Mapping[int, Fraction]) -> Fraction:
    return sum((shoe[upcard] * ev for upcard, ev in by_upcard.items()), Fraction(0)) / sum(shoe)


@lru_cache(maxsize=4)
def _solved(shoe: RankCounts, rules: TableRules) -> dict[int, SolvedUpcard]:
    refuse_if_it_could_run_out(shoe, rules)
    upcards = [rank for rank in ALL_RANKS if shoe[rank]]
    return _for_each(upcards, lambda upcard: AgainstUpcard(shoe, upcard, rules).solved())


@lru_cache(maxsize=256)
def best_ev(shoe: RankCounts, rules: TableRules) -> Fraction:
    """The EV with the best play for the very cards held."""
    return _averaged(shoe, {upcard: solved.ev for upcard, solved in _solved(shoe, rules).items()})


@lru_cache(maxsize=16)
def basic_strategy(shoe: RankCounts, rules: TableRules) -> tuple[dict[int, ChartColumn], Fraction]:
    """The chart by totals, as a column for each upcard, and the EV of following it."""
    solved = _solved(shoe, rules)
    columns = _for_each(solved, lambda upcard: chart_column(solved[upcard]))
    terms = {upcard: round_terms(column.strategy, upcard, rules) for upcard, column in columns.items()}
    return columns, _ev_of(terms, shoe)


def _ev_of(terms: Mapping[int, EvTerms], shoe: RankCounts) -> Fraction:
    upcards = [upcard for upcard in terms if shoe[upcard]]
    return _averaged(shoe, _for_each(upcards, lambda upcard: terms[upcard].ev(without(shoe, upcard))))


def _best_terms(shoe: RankCounts, rules: TableRules) -> dict[int, EvTerms]:
    return {
        upcard: round_terms(solved.strategy, upcard, rules) for upcard, solved in _solved(shoe, rules).items()
    }


@lru_cache(maxsize=64)
def effects_of_removal(shoe: RankCounts, rules: TableRules) -> dict[str, Fraction]:
    """For each rank in the shoe, the change in the EV with one such card gone and the full shoe's strategy held."""
    smaller_shoes = {RANKS[rank]: without(shoe, rank) for rank in ALL_RANKS if shoe[rank]}
    for smaller in smaller_shoes.values():
        refuse_if_it_could_run_out(smaller, rules)
    terms = _best_terms(shoe, rules)
    return {rank: _ev_of(terms, smaller) - best_ev(shoe, rules) for rank, smaller in smaller_shoes.items()}


@lru_cache(maxsize=16)
def ev_by_groups(
    shoe: RankCounts, rules: TableRules, groups: tuple[int, ...]
) -> dict[tuple[int, ...], Fraction]:
    """The EV of the best play in parts, by how many cards of each group of ranks its terms have.

    `groups` has the number of each rank's group. Each part is a constant times the chance that the shoe's first cards
    come from the groups in one given order, so it serves any well-mixed cards whose groups are made up
    as the shoe's are.
    """
    terms = _best_terms(shoe, rules)
    by_upcard = _for_each(terms, lambda upcard: terms[upcard].ev_by_groups(without(shoe, upcard), groups))
    parts: dict[tuple[int, ...], Fraction] = defaultdict(Fraction)
    for upcard, its_parts in by_upcard.items():
        upcards_group = by_group(hand_of(upcard).cards, groups)
        for composition, part in its_parts.items():
            parts[tuple(map(add, composition, upcards_group))] += part * shoe[upcard] / sum(shoe)
    return {composition: part for composition, part in parts.items() if part}
