"""Time exact equity beside OMPEval: warm calls, parsing included, no result kept, one thread each, in one run.

Arguments such as `W1 W5` choose which workloads are compared. By default all are.
"""

import sys
from dataclasses import dataclass
from functools import partial

from measuring import (
    EVPROOF,
    best_time,
    best_time_and_answer,
    describe_machine,
    format_time,
    measure_command,
    print_header,
    print_row,
)
from pokerfast import equity as ompeval

import exact

OPEN = "22+,A2s+,KTs+,QTs+,JTs,ATo+,KJo+"
CALL = "55+,A8s+,KQs,AJo+"
THREE_WAY = [
    "AKs",
    "77+,A7s+,K9s+,QTs+,JTs,ATo+,KTo+,QJo",
    "55+,A2s+,K5s+,Q7s+,J8s+,T8s+,98s,A7o+,A5o,K9o+,Q9o+,J9o+,T9o",
]
# OMPEval gives floats, so its equities can only be this close to the exact ones.
TOLERANCE = 1e-9


@dataclass(frozen=True)
class Workload:
    """A count to time. Its `goal` is how many times as fast as OMPEval it should be."""

    name: str
    ranges: list[str]
    goal: float
    board: str = ""
    dead: str = ""


WORKLOADS = [
    Workload("W1 hand against hand", ["AhKh", "QsQc"], goal=3),
    Workload("W2 hand against range, flop", ["AhTh", "KK,88,33,AK,KQ,K8s"], board="8h3hKc", goal=0.2),
    Workload("W3 range against range", [OPEN, CALL], goal=300),
    Workload("W3 with a dead card", [OPEN, CALL], dead="7c", goal=5),
    Workload("W4 random against random", ["random", "random"], goal=1000),
    Workload("W5 three ranges", THREE_WAY, goal=20),
    Workload("W6 range against range, flop", [OPEN, CALL], board="Ks9d4d", goal=5),
    Workload("W7 three ranges, flop", THREE_WAY, board="Ks9d4d", goal=8),
    Workload("W8 six hands", ["AhAd", "KsKc", "QhJh", "9c9d", "7s6s", "AcKd"], goal=1),
]

# The arguments of `evproof equity`, by title.
COMMANDS = {
    "W6, a flop": [OPEN, CALL, "--board", "Ks9d4d"],
    "W4": ["random", "random"],
    "W5 with side pots": [*THREE_WAY, "--stacks", "10,10,5", "--pot", "1"],
    "Two ranges with no suit symmetry": [OPEN, CALL, "--dead", "7c8d9h"],
}


def compare_with_ompeval(workload: Workload) -> None:
    """Print both programs' times for a workload, once they are seen to agree on it."""
    count = partial(exact.equity, *workload.ranges, board=workload.board, dead=workload.dead, workers=1)
    our_equities = count().equities
    our_time = best_time(count, budget=8)
    their_count = partial(ompeval.equity, workload.ranges, workload.board, workload.dead, threads=1)
    their_time, their_equities = best_time_and_answer(their_count)
    for ours, theirs in zip(our_equities, their_equities, strict=True):
        assert abs(ours - theirs) < TOLERANCE, workload.name
    speed_up = their_time / our_time
    places = 0 if speed_up > 10 else 2
    goal = f"{workload.goal}×"
    if speed_up < workload.goal:
        goal += " MISSED"
    print_row(workload.name, format_time(our_time), format_time(their_time), f"{speed_up:,.{places}f}×", goal)


def compare_thread_counts() -> None:
    """Print what a second thread gains. The runs take turns, so that a busy moment slows both alike."""
    on_one_thread, on_two_threads = [], []
    for _ in range(6):
        on_one_thread.append(best_time(partial(exact.equity, *THREE_WAY, workers=1), budget=0))
        on_two_threads.append(best_time(partial(exact.equity, *THREE_WAY, workers=2), budget=0))
    one, two = min(on_one_thread), min(on_two_threads)
    print(f"\nW5 on one thread {format_time(one)}, on two {format_time(two)}: {one / two:.2f}× (goal 1.7×)")


def main(chosen: list[str]) -> None:
    print(describe_machine())
    print_header("Workload", "evproof", "OMPEval", "Speed-up", "Goal")
    for workload in WORKLOADS:
        number = workload.name.split()[0]
        if not chosen or number in chosen:
            compare_with_ompeval(workload)
    compare_thread_counts()
    print_header("Whole command", "Time", "Peak memory")
    for title, arguments in COMMANDS.items():
        print_row(title, *measure_command([*EVPROOF, "equity", *arguments], runs=5).cells())


if __name__ == "__main__":
    main(sys.argv[1:])
