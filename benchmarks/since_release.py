"""Time whole commands beside the first release, in one run.

Arguments such as `audit first` choose the sections. By default all are run, which takes about twenty minutes,
nearly all of it the release's.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from statistics import median

from measuring import (
    EVPROOF,
    CommandCost,
    describe_machine,
    format_time,
    measure_command,
    print_header,
    print_row,
)
from release import released_python

# Without -I, Python could import today's packages from the current folder.
RELEASED = [released_python(), "-I", "-m", "derivations"]

WIDE = ["20%", "30%", "40%"]
THREE_RANGES = {
    "The top 20%, 30% and 40% of hands": WIDE,
    "The same with weights of three digits": ["20%,AA:0.333", "30%,KK:0.777", "40%,QQ:0.619"],
    "The same with a side pot": [*WIDE, "--stacks", "10,20,30"],
    "The same with the result of each hand": [*WIDE, "--by-hand"],
}
RANDOM_HANDS = {
    "Three random hands": ["random"] * 3,
    "Aces against three random hands": ["AA", *["random"] * 3],
}
FIRST_COUNTS = {
    "A hand against a narrow range on a flop": ["AhTh", "KK,88,33", "--board", "8h3hKc"],
    "Two ranges on a flop": ["20%", "30%", "--board", "Ks9d4d"],
    "Three ranges on a flop": [*WIDE, "--board", "Ks9d4d"],
}


def warm_up(arguments: Sequence[str]) -> None:
    """Have both programs compile what a count will need, by making it on a flop."""
    for evproof in (RELEASED, EVPROOF):
        measure_command([*evproof, "equity", *arguments, "--board", "2c7d9h"])


def print_comparison(title: str, released: float, now: CommandCost) -> None:
    print_row(
        title,
        format_time(released),
        format_time(now.seconds),
        f"{released / now.seconds:.1f}×",
        now.cells()[1],
    )


def figures_of(output: bytes) -> list[dict[str, str]]:
    """The exact figures of each player and each hand, from the JSON of `equity`."""
    result = json.loads(output)
    shares = result["players"] + result.get("hands", [])
    return [{key: share[key] for key in ("win", "tie", "equity", "ev")} for share in shares]


def three_ranges() -> None:
    """Each count on one thread, once it is seen to give the release's fractions."""
    for title, arguments in THREE_RANGES.items():
        warm_up(arguments)
        command = ["equity", *arguments, "--workers", "1", "--json"]
        start = time.perf_counter()
        released = subprocess.check_output([*RELEASED, *command, "--force"])
        seconds = time.perf_counter() - start
        assert figures_of(released) == figures_of(subprocess.check_output([*EVPROOF, *command])), title
        print_comparison(f"{title}, on one thread", seconds, measure_command([*EVPROOF, *command]))


def random_hands() -> None:
    """Counts that the release refuses."""
    for title, arguments in RANDOM_HANDS.items():
        seconds, memory = measure_command([*EVPROOF, "equity", *arguments]).cells()
        print_row(title, "refused", seconds, "", memory)


def in_turns(title: str, measure: Callable[[Sequence[str]], CommandCost], runs: int) -> None:
    """Print the medians of both programs. They take turns, so that a busy moment slows both alike."""
    released, now = zip(*[(measure(RELEASED), measure(EVPROOF)) for _ in range(runs)], strict=True)
    cost = CommandCost(median(each.seconds for each in now), max(each.megabytes for each in now))
    print_comparison(title, median(each.seconds for each in released), cost)


def audit() -> None:
    """The audit of the three articles."""
    for evproof in (RELEASED, EVPROOF):
        measure_command([*evproof, "audit"])
    in_turns("The audit", lambda evproof: measure_command([*evproof, "audit"]), runs=5)


def first_counts() -> None:
    """Counts with nothing compiled, as after `pip install`."""
    for title, arguments in FIRST_COUNTS.items():

        def with_empty_cache(evproof: Sequence[str], arguments: Sequence[str] = arguments) -> CommandCost:
            with tempfile.TemporaryDirectory() as cache:
                return measure_command(
                    [*evproof, "equity", *arguments], env=os.environ | {"NUMBA_CACHE_DIR": cache}
                )

        in_turns(f"The first count after installing: {title.lower()}", with_empty_cache, runs=3)


SECTIONS = {"audit": audit, "first": first_counts, "random": random_hands, "three": three_ranges}


def main(chosen: list[str]) -> None:
    print(describe_machine())
    print_header("Whole command", "First release", "Now", "Speed-up", "Peak memory")
    for name in chosen or SECTIONS:
        SECTIONS[name]()


if __name__ == "__main__":
    main(sys.argv[1:])
