"""Run the parts of a job on threads or on any executor, and refuse a job that would take too long."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Executor, Future, ThreadPoolExecutor, wait
from itertools import islice
from typing import TypeVar

from exact import progress
from exact.errors import LimitError
from exact.numbers import whole

PartT = TypeVar("PartT")
ResultT = TypeVar("ResultT")

LONGEST_SECONDS = 60
# Further parts are held back, so that a job of very many parts does not flood its executor.
_MOST_SUBMITTED = 512
_SECONDS_IN = {"years": 31_557_600, "days": 86_400, "hours": 3600, "minutes": 60}


def cores() -> int:
    """The number of processor cores that this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def worker_count(workers: int | None) -> int:
    """The number of threads to start. It is never more than the cores, as that would only slow a count.

    Args:
        workers: How many were asked for, or None for one on each core.
    """
    if workers is None:
        return cores()
    return min(whole(workers, "workers", least=1), cores())


def duration(seconds: float) -> str:
    """A rough length of time, in the largest unit of which it has at least two.

    Args:
        seconds: The length of time.

    >>> duration(95), duration(4e5), duration(1e12)
    ('95 s', '5 days', '3e+04 years')
    """
    for unit, length in _SECONDS_IN.items():
        if seconds >= 1000 * length:
            return f"{seconds / length:.1g} {unit}"
        if seconds >= 2 * length:
            return f"{seconds / length:.0f} {unit}"
    return f"{seconds:.0f} s"


def refuse_if_long(seconds: float, advice: str) -> None:
    """Raise a LimitError if a job would take more than LONGEST_SECONDS.

    Args:
        seconds: The job's estimated time.
        advice: What the user can do instead. It ends the message.
    """
    if seconds > LONGEST_SECONDS:
        raise LimitError(
            f"this would take about {duration(seconds)}, past the limit of {LONGEST_SECONDS} s; {advice}"
        )


def results(
    work: Callable[[PartT], ResultT],
    parts: Sequence[PartT],
    doing: str,
    workers: int = 1,
    executor: Executor | None = None,
) -> Iterator[ResultT]:
    """The result of each part of a job, in the order in which they finish.

    Args:
        work: The function that does one part.
        parts: Its argument for each part.
        doing: The job's name in reports of progress, such as "counting".
        workers: How many threads to start, if there is no executor.
        executor: Where to run the parts. It is left running afterwards.

    >>> sorted(results(abs, [-2, 1, -3], "measuring", workers=2))
    [1, 2, 3]
    """
    if executor is None and len(parts) == 1:
        yield work(parts[0])
        return
    pool = executor or ThreadPoolExecutor(workers)
    try:
        for done, result in enumerate(_completed(pool, work, parts), 1):
            progress.report(f"{doing}: {100 * done // len(parts)}%")
            yield result
    finally:
        progress.report("")
        if executor is None:
            pool.shutdown(wait=False, cancel_futures=True)


def _completed(pool: Executor, work: Callable[[PartT], ResultT], parts: Iterable[PartT]) -> Iterator[ResultT]:
    """The result of each part as it finishes. If the caller stops early, the other parts are cancelled."""
    waiting = iter(parts)
    running: set[Future[ResultT]] = set()
    try:
        while True:
            room = _MOST_SUBMITTED - len(running)
            running |= {pool.submit(work, part) for part in islice(waiting, room)}
            if not running:
                return
            finished, running = wait(running, return_when=FIRST_COMPLETED)
            for future in finished:
                yield future.result()
    finally:
        for future in running:
            future.cancel()
