"""Pictures of hold'em results: ranges, equities, outs and shove numbers."""

from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction
from math import ceil

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import LogNorm, Normalize, TwoSlopeNorm

from derivations.views.plots.canvas import INK, LOSS_TO_GAIN, NO_VALUE_GREY, Picture, PlotsByType, wrapped
from derivations.views.plots.hand_grid import draw_cell_borders, draw_hand_grid
from exact.holdem.cards import CLASS_OF, CLASSES, RANKS, SUITS, combo, read_cards
from exact.holdem.equity_result import Equity
from exact.holdem.outs_result import Outs
from exact.holdem.ranges import Range
from exact.holdem.shares import Share
from exact.holdem.shoving import Shoves
from exact.numbers import percent

_LONGEST_NAME = 36
_PANELS_IN_A_ROW = 3
# The deck is laid out with aces at the left and spades at the top.
_RANKS_ACROSS = RANKS[::-1]
_SUITS_DOWN = SUITS[::-1]
_SUIT_SYMBOLS_DOWN = "♠♥♦♣"
# A card that is further than this from the middle of the colour scale is too dark for dark text.
_DARK_BEYOND = 0.38


def plot_range(hands: Range) -> Picture:
    """A range on the grid of starting hands."""
    picture = Picture(f"{_short_name(hands)}: {len(hands)} combos", width=5.4, height=5.8)
    _draw_range(picture.add_subplot(), hands)
    return picture


def _draw_range(axes: Axes, hands: Range) -> None:
    """Colour each class by how much of it the range holds."""
    shares = {name: float(hands.share_of(name)) for name in CLASSES}
    draw_hand_grid(axes, shares, Normalize(0, 1))


def _short_name(hands: Range) -> str:
    """A range's text, cut to fit in a title."""
    if len(hands.text) <= _LONGEST_NAME:
        return hands.text
    return hands.text[: _LONGEST_NAME - 1] + "…"


def plot_equity(result: Equity) -> Picture:
    """Each player's range and equity, or with `by_hand` the equity of each class in the first range."""
    title = result.spot.title
    if result.sampler:
        title += ", estimated"
    if result.hands is None:
        return _plot_players(result, title)
    opponents = " and ".join(_short_name(player.range) for player in result.players[1:])
    picture = Picture(f"{title}: equity against {opponents}", width=7, height=6.2)
    percentages = _equity_by_class(result.hands)
    draw_hand_grid(
        picture.add_subplot(), percentages, _equity_scale(len(result.players)), "equity (%)", two_sided=True
    )
    return picture


def _equity_scale(players: int) -> Normalize:
    """A scale of percentages whose middle is an equal share of the pot, above which a hand gains."""
    return TwoSlopeNorm(100 / players, 0, 100)


def _plot_players(result: Equity, title: str) -> Picture:
    """A panel for each player, with the hands that the board and the dead cards leave."""
    columns = min(len(result.players), _PANELS_IN_A_ROW)
    rows = ceil(len(result.players) / columns)
    picture = Picture(title, width=4.8 * columns, height=5.3 * rows)
    for position, (player, hands) in enumerate(zip(result.players, result.spot.live, strict=True), 1):
        axes = picture.add_subplot(rows, columns, position)
        _draw_range(axes, hands)
        axes.set_title(wrapped(f"{_short_name(hands)}: {percent(player.equity, 1)}"), fontsize=10)
    return picture


def _equity_by_class(hands: Mapping[str, Share]) -> dict[str, float]:
    """Each class's equity in percent: the mean over its combos, weighted by how often each is dealt."""
    chances: dict[str, Fraction] = defaultdict(Fraction)
    winnings: dict[str, Fraction] = defaultdict(Fraction)
    for hand, share in hands.items():
        cards = read_cards(hand)
        assert cards is not None
        name = CLASS_OF[combo(*cards)]
        chances[name] += share.chance
        winnings[name] += share.chance * share.equity
    return {name: float(100 * winnings[name] / chances[name]) for name in chances}


def plot_outs(draw: Outs) -> Picture:
    """The deck, with hero's equity after each card that can come next."""
    hero, *opponents = map(_short_name, draw.spot.ranges)
    picture = Picture(f"{hero} against {' and '.join(opponents)}. {draw.spot.title}", width=8.6, height=3.3)
    axes = picture.add_subplot()
    scale = _equity_scale(len(draw.spot.ranges))
    cells = np.full((len(SUITS), len(RANKS)), np.nan)
    for next_card in draw.cards:
        if next_card.chance:
            rank, suit = tuple(next_card.card)
            row, column = _SUITS_DOWN.index(suit), _RANKS_ACROSS.index(rank)
            percentage = 100 * float(next_card.equity)
            cells[row, column] = percentage
            _write_equity(axes, row, column, percentage, next_card.out, scale)
    image = axes.imshow(cells, cmap=LOSS_TO_GAIN.with_extremes(bad=NO_VALUE_GREY), norm=scale)
    draw_cell_borders(axes, rows=len(SUITS), columns=len(RANKS))
    axes.set_xticks(range(len(RANKS)), list(_RANKS_ACROSS))
    axes.set_yticks(range(len(SUITS)), list(_SUIT_SYMBOLS_DOWN), fontsize=14)
    axes.set_xlabel("the next card (* an out; grey cannot come)")
    picture.colorbar(image, ax=axes, label="equity after it (%)", shrink=0.7)
    return picture


def _write_equity(
    axes: Axes, row: int, column: int, percentage: float, is_out: bool, scale: Normalize
) -> None:
    """Write the equity in one card's cell. An out is bold, with a star."""
    text, weight = f"{percentage:.0f}", "normal"
    if is_out:
        text, weight = f"{text}*", "bold"
    colour = "white" if abs(scale(percentage) - 0.5) > _DARK_BEYOND else INK
    axes.text(column, row, text, ha="center", va="center", color=colour, weight=weight)


def plot_shoves(shoves: Shoves) -> Picture:
    """The grid of starting hands, with the deepest stack at which each can be shoved."""
    picture = Picture("The deepest stack at which a face-up shove beats a fold", width=7, height=6.2)
    # A shove's number counts small blinds, after one has been posted.
    big_blinds = {
        shove.hand: float(shove.number + 1) / 2 for shove in shoves.hands if shove.number is not None
    }
    axes = picture.add_subplot()
    draw_hand_grid(axes, big_blinds, LogNorm(1, 500), "stack (big blinds)")
    if any(shove.number is None for shove in shoves.hands):
        # Only aces have no limit, and theirs is the grid's first cell.
        axes.texts[0].set(text="AA\n∞", color=INK)
    return picture


HOLDEM_PLOTS: PlotsByType = {Range: plot_range, Equity: plot_equity, Outs: plot_outs, Shoves: plot_shoves}
