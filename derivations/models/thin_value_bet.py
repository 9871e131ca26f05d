"""When betting the river is better than checking and seeing the showdown."""

from derivations import Model, Working, amount, chance, play, symbol
from derivations.algebra.conditions import Condition
from derivations.modelling.accounting import expected_gain, outcomes

pot = amount("pot", "the pot before the bet", positive=True)
bet = amount("bet", "hero's bet", positive=True)
called = symbol("called", "the chance that villain calls", above=0, most=1)
eq = chance("eq", "hero's equity against the hands that call")
raised = chance("raised", "the chance that villain raises")

folded = 1 - called - raised
requires = [Condition.of(called + raised <= 1)]

# Had hero checked, the same three groups of hands would have been shown.
checking = [
    play.dead(pot),
    play.either(
        play.branch("a hand that folds", folded, play.wins("hero")),
        play.branch("a hand that calls", called, play.showdown(eq)),
        play.branch("a hand that raises", raised, play.wins("villain")),
    ),
]


def working(page: Working) -> None:
    """Compare the bet with a check, and find where the two are worth the same."""
    check = page.deduce("check_ev", expected_gain(outcomes(checking, requires)), "the EV of checking")
    gain = page.deduce("gain", (page["EV"] - check).expand(), "of betting over checking; bet if above 0")
    page.solve("least_eq", gain, eq, "the equity when called that the bet needs")
    page.solve("most_raised", gain, raised, "how often hero can afford to be raised")


MODEL = Model(
    name="thin-value-bet",
    title="A thin value bet",
    symbols=[pot, bet, called, eq, raised],
    assumptions=[
        "Hero acts last on the river, so a check ends the betting.",
        "Villain folds only worse hands, and raises only better ones.",
        "Hero folds to a raise, so its size makes no difference. The table has the smallest.",
    ],
    requires=requires,
    play=[
        play.dead(pot),
        play.bets("hero", bet),
        play.either(
            play.branch("villain folds", folded, play.folds("villain")),
            play.branch("villain calls", called, play.calls("villain"), play.showdown(eq)),
            play.branch("villain raises", raised, play.bets("villain", 2 * bet), play.folds("hero")),
        ),
    ],
    working=working,
)
