"""Ranges on the 13×13 grid, and equity by the next card."""

from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction
from math import ceil

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import LogNorm, Normalize

from derivations.views.plots.canvas import INK, LOSS_TO_GAIN, SHARE, Drawers, Picture, words
from exact.holdem.cards import CLASS_OF, CLASSES, GRID, RANKS, SUITS, combo, read_cards
from exact.holdem.equity_result import Equity
from exact.holdem.outs_result import Outs
from exact.holdem.ranges import Range
from exact.holdem.shoving import Shoves
from exact.numbers import percent


def _hand_grid(
    axes: Axes, values: Mapping[str, float], norm: Normalize, legend: str = "", two_sided: bool = False
) -> None:
    """With a legend, each cell shows its number too."""
    cells = np.array([[values.get(name, np.nan) for name in row] for row in GRID])
    image = axes.imshow(
        cells, cmap=(LOSS_TO_GAIN if two_sided else SHARE).with_extremes(bad="#f4f4f4"), norm=norm
    )
    for (row, column), value in np.ndenumerate(cells):
        name = GRID[row][column]
        dark = value > 0 and (norm(value) > 0.8 or (two_sided and norm(value) < 0.1))
        number = f"\n{value:.0f}" if legend and name in values else ""
        colour = "white" if dark else INK if value > 0 else "#999999"
        axes.text(
            column,
            row,
            name + number,
            ha="center",
            va="center",
            fontsize=6.5 if legend else 7.5,
            color=colour,
        )
    _rule(axes, 13, 13)
    axes.set(xticks=[], yticks=[], xlabel="suited above the diagonal, offsuit below")
    if legend:
        axes.figure.colorbar(image, ax=axes, label=legend, shrink=0.8, format="%g")


def _rule(axes: Axes, columns: int, rows: int) -> None:
    axes.vlines(np.arange(columns + 1) - 0.5, -0.5, rows - 0.5, color="white")
    axes.hlines(np.arange(rows + 1) - 0.5, -0.5, columns - 0.5, color="white")
    axes.spines[:].set_visible(False)
    axes.tick_params(length=0)


def _shortened(text: str) -> str:
    return text if len(text) <= 36 else text[:35] + "…"


def _range_grid(axes: Axes, hands: Range) -> None:
    _hand_grid(axes, {name: float(hands.share_of(name)) for name in CLASSES}, Normalize(0, 1))


def _range(hands: Range) -> Picture:
    picture = Picture(f"{_shortened(hands.text)}: {len(hands)} combos", 5.4, 5.8)
    _range_grid(picture.add_subplot(), hands)
    return picture


def _equity(result: Equity) -> Picture:
    title = result.spot.title + ", estimated" * bool(result.sampler)
    if result.hands is not None:
        sums: dict[str, list[Fraction]] = defaultdict(lambda: [Fraction(0)] * 2)
        for hand, share in result.hands.items():
            total = sums[CLASS_OF[combo(*(read_cards(hand) or ()))]]
            total[:] = total[0] + share.chance * share.equity, total[1] + share.chance
        against = " and ".join(_shortened(player.range.text) for player in result.players[1:])
        picture = Picture(f"{title}: equity against {against}", 7, 6.2)
        equities = {name: float(100 * taken / dealt) for name, (taken, dealt) in sums.items()}
        _hand_grid(picture.add_subplot(), equities, Normalize(0, 100), "equity (%)", two_sided=True)
        return picture
    columns = min(len(result.players), 3)
    rows = ceil(len(result.players) / columns)
    picture = Picture(title, 4.8 * columns, 5.3 * rows)
    for i, (player, live) in enumerate(zip(result.players, result.spot.live, strict=True), 1):
        axes = picture.add_subplot(rows, columns, i)
        _range_grid(axes, live)
        axes.set_title(words(f"{_shortened(live.text)}: {percent(player.equity, 1)}"), fontsize=10)
    return picture


def _outs(draw: Outs) -> Picture:
    hero, *opponents = (_shortened(each.text) for each in draw.spot.ranges)
    picture = Picture(f"{hero} against {' and '.join(opponents)}. {draw.spot.title}", 8.6, 3.3)
    axes, cells = picture.add_subplot(), np.full((4, 13), np.nan)
    for card in (card for card in draw.cards if card.chance):
        row, column = 3 - SUITS.index(card.card[1]), 12 - RANKS.index(card.card[0])
        cells[row, column] = value = 100 * float(card.equity)
        colour = "white" if abs(value - 50) > 38 else INK
        weight = "bold" if card.out else "normal"
        axes.text(
            column,
            row,
            f"{value:.0f}" + "*" * card.out,
            ha="center",
            va="center",
            color=colour,
            weight=weight,
        )
    image = axes.imshow(cells, cmap=LOSS_TO_GAIN.with_extremes(bad="#d9d9d9"), vmin=0, vmax=100)
    _rule(axes, 13, 4)
    axes.set_xticks(range(13), list(RANKS[::-1]))
    axes.set_yticks(range(4), list("♠♥♦♣"), fontsize=14)
    axes.set_xlabel("the next card (* an out; grey cannot come)")
    picture.colorbar(image, ax=axes, label="equity after it (%)", shrink=0.7)
    return picture


def _shoves(shoves: Shoves) -> Picture:
    picture = Picture("The deepest stack at which a face-up shove beats a fold", 7, 6.2)
    stacks = {s.hand: float(s.number + 1) / 2 for s in shoves.hands if s.number is not None}
    axes = picture.add_subplot()
    _hand_grid(axes, stacks, LogNorm(1, 500), "stack (big blinds)")
    if any(shove.number is None for shove in shoves.hands):
        axes.texts[0].set(text="AA\n∞", color=INK)
    return picture


DRAWERS: Drawers = {Range: _range, Equity: _equity, Outs: _outs, Shoves: _shoves}
