"""The EV of calling a bet that ends the betting, the equity that it needs, and the largest bet to call."""

from derivations import Model, Working, amount, chance, play, symbol

pot = amount("pot", "the pot before the bet", positive=True)
bet = amount("bet", "villain's bet", also="X")
eq = chance("eq", "hero's equity")
goal = symbol("goal", "an EV to aim for", also="E")


def working(page: Working) -> None:
    """Find the largest bet to call, and the equity that a call needs."""
    page.break_even("largest_bet", bet, "the largest bet to call, if eq < 1/2")
    page.break_even("least_eq", eq, "the least equity to call with")
    page.solve("eq_for_goal", page["EV"] - goal, eq, "the equity at which EV reaches the goal")


MODEL = Model(
    name="all-in-call",
    title="Calling an all-in",
    symbols=[pot, bet, eq],
    assumptions=["Hero covers the bet, and no betting follows.", "Folding is worth 0."],
    play=[play.dead(pot), play.posted("villain", bet), play.calls("hero"), play.showdown(eq)],
    working=working,
    also={"EVcall": "EV"},
)
