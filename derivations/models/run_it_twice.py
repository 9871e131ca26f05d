"""What happens to the EV and the variance of an all-in call with half the pot on each of two boards."""

from derivations import Model, Working, amount, chance, model, play

pot = amount("pot", "the pot before the bet", positive=True)
bet = amount("bet", "villain's bet")
eq = chance("eq", "the chance of winning any one board")
both = chance("both", "the chance of winning both: eq^2 if they were independent")


def working(page: Working) -> None:
    """Compare the EV and the variance with those of running it once."""
    once = model("all-in-call")
    same = {once["pot"]: pot, once["bet"]: bet, once["eq"]: eq}
    page.deduce("ev_gained", (page["EV"] - once["EV"].xreplace(same)).expand(), "over running it once")
    page.deduce(
        "variance_saved", (once["variance"].xreplace(same) - page["variance"]).expand(), "never below 0"
    )


MODEL = Model(
    name="run-it-twice",
    title="Running it twice",
    symbols=[pot, bet, eq, both],
    assumptions=[
        "Both boards come from one shuffled deck, so hero is as likely to win the second as the first."
    ],
    requires=[both <= eq, 2 * eq <= 1 + both],
    play=[
        play.dead(pot),
        play.posted("villain", bet),
        play.calls("hero"),
        play.either(
            play.branch("hero wins both", both, play.wins("hero")),
            play.branch("each wins one", 2 * (eq - both), play.splits(hero="1/2", villain="1/2")),
            play.branch("hero loses both", 1 - 2 * eq + both, play.wins("villain")),
        ),
    ],
    working=working,
)
