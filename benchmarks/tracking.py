"""Time exact shuffle tracking: one state beside a plain enumeration in the same run, and then whole tables."""

from functools import partial
from typing import Any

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
from plain_tracking import plain_true_count

import derivations
import exact

STATES: list[dict[str, Any]] = [
    {"system": "hi-lo", "decks": 6, "slug": 52, "slug_count": -10, "packet": 104, "dealt": 52, "count": -4},
    {"system": "zen", "decks": 6, "slug": 26, "slug_count": -6, "packet": 52, "dealt": 26, "count": -4},
]


def time_one_state(state: dict[str, Any]) -> None:
    """Print both methods' times for a state, once they are seen to agree on it."""
    our_time = best_time(partial(exact.true_count, **state))
    plain_time, plain_answer = best_time_and_answer(partial(plain_true_count, **state))
    assert plain_answer == exact.true_count(**state)
    title = ", ".join(map(str, state.values()))
    print_row(title, format_time(our_time), format_time(plain_time), f"{plain_time / our_time:.1f}×")


def time_whole_table(system: str, decks: int, slug: int, packet: int) -> None:
    """Print the time for every state of a packet, in Python and as a whole command."""
    shoe: dict[str, Any] = {
        "system": system,
        "decks": decks,
        "slug": slug,
        "slug_count": -4,
        "packet": packet,
    }
    seconds, states = best_time_and_answer(lambda: len(derivations.track_table(**shoe).rows))
    flags = [f"--{name.replace('_', '-')}={value}" for name, value in shoe.items()]
    cost = measure_command([*EVPROOF, "track", "--table", *flags])
    print_row(f"{system}, {decks}, {slug}/{packet}", states, format_time(seconds), *cost.cells())


def main() -> None:
    print(describe_machine())
    title = "One state (system, decks, slug, its count, packet, dealt, count)"
    print_header(title, "evproof", "Plain", "Speed-up")
    for state in STATES:
        time_one_state(state)
    title = "Whole table (system, decks, slug/packet)"
    print_header(title, "States", "In Python", "Whole command", "Peak memory")
    time_whole_table("hi-lo", decks=6, slug=20, packet=52)
    time_whole_table("hi-lo", decks=6, slug=52, packet=104)
    time_whole_table("hi-lo", decks=8, slug=104, packet=208)
    time_whole_table("zen", decks=6, slug=20, packet=52)


if __name__ == "__main__":
    main()
