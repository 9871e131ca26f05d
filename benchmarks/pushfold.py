"""Time the exact push/fold equilibrium beside fictitious play in floats, in the same run, and then whole commands."""

from functools import partial

import numpy as np
from measuring import (
    EVPROOF,
    best_time_and_answer,
    describe_machine,
    format_time,
    measure_command,
    print_header,
    print_row,
)

import exact
from exact.holdem.heads_up import BOARDS
from exact.holdem.pushfold.game import deals_by_class, margins_by_class

STACKS = (5, 10, 20, 100)
ROUNDS = 10_000
COMMANDS = (("--stack 10", 5), ("--stack 100 --ante 1/8", 5), ("--chart", 1))  # Each with its number of runs.


def fictitious_play(stack: int) -> tuple[float, float]:
    """Bounds on the value, after each player has answered the other's average strategy in every round."""
    chances = deals_by_class() / deals_by_class().sum()
    steals = 1.5 * chances.sum(axis=1)
    called = stack * margins_by_class() / (BOARDS * deals_by_class().sum()) - chances
    push, call = np.ones(len(steals)), np.ones(len(steals))
    for round_number in range(1, ROUNDS + 1):
        push += ((steals + called @ call > 0) - push) / round_number
        call += ((push @ called < 0) - call) / round_number
    least = push @ steals + np.minimum(push @ called, 0).sum() - 0.5
    most = np.maximum(steals + called @ call, 0).sum() - 0.5
    return least, most


def main() -> None:
    print(describe_machine())
    exact.pushfold(10)  # Both methods start with the table of matchups in memory.
    print_header("Stack", "evproof, exact", f"Fictitious play, {ROUNDS:,} rounds", "Its gap, in big blinds")
    for stack in STACKS:
        our_time, result = best_time_and_answer(partial(exact.pushfold, stack))
        plain_time, (least, most) = best_time_and_answer(partial(fictitious_play, stack))
        assert least - 1e-12 <= result.value <= most + 1e-12
        print_row(stack, format_time(our_time), format_time(plain_time), f"{most - least:.0e}")
    print_header("Whole command", "Time", "Peak memory")
    for flags, runs in COMMANDS:
        cost = measure_command([*EVPROOF, "pushfold", *flags.split()], runs)
        print_row(f"`pushfold {flags}`", *cost.cells())


if __name__ == "__main__":
    main()
