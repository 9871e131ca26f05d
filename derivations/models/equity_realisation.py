"""The equity needed to call when betting is still to come, so that a hand collects more or less of it."""

from derivations import Model, Working, amount, chance, play, symbol

pot = amount("pot", "the pot before the bet", positive=True)
bet = amount("bet", "villain's bet")
eq = chance("eq", "hero's equity if the hand were checked down")
realised = symbol("realised", "the multiple of that equity which hero collects", least=0, also="R")


def working(page: Working) -> None:
    """Find the equity that a call needs, and how much of it must be realised."""
    page.break_even("least_eq", eq, "the least raw equity to call with")
    page.break_even("least_realised", realised, "how much of it hero must realise")


MODEL = Model(
    name="equity-realisation",
    title="Equity realisation",
    symbols=[pot, bet, eq, realised],
    assumptions=["All later betting is summed up in one factor on hero's share of the pot after the call."],
    requires=[realised * eq <= 1],
    play=[play.dead(pot), play.posted("villain", bet), play.calls("hero"), play.showdown(realised * eq)],
    working=working,
)
