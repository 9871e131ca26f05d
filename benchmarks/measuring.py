"""What the benchmarks share: timers, and the printing of Markdown tables."""

import platform
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar

from exact import parallel

EVPROOF = [sys.executable, "-m", "derivations"]

_MOST_RUNS = 200
_Answer = TypeVar("_Answer")

# A child's peak memory starts at its parent's, so each command is started by a small process of its own.
# That prints the seconds and the megabytes. Status 1 is no failure: `check` gives it for a wrong claim.
_LAUNCHER = """
import os, subprocess, sys, time
start = time.perf_counter()
_, status, usage = os.wait4(subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL).pid, 0)
print(time.perf_counter() - start, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))
sys.exit(os.waitstatus_to_exitcode(status) not in (0, 1))
"""


class CommandCost(NamedTuple):
    """The time and the peak memory of a whole command."""

    seconds: float
    megabytes: float

    def cells(self) -> tuple[str, str]:
        """Both, written for a table."""
        return format_time(self.seconds), f"{self.megabytes:.0f} MB"


def best_time(work: Callable[[], object], budget: float = 3.0) -> float:
    """The seconds of the quickest run, out of as many as fit in `budget` seconds. There is always one run."""
    times: list[float] = []
    while len(times) < _MOST_RUNS:
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
        if sum(times) + times[-1] >= budget:
            break
    return min(times)


def best_time_and_answer(work: Callable[[], _Answer]) -> tuple[float, _Answer]:
    """The `best_time` of some work, and what its first run returned."""
    answers: list[_Answer] = []
    seconds = best_time(lambda: answers.append(work()))
    return seconds, answers[0]


def measure_command(
    command: Sequence[str], runs: int = 1, env: Mapping[str, str] | None = None
) -> CommandCost:
    """The median time and the highest peak memory of a command, each run in a new process."""
    times, peaks = [], []
    for _ in range(runs):
        seconds, megabytes = subprocess.check_output(
            [sys.executable, "-c", _LAUNCHER, *command], env=env
        ).split()
        times.append(float(seconds))
        peaks.append(float(megabytes))
    return CommandCost(sorted(times)[runs // 2], max(peaks))


def format_time(seconds: float) -> str:
    """A time to three digits, in seconds or milliseconds."""
    return f"{seconds:.3g} s" if seconds >= 1 else f"{1000 * seconds:.3g} ms"


def print_row(*cells: object) -> None:
    """Print one row of a Markdown table."""
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def print_header(*titles: str) -> None:
    """Start a Markdown table."""
    print()
    print_row(*titles)
    print_row(*("---" for _ in titles))


def describe_machine() -> str:
    """The processor, its cores and the version of Python."""
    return f"{_processor()}, {parallel.cores()} cores, Python {platform.python_version()}"


def _processor() -> str:
    """The processor's name. On Linux, only /proc/cpuinfo gives it in full."""
    cpu_info = Path("/proc/cpuinfo")
    if cpu_info.exists():
        for line in cpu_info.read_text().splitlines():
            if "model name" in line:
                return line.split(": ")[1]
    return platform.processor()
