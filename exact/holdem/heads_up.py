"""Every heads-up matchup before the flop.

Only 47,008 differ by more than the names of the suits, so they are counted once and shipped in `TABLE`. It has a
row for each, which holds the boards that the first hand wins and those that the second wins.
"""

from functools import cache
from importlib.resources import files
from itertools import permutations
from math import comb
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from exact.holdem.arrays import Ints
from exact.holdem.cards import (
    CLASSES,
    COMBO_COUNT,
    COMBO_MASKS,
    COMBOS,
    DECK_SIZE,
    HOLE_CARDS,
    RIVER,
    SUIT_COUNT,
)

OPPOSING_COMBOS = comb(DECK_SIZE - HOLE_CARDS, HOLE_CARDS)  # Those that one hand can meet.
BOARDS = comb(DECK_SIZE - 2 * HOLE_CARDS, RIVER)  # Those that two hands can see.
TABLE = files("exact.holdem") / "data" / "heads_up.npy"

_ONE_OF_EACH_CLASS = np.array([combos[0] for combos in CLASSES.values()])
_SHARES_A_CARD = -1  # In place of a cell.


class Matchups(NamedTuple):
    """The index of the shipped table.

    Attributes:
        keys: The matchup of each row of the table, as 1326*first combo + second combo.
        cells: For one combo of each class against every combo, where its wins are in the flattened table.
    """

    keys: Ints
    cells: Ints


def _relabellings() -> Ints:
    """A row for each of the 24 orders of the suits, with what it makes of each combo."""
    ranks, suits = np.divmod(np.array(COMBOS), SUIT_COUNT)
    suit_orders = permutations(range(SUIT_COUNT))
    cards = np.array([SUIT_COUNT * ranks + np.array(order)[suits] for order in suit_orders])
    high, low = cards.max(axis=2), cards.min(axis=2)
    combos: Ints = high * (high - 1) // 2 + low  # As in `cards.combo`.
    return combos


@cache
def matchups() -> Matchups:
    """The distinct matchups. Each goes by its lowest key, over all orders of the suits and of the two hands."""
    shape = (len(CLASSES), COMBO_COUNT)
    hero_first = hero_second = np.full(shape, COMBO_COUNT**2, np.int32)
    for villains in _relabellings().astype(np.int32):
        heroes = villains[_ONE_OF_EACH_CLASS, None]
        hero_first = np.minimum(hero_first, COMBO_COUNT * heroes + villains)
        hero_second = np.minimum(hero_second, COMBO_COUNT * villains + heroes)

    masks = np.array(COMBO_MASKS)
    possible = (masks[_ONE_OF_EACH_CLASS, None] & masks) == 0
    keys, rows = np.unique(np.minimum(hero_first, hero_second)[possible], return_inverse=True)
    # Hero's wins are in column 0 if the matchup's key has hero first, and otherwise in column 1.
    columns = np.where(hero_first <= hero_second, 0, 1)[possible]
    cells = np.full(shape, _SHARES_A_CARD)
    cells[possible] = 2 * rows + columns  # The table has two columns, and is flattened row by row.
    return Matchups(keys.astype(np.int64), cells)


@cache
def wins() -> NDArray[np.int32]:
    """The number of boards on which the row's combo beats the column's, or 0 if they share a card."""
    with TABLE.open("rb") as file:
        counts = np.append(np.load(file), np.int32(0))  # _SHARES_A_CARD picks this last 0.
    by_class = counts[matchups().cells]
    table = np.zeros((COMBO_COUNT, COMBO_COUNT), np.int32)
    for relabelled in _relabellings():
        # Relabelling both hands changes no result. So a relabelled hero fares against a combo as the original
        # hero does against that combo's original. The argsort of a permutation is its inverse.
        originals = np.argsort(relabelled)
        table[relabelled[_ONE_OF_EACH_CLASS]] = by_class[:, originals]
    return table
