"""The fair odds and the house edge of one bet on several legs, which all have to win."""

import sympy as sp

from derivations import Model, Working, amount, model, symbol
from derivations.models.decimal_odds import decimal
from derivations.models.fractional_odds import stake, wager

legs = symbol("legs", "how many picks must all win", least=1, whole=True, also="n")
p = symbol("p", "the chance of winning each leg", above=0, below=1, also="win")
odds = amount("odds", "what the parlay pays, to 1", positive=True)
leg_decimal = symbol("leg_decimal", "the decimal odds of one leg as a single bet", above=1)


def working(page: Working) -> None:
    """Compare what the parlay pays with what is fair, and with betting its legs one after another."""
    won, _ = page.outcomes
    page.deduce("win_chance", won.chance, "every leg wins")
    page.deduce("profit", won.payoff, "what a win gains")
    payout = page.deduce("payout", won.pots[0], "what a win returns, with the stake")
    fair = page.break_even("fair_odds", odds, "to 1, for an EV of 0")
    page.deduce("fair_payout", payout.xreplace({odds: fair}), "what a win returns at those odds")
    page.deduce(
        "house_edge", sp.expand(-page["EV"] / stake), "the share of the stake that is lost on average"
    )
    page.break_even("least_p", p, "how often each leg must win")
    growth = (model("decimal-odds")["payout"] / stake).cancel().xreplace({decimal: leg_decimal})
    rolled = page.deduce("rolled_payout", stake * growth**legs, "if each leg's payout is staked on the next")
    page.solve("rolled_odds", payout - rolled, odds, "to 1, for the parlay to pay the same")
    page.show_in_percent("win_chance", "house_edge")


MODEL = Model(
    name="parlay",
    title="A parlay",
    symbols=[legs, p, odds, stake],
    assumptions=["The legs are independent, and each is as likely to win as the next. None is a push."],
    play=wager(laid=odds * stake, win=p**legs),
    working=working,
)
