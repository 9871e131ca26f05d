"""The chance that a draw comes in, and how far the rule of 2 and 4 is from it."""

from derivations import Model, Working, symbol

outs = symbol("outs", "the cards that complete the draw", least=0, most=46, whole=True)


def working(page: Working) -> None:
    """Find the chance and the odds on each street, and the error of each rule of thumb."""
    unseen = 52 - 2 - 3  # The deck, less hero's hand and the flop.
    turn = page.let("by_turn", outs / unseen, "on the turn")
    river = page.let("on_river", outs / (unseen - 1), "on the river, after a miss")
    either = page.let("by_river", turn + (1 - turn) * river, "on either card")
    for name, hit in (("turn", turn), ("river", river), ("by_river", either)):
        page.let(f"odds_{name}", (1 - hit) / hit, "the odds against, to 1")
    page.let("error_of_2", 2 * outs / 100 - turn, "2% an out, less the chance on the turn")
    page.let("error_of_4", 4 * outs / 100 - either, "4% an out, less the chance on either card")


MODEL = Model(
    name="hitting-outs",
    title="Hitting outs",
    symbols=[outs],
    assumptions=["Hero sees two cards and the flop. Every other card is as likely as the next to come."],
    working=working,
    result="by_river",
)
