"""The equilibrium of the half-street game with hands from 0 to 1, after von Neumann and Morgenstern."""

from derivations import Model, amount, play

pot = amount("pot", "both antes", positive=True)
bet = amount("bet", "the size of hero's bet", positive=True)

reply = play.decides(
    "villain", play.option("call", play.calls("villain")), play.option("fold", play.folds("villain"))
)

MODEL = Model(
    name="zero-one",
    title="The [0, 1] game",
    symbols=[pot, bet],
    assumptions=[
        "Each hand is a number that is uniform from 0 to 1, and the higher wins.",
        "Hero bets or checks, and villain can only call or fold.",
    ],
    play=[
        play.dead(pot),
        play.deals_uniform(),
        play.decides("hero", play.option("bet", play.bets("hero", bet), reply), play.option("check")),
        play.best_hand_wins(),
    ],
)
