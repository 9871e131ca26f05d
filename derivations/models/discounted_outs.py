"""Whether to call with a draw, in five steps from the outs that really win to a decision."""

from derivations import Model, Working, amount, chance, play, symbol

strong = symbol("strong", "outs that always win", least=0)
weak = symbol("weak", "outs that only sometimes win", least=0)
good = chance("good", "the chance that a weak out wins")
unseen = symbol("unseen", "unseen cards: 47 on the flop, 46 on the turn", above=0)
pot = amount("pot", "the pot, with villain's bet in it", positive=True)
call = amount("call", "the price of calling", positive=True, also="bet")
future = amount("future", "what villain pays later when hero wins")

paid_off = (play.pays("villain", future), play.wins("hero"))


def working(page: Working) -> None:
    """Count the outs that win, and compare the odds against them with the implied odds."""
    winning = sum(outcome.chance for outcome in page.outcomes if outcome.payoff.is_positive)
    outs = page.deduce("discounted", unseen * winning, "step 1: the outs that win")
    page.let("pot_odds", pot / call, "step 2")
    implied = page.let("implied_odds", (pot + future) / call, "step 3")
    against = page.deduce("odds_against", (unseen - outs) / outs, "step 4: compare with step 3")
    page.deduce("margin", implied - against, "step 5: call if above 0; it has the sign of EV")


MODEL = Model(
    name="discounted-outs",
    title="Calling on discounted outs",
    symbols=[strong, weak, good, unseen, pot, call, future],
    assumptions=["The call buys one card.", "Hero wins only by hitting, and puts in no more when beaten."],
    requires=[strong + weak <= unseen],
    play=[
        play.dead(pot),
        play.pays("hero", call),
        play.either(
            play.branch("a strong out", strong / unseen, *paid_off),
            play.branch("a weak out that wins", good * weak / unseen, *paid_off),
            play.branch("a weak out that loses", (1 - good) * weak / unseen, play.wins("villain")),
            play.branch("a miss", 1 - (strong + weak) / unseen, play.wins("villain")),
        ),
    ],
    working=working,
)
