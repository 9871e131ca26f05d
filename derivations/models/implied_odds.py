"""How much a draw must win on the next street to be worth a call now."""

from derivations import Model, Working, amount, chance, play

pot = amount("pot", "the pot, with villain's bet in it", positive=True, also="P$")
call = amount("call", "the price of calling", positive=True, also="C$")
future = amount("future", "hero's bet after hitting", also="F$")
hit = chance("hit", "the chance of hitting on the next card", also="H")
win = chance("win", "the chance of winning when that bet is called", also="W")
called = chance("called", "the chance that villain calls it", also="C")


def working(page: Working) -> None:
    """Find how much hero must bet after hitting for the call to break even."""
    page.deduce("pot_after", page.outcomes[0].pots[0], "the pot once hero has called")
    page.let("implied_odds", (pot + future) / call, "what hero plays for, against the price")
    least = page.break_even("least_future", future, "the bet needed, a minimum if win > 1/2")
    page.deduce("least_implied_odds", page["implied_odds"].subs(future, least), "the implied odds needed")


MODEL = Model(
    name="implied-odds",
    title="Drawing with implied odds",
    symbols=[pot, call, future, hit, win, called],
    assumptions=[
        "After a miss hero gives up.",
        "After a hit hero bets, villain folds or calls, and no betting follows.",
    ],
    play=[
        play.dead(pot),
        play.pays("hero", call),
        play.either(
            play.branch("hero misses", 1 - hit, play.wins("villain")),
            play.branch(
                "hero hits",
                hit,
                play.bets("hero", future),
                play.either(
                    play.branch("villain folds", 1 - called, play.folds("villain")),
                    play.branch("villain calls", called, play.calls("villain"), play.showdown(win)),
                ),
            ),
        ),
    ],
    working=working,
    also={"K$": "pot_after", "IO": "implied_odds"},
)
