"""How often a bluff must work if it bets again on the next street when it is called."""

import sympy as sp

from derivations import Model, Working, amount, chance, play
from derivations.modelling.accounting import expected_gain, outcomes

pot = amount("pot", "the pot before the first bet", positive=True)
bet1 = amount("bet1", "hero's first bet", positive=True, also="first_bet")
bet2 = amount("bet2", "hero's second bet", positive=True, also="second_bet")
fe1 = chance("fe1", "the chance that villain folds to the first")
fe2 = chance("fe2", "the chance that villain, having called, folds to the second")
eq = chance("eq", "hero's equity when both are called: 0 for a pure bluff")


def barrel(name: str, bet: sp.Expr, fe: sp.Expr, *if_called: play.Move) -> list[play.Move]:
    """Hero bets, and villain folds with the chance `fe`, or else calls and the hand goes on."""
    folds = play.branch(f"folds to the {name}", fe, play.folds("villain"))
    calls = play.branch(f"calls the {name}", 1 - fe, play.calls("villain"), *if_called)
    return [play.bets("hero", bet), play.either(folds, calls)]


second_barrel = barrel("second", bet2, fe2, play.showdown(eq))


def working(page: Working) -> None:
    """Find the folds that the whole plan needs, and those that the second bet needs by itself."""
    to_first, to_second, *_ = page.outcomes
    page.deduce("total_fe", to_first.chance + to_second.chance, "how often villain folds to either bet")
    page.break_even("least_fe1", fe1, "for the two bets together to break even")
    page.break_even("least_fe2_overall", fe2, "likewise")
    pot2 = page.deduce("pot2", to_second.pots[0] - bet2, "the pot once the first bet is called")
    alone = expected_gain(outcomes([play.dead(pot2), *second_barrel]))
    page.deduce("second_ev", alone, "of the second bet, against giving up then")
    page.solve("least_fe2", alone, fe2, "for the second bet to break even by itself")


MODEL = Model(
    name="double-barrel",
    title="A double barrel",
    symbols=[pot, bet1, bet2, fe1, fe2, eq],
    assumptions=["Villain only folds or calls, and hero always bets again.", "Giving up is worth 0."],
    play=[play.dead(pot), *barrel("first", bet1, fe1, *second_barrel)],
    working=working,
)
