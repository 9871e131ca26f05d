"""How often a pure bluff must work, and how often villain must call to deny it a profit."""

from derivations import Model, Working, amount, chance, model, play

pot = amount("pot", "the pot before the bet", positive=True)
bet = amount("bet", "hero's bet")
fe = chance("fe", "the chance that villain folds")


def working(page: Working) -> None:
    """Find how often a bluff must work, and from that how often to defend and to bluff."""
    folds = page.break_even("least_fe", fe, "the folds that a bluff needs")
    page.deduce("minimum_defence", 1 - folds, "how often villain must call to deny them")
    # Villain's bluff-catcher wins exactly when hero is bluffing, so its equity is the share of bluffs.
    catching = model("all-in-call")
    call = catching.formula.xreplace({catching["pot"]: pot, catching["bet"]: bet})
    share = page.solve("bluff_share", call, catching["eq"], "of hero's bets, for a call to gain nothing")
    page.deduce("bluff_to_value", share / (1 - share), "bluffs for each value bet")


MODEL = Model(
    name="bluff",
    title="A pure bluff",
    symbols=[pot, bet, fe],
    assumptions=["Villain folds or calls, and hero always loses when called.", "Giving up is worth 0."],
    play=[
        play.dead(pot),
        play.bets("hero", bet),
        play.either(
            play.branch("villain folds", fe, play.folds("villain")),
            play.branch("villain calls", 1 - fe, play.calls("villain"), play.wins("villain")),
        ),
    ],
    working=working,
    also={"mdf": "minimum_defence"},
)
