"""The orders of the 169 classes that `15%` can refer to, each known by its number of random opponents."""

from fractions import Fraction
from functools import cache
from importlib.resources import files

from exact.holdem import heads_up
from exact.holdem.cards import CLASSES, COMBO_COUNT

ABOUT = {
    1: "hands are ranked by exact equity against one random hand",
    3: "hands are ranked by a seeded estimate of their equity against three random hands",
}
AGAINST_THREE = files("exact.holdem") / "data" / "against_three.csv"


@cache
def equities_against_one() -> dict[str, Fraction]:
    """Each class's exact equity against one random hand."""
    wins = heads_up.wins()
    showdowns = heads_up.OPPOSING_COMBOS * heads_up.BOARDS
    equities = {}
    for name, combos in CLASSES.items():
        combo = combos[0]  # All of a class fare alike.
        won, lost = int(wins[combo].sum(dtype="int64")), int(wins[:, combo].sum(dtype="int64"))
        tied = showdowns - won - lost
        equities[name] = (won + Fraction(tied, 2)) / showdowns
    return equities


@cache
def order(opponents: int) -> tuple[str, ...]:
    """The classes, best first, by their equity against 1 or 3 random hands."""
    if opponents == 1:
        equities = equities_against_one()
        return tuple(sorted(CLASSES, key=lambda name: equities[name], reverse=True))
    _header, *rows = AGAINST_THREE.read_text().splitlines()
    return tuple(row.split(",")[0] for row in rows)


def top(share: Fraction, opponents: int) -> tuple[str, ...]:
    """The best whole classes whose combos come nearest to a share of all hands.

    Args:
        share: From 0 to 1. Any share above 0 holds at least one class.
        opponents: Which order to use.

    >>> top(Fraction(1, 100), 1)
    ('AA', 'KK')
    """
    if not share:
        return ()
    wanted = share * COMBO_COUNT
    classes: list[str] = []
    combos = 0
    for name in order(opponents):
        size = len(CLASSES[name])
        if classes and combos + Fraction(size, 2) > wanted:
            break
        classes.append(name)
        combos += size
    return tuple(classes)
