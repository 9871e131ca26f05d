"""The EV of raising with the range that villain bets."""

from derivations import Model, amount, chance, play, symbol

pot = amount("pot", "the pot before the bet", positive=True)
bet = amount("bet", "villain's bet")
K = symbol("K", "the raise, as a multiple of the bet", above=1)
fe = chance("fe", "the chance that villain folds")

MODEL = Model(
    name="same-range-raise",
    title="Raising with villain's range",
    symbols=[pot, bet, K, fe],
    assumptions=[
        "Villain folds or calls, and no betting follows.",
        "Hero still has half the equity against the hands that call.",
    ],
    play=[
        play.dead(pot),
        play.posted("villain", bet),
        play.bets("hero", K * bet),
        play.either(
            play.branch("villain folds", fe, play.folds("villain")),
            play.branch("villain calls", 1 - fe, play.calls("villain"), play.showdown("1/2")),
        ),
    ],
    also={"EVraise": "EV"},
)
