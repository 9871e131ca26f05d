"""The articles' tables that are more than one formula over a grid."""

from fractions import Fraction
from functools import partial

from derivations.algebra.numeric import value_at
from derivations.algebra.rationals import fraction
from derivations.audits.chart import Chart
from derivations.modelling import play
from derivations.modelling.accounting import outcomes
from derivations.models import model
from exact.numbers import fixed, percent, short_decimal


def calling_range(ranking: int | str) -> Chart:
    """The widest range that can call an all-in, for each size of bet and each range that bets it."""
    from exact.holdem.thresholds import widest_range

    betting_ranges = ("5%", "10%", "15%", "20%", "30%", "50%")
    rows = []
    for bet in map(Fraction, ("0.5", "0.75", "1", "1.5", "2", "3", "5")):
        equity_needed = _evaluate("all-in-call", "least_eq", pot=1, bet=bet)
        widths = [widest_range(villain, equity_needed, ranking) for villain in betting_ranges]
        rows.append((short_decimal(bet), [equity_needed, *widths]))
    return Chart(
        about=f"The widest top range that, as a whole, calls without loss; {_describe_ranking(ranking)}.",
        header=["bet in pots", "equity needed", *(f"against {villain}" for villain in betting_ranges)],
        rows=rows,
        formats=[_as_percent],
        plotted=("calling range", range(1, 1 + len(betting_ranges))),
    )


def shoving_range(ranking: int | str) -> Chart:
    """The share of hands that the small blind can shove, for each stack and each calling frequency."""
    from exact.holdem.thresholds import share_reaching

    small_blind = Fraction(1, 2)
    call_percentages = (10, 20, 30, 40, 50, 70)
    rows = []
    for stack in (3, 5, 8, 10, 12, 15, 20):
        shares = []
        for calls in call_percentages:
            folds = 1 - Fraction(calls, 100)
            equity_needed = _evaluate("small-blind-open", "least_eq", R=stack - small_blind, fe=folds)
            shares.append(share_reaching(f"{calls}%", equity_needed, ranking))
        rows.append((str(stack), shares))
    about = (
        "The share of hands that the small blind can shove without loss, when the big blind calls so often with "
        f"the best hands; {_describe_ranking(ranking)}. Hero's cards do not change how often it calls."
    )
    return Chart(
        about=about,
        header=["stack in big blinds", *(f"calls {calls}%" for calls in call_percentages)],
        rows=rows,
        formats=[_as_percent],
        plotted=("hands to shove", range(len(call_percentages))),
    )


def three_way_outcomes() -> Chart:
    """Each way that the article's three-way all-in can end, with what it adds to hero's EV."""
    hero_best, a_best, b_best = Fraction(46, 100), Fraction(29, 100), Fraction(25, 100)
    # When B is best, the article shares second place in proportion to the chances of being best.
    hero_second = hero_best / (hero_best + a_best)
    finishes = play.either(
        play.branch("hero is best", hero_best, play.wins("hero")),
        play.branch("B is best, hero beats A", b_best * hero_second, play.wins("B", "hero")),
        play.branch("A is best", a_best, play.wins("A")),
        play.branch("B is best, A beats hero", b_best * (1 - hero_second), play.wins("B", "A")),
    )
    moves = [play.dead(1), play.bets("hero", 10), play.calls("A"), play.bets("B", 5, all_in=True), finishes]
    rows = []
    ev = Fraction(0)
    for outcome in outcomes(moves):
        chance, gain = fraction(outcome.chance), fraction(outcome.payoff)
        rows.append((outcome.label, [chance, gain, chance * gain]))
        ev += chance * gain
    about = f"Stacks of 10, 10 and 5 and a pot of 1, with the article's chances. Hero's EV is {fixed(ev, 3)}."
    return Chart(
        about=about,
        header=("outcome", "chance", "hero's gain", "product"),
        rows=rows,
        formats=[_as_percent, short_decimal, partial(fixed, places=3)],
    )


def outs_chart() -> Chart:
    """The chance of hitting and the odds against it, for 1 to 21 outs."""
    # Each maps a column's title to a result of the model `hitting-outs`.
    chances = {"turn": "by_turn", "river": "on_river", "either": "by_river"}
    percentages = chances | {"rule of 4 is over by": "error_of_4"}
    odds = {"odds, turn": "odds_turn", "odds, river": "odds_river", "odds, either": "odds_by_river"}
    columns = percentages | odds
    rows = []
    for outs in range(1, 22):
        numbers = [_evaluate("hitting-outs", result, outs=outs) for result in columns.values()]
        rows.append((str(outs), numbers))
    return Chart(
        about="The chance of hitting, and the odds against it to 1.",
        header=("outs", *columns),
        rows=rows,
        formats=[*(_as_percent for _ in percentages), partial(fixed, places=2)],
        plotted=("chance of hitting", range(len(chances))),
    )


def _evaluate(model_name: str, result: str, **values: Fraction | int) -> Fraction:
    """One result of a model of the catalogue, at the given values of its symbols."""
    subject = model(model_name)
    point = {subject[name]: Fraction(value) for name, value in values.items()}
    return fraction(value_at(subject[result], point))


def _describe_ranking(ranking: int | str) -> str:
    """The words that say how hands were put in order."""
    from exact.holdem.ranges import ranking_of
    from exact.holdem.rankings import ABOUT

    return ABOUT[ranking_of(ranking)]


def _as_percent(share: Fraction) -> str:
    return percent(share, 1)
