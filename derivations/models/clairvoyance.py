"""The equilibrium of the nuts or nothing against a bluff-catcher: Chen and Ankenman's clairvoyance game."""

import sympy as sp

from derivations import Model, amount, chance, play

pot = amount("pot", "before any bet", positive=True)
bet = amount("bet", "the size of hero's first bet", positive=True)
nuts = chance("nuts", "the chance that hero has the nuts")


def betting(streets: int, pot_now: sp.Expr) -> list[play.Move]:
    """The betting on the streets that are left. Every bet is the same share of the pot."""
    if streets == 0:
        return []
    size = sp.factor(pot_now * bet / pot)
    call = play.option("call", play.calls("villain"), *betting(streets - 1, pot_now + 2 * size))
    reply = play.decides("villain", call, play.option("fold", play.folds("villain")))
    return [play.decides("hero", play.option("bet", play.bets("hero", size), reply), play.option("check"))]


def clairvoyance(name: str, title: str, streets: int) -> Model:
    """The game over some streets."""
    assumptions = [
        "Hero has the nuts or nothing, and knows which. Villain has a bluff-catcher, which beats only nothing.",
        "Hero bets or checks, and villain can only call or fold.",
    ]
    if streets > 1:
        assumptions += [
            "No card changes who is ahead, and every bet is the same share of the pot as the first.",
            "After a check, the hands are shown down. A later bet would add nothing to the value.",
        ]
    return Model(
        name=name,
        title=title,
        symbols=[pot, bet, nuts],
        assumptions=assumptions,
        play=[
            play.dead(pot),
            play.deals("hero", {"nuts": nuts, "nothing": 1 - nuts}),
            play.deals("villain", {"bluff-catcher": 1}),
            *betting(streets, pot),
            play.best_hand_wins("nuts", "bluff-catcher", "nothing"),
        ],
        also={"bluff": "hero_nothing_bet", "call": "villain_bet_call"},
    )


MODEL = clairvoyance("clairvoyance", "The clairvoyance game", streets=1)
