"""The equity needed to call an all-in when the house takes a capped share of the pot."""

from derivations import Model, Working, amount, chance, play, symbol

pot = amount("pot", "the pot before the bet", positive=True)
bet = amount("bet", "villain's bet")
eq = chance("eq", "hero's equity")
rake = symbol("rake", "the house's share of the final pot", least=0, below=1)
cap = amount("cap", "the most that the house takes")


def working(page: Working) -> None:
    """Find the equity that a call needs after the rake."""
    page.break_even("least_eq", eq, "the least equity to call with")


MODEL = Model(
    name="raked-call",
    title="Calling an all-in, with rake",
    symbols=[pot, bet, eq, rake, cap],
    assumptions=["Hero covers the bet, and no betting follows.", "The rake comes out of the final pot."],
    play=[
        play.dead(pot),
        play.posted("villain", bet),
        play.calls("hero"),
        play.raked(rake, cap),
        play.showdown(eq),
    ],
    working=working,
)
