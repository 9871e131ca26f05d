"""The fold equity and the card equity that are needed to move all in over an opening raise."""

from derivations import Model, Working, amount, chance, play

pot = amount("pot", "antes, and the blinds of players who have folded")
blind = amount("blind", "what hero has posted")
opening = amount("opening", "what villain has raised to", positive=True, also="open")
stack = amount("stack", "the effective stack, with those chips in it", positive=True)
fe = chance("fe", "the chance that villain folds")
eq = chance("eq", "hero's equity when called")


def working(page: Working) -> None:
    """Find the fold equity, and the card equity, at which the shove breaks even."""
    page.break_even("least_fe", fe, "the least fold equity")
    page.break_even("least_eq", eq, "the least card equity")


MODEL = Model(
    name="three-bet-shove",
    title="A 3-bet shove",
    symbols=[pot, blind, opening, stack, fe, eq],
    assumptions=["Nobody else is left to act. Villain folds or calls, and folding is worth 0 to hero."],
    requires=[blind <= opening, opening <= stack],
    play=[
        play.dead(pot),
        play.posted("hero", blind),
        play.posted("villain", opening),
        play.bets("hero", stack - blind, all_in=True),
        play.either(
            play.branch("villain folds", fe, play.folds("villain")),
            play.branch("villain calls", 1 - fe, play.calls("villain"), play.showdown(eq)),
        ),
    ],
    working=working,
)
