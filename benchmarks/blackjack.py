"""Time `blackjack` beside a plain memoised recursion in Fractions, and then its whole commands."""

from time import perf_counter

from measuring import EVPROOF, describe_machine, format_time, measure_command, print_header, print_row
from plain_blackjack import PlainTable

from exact.blackjack.play.best_play import AgainstUpcard
from exact.blackjack.play.rounds import best_ev
from exact.blackjack.rules import TableRules
from exact.blackjack.shoe import full_shoe

RUNS = 3
DECKS = 6
TRACK = "track --ev --decks 6 --packet 52"
COMMANDS = {
    "Six decks with resplits, and the chart": "blackjack",
    "Twelve decks, split to 8 hands": "blackjack --decks 12 --split-to 8 --resplit-aces",
    "One hand, 2,2 against 2": "blackjack --hand 22 --upcard 2",
    "The dealer's table": "blackjack --dealer",
    "Effects of removal": "blackjack --removal",
    "A tracked packet of 52": f"{TRACK} --slug 20 --slug-count -4",
    "The same in Zen, 26 dealt": f"{TRACK} --slug 20 --slug-count -4 --system zen --dealt 26",
    "The same in Hi-Lo with three known cards, 20 dealt": f"{TRACK} --cards A,K,5 --dealt 20",
    "Every count system": "systems",
}


def time_against_plain(upcard: int) -> None:
    """Print a row for every hand against one upcard, with no splits, since the baseline has none."""
    start = perf_counter()
    ours = AgainstUpcard(full_shoe(DECKS), upcard - 1, TableRules(split_to=1)).solved().ev
    our_seconds = perf_counter() - start
    start = perf_counter()
    assert PlainTable(DECKS, upcard).round_ev() == ours
    plain = perf_counter() - start
    print_row(upcard, format_time(our_seconds), format_time(plain), f"{plain / our_seconds:,.0f}×")


def main() -> None:
    print(describe_machine())
    best_ev(
        full_shoe(1), TableRules()
    )  # This loads the compiled loop, and lists the hands and the dealer's draws.
    print_header("Upcard", "evproof", "Plain", "Speed-up")
    for upcard in (6, 10):
        time_against_plain(upcard)
    print_header("A further shoe in Python", "Time")
    start = perf_counter()
    best_ev(full_shoe(DECKS), TableRules())
    print_row("Six decks with resplits", format_time(perf_counter() - start))
    print_header("Whole command", "Time", "Peak memory")
    for title, command in COMMANDS.items():
        print_row(title, *measure_command([*EVPROOF, *command.split()], RUNS).cells())


if __name__ == "__main__":
    main()
