"""The payout, the implied chance and the EV of a bet at fractional odds.

The working that turns any bet into every format of odds is here too.
"""

import sympy as sp

from derivations import Model, Working, amount, chance, play, symbol
from derivations.algebra.operations import floor, greatest, least

fractional = symbol("fractional", "the odds, as a fraction: 5/2 for 5 to 2", above=0, also="odds")
stake = amount("stake", "what hero bets", positive=True, also="bet")
p = chance("p", "the true chance of winning", also="win")


def wager(laid: sp.Expr, win: sp.Expr = p) -> list[play.Move]:
    """The house lays so many chips against hero's stake, and hero takes both with the chance `win`."""
    return [play.pays("hero", stake), play.pays("house", laid), play.showdown(win)]


def name_american(page: Working, profit_on_one: sp.Expr) -> None:
    """Name the American odds of a bet that wins so much on a stake of 1."""
    size = symbol("size", above=0)
    won = page.deduce("won_on_100", 100 * profit_on_one, "what a stake of 100 wins")
    risked = page.solve("risked_for_100", size * profit_on_one - 100, size, "the stake that wins 100")
    sign = 2 * least(sp.S.One, floor(profit_on_one)) - 1  # 1 from even money up, and -1 below it.
    page.deduce("american", sign * greatest(won, risked), "the larger, with a minus if that is the stake")


def name_prices(page: Working, quoted_as: sp.Symbol) -> None:
    """Name what a `wager` pays, the chance that it implies, and its odds in the formats that it was not quoted in."""
    won, _ = page.outcomes
    profit = page.deduce("profit", won.payoff, "what a win gains")
    payout = page.deduce("payout", won.pots[0], "what a win returns, with the stake")
    page.break_even("implied", p, "the implied chance, at which the bet breaks even")
    page.deduce("edge", sp.cancel(page["EV"] / stake), "hero's EV for each chip staked")
    page.show_in_percent("edge")
    if quoted_as.name != "fractional":
        page.deduce("fractional", sp.cancel(profit / stake), "the profit on a stake of 1")
    if quoted_as.name != "decimal":
        page.deduce("decimal", sp.cancel(payout / stake), "the payout on a stake of 1")
    if quoted_as.name != "american":
        name_american(page, sp.cancel(profit / stake))


def working(page: Working) -> None:
    """Find the payout, the implied chance, and the decimal and American odds."""
    name_prices(page, quoted_as=fractional)


OTHER_SPELLINGS = {"implied_chance": "implied", "implied_probability": "implied", "least_p": "implied"}

MODEL = Model(
    name="fractional-odds",
    title="A bet at fractional odds",
    symbols=[fractional, stake, p],
    assumptions=["At odds of a/b, the house lays a chips for every b that hero stakes. There is no push."],
    play=wager(laid=fractional * stake),
    working=working,
    also=OTHER_SPELLINGS,
)
