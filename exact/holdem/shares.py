"""How one player, or one hand of a range, fares at showdown."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from exact.holdem.ranges import Range
from exact.numbers import abbreviated, exact_text, fixed, percent
from exact.page import Text, Toned


@dataclass(frozen=True)
class Share:
    """How a player or a hand fares at showdown.

    Attributes:
        win: The chance of taking the whole pot.
        tie: The chance of taking a part of it.
        equity: The mean share of the pot.
        ev: The mean net gain against folding now, if stacks were given.
        standard_error: That of the equity, if it was estimated from a sample.
        chance: For one hand of a range, the chance that it is dealt.
    """

    win: Fraction
    tie: Fraction
    equity: Fraction
    ev: Fraction | None
    standard_error: float | None
    chance: Fraction = Fraction(1)

    def to_json(self) -> dict[str, Any]:
        result: dict[str, Any] = {
            "win": exact_text(self.win),
            "tie": exact_text(self.tie),
            "equity": exact_text(self.equity),
            "ev": None if self.ev is None else exact_text(self.ev),
        }
        if self.standard_error is not None:
            result["standard_error"] = self.standard_error
        return result

    def cells(self) -> list[Text]:
        """The figures as cells of a table: win, tie, equity, the exact equity or its error, then any EV."""
        cells: list[Text] = [percent(self.win), percent(self.tie), Toned(percent(self.equity, 3), "strong")]
        if self.standard_error is None:
            cells.append(abbreviated(self.equity))
        else:
            cells.append(f"± {100 * self.standard_error:.3f}%")
        if self.ev is not None:
            cells.append(fixed(self.ev, 4))
            if self.standard_error is None:
                cells.append(abbreviated(self.ev))
        return cells


@dataclass(frozen=True, kw_only=True)
class Player(Share):
    """A player's range, and how it fares.

    Attributes:
        range: The range as it was given.
        combos: How many of its combos the board and the dead cards leave.
        shows: The best five cards and their category, if the hand and the whole board are known.
    """

    range: Range
    combos: int
    shows: tuple[str, str] | None
