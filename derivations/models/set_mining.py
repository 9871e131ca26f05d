"""How deep the stacks must be to call a raise with a pocket pair, and go on only after flopping a set."""

from derivations import Model, Working, amount, chance, play
from derivations.modelling.drawing import Unseen

pot = amount("pot", "the pot, with villain's raise in it", positive=True)
call = amount("call", "the price of calling", positive=True)
stack = amount("stack", "the effective stack that is left after the call")
paid = chance("paid", "the chance that the stacks go in when hero hits", also="called")
eq = chance("eq", "hero's equity when they do", also="win")

# Hero sees two cards, and the other two of their rank are among the rest.
hit = Unseen(cards=52 - 2, hits=2).hit_within(3)
all_in = (play.bets("hero", stack), play.calls("villain"), play.showdown(eq))


def working(page: Working) -> None:
    """Find what hero must win after hitting, and the stack that it takes."""
    missed = page.outcomes[0].chance
    page.deduce("hit", 1 - missed, "the flop has a card of the pair's rank")
    page.show_in_percent("hit")
    page.deduce("odds_against", missed / (1 - missed), "to 1")
    least_stack = page.break_even("least_stack", stack, "the stack needed, a minimum if eq > 1/2")
    page.deduce("least_multiple", least_stack / call, "that stack, in calls")
    sure_to_win = least_stack.xreplace({paid: 1, eq: 1})
    page.deduce("least_future", sure_to_win, "what a hit must win on average, beyond the pot")
    page.break_even("least_paid", paid, "how often the stacks must go in")


MODEL = Model(
    name="set-mining",
    title="Set mining",
    symbols=[pot, call, stack, paid, eq],
    assumptions=[
        "Only hero's pair is known. Hero gives up unless the flop has a card of its rank.",
        "After a hit, either both stacks go in, or villain folds and puts in no more.",
    ],
    play=[
        play.dead(pot),
        play.pays("hero", call),
        play.either(
            play.branch("hero misses", 1 - hit, play.wins("villain")),
            play.branch("hero hits, villain folds", hit * (1 - paid), play.wins("hero")),
            play.branch("hero hits, all in", hit * paid, *all_in),
        ),
    ],
    working=working,
)
