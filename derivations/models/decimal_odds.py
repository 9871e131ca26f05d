"""The implied chance and the EV of a bet at decimal odds, which count the stake in what a win returns."""

from derivations import Model, Working, symbol
from derivations.models.fractional_odds import OTHER_SPELLINGS, name_prices, p, stake, wager

decimal = symbol("decimal", "the odds, such as 2.5", above=1)


def working(page: Working) -> None:
    """Find the payout, the implied chance, and the fractional and American odds."""
    name_prices(page, quoted_as=decimal)


MODEL = Model(
    name="decimal-odds",
    title="A bet at decimal odds",
    symbols=[decimal, stake, p],
    assumptions=["The house makes the pot up to the stake times the odds. There is no push."],
    play=wager(laid=decimal * stake - stake),
    working=working,
    also=OTHER_SPELLINGS,
)
