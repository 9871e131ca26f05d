"""The equilibrium of Kuhn's poker (1950), which has three cards, one street and no raises."""

from derivations import Model, amount, play

pot = amount("pot", "both antes", positive=True)
bet = amount("bet", "the size of a bet", positive=True)

CARDS = ["A", "K", "Q"]


def betting(player: str, opponent: str) -> play.Option:
    """The option to bet, after which the opponent calls or folds."""
    call, fold = play.option("call", play.calls(opponent)), play.option("fold", play.folds(opponent))
    return play.option("bet", play.bets(player, bet), play.decides(opponent, call, fold))


after_a_check = play.decides("villain", betting("villain", "hero"), play.option("check"))

MODEL = Model(
    name="kuhn",
    title="Kuhn's poker",
    symbols=[pot, bet],
    assumptions=[
        "Each gets one of A, K and Q. Hero bets or checks, and after a check villain may bet.",
        "A bet can only be called or folded to.",
    ],
    play=[
        play.dead(pot),
        play.deals_cards(CARDS),
        play.decides("hero", betting("hero", "villain"), play.option("check", after_a_check)),
        play.best_hand_wins(CARDS),
    ],
)
