"""The EV of calling with the range that villain bets."""

from derivations import Model, amount, play

pot = amount("pot", "the pot before the bet", positive=True)
bet = amount("bet", "villain's bet")

MODEL = Model(
    name="same-range-call",
    title="Calling with villain's range",
    symbols=[pot, bet],
    assumptions=["Both hold the same range, so by symmetry each has half the equity.", "No betting follows."],
    play=[play.dead(pot), play.posted("villain", bet), play.calls("hero"), play.showdown("1/2")],
    also={"EVcall": "EV"},
)
