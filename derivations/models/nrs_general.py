"""The NRS estimate for any count, balanced or not, and for a packet that is reached after other cards."""

import sympy as sp

from derivations import Model, Working, symbol
from derivations.models.nrs import count, dealt, name_coefficients, next_tag, packet, shoe, slug, slug_count

mean_tag = symbol("mean_tag", "the shoe's mean tag: 1/13 for KO")
seen = symbol("seen", "cards seen before the packet", least=0)
seen_count = symbol("seen_count", "their count")


def working(page: Working) -> None:
    """Find the true count, and the two terms that it has beyond those of NRS."""
    true_count = 52 * (mean_tag - next_tag(page, shoe - seen, shoe * mean_tag - seen_count))
    page.deduce("true_count", true_count, "(r*slug_count + count + offset + drift*dealt)/(N - dealt/52)")
    name_coefficients(page, true_count)
    rest = sp.factor(true_count.xreplace({slug_count: 0, count: 0}) * (page["pseudo_decks"] - dealt / 52))
    page.deduce("offset", rest.xreplace({dealt: 0}), "added to the starting count")
    page.deduce("drift", sp.factor(sp.diff(rest, dealt)), "added for each card dealt")


MODEL = Model(
    name="nrs-general",
    title="NRS for unbalanced counts and mid-shoe packets",
    symbols=[shoe, slug, packet, slug_count, dealt, count, mean_tag, seen, seen_count],
    assumptions=[
        "As for nrs, but the shoe's tags need not sum to 0, and the cards seen have left the blue pool.",
        "The true count is 52 times the shoe's mean tag less the next card's. The result is an estimate.",
    ],
    requires=[slug <= packet, packet + seen <= shoe, dealt < packet],
    working=working,
    result="true_count",
    also={"r": "multiplier", "N": "pseudo_decks"},
)
