"""The odds, in every format, at which a bet with a given chance breaks even."""

from derivations import Model, Working, symbol
from derivations.modelling.accounting import expected_gain, outcomes
from derivations.models.fractional_odds import name_american, stake, wager

p = symbol("p", "the chance of winning", above=0, below=1, also="win")


def working(page: Working) -> None:
    """Find what the house must lay against a stake of 1, and quote that in each format."""
    laid = symbol("laid", above=0)
    won, lost = outcomes(wager(laid, win=p))
    ev = expected_gain([won, lost]).xreplace({stake: 1})
    fair = page.solve("fractional", ev, laid, "the profit on a stake of 1, for an EV of 0")
    page.deduce("decimal", won.pots[0].xreplace({stake: 1, laid: fair}), "the payout on a stake of 1")
    name_american(page, fair.expand())


MODEL = Model(
    name="fair-odds",
    title="Fair odds in every format",
    symbols=[p],
    assumptions=["Odds are fair if a bet at them has an EV of 0. There is no push."],
    working=working,
    result="fractional",
)
