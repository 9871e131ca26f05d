"""What each exact route would cost for a job.

The costs are rough figures for one core, set by hand. They choose the route, size its parts, and decide whether
a job is refused as too long. They never change a count.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import factorial, prod

from exact.holdem import heads_up
from exact.holdem.arrays import Tally
from exact.holdem.cards import COMBO_COUNT, DECK_SIZE, HOLE_CARDS, RIVER, SUIT_COUNT
from exact.holdem.deals import estimated_share_of_deals
from exact.holdem.evaluator import rank_sets
from exact.holdem.jobs import ComboWeights, Job
from exact.holdem.kernels.layout import DIGIT_BASE
from exact.holdem.routes.each_board import by_board, dealing_order
from exact.holdem.routes.each_deal import by_deal
from exact.holdem.routes.table import by_table, fits_table
from exact.holdem.symmetry import symmetry_count, twin_suits

# By deal.
_SECONDS_PER_DEAL = 1e-7
_SECONDS_PER_RUNOUT_BEFORE_THE_FLOP = 1.6e-7
_SECONDS_PER_RUNOUT_AFTER_THE_FLOP = 6e-8

# By board.
_SECONDS_TO_SET_UP = 5e-4
_SECONDS_PER_BOARD = 3e-7
_SECONDS_TO_ORDER_A_COMBO = 4e-9
_SECONDS_PER_SWEEP = 2e-7
_SECONDS_TO_SWEEP_A_COMBO = 1e-8
_SECONDS_TO_SWEEP_A_COMBO_BY_HAND = 2e-8
_SYMMETRY_SHORTFALL = 1.2  # Some boards are their own twins, so symmetry saves less than its full factor.
_MOST_BOARDS_ALIKE = factorial(SUIT_COUNT)

_QUICK_ENOUGH_SECONDS = 1e-3  # A job this short is not worth costing by board.
_FEW_PICKS = 2000  # So few that their clashes are not worth estimating.


@dataclass(frozen=True)
class Route:
    """One way to count a given job.

    Attributes:
        count: The function that counts one part.
        seconds: Roughly how long one core takes for the whole job.
        heaviest_deal: The most that a deal may weigh before 64 bits could overflow.
        most_parts: How many parts the job can usefully be cut into.
    """

    count: Callable[[Job, int, int], Tally]
    seconds: float
    heaviest_deal: int
    most_parts: int


def exact_routes(job: Job) -> list[Route]:
    """The ways to count a job, the cheapest first."""
    routes = []
    if fits_table(job):
        heaviest_deal = DIGIT_BASE // (COMBO_COUNT * heads_up.BOARDS)
        routes.append(Route(by_table, seconds=0, heaviest_deal=heaviest_deal, most_parts=1))
    routes.append(_route_by_deal(job))
    if min(route.seconds for route in routes) > _QUICK_ENOUGH_SECONDS:
        routes.append(_route_by_board(job))
    return sorted(routes, key=lambda route: route.seconds)


def _route_by_deal(job: Job) -> Route:
    deals = _estimated_deals(job.ranges)
    if job.to_come == RIVER:
        per_runout = _SECONDS_PER_RUNOUT_BEFORE_THE_FLOP
    else:
        per_runout = _SECONDS_PER_RUNOUT_AFTER_THE_FLOP
    for_the_players = 1 + len(job.ranges) / 2
    per_deal = (len(rank_sets(job.to_come)) * per_runout + _SECONDS_PER_DEAL) * for_the_players
    return Route(by_deal, deals * per_deal, DIGIT_BASE // job.boards, most_parts=max(1, int(deals)))


def _route_by_board(job: Job) -> Route:
    *dealt, first, second = (job.ranges[seat] for seat in dealing_order(job))
    boards = min(job.boards, _SYMMETRY_SHORTFALL * job.boards / symmetry_count(twin_suits(job)))
    combos = len({**first, **second})
    chance_to_miss_the_board = 1 - HOLE_CARDS * job.to_come / DECK_SIZE
    sweeps = _estimated_deals(dealt) * chance_to_miss_the_board ** len(dealt)
    per_combo = _SECONDS_TO_SWEEP_A_COMBO_BY_HAND if job.by_hand else _SECONDS_TO_SWEEP_A_COMBO
    per_sweep = _SECONDS_PER_SWEEP + combos * per_combo
    per_board = _SECONDS_PER_BOARD + combos * _SECONDS_TO_ORDER_A_COMBO + sweeps * per_sweep

    most_parts = len(rank_sets(job.to_come))
    if dealt:
        most_parts *= len(dealt[0])
    heaviest_deal = DIGIT_BASE // (_MOST_BOARDS_ALIKE * len(first) * len(second))
    return Route(by_board, _SECONDS_TO_SET_UP + boards * per_board, heaviest_deal, most_parts)


def _estimated_deals(ranges: Sequence[ComboWeights]) -> float:
    picks = prod(map(len, ranges))
    if len(ranges) > 2 and picks > _FEW_PICKS:
        return picks * estimated_share_of_deals(ranges)
    return picks
