"""The tables that the articles refer to but no longer hold, made again from their models. The grids are ours."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any

from derivations.algebra.numeric import value_at
from derivations.algebra.rationals import fraction
from derivations.audits.chart import Chart
from derivations.deriving.derive_and_table import table
from derivations.modelling import play
from derivations.modelling.accounting import outcomes
from derivations.modelling.grid import Grid
from derivations.models import model
from exact.errors import unknown
from exact.numbers import fixed, percent, short_decimal
from exact.page import Block, Shown, Table


def _share(value: Fraction) -> str:
    return percent(value, 1)


def _result(name: str, result: str, **values: Fraction | int) -> Fraction:
    subject = model(name)
    return fraction(value_at(subject[result], {subject[key]: Fraction(x) for key, x in values.items()}))


def _calling_range(ranking: int | str) -> Chart:
    from exact.holdem import ranges, rankings, thresholds

    villains = ("5%", "10%", "15%", "20%", "30%", "50%")
    rows = []
    for bet in map(Fraction, ("0.5", "0.75", "1", "1.5", "2", "3", "5")):
        needed = _result("all-in-call", "least_eq", pot=1, bet=bet)
        rows.append(
            (short_decimal(bet), [needed, *(thresholds.widest_range(v, needed, ranking) for v in villains)])
        )
    about = f"The widest top range that, as a whole, calls without loss; {rankings.ABOUT[ranges.ranking_of(ranking)]}."
    return Chart(
        about,
        ["bet in pots", "equity needed", *(f"against {v}" for v in villains)],
        rows,
        [_share],
        ("calling range", range(1, 7)),
    )


def _shoving_range(ranking: int | str) -> Chart:
    from exact.holdem import ranges, rankings, thresholds

    calls, rows = (10, 20, 30, 40, 50, 70), []
    for stack in (3, 5, 8, 10, 12, 15, 20):
        needed = (
            _result("small-blind-open", "least_eq", R=stack - Fraction(1, 2), fe=1 - Fraction(c, 100))
            for c in calls
        )
        rows.append(
            (
                str(stack),
                [thresholds.share_reaching(f"{c}%", x, ranking) for c, x in zip(calls, needed, strict=True)],
            )
        )
    about = (
        "The share of hands that the small blind can shove without loss, when the big blind calls so often with "
        f"the best hands; {rankings.ABOUT[ranges.ranking_of(ranking)]}. Hero's cards do not change how often it calls."
    )
    return Chart(
        about,
        ["stack in big blinds", *(f"calls {c}%" for c in calls)],
        rows,
        [_share],
        ("hands to shove", range(6)),
    )


def _three_way(_: object) -> Chart:
    hero, a, b = (Fraction(n, 100) for n in (46, 29, 25))
    finishes = play.either(
        play.branch("hero is best", hero, play.wins("hero")),
        play.branch("B is best, hero beats A", b * hero / (hero + a), play.wins("B", "hero")),
        play.branch("A is best", a, play.wins("A")),
        play.branch("B is best, A beats hero", b * a / (hero + a), play.wins("B", "A")),
    )
    ways = outcomes(
        [play.dead(1), play.bets("hero", 10), play.calls("A"), play.bets("B", 5, all_in=True), finishes]
    )
    rows = [
        (way.label, [fraction(x) for x in (way.chance, way.payoff, way.chance * way.payoff)]) for way in ways
    ]
    ev = sum((row[2] for _, row in rows), Fraction(0))
    about = f"Stacks of 10, 10 and 5 and a pot of 1, with the article's chances. Hero's EV is {fixed(ev, 3)}."
    return Chart(
        about,
        ("outcome", "chance", "hero's gain", "product"),
        rows,
        [_share, short_decimal, lambda x: fixed(x, 3)],
    )


def _outs_chart(_: object) -> Chart:
    results = ("by_turn", "on_river", "by_river", "error_of_4", "odds_turn", "odds_river", "odds_by_river")
    header = (
        "outs",
        "turn",
        "river",
        "either",
        "rule of 4 is over by",
        "odds, turn",
        "odds, river",
        "odds, either",
    )
    rows = [
        (str(outs), [_result("hitting-outs", result, outs=outs) for result in results])
        for outs in range(1, 22)
    ]
    return Chart(
        "The chance of hitting, and the odds against it to 1.",
        header,
        rows,
        [*[_share] * 4, lambda x: fixed(x, 2)],
        ("chance of hitting", range(3)),
    )


def _grid(name: str, vary: dict[str, str], **options: Any) -> Callable[[object], Grid]:
    return lambda _: table(name, vary, **options)


_RAISES = "2,3,5,10,20"
_DRAWS = {"call": "50%,75%", "hit": "10%,20%,30%", "win": "60%,75%,100%", "called": "10%,25%,50%,75%,100%"}
# name: the audit that it belongs to, what it shows, and how to make it from a ranking
TABLES: dict[str, tuple[str, str, Callable[[int | str], Chart | Grid]]] = {
    "calling-range": ("holdem-ev", "The calling range, by bet size and betting range", _calling_range),
    "overcards": (
        "holdem-ev",
        "No overcard, for every pair and street",
        _grid("overcards", {"rank": "2:14", "cards": "3,4,5"}, show="no_overcard"),
    ),
    "small-blind-ev": (
        "holdem-ev",
        "The EV of a small-blind open",
        _grid("small-blind-open", {"R": _RAISES, "fe": "25%,50%,75%", "eq": "20%:45%:5%,55%,70%"}),
    ),
    "least-fold-equity": (
        "holdem-ev",
        "The least fold equity for that open",
        _grid("small-blind-open", {"R": _RAISES, "eq": "10%:45%:5%"}, solve="fe"),
    ),
    "least-card-equity": (
        "holdem-ev",
        "The least card equity for that open",
        _grid("small-blind-open", {"R": _RAISES, "fe": "0,10%,25%,40%,50%,2/3,75%"}, solve="eq"),
    ),
    "shoving-range": ("holdem-ev", "The shoving range, by stack and calling frequency", _shoving_range),
    "equity-against-folds": (
        "holdem-ev",
        "The equity that a bet needs against 55% folds",
        _grid("semi-bluff", {"bet": "1,11/9,1.5,2,2.5,3,4,5,10"}, solve="eq", at="pot=1, fe=55%"),
    ),
    "three-way-outcomes": ("holdem-ev", "The outcomes of the three-way all-in", _three_way),
    "implied-odds": (
        "holdem-ev",
        "The implied odds needed, by the chance of a call",
        _grid("implied-odds", _DRAWS, at="pot=1", show="least_implied_odds"),
    ),
    "outs-chart": ("pot-odds", "Chances and odds for each number of outs", _outs_chart),
}


def article_table(name: str, ranking: int | str = 1) -> Chart | Grid:
    """One of the articles' lost tables. `evproof table --list` names them.

    >>> article_table("calling-range").rows[4][1][2]  # twice the pot, against the top 10%
    Fraction(167, 663)
    """
    if name not in TABLES:
        raise unknown("table", name, TABLES)
    return TABLES[name][2](ranking)


class Listing(Shown):
    def to_json(self) -> dict[str, Any]:
        return {
            "tables": [
                {"name": name, "audit": audit, "about": about} for name, (audit, about, _) in TABLES.items()
            ]
        }

    def blocks(self) -> list[Block]:
        return [Table(("table", "shows"), [(name, about) for name, (_, about, _) in TABLES.items()], "l")]
