"""One panel of a derivation: a curve along one symbol, or a heat map over two."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import CenteredNorm
from numpy.typing import NDArray

from derivations.algebra.constants import approximation
from derivations.algebra.symbols import Variable
from derivations.modelling.derivation import Derivation
from derivations.modelling.grid_page import axis_label
from derivations.modelling.tabulation import grid_of
from derivations.views.plots.canvas import (
    INK,
    LOSS_TO_GAIN,
    NO_VALUE_GREY,
    NONE_TO_ALL,
    ORANGE,
    label_axes,
    wrapped,
)
from derivations.views.plots.scales import coordinate, evenly_spaced, is_chance, result_title, symbol_title
from exact.numbers import decimal

_LARGEST_DRAWN = 10**300  # A float goes little further.
_STEPS_IN_A_HEAT_MAP = 40


def draw_curve(
    axes: Axes,
    derivation: Derivation,
    across: Variable,
    values: Sequence[Fraction],
    fixed: Mapping[Variable, Fraction],
    **style: Any,
) -> None:
    """Draw a derivation's result, or the break-even that it solves for, along one symbol.

    Args:
        axes: The panel to draw in.
        derivation: What to draw.
        across: The symbol on the horizontal axis.
        values: The values that it takes.
        fixed: A value for each other symbol that the derivation leaves free.
        **style: Keywords for matplotlib's `plot`.
    """
    heights = _heights(derivation, fixed, {across: values})
    if np.isnan(heights).all():
        style["label"] = None  # A curve with no points stays out of the legend.
    marker = "o" if across.domain.whole else ""
    axes.plot([coordinate(across, value) for value in values], heights, marker=marker, markersize=4, **style)
    if derivation.unknown is None:
        height_title = result_title(derivation)
    else:
        height_title = symbol_title(derivation, derivation.unknown)
    label_axes(axes, symbol_title(derivation, across), height_title)
    if derivation.unknown is None and derivation.name == "EV":
        axes.axhline(0, color=INK, linewidth=0.8)


def roots_of(derivation: Derivation) -> list[Fraction]:
    """The solutions that can be drawn, in ascending order. An irrational one is good to 40 digits."""
    roots = {solution.root for solution in derivation.solutions if not solution.root.free_symbols}
    return sorted(root for root in map(approximation, roots) if abs(root) < _LARGEST_DRAWN)


def mark_root(axes: Axes, unknown: Variable, root: Fraction, height: float = 0) -> None:
    """Put a diamond on a curve where it meets its target, with the unknown's value beside it."""
    place = coordinate(unknown, root), height
    axes.plot(*place, "D", color=ORANGE)
    label = axis_label(unknown, root) if is_chance(unknown) else decimal(root, 4)
    backing = {"facecolor": "white", "edgecolor": "none", "alpha": 0.8, "pad": 1}
    axes.annotate(label, place, xytext=(0, 9), textcoords="offset points", ha="center", bbox=backing)


def draw_heat_map(
    axes: Axes,
    derivation: Derivation,
    plane: Mapping[Variable, Sequence[Fraction]],
    fixed: Mapping[Variable, Fraction],
) -> None:
    """Draw a derivation's result in colour over two symbols, with a line where it changes sign.

    Args:
        axes: The panel to draw in.
        derivation: What to draw.
        plane: The vertical symbol and then the horizontal one, each with the values that it must span.
        fixed: A value for each other symbol that the derivation leaves free.
    """
    fine_plane = {
        variable: evenly_spaced(variable, min(values), max(values), _STEPS_IN_A_HEAT_MAP)
        for variable, values in plane.items()
    }
    heights = _heights(derivation, fixed, fine_plane)
    up, across = fine_plane
    xs = [coordinate(across, value) for value in fine_plane[across]]
    ys = [coordinate(up, value) for value in fine_plane[up]]
    changes_sign = (heights < 0).any() and (heights > 0).any()
    colours: dict[str, Any] = {"cmap": NONE_TO_ALL}
    if derivation.name == "EV" or (heights < 0).any():
        # White stands for 0 even if no value is near it, so that a loss never has the colour of a profit.
        largest = np.nan_to_num(np.abs(heights)).max()
        colours = {"cmap": LOSS_TO_GAIN, "norm": CenteredNorm(halfrange=largest or 1)}
    axes.set_facecolor(NO_VALUE_GREY)
    mesh = axes.pcolormesh(xs, ys, heights, shading="gouraud", rasterized=True, **colours)
    axes.figure.colorbar(mesh, ax=axes, label=wrapped(result_title(derivation), 40))
    if changes_sign:
        zero_line = axes.contour(xs, ys, heights, [0], colors=INK, linewidths=1.5)
        axes.clabel(zero_line, fmt={0: f"{derivation.name} = 0"}, fontsize=9)
    label_axes(axes, symbol_title(derivation, across), symbol_title(derivation, up))
    axes.grid(False)


def _heights(
    derivation: Derivation,
    fixed: Mapping[Variable, Fraction],
    varied: Mapping[Variable, Sequence[Fraction]],
) -> NDArray[np.float64]:
    """The numbers to draw, with one dimension for each varied symbol. NaN leaves a gap."""
    single_values = {variable: [value] for variable, value in fixed.items()}
    cells = grid_of(derivation, {**single_values, **varied}).cells
    shape = [len(values) for values in varied.values()]
    heights: NDArray[np.float64] = np.array([drawable(cell.number) for cell in cells]).reshape(shape)
    if derivation.unknown is not None and is_chance(derivation.unknown):
        return 100 * heights
    return heights


def drawable(number: Fraction | None) -> float:
    """A number as a float, or NaN, which leaves a gap."""
    if number is None or abs(number) > _LARGEST_DRAWN:
        return np.nan
    return float(number)
