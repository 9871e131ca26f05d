"""The fold equity and the card equity that the small blind needs to raise first in."""

from derivations import Model, Working, chance, play, symbol

R = symbol("R", "what the small blind adds; an open to 3 is R = 5/2", least="1/2", unit="big blinds")
fe = chance("fe", "the chance that the big blind folds")
eq = chance("eq", "hero's equity when called")


def working(page: Working) -> None:
    """Find the fold equity, and the card equity, at which the open breaks even."""
    folded_to, called_and_won, _ = page.outcomes
    page.deduce("to_call", called_and_won.payoff - folded_to.payoff, "what the big blind must add")
    page.break_even("least_fe", fe, "the least fold equity")
    page.break_even("least_eq", eq, "the least card equity")


MODEL = Model(
    name="small-blind-open",
    title="Opening from the small blind",
    symbols=[R, fe, eq],
    assumptions=[
        "Amounts are in big blinds. Both blinds are posted, so folding is worth 0.",
        "The big blind folds or calls, and no betting follows.",
    ],
    play=[
        play.posted("hero", "1/2"),
        play.posted("villain", 1),
        play.bets("hero", R),
        play.either(
            play.branch("villain folds", fe, play.folds("villain")),
            play.branch("villain calls", 1 - fe, play.calls("villain"), play.showdown(eq)),
        ),
    ],
    working=working,
    unit="big blinds",
)
