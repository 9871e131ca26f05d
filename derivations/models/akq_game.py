"""The equilibrium of the half-street AKQ game, with every play left to the players.

`akq` works the same game by hand.
"""

from derivations import Model, amount, play

pot = amount("pot", "both antes", positive=True)
bet = amount("bet", "the size of hero's bet", positive=True)

CARDS = ["A", "K", "Q"]

reply = play.decides(
    "villain", play.option("call", play.calls("villain")), play.option("fold", play.folds("villain"))
)

MODEL = Model(
    name="akq-game",
    title="The AKQ game, with no play ruled out",
    symbols=[pot, bet],
    assumptions=["Each gets one of A, K and Q. Hero bets or checks, and villain can only call or fold."],
    play=[
        play.dead(pot),
        play.deals_cards(CARDS),
        play.decides("hero", play.option("bet", play.bets("hero", bet), reply), play.option("check")),
        play.best_hand_wins(CARDS),
    ],
    also={"bluff": "hero_Q_bet", "call": "villain_K_bet_call"},
)
