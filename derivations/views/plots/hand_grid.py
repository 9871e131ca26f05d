"""The 13×13 grid of starting hands, with a colour for each."""

from collections.abc import Mapping

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import Normalize

from derivations.views.plots.canvas import INK, LOSS_TO_GAIN, NO_VALUE_GREY, NONE_TO_ALL, PALE_GREY
from exact.holdem.cards import GRID

_FAINT_TEXT = "#808080"
# The places on the colour scale, from 0 to 1, past which a cell is too dark for dark text.
_DARK_ABOVE = 0.8
_DARK_BELOW = 0.1


def draw_hand_grid(
    axes: Axes,
    values: Mapping[str, float],
    norm: Normalize,
    legend: str = "",
    two_sided: bool = False,
    labels: Mapping[str, str] | None = None,
) -> None:
    """Draw the 169 classes of hand, each coloured by its value.

    Args:
        axes: The panel to draw in.
        values: The number for each class, such as AKs. A class with none is grey.
        norm: What places a number on the colour scale.
        legend: The title of a colour bar. With one, each cell shows its number too.
        two_sided: Whether low numbers have a colour of their own, and are not just pale.
        labels: What some cells show below their names, in place of their numbers.
    """
    if labels is None:
        labels = {name: f"{value:.0f}" for name, value in values.items()} if legend else {}
    cells = np.array([[values.get(name, np.nan) for name in row] for row in GRID])
    colours, missing = (LOSS_TO_GAIN, NO_VALUE_GREY) if two_sided else (NONE_TO_ALL, PALE_GREY)
    image = axes.imshow(cells, cmap=colours.with_extremes(bad=missing), norm=norm)
    font_size = 6.5 if labels else 7.5
    for (row, column), value in np.ndenumerate(cells):
        name = GRID[row][column]
        text = f"{name}\n{labels[name]}" if name in labels else name
        colour = _text_colour(value, norm, two_sided)
        axes.text(column, row, text, ha="center", va="center", fontsize=font_size, color=colour)
    draw_cell_borders(axes, rows=len(GRID), columns=len(GRID))
    axes.set(xticks=[], yticks=[], xlabel="suited above the diagonal, offsuit below")
    if legend:
        axes.figure.colorbar(image, ax=axes, label=legend, shrink=0.8, format="%g")


def _text_colour(value: float, norm: Normalize, two_sided: bool) -> str:
    """A colour that can be read on the cell. It is faint for a class that has nothing."""
    if np.isnan(value) or (value <= 0 and not two_sided):
        return _FAINT_TEXT
    if norm(value) > _DARK_ABOVE or (two_sided and norm(value) < _DARK_BELOW):
        return "white"
    return INK


def draw_cell_borders(axes: Axes, rows: int, columns: int) -> None:
    """Draw white lines between the cells of an image, in place of its frame and ticks."""
    # A cell's centre is at whole coordinates, so its edges are half a unit away.
    axes.vlines(np.arange(columns + 1) - 0.5, -0.5, rows - 0.5, color="white")
    axes.hlines(np.arange(rows + 1) - 0.5, -0.5, columns - 0.5, color="white")
    axes.spines[:].set_visible(False)
    axes.tick_params(length=0)
