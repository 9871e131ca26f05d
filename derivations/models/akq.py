"""How often to bluff and to call in the half-street AKQ game, and what the game is worth."""

from itertools import permutations

import sympy as sp

from derivations import Model, Working, amount, chance, play

pot = amount("pot", "both antes", positive=True)
bet = amount("bet", "the size of hero's bet", positive=True)
bluff = chance("bluff", "how often hero bets a queen")
call = chance("call", "how often villain calls with a king")

CARDS = "AKQ"  # From high to low.
# How often hero bets each card, and how often villain calls with it.
BETS: dict[str, sp.Expr] = {"A": 1, "K": 0, "Q": bluff}
CALLS: dict[str, sp.Expr] = {"A": 1, "K": call, "Q": 0}


def choice(*options: tuple[str, sp.Expr, list[play.Move]]) -> play.Move:
    """A player's choice. Each option is a label, a frequency and moves; one that is never taken is left out."""
    branches = [
        play.branch(label, frequency, *moves) for label, frequency, moves in options if frequency != 0
    ]
    return play.either(*branches)


def deal(hero: str, villain: str) -> play.Branch:
    """The play of one of the six deals, given each player's card."""
    hero_is_higher = CARDS.index(hero) < CARDS.index(villain)
    showdown = play.wins("hero" if hero_is_higher else "villain")
    reply = choice(
        ("call", CALLS[villain], [play.calls("villain"), showdown]),
        ("fold", 1 - CALLS[villain], [play.folds("villain")]),
    )
    action = choice(
        ("bet", BETS[hero], [play.bets("hero", bet), reply]), ("check", 1 - BETS[hero], [showdown])
    )
    return play.branch(f"{hero} against {villain}", "1/6", action)


def working(page: Working) -> None:
    """Find the bluffing and calling frequencies at which neither player can gain, and the game's value."""
    ev = page["EV"]
    calls = page.solve("best_call", sp.diff(ev, bluff), call, "makes a queen indifferent to bluffing")
    bluffs = page.solve("best_bluff", sp.diff(ev, call), bluff, "makes a king indifferent to calling")
    page.deduce("game_value", ev.xreplace({call: calls, bluff: bluffs}) - pot / 2, "to hero, less the ante")


MODEL = Model(
    name="akq",
    title="The AKQ game",
    symbols=[pot, bet, bluff, call],
    assumptions=[
        "Each gets one of A, K and Q. Hero bets or checks, and villain can only call or fold.",
        "Dominated plays are left out: an ace always bets or calls, a king never bets, a queen never calls.",
    ],
    requires=[bet <= pot],
    play=[play.dead(pot), play.either(*(deal(*cards) for cards in permutations(CARDS, 2)))],
    working=working,
    full_game="akq-game",
)
