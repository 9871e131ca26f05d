"""The exact routes that can count a job, and which is the cheapest."""

from collections.abc import Callable, Sequence
from math import factorial, prod
from typing import NamedTuple

from exact.holdem import heads_up
from exact.holdem.arrays import Tally
from exact.holdem.cards import COMBO_COUNT, SUIT_COUNT
from exact.holdem.evaluator import rank_sets
from exact.holdem.jobs import ComboWeights, Job
from exact.holdem.kernels.layout import DIGIT_BASE
from exact.holdem.routes.costs import Work, seconds_for, work_by_board, work_by_deal
from exact.holdem.routes.each_board import by_sweep_of_three, by_sweep_of_two
from exact.holdem.routes.each_deal import MOST_COMBOS_MERGED, by_deal, merged_ranges
from exact.holdem.routes.seating import Seating, seating
from exact.holdem.routes.table import by_table, fits_table
from exact.holdem.symmetry import twin_suits

_MOST_BOARDS_ALIKE = factorial(SUIT_COUNT)
_BOARDS_PER_PART = 250_000  # This bounds the memory for a part's list of boards.
_QUICK_ENOUGH_SECONDS = 1e-3  # A job this short is not worth costing any further.

CountPart = Callable[[Job, int, int], Tally]


class Route(NamedTuple):
    """One way to count a given job.

    Attributes:
        counter: The function that counts one part.
        work: The steps that the whole job takes.
        heaviest_deal: The most that a deal may weigh before 64 bits could overflow.
        most_parts: How many parts the job can usefully be cut into.
        fewest_parts: How many it must be cut into, to save memory.
    """

    counter: CountPart
    work: Work
    heaviest_deal: int
    most_parts: int
    fewest_parts: int = 1

    @property
    def seconds(self) -> float:
        """Roughly how long one core takes for the whole job."""
        return seconds_for(self.work)


def cheapest_route(job: Job) -> Route:
    """The route that is likely to count a job soonest."""
    if fits_table(job):
        heaviest_deal = DIGIT_BASE // (COMBO_COUNT * heads_up.BOARDS)
        return Route(by_table, work={}, heaviest_deal=heaviest_deal, most_parts=1)
    unmerged = _route_by_deal(job, job.ranges)
    if unmerged.seconds < _QUICK_ENOUGH_SECONDS:
        return unmerged
    return min(counting_routes(job), key=lambda route: route.seconds)


def counting_routes(job: Job) -> list[Route]:
    """Every way to count a job without the shipped table."""
    twins = twin_suits(job)
    routes = [
        _route_by_deal(job, merged_ranges(job)),
        _route_by_board(by_sweep_of_two, seating(job, 2), twins),
    ]
    if len(job.ranges) >= 3 and (seats := seating(job, 3)).swept_contenders:
        routes.append(_route_by_board(by_sweep_of_three, seats, twins))
    return routes


def _route_by_deal(job: Job, ranges: Sequence[ComboWeights]) -> Route:
    work = work_by_deal(ranges, job.to_come)
    heaviest_deal = DIGIT_BASE // (job.boards * MOST_COMBOS_MERGED)
    return Route(by_deal, work, heaviest_deal, most_parts=prod(map(len, ranges)))


def _route_by_board(counter: CountPart, seats: Seating, twins: Sequence[int]) -> Route:
    # The most that a sweep adds at once is a board and its twins, with every pick of two ranges.
    *_, wide, widest = sorted(map(len, seats.swept_ranges))
    return Route(
        counter,
        work=work_by_board(seats, twins),
        heaviest_deal=DIGIT_BASE // (_MOST_BOARDS_ALIKE * wide * widest),
        most_parts=len(rank_sets(seats.job.to_come)) * prod(map(len, seats.dealt_ranges)),
        fewest_parts=max(1, seats.job.boards // _BOARDS_PER_PART),
    )
