"""How much hero can afford to pay off when drawing to a hand that may be second best."""

from derivations import Model, Working, amount, chance, play

pot = amount("pot", "the pot, with villain's bet in it", positive=True)
call = amount("call", "the price of calling", positive=True)
hit = chance("hit", "the chance of hitting")
win = chance("win", "the chance that a hit is the best hand")
future = amount("future", "what villain pays later when it is")
loss = amount("loss", "what hero pays later when it is not")


def street(size: object, winner: str) -> tuple[play.Move, ...]:
    """One more street, on which a bet of this size is called and `winner` takes the pot."""
    return play.bets("hero", size), play.calls("villain"), play.wins(winner)


def working(page: Working) -> None:
    """Find how much hero can lose when beaten, and how often a hit must be best."""
    page.break_even("largest_loss", loss, "the most that hero can afford to pay off")
    page.break_even("least_win", win, "how often a hit must be good")


MODEL = Model(
    name="reverse-implied-odds",
    title="Reverse implied odds",
    symbols=[pot, call, hit, win, future, loss],
    assumptions=["After a miss hero gives up. After a hit the hand goes to a showdown."],
    play=[
        play.dead(pot),
        play.pays("hero", call),
        play.either(
            play.branch("hero misses", 1 - hit, play.wins("villain")),
            play.branch("hero hits and is best", hit * win, *street(future, "hero")),
            play.branch("hero hits and is beaten", hit * (1 - win), *street(loss, "villain")),
        ),
    ],
    working=working,
)
