"""The payout, the implied chance and the EV of a bet at American odds, of either sign."""

import sympy as sp

from derivations import Model, Working, symbol
from derivations.models.fractional_odds import OTHER_SPELLINGS, name_prices, p, stake, wager

american = symbol("american", "the odds, such as +150 or -110", also="moneyline line")

MEANING = "At +150 the house lays 150 against a stake of 100. At -150 it lays 100 against 150."


def laid_at(line: sp.Expr) -> sp.Expr:
    """What the house lays against hero's stake. The side that the line does not name puts up 100."""
    return stake * sp.Max(line, 100) / sp.Max(-line, 100)


def working(page: Working) -> None:
    """Find the payout, the implied chance, and the fractional and decimal odds."""
    name_prices(page, quoted_as=american)


MODEL = Model(
    name="american-odds",
    title="A bet at American odds",
    symbols=[american, stake, p],
    assumptions=[MEANING, "There is no push."],
    requires=[abs(american) >= 100],
    play=wager(laid=laid_at(american)),
    working=working,
    also=OTHER_SPELLINGS,
)
