"""The fold equity and the card equity that a bet needs if it can also win when it is called."""

from derivations import Model, Working, amount, chance, play

pot = amount("pot", "the pot before the bet", positive=True)
bet = amount("bet", "hero's bet")
fe = chance("fe", "the chance that villain folds")
eq = chance("eq", "hero's equity when called")


def working(page: Working) -> None:
    """Find the card equity, and the fold equity, at which the bet breaks even."""
    taken = sum(outcome.chance for outcome in page.outcomes if outcome.payoff.is_positive)
    page.deduce("win_chance", taken, "how often hero takes the pot")
    page.break_even("least_eq", eq, "the least card equity")
    page.break_even("least_fe", fe, "the least fold equity")


MODEL = Model(
    name="semi-bluff",
    title="Betting with fold equity and card equity",
    symbols=[pot, bet, fe, eq],
    assumptions=["Villain folds or calls the whole bet, and no betting follows.", "Giving up is worth 0."],
    play=[
        play.dead(pot),
        play.bets("hero", bet),
        play.either(
            play.branch("villain folds", fe, play.folds("villain")),
            play.branch("villain calls", 1 - fe, play.calls("villain"), play.showdown(eq)),
        ),
    ],
    working=working,
)
