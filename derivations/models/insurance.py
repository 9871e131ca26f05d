"""When to take insurance, which is blackjack's side bet that the dealer's hole card is a ten."""

from derivations import Model, Working, amount, chance, play

bet = amount("bet", "the insurance bet itself", positive=True)
tens = chance("tens", "the share of tens among the unseen cards")


def working(page: Working) -> None:
    """Find the share of tens at which insurance breaks even."""
    page.break_even("least_tens", tens, "above this, insure")


MODEL = Model(
    name="insurance",
    title="Insurance in blackjack",
    symbols=[bet, tens],
    assumptions=["The dealer shows an ace, and the bet pays 2 to 1. The main hand does not affect it."],
    play=[play.pays("hero", bet), play.pays("house", 2 * bet), play.showdown(tens)],
    working=working,
)
