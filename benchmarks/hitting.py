"""Time `hits` beside a plain enumeration, and then the single chances that a document asks for."""

import subprocess
import sys
from collections import Counter
from fractions import Fraction
from itertools import combinations
from math import comb
from time import perf_counter

from measuring import EVPROOF, describe_machine, format_time, measure_command, print_header, print_row

import exact

RANKS = "23456789TJQKA"
DECK = [rank + suit for rank in RANKS for suit in "cdhs"]
STRAIGHTS = [set(("A" + RANKS)[low : low + 5]) for low in range(10)]
OPENING = "22+,A2s+,KTs+,QJs,JTs,T9s,98s,ATo+,KQo"
RUNS = 3

# Counts are remembered, so each call is timed in a new process, after its imports.
TIMER = """
import time
from exact import dealt_chance, hit_chance, hits
start = time.perf_counter()
{call}
print(time.perf_counter() - start)
"""
SINGLE_CHANCES = [
    'hit_chance("AhTh", "flush", board="8h3hKc", by="river")',
    'hit_chance("77", "set")',
    'hit_chance("22+", "set")',
    'hit_chance("AKs", "flush", by="river")',
    'hit_chance("22+", "set", by="river")',
    'hit_chance("random", "flush")',
    'hit_chance("random", "flush", by="river")',
    'dealt_chance("22+,AT+,KQ", 9, dead="Jh7d")',
    'dealt_chance("Ax", 9, dead="Jh7d")',
    'dealt_chance("50%", 9, dead="Jh7d")',
]


def first_call_time(call: str) -> float:
    """The seconds of a call that nothing has been remembered for, at best."""
    command = [sys.executable, "-c", TIMER.format(call=call)]
    return min(float(subprocess.check_output(command)) for _ in range(RUNS))


def has_straight(ranks: set[str]) -> bool:
    return any(straight <= ranks for straight in STRAIGHTS)


def plain_category(cards: tuple[str, ...]) -> str:
    """The category of the best five cards."""
    copies = Counter(rank for rank, _ in cards)
    most, next_most = sorted(copies.values(), reverse=True)[:2]
    ((long_suit, length),) = Counter(suit for _, suit in cards).most_common(1)
    best_first = {
        "straight flush": length >= 5 and has_straight({rank for rank, suit in cards if suit == long_suit}),
        "four of a kind": most == 4,
        "full house": most == 3 and next_most >= 2,
        "flush": length >= 5,
        "straight": has_straight(set(copies)),
        "three of a kind": most == 3,
        "two pair": next_most == 2,
        "pair": most == 2,
    }
    return next((name for name, is_made in best_first.items() if is_made), "high card")


def plain_seconds_per_combo(by: str, board_size: int) -> float:
    """The time to list every board for one hand, once its categories are seen to agree with evproof's."""
    hand = ("Jh", "Th")
    start = perf_counter()
    boards = combinations([card for card in DECK if card not in hand], board_size)
    counts = Counter(plain_category(hand + board) for board in boards)
    seconds = perf_counter() - start
    chances = exact.hits("".join(hand), by=by).chances
    assert all(chances[name] == Fraction(count, counts.total()) for name, count in counts.items())
    return seconds


def time_tables(by: str, board_size: int) -> None:
    """Print a row for each range. The plain time of a range is that of one hand, scaled by its deals."""
    per_deal = plain_seconds_per_combo(by, board_size) / comb(50, board_size)
    # Dead cards in three suits leave no two suits alike, which is the most work there can be.
    for hands, dead in (("JhTh", []), (OPENING, []), ("random", []), ("random", ["2c", "7d", "Qh"])):
        dead_text = "".join(dead)
        combos = [hand for hand in exact.hand_range(hands) if hand[:2] not in dead and hand[2:] not in dead]
        plain = per_deal * len(combos) * comb(50 - len(dead), board_size)
        ours = first_call_time(f"hits({hands!r}, by={by!r}, dead={dead_text!r})")
        cost = measure_command([*EVPROOF, "hits", hands, "--by", by, "--dead", dead_text], RUNS)
        title = f"{len(combos):,}, dead {dead_text}" if dead else f"{len(combos):,}"
        print_row(title, by, format_time(ours), f"{plain:,.1f} s", *cost.cells())


def main() -> None:
    print(describe_machine())
    print_header("Combos", "By", "In Python", "Plain", "Whole command", "Peak memory")
    time_tables("flop", 3)
    time_tables("river", 5)
    print_header("First call", "Time")
    for call in SINGLE_CHANCES:
        print_row(f"`{call}`", format_time(first_call_time(call)))


if __name__ == "__main__":
    main()
