"""The NRS (non-random shuffle) estimate of the true count, in the part of a shoe that holds tracked cards.

The slug is a run of cards whose count is known. The shuffle mixes it with other cards into the packet.
The working calls the slug's cards red, and all others blue.
"""

import sympy as sp

from derivations import Model, Working, symbol
from derivations.algebra.derivatives import derivative
from derivations.algebra.safe_sympy import factored

shoe = symbol("shoe", "cards in the shoe", above=0, also="d")
slug = symbol("slug", "tracked (red) cards; the rest are blue", above=0, also="k")
packet = symbol("packet", "cards in the packet that holds the slug", above=0, also="q")
slug_count = symbol("slug_count", "the count of the slug", also="c")
dealt = symbol("dealt", "cards dealt from the packet", least=0, also="lambda λ")
count = symbol("count", "their running count", also="alpha α")


def bridge_variance(drawn: sp.Expr, cards: sp.Expr) -> sp.Expr:
    """The variance, in units of one tag's, part of the way along a walk whose end is known."""
    return drawn * (cards - drawn) / cards


def next_tag(page: Working, pool: sp.Expr, total: sp.Expr) -> sp.Expr:
    """The expected tag of the next card, when the slug came from `pool` cards whose tags sum to `total`."""
    blue, blue_count = pool - slug, total - slug_count
    reds = page.let("red_dealt", dealt * slug / packet, "the slug's share of the cards dealt")
    blues = dealt - reds
    red_variance = page.let("red_variance", bridge_variance(reds, slug), "a bridge, in tag variances")
    blue_variance = page.let("blue_variance", bridge_variance(blues, blue), "likewise")

    # The two counts sum to the running count, so their joint Gaussian has one unknown.
    red = symbol("red")
    exponent = -((red - slug_count * reds / slug) ** 2) / (2 * red_variance)
    exponent -= (count - red - blue_count * blues / blue) ** 2 / (2 * blue_variance)
    likeliest = page.solve("red_count", derivative(exponent, red), red, "where the joint Gaussian peaks")

    red_tag = (slug_count - likeliest) / (slug - reds)
    blue_tag = (blue_count - (count - likeliest)) / (blue - blues)
    return factored(slug / packet * red_tag + (1 - slug / packet) * blue_tag)


def name_coefficients(page: Working, true_count: sp.Expr) -> None:
    """Name the r and N of a true count of the form (r*slug_count + count + …)/(N - dealt/52), by its slopes."""
    per_count = derivative(true_count, count)
    page.deduce(
        "multiplier", factored(derivative(true_count, slug_count) / per_count), "r, on the slug's count"
    )
    page.deduce("pseudo_decks", factored(1 / per_count + dealt / 52), "N, the decks to divide by")


def working(page: Working) -> None:
    """Find the true count, for a shoe whose tags sum to 0."""
    true_count = -52 * next_tag(page, shoe, 0)
    page.deduce("true_count", true_count, "(r*slug_count + count)/(N - dealt/52)")
    name_coefficients(page, true_count)


MODEL = Model(
    name="nrs",
    title="The NRS shuffle-tracking formula",
    symbols=[shoe, slug, packet, slug_count, dealt, count],
    assumptions=[
        "The count is balanced. The slug is mixed evenly into the packet, which is cut to the front.",
        "The red and blue counts are independent Brownian bridges with the same variance per card.",
        "Each takes its likeliest value, given their sum. The result is an estimate.",
    ],
    requires=[slug <= packet, packet <= shoe, dealt < packet],
    working=working,
    result="true_count",
    also={"r": "multiplier", "N": "pseudo_decks", "true": "true_count"},
)
