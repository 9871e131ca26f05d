"""The fold equity and the card equity that are needed to check, and move all in over villain's bet."""

from derivations import Model, Working, amount, chance, model, play

pot = amount("pot", "the pot before villain's bet", positive=True)
bet = amount("bet", "villain's bet", positive=True)
stack = amount("stack", "the effective stack before that bet", positive=True)
fe = chance("fe", "the chance that villain folds")
eq = chance("eq", "hero's equity when called")


def working(page: Working) -> None:
    """Find the fold equity and the card equity that the raise needs, and the price that it offers villain."""
    page.break_even("least_fe", fe, "the least fold equity; outside 0 to 1, none is needed")
    page.break_even("least_eq", eq, "the least card equity")
    folded_to, called_and_won, _ = page.outcomes
    to_call = page.deduce("to_call", called_and_won.payoff - folded_to.payoff, "what villain must add")
    price = model("pot-odds")
    needed = price["least_win"].xreplace({price["pot"]: folded_to.pots[0], price["call"]: to_call})
    page.deduce("villain_least_eq", needed, "the equity that villain's call needs")


MODEL = Model(
    name="check-raise-all-in",
    title="A check-raise all-in",
    symbols=[pot, bet, stack, fe, eq],
    assumptions=[
        "Hero has checked and villain has bet. Villain folds or calls, and folding is worth 0 to hero."
    ],
    requires=[bet < stack],
    play=[
        play.dead(pot),
        play.posted("villain", bet),
        play.bets("hero", stack, all_in=True),
        play.either(
            play.branch("villain folds", fe, play.folds("villain")),
            play.branch("villain calls", 1 - fe, play.calls("villain"), play.showdown(eq)),
        ),
    ],
    working=working,
)
