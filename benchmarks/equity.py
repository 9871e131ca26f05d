"""Time exact equity beside OMPEval: warm calls, parsing included, no result kept, one thread each, in one run.

An argument such as `flop` chooses the jobs whose names hold it. By default all are compared.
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
SHORT_SECONDS = 0.1
TURNS = 20


@dataclass(frozen=True)
class Workload:
    """A count to time."""

    name: str
    ranges: list[str]
    board: str = ""
    dead: str = ""


WORKLOADS = [
    Workload("A hand against a hand (shipped table)", ["AhKh", "QsQc"]),
    Workload("A hand against a narrow range on a flop", ["AhTh", "KK,88,33,AK,KQ,K8s"], board="8h3hKc"),
    Workload("Two ranges (shipped table)", [OPEN, CALL]),
    Workload("Two ranges with a dead card", [OPEN, CALL], dead="7c"),
    Workload("Two random hands (shipped table)", ["random", "random"]),
    Workload("A three-way hand: AKs against two ranges", THREE_WAY),
    Workload("Two ranges on a flop", [OPEN, CALL], board="Ks9d4d"),
    Workload("The three-way hand on a flop", THREE_WAY, board="Ks9d4d"),
    Workload("Six hands", ["AhAd", "KsKc", "QhJh", "9c9d", "7s6s", "AcKd"]),
]

# The arguments of `evproof equity`, by title.
COMMANDS = {
    "Two ranges on a flop": [OPEN, CALL, "--board", "Ks9d4d"],
    "Two random hands (shipped table)": ["random", "random"],
    "The three-way hand with its side pot": [*THREE_WAY, "--stacks", "10,10,5", "--pot", "1"],
    "The three-way hand, with the result of each hand": [*THREE_WAY, "--by-hand"],
    "Two ranges with no suit symmetry": [OPEN, CALL, "--dead", "7c8d9h"],
}


def compare_with_ompeval(workload: Workload) -> None:
    """Print both programs' times for a workload, once they are seen to agree on it."""
    count = partial(exact.equity, *workload.ranges, board=workload.board, dead=workload.dead, workers=1)
    our_equities = count().equities
    their_count = partial(ompeval.equity, workload.ranges, workload.board, workload.dead, threads=1)
    our_time = best_time(count, budget=8)
    their_time, their_equities = best_time_and_answer(their_count)
    if their_time < SHORT_SECONDS:  # Take turns, so that a busy moment cannot fall on one program alone.
        for _ in range(TURNS):
            our_time = min(our_time, best_time(count, budget=0.1))
            their_time = min(their_time, best_time(their_count, budget=0.1))
    for ours, theirs in zip(our_equities, their_equities, strict=True):
        assert abs(ours - theirs) < TOLERANCE, workload.name
    speed_up = their_time / our_time
    places = 0 if speed_up > 10 else 2
    print_row(workload.name, format_time(our_time), format_time(their_time), f"{speed_up:,.{places}f}×")


def compare_thread_counts() -> None:
    """Print what a second thread gains. The runs take turns, so that a busy moment slows both alike."""
    on_one_thread, on_two_threads = [], []
    for _ in range(6):
        on_one_thread.append(best_time(partial(exact.equity, *THREE_WAY, workers=1), budget=0))
        on_two_threads.append(best_time(partial(exact.equity, *THREE_WAY, workers=2), budget=0))
    one, two = min(on_one_thread), min(on_two_threads)
    print(
        f"\nThe three-way hand on one thread {format_time(one)}, on two {format_time(two)}: {one / two:.2f}×"
    )


def main(chosen: list[str]) -> None:
    print(describe_machine())
    print_header("Job", "evproof", "OMPEval", "Speed-up")
    for workload in WORKLOADS:
        if not chosen or any(word in workload.name for word in chosen):
            compare_with_ompeval(workload)
    compare_thread_counts()
    print_header("Whole command", "Time", "Peak memory")
    for title, arguments in COMMANDS.items():
        print_row(title, *measure_command([*EVPROOF, "equity", *arguments], runs=5).cells())


if __name__ == "__main__":
    main(sys.argv[1:])
