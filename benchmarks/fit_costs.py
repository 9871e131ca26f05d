"""Fit the constants of `exact/holdem/routes/costs.py` to the times of many jobs, and print them to be pasted there.

Every route is timed on every job that it can do. The fit is least squares on the logarithms of the times.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from math import ceil
from typing import NamedTuple

import numpy as np
from measuring import best_time, describe_machine

from exact.holdem.jobs import BOTH_PLAYERS, Job
from exact.holdem.routes import costs
from exact.holdem.routes.choice import counting_routes
from exact.holdem.routes.sampler import Sampler
from exact.holdem.spot import spot

RANGES = [
    "AhKh QsQc",
    "AhTh QQ+,AK",
    "AhTh 30%",
    "5% 10%",
    "20% 40%",
    "random random",
    "AhKh QsQc 7d6d",
    "AKs QQ+ JJ-99",
    "AKs 15% 30%",
    "5% 10% 15%",
    "20% 30% 40%",
    "20%,AA:0.333 30%,KK:0.777 40%,QQ:0.619",
    "random random random",
    "AKs QQ+ 10% 20%",
    "AA 50% 50% 50%",
    "AhAd KhKc QhJh 9c9s 7s6s AcKd",
    "AA KK QJs 99 76s",
]
BOARDS = ["", "Ks9d4d", "Js8h3c2c", "Js8h3c2c5d"]
SAMPLES = 100_000
# A longer job is cut into parts of about this time, of which a few are timed.
SECONDS_PER_PART = 0.05
PARTS_TIMED = 3
LONGEST_SECONDS = 100
ROUNDS = 2000


class Trial(NamedTuple):
    """A route and a job, with the work that they are thought to take."""

    name: str
    counter: Callable
    job: Job
    work: costs.Work


def jobs() -> Iterator[tuple[str, Job]]:
    """Each set of ranges on each board, also by hand, and on the flop with a side pot."""
    for ranges in RANGES:
        for board in BOARDS:
            name, job = f"{ranges} {board}", spot(ranges.split(), board, "", 1).job
            yield name, job
            if job.to_come >= 2:
                yield f"{name} by hand", replace(job, by_hand=True)
            if job.to_come == 2 and len(job.ranges) > 2:
                yield f"{name} side pot", replace(job, contenders=BOTH_PLAYERS)


def trials() -> Iterator[Trial]:
    """Each job on each route that can count it."""
    for name, job in jobs():
        for route in counting_routes(job):
            yield Trial(f"{route.counter.__name__}: {name}", route.counter, job, route.work)
        if job.to_come == 2 and not job.by_hand:
            yield Trial(f"sample: {name}", Sampler(SAMPLES, 0), job, costs.work_of_sampling(job, SAMPLES))


def seconds_taken(trial: Trial) -> float:
    """The time of a trial on one thread."""
    parts = ceil(costs.seconds_for(trial.work) / SECONDS_PER_PART)
    timed = sorted({parts * step // PARTS_TIMED for step in range(PARTS_TIMED)})
    runs = [partial(trial.counter, trial.job, part, parts) for part in timed]
    runs[0]()  # This loads the kernel.
    return parts * float(np.mean([best_time(run, budget=SECONDS_PER_PART) for run in runs]))


def fitted(work: np.ndarray, seconds: np.ndarray) -> np.ndarray:
    """The seconds of each step, from a row of work for each trial.

    Each round scales a constant by the mean ratio of true to estimated time, over the trials in which its step
    takes a share. The mean is geometric, so that twice and half the time count as equally wrong.
    """
    constants = 1 / (work / seconds[:, None]).max(axis=0)
    for _ in range(ROUNDS):
        estimates = work @ constants
        shares = work * constants / estimates[:, None]
        constants *= np.exp(np.log(seconds / estimates) @ shares / shares.sum(axis=0))
    return constants


def main() -> None:
    print(describe_machine())
    chosen = [trial for trial in trials() if costs.seconds_for(trial.work) < LONGEST_SECONDS]
    seconds = np.array([seconds_taken(trial) for trial in chosen])
    work = np.array([[trial.work.get(step, 0) for step in costs.SECONDS_TO] for trial in chosen])
    constants = fitted(work, seconds)
    print("\nSECONDS_TO = {")
    for step, constant in zip(costs.SECONDS_TO, constants, strict=True):
        print(f'    "{step}": {constant:.1e},')
    print("}\n")

    in_use = np.array(list(costs.SECONDS_TO.values()))
    for title, each in (("These constants", constants), ("Those in use", in_use)):
        ratios = work @ each / seconds
        low, high = np.percentile(ratios, [5, 95])
        print(
            f"{title} give {low:.2f} to {high:.2f} of the true time in nine tenths of {len(chosen)} trials."
        )
        print(f"    Lowest: {ratios.min():.2f}, {chosen[ratios.argmin()].name}")
        print(f"    Highest: {ratios.max():.2f}, {chosen[ratios.argmax()].name}")


if __name__ == "__main__":
    main()
