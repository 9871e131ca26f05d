"""The price that the pot offers, and the chance of winning that a call needs."""

from derivations import Model, Working, amount, chance, play

pot = amount("pot", "the pot, with villain's bet in it", positive=True)
call = amount("call", "the price of calling", positive=True, also="bet")
win = chance("win", "the chance of winning", also="eq p")


def working(page: Working) -> None:
    """Find the chance of winning, and the pot, at which a call breaks even."""
    page.let("pot_odds", pot / call, "so many to 1")
    page.break_even("least_win", win, "the least chance to call with")
    least_pot = page.break_even("least_pot", pot, "the least pot to call for")
    page.deduce("least_odds", least_pot / call, "the pot odds needed: the odds against winning")


MODEL = Model(
    name="pot-odds",
    title="Pot odds",
    symbols=[pot, call, win],
    assumptions=["Hero's call closes the betting, and none follows."],
    play=[play.dead(pot), play.pays("hero", call), play.showdown(win)],
    working=working,
)
