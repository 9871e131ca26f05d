"""The tables that the articles refer to but no longer hold, made again from their models.

The articles do not say which values their tables ran over, so those are this project's choice.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from derivations.audits.article_charts import calling_range, outs_chart, shoving_range, three_way_outcomes
from derivations.audits.chart import Chart
from derivations.deriving.derive_and_table import table
from derivations.modelling.grid import Grid
from exact.errors import unknown
from exact.page import Block, Shown, Table


@dataclass(frozen=True)
class ArticleTable:
    """The recipe for one of the articles' tables.

    Attributes:
        audit: The name of the audit that it belongs to.
        about: What it shows, as a title.
        make: The function that computes it.
        needs_ranking: Whether `make` takes the ranking of hands. Otherwise it takes nothing.
    """

    audit: str
    about: str
    make: Callable[..., Chart | Grid]
    needs_ranking: bool = False


_RAISES = "2,3,5,10,20"

TABLES = {
    "calling-range": ArticleTable(
        audit="holdem-ev",
        about="The calling range, by bet size and betting range",
        make=calling_range,
        needs_ranking=True,
    ),
    "overcards": ArticleTable(
        audit="holdem-ev",
        about="No overcard, for every pair and street",
        make=lambda: table("overcards", {"rank": "2:14", "cards": "3,4,5"}, show="no_overcard"),
    ),
    "small-blind-ev": ArticleTable(
        audit="holdem-ev",
        about="The EV of a small-blind open",
        make=lambda: table(
            "small-blind-open", {"R": _RAISES, "fe": "25%,50%,75%", "eq": "20%:45%:5%,55%,70%"}
        ),
    ),
    "least-fold-equity": ArticleTable(
        audit="holdem-ev",
        about="The least fold equity for that open",
        make=lambda: table("small-blind-open", {"R": _RAISES, "eq": "10%:45%:5%"}, solve="fe"),
    ),
    "least-card-equity": ArticleTable(
        audit="holdem-ev",
        about="The least card equity for that open",
        make=lambda: table("small-blind-open", {"R": _RAISES, "fe": "0,10%,25%,40%,50%,2/3,75%"}, solve="eq"),
    ),
    "shoving-range": ArticleTable(
        audit="holdem-ev",
        about="The shoving range, by stack and calling frequency",
        make=shoving_range,
        needs_ranking=True,
    ),
    "equity-against-folds": ArticleTable(
        audit="holdem-ev",
        about="The equity that a bet needs against 55% folds",
        make=lambda: table(
            "semi-bluff", {"bet": "1,11/9,1.5,2,2.5,3,4,5,10"}, solve="eq", at="pot=1, fe=55%"
        ),
    ),
    "three-way-outcomes": ArticleTable(
        audit="holdem-ev",
        about="The outcomes of the three-way all-in",
        make=three_way_outcomes,
    ),
    "implied-odds": ArticleTable(
        audit="holdem-ev",
        about="The implied odds needed, by the chance of a call",
        make=lambda: table(
            "implied-odds",
            {
                "call": "50%,75%",
                "hit": "10%,20%,30%",
                "win": "60%,75%,100%",
                "called": "10%,25%,50%,75%,100%",
            },
            at="pot=1",
            show="least_implied_odds",
        ),
    ),
    "outs-chart": ArticleTable(
        audit="pot-odds",
        about="Chances and odds for each number of outs",
        make=outs_chart,
    ),
}


def article_table(name: str, ranking: int | str = 1) -> Chart | Grid:
    """One of the tables that the audited articles describe.

    Args:
        name: The table's name, as `evproof table --list` gives it.
        ranking: How the tables of ranges order hands: by equity against 1 random hand, or against 3.

    >>> calls = dict(article_table("calling-range").rows)
    >>> equity_needed, against_top_5, against_top_10, *_ = calls["2"]  # a bet of twice the pot
    >>> against_top_10
    Fraction(167, 663)
    """
    if name not in TABLES:
        raise unknown("table", name, TABLES)
    recipe = TABLES[name]
    if recipe.needs_ranking:
        return recipe.make(ranking)
    return recipe.make()


class Listing(Shown):
    """The names of the articles' tables, with what each shows."""

    def to_json(self) -> dict[str, Any]:
        tables = [
            {"name": name, "audit": recipe.audit, "about": recipe.about} for name, recipe in TABLES.items()
        ]
        return {"tables": tables}

    def blocks(self) -> list[Block]:
        rows = [(name, recipe.about) for name, recipe in TABLES.items()]
        return [Table(("table", "shows"), rows, "l")]
