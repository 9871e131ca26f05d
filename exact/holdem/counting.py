"""Fill the tallies of some jobs: choose each one's route, check the cost, and share out the work."""

from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from itertools import islice
from math import ceil
from typing import Any, NamedTuple

from exact import parallel
from exact.errors import LimitError
from exact.holdem.arrays import Tally
from exact.holdem.jobs import Job, within_64_bits
from exact.holdem.routes.choice import CountPart, cheapest_route
from exact.holdem.routes.costs import seconds_for, work_of_sampling
from exact.holdem.routes.sampler import Sampler
from exact.numbers import whole

_MOST_PASSES = 5000
_MOST_PARTS = 20_000
_SECONDS_TO_START_A_PASS = 1e-3

# Parts are short, so that the cores stay busy to the end and Ctrl-C is heard. An executor's parts may have to
# travel to another machine, so they are longer.
_SECONDS_PER_PART = 0.1
_SECONDS_PER_PART_ON_AN_EXECUTOR = 1
_SECONDS_WORTH_TWO_PARTS = 0.02
_SAMPLES_PER_PART = 100_000


@dataclass(frozen=True)
class Effort:
    """How hard to try, and where.

    Attributes:
        workers: How many threads to use, or how many workers the executor has. None means every core.
        executor: Where to run the parts, in place of threads.
        force: Whether to run a job that would be refused as too long.
        sampler: The sample to take, in place of an exact count.
    """

    workers: int | None = None
    executor: Executor | None = None
    force: bool = False
    sampler: Sampler | None = None


class _Pass(NamedTuple):
    """One run of a route. Its tally, times `multiple`, adds to that of the job at `job_index`.

    A job takes one pass, unless its weights are too heavy for 64 bits.
    """

    job_index: int
    multiple: int
    counter: CountPart
    job: Job
    parts: int
    seconds: float


def tallies(jobs: Sequence[Job], effort: Effort, advice: str) -> list[Tally]:
    """The tally of each job.

    Args:
        jobs: What to count.
        effort: How and where to count it.
        advice: What to suggest if the work is refused as too long.
    """
    threads = parallel.worker_count(effort.workers)
    passes = [each for index, job in enumerate(jobs) for each in _passes(index, job, effort)]
    if not effort.force:
        workers = whole(effort.workers or threads, "workers") if effort.executor else threads
        parallel.refuse_if_long(sum(each.seconds for each in passes) / workers, advice)

    parts = [(each, part) for each in passes for part in range(each.parts)]
    totals: list[Any] = [0] * len(jobs)
    doing = "sampling showdowns" if effort.sampler else "counting showdowns"
    for index, tally in parallel.results(_count_part, parts, doing, threads, effort.executor):
        totals[index] += tally
    return totals


def _passes(index: int, job: Job, effort: Effort) -> list[_Pass]:
    """The passes that together count a job."""
    sampler = effort.sampler
    if sampler:
        parts = min(ceil(sampler.samples / _SAMPLES_PER_PART), _MOST_PARTS)
        return [_Pass(index, 1, sampler, job, parts, seconds_for(work_of_sampling(job, sampler.samples)))]

    route = cheapest_route(job)
    pieces = list(islice(within_64_bits(job, route.heaviest_deal), _MOST_PASSES))
    if len(pieces) == _MOST_PASSES:
        raise LimitError(
            "these weights have too many digits for so many players; round them, or use --sample N"
        )
    seconds = route.seconds
    parts = max(route.fewest_parts, min(_parts_wanted(seconds, effort), route.most_parts, _MOST_PARTS))
    seconds += _SECONDS_TO_START_A_PASS
    return [_Pass(index, multiple, route.counter, piece, parts, seconds) for multiple, piece in pieces]


def _parts_wanted(seconds: float, effort: Effort) -> int:
    """How many parts to cut a pass of this length into."""
    if _SECONDS_WORTH_TWO_PARTS < seconds < _SECONDS_PER_PART:
        return 2
    return ceil(seconds / (_SECONDS_PER_PART_ON_AN_EXECUTOR if effort.executor else _SECONDS_PER_PART))


def _count_part(task: tuple[_Pass, int]) -> tuple[int, Tally]:
    """Count one part of a pass, and say which job its tally adds to."""
    work, part = task
    return work.job_index, work.multiple * work.counter(work.job, part, work.parts)
