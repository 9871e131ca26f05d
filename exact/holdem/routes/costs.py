"""How much work each route has to do for a job, and how long that takes.

The figures choose the route, size its parts, and decide whether a job is refused as too long. They never change a
count.
"""

from collections.abc import Mapping, Sequence
from math import prod

from exact.holdem.cards import DECK_SIZE, HOLE_CARDS, RIVER
from exact.holdem.deals import estimated_share_of_deals
from exact.holdem.evaluator import rank_sets
from exact.holdem.jobs import ComboWeights, Job
from exact.holdem.routes.seating import Seating
from exact.holdem.symmetry import symmetry_count

Work = Mapping[str, float]  # How many times each step is taken.

# The time of each step on one core of an AMD EPYC. `python benchmarks/fit_costs.py` fits these and prints them.
SECONDS_TO = {
    "start on deals": 3.4e-05,
    "deal a hand": 1.2e-08,
    "play a runout before the flop": 7.6e-08,
    "play a hand on it before the flop": 2.9e-08,
    "play a runout after the flop": 1.4e-08,
    "play a hand on it after the flop": 4.6e-09,
    "start on boards": 1.8e-04,
    "prepare a combo": 3.1e-07,
    "prepare a row by hand": 2.6e-05,
    "list a board": 2.0e-08,
    "order a combo": 5.4e-09,
    "start a sweep of two": 2.7e-08,
    "sweep a combo": 2.5e-09,
    "sweep a combo by hand": 8.5e-09,
    "empty a layer": 2.2e-07,
    "add a combo to a layer": 2.9e-09,
    "ask about a hand": 1.5e-08,
    "sample a showdown": 6.8e-08,
    "sample a hand": 8.2e-09,
}

_SYMMETRY_SHORTFALL = 1.2  # Some boards are their own twins, so symmetry saves less than its full factor.
_FEW_PICKS = 2000  # So few that their clashes are not worth estimating.
_LEAST_SHARE_OF_DEALS = 1e-15  # In place of an estimate of 0.


def seconds_for(work: Work) -> float:
    """Roughly how long one core takes for some work."""
    return sum(SECONDS_TO[step] * times for step, times in work.items())


def work_by_deal(ranges: Sequence[ComboWeights], to_come: int) -> Work:
    """The work of taking each deal of some ranges in turn."""
    deals = _estimated_deals(ranges)
    runouts = deals * len(rank_sets(to_come))
    when = "before the flop" if to_come == RIVER else "after the flop"
    return {
        "start on deals": 1,
        "prepare a combo": sum(map(len, ranges)),
        "deal a hand": deals * len(ranges),
        f"play a runout {when}": runouts,
        f"play a hand on it {when}": runouts * len(ranges),
    }


def work_by_board(seats: Seating, twins: Sequence[int]) -> Work:
    """The work of taking each board in turn, and sweeping two or three ranges on it."""
    job, combos = seats.job, len(seats.swept_combos)
    boards = min(job.boards, _SYMMETRY_SHORTFALL * job.boards / symmetry_count(twins))
    chance_to_miss_the_board = 1 - HOLE_CARDS * job.to_come / DECK_SIZE
    sweeps = boards * _estimated_deals(seats.dealt_ranges) * chance_to_miss_the_board ** len(seats.dealt)
    work = {
        "start on boards": 1,
        "prepare a combo": sum(map(len, job.ranges)),
        "prepare a row by hand": len(job.ranges[0]) if job.by_hand else 0,
        "list a board": job.boards,
        "order a combo": boards * combos,
    }
    if len(seats.swept) == 2:
        sweep = "sweep a combo by hand" if seats.swept_by_hand else "sweep a combo"
        return work | {"start a sweep of two": sweeps, sweep: sweeps * combos}

    questions, ranges = seats.questions(), seats.swept_ranges
    hands_in_first, *hands_in_others = (len(ranges[question.player]) for question in questions.asked)
    # Only the first question is asked about a hand that loses to a dealt player.
    dealt_contenders = sum(map(job.contends, seats.dealt))
    asked = hands_in_first + sum(hands_in_others) / (1 + dealt_contenders)
    return work | {
        "empty a layer": sweeps * len(questions.single_layers),
        "add a combo to a layer": sweeps * combos * len(questions.layers),
        "ask about a hand": sweeps * asked,
    }


def work_of_sampling(job: Job, samples: int) -> Work:
    """The work of sampling a job, with the picks that clash and are thrown away."""
    share = max(estimated_share_of_deals(job.ranges, weighted=True), _LEAST_SHARE_OF_DEALS)
    return {"sample a showdown": samples, "sample a hand": samples * len(job.ranges) / share}


def _estimated_deals(ranges: Sequence[ComboWeights]) -> float:
    picks = prod(map(len, ranges))
    if len(ranges) > 2 and picks > _FEW_PICKS:
        return picks * estimated_share_of_deals(ranges)
    return picks
