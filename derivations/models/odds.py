"""How a chance turns into odds and back: the odds against an event are the fair price of a bet on it."""

from derivations import Model, Working, amount, chance, play

odds = amount("odds", "what a winning stake of 1 is paid")
p = chance("p", "the chance of the event")


def working(page: Working) -> None:
    """Find the fair odds for a probability, and the probability for fair odds."""
    page.break_even("odds_against", odds, "from a probability to odds")
    page.break_even("probability", p, "from odds to a probability")


MODEL = Model(
    name="odds",
    title="Odds and probability",
    symbols=[odds, p],
    assumptions=["Hero stakes 1 on the event, and villain lays the odds."],
    play=[play.pays("hero", 1), play.pays("villain", odds), play.showdown(p)],
    working=working,
    unit="stakes",
)
