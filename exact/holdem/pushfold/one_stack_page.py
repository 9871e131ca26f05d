"""The page that shows the push/fold equilibrium at one stack."""

from collections.abc import Callable
from fractions import Fraction

from exact.holdem.cards import CLASSES, COMBO_COUNT, GRID, RANKS
from exact.holdem.pushfold.game import ByClass, PushFoldGame
from exact.holdem.range_page import starred_grid
from exact.holdem.ranges import Range
from exact.numbers import fixed, fraction_and_decimal, percent, short_decimal
from exact.page import Block, Heading, Paragraph, Table, Text, Toned

LEGEND = Paragraph(
    Toned(
        "Suited hands are above the diagonal. A hand that is played part of the time gains exactly 0. "
        "The big blind's gains are for when it faces a push.",
        "faint",
    )
)


def title(stacks: str, ante: Fraction) -> str:
    """The name of the game, for stacks that are given in words."""
    words = f"Heads-up push/fold {stacks}"
    if ante:
        words += f", with an ante of {short_decimal(ante)}"
    return words


def big_blinds(amount: Fraction) -> str:
    """An amount with its unit."""
    return "1 big blind" if amount == 1 else f"{short_decimal(amount)} big blinds"


def opening(game: PushFoldGame, value: Fraction) -> list[Block]:
    """The title and the value, with a word on any player who has no choice."""
    words = (
        f"The small blind nets {fraction_and_decimal(value)} big blinds a hand. "
        "Exact best responses prove that neither player gains by playing any hand otherwise."
    )
    if game.small_blind_posts == game.stack:
        words += " The blinds put the whole stack in for both players, so neither has a choice."
    elif game.big_blind_posts == game.stack:
        words += " The big blind has posted the whole stack, so only the small blind has a choice."
    return [Heading(title(f"at {big_blinds(game.stack)}", game.ante), level=1), Paragraph(words)]


def player(action: str, hands: Range, gains: ByClass) -> list[Block]:
    """One player's range as a grid and as text, and then the gain of each class."""
    shares = {hand: hands.share_of(hand) for hand in CLASSES}
    page: list[Block] = [
        Heading(f"{action} {percent(hands.total_weight / COMBO_COUNT, 1)} of hands"),
        starred_grid(shares),
    ]
    mixes = [f"{hand} {percent(share, 1)}" for hand, share in shares.items() if 0 < share < 1]
    if mixes:
        page.append(Paragraph(f"* Played part of the time: {', '.join(mixes)}"))
    return [
        *page,
        Paragraph(hands.text),
        Heading("Gain over folding, in big blinds", level=3),
        ranked_grid(lambda hand: _gain_cell(gains[hand])),
    ]


def ranked_grid(cell: Callable[[str], Text]) -> Table:
    """The 13×13 grid with a text for each class, and the ranks along its top and its side."""
    ranks = RANKS[::-1]
    rows = [[Toned(rank, "faint"), *map(cell, row)] for rank, row in zip(ranks, GRID, strict=True)]
    return Table(("", *ranks), rows)


def gain_text(gain: Fraction) -> str:
    """A gain to two places. One that rounds to nothing keeps its sign, since the sign decides the play."""
    if not gain:
        return "0"
    return ("+" if gain > 0 else "-") + fixed(abs(gain), 2)


def _gain_cell(gain: Fraction) -> Text:
    if not gain:
        return Toned(gain_text(gain), "caution")
    return Toned(gain_text(gain), "good" if gain > 0 else "faint")
