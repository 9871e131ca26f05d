"""The main pot, the side pot and the EV of an all-in that two players call, one of them for less."""

from derivations import Model, Working, amount, chance, play

pot = amount("pot", "dead money")
stack = amount("stack", "hero's stack, which A covers", positive=True)
short = amount("short", "B's stack", positive=True)
main_eq = chance("main_eq", "hero's expected share of the main pot")
side_eq = chance("side_eq", "hero's expected share of the side pot, over all deals")


def working(page: Working) -> None:
    """Name the two pots, and what hero gains by winning only the side pot."""
    both, side_only, _ = page.outcomes
    main_pot, side_pot = both.pots
    page.deduce("main_pot", main_pot, "for all three")
    page.deduce("side_pot", side_pot, "for hero and A, whoever takes the main pot")
    page.deduce("side_only_gain", side_only.payoff, "hero's net when B is best and hero is second")


MODEL = Model(
    name="three-way-all-in",
    title="A three-way all-in with a side pot",
    symbols=[pot, stack, short, main_eq, side_eq],
    assumptions=[
        "Hero moves all in, and both A and B call.",
        "To take the main pot hero must beat A, and so takes the side pot too.",
    ],
    requires=[short <= stack, main_eq <= side_eq],
    play=[
        play.dead(pot),
        play.bets("hero", stack, all_in=True),
        play.calls("A"),
        play.bets("B", short, all_in=True),
        play.either(
            play.branch("hero is best", main_eq, play.wins("hero")),
            play.branch("B is best, hero beats A", side_eq - main_eq, play.wins("B", "hero")),
            # Which opponent takes the main pot makes no difference to hero.
            play.branch("A beats hero", 1 - side_eq, play.wins("A")),
        ),
    ],
    working=working,
    also={"EV_hero": "EV"},
)
