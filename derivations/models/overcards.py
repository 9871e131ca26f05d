"""How often the board brings a card above a pocket pair."""

import sympy as sp

from derivations import Model, Working, symbol

rank = symbol(
    "rank", "the pair's rank: 2 to 10, then J = 11 up to A = 14", least=2, most=14, whole=True, also="R"
)
cards = symbol(
    "cards", "board cards: 3 on the flop, 4 by the turn, 5 by the river", least=1, most=5, whole=True
)


def working(page: Working) -> None:
    """Count the boards that hold no card above the pair."""
    unseen = 52 - 2  # The deck, less hero's pair.
    higher = page.let("higher", 4 * (14 - rank), "four cards of each higher rank")
    safe = page.let("safe", unseen - higher, "the other unseen cards")
    none = page.let("no_overcard", sp.binomial(safe, cards) / sp.binomial(unseen, cards), "all are safe")
    page.let("overcard", 1 - none, "at least one is not")


MODEL = Model(
    name="overcards",
    title="Overcards to a pair",
    symbols=[rank, cards],
    assumptions=["Only hero's pair is known, so every board from the other 50 cards is equally likely."],
    working=working,
    result="overcard",
)
