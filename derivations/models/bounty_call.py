"""The equity needed to call an all-in in a knockout tournament, where busting villain wins a bounty."""

from derivations import Model, Working, amount, chance, play

pot = amount("pot", "the pot before the bet", positive=True)
bet = amount("bet", "villain's all-in bet", positive=True)
bounty = amount("bounty", "what hero collects for the knockout, valued in chips")
eq = chance("eq", "the chance that hero wins")


def working(page: Working) -> None:
    """Find the equity that the call needs, how much the bounty lowers it, and the bounty that a hand needs."""
    needed = page.break_even("least_eq", eq, "the least equity to call with")
    without = page.deduce("least_eq_without", needed.xreplace({bounty: 0}), "the same with no bounty")
    page.deduce("discount", without - needed, "the equity that the bounty saves")
    page.break_even("least_bounty", bounty, "the bounty needed; below 0, none is")
    page.break_even("largest_bet", bet, "the largest bet to call, if eq < 1/2")


MODEL = Model(
    name="bounty-call",
    title="Calling an all-in for a bounty",
    symbols=[pot, bet, bounty, eq],
    assumptions=[
        "Hero covers villain, and nobody else is in the hand. There are no ties.",
        "Every chip is worth the same, so the prizes put no pressure on hero. Folding is worth 0.",
    ],
    play=[
        play.dead(pot),
        play.posted("villain", bet),
        play.calls("hero"),
        play.either(
            play.branch("hero wins", eq, play.dead(bounty), play.wins("hero")),
            play.branch("hero loses", 1 - eq, play.wins("villain")),
        ),
    ],
    working=working,
)
