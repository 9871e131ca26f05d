"""Pictures of a derivation or of a table of its values: which panels there are, and what each holds."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import product
from math import ceil, prod

import numpy as np
import sympy as sp
from matplotlib.axes import Axes

from derivations.algebra.conditions import symbols_of
from derivations.algebra.constants import approximation
from derivations.algebra.pretty import pretty
from derivations.algebra.symbols import Variable, symbols_in
from derivations.modelling.answer import target_text
from derivations.modelling.derivation import Derivation
from derivations.modelling.grid import Grid
from derivations.modelling.grid_page import axis_label
from derivations.modelling.maximum import Maximum
from derivations.modelling.result_table import ResultTable
from derivations.modelling.search import Search
from derivations.views.plots.canvas import INK, Picture, PlotsByType, line_style, wrapped
from derivations.views.plots.curves import draw_curve, draw_heat_map, drawable, mark_root, roots_of
from derivations.views.plots.result_lines import plot_result_table, plot_search
from derivations.views.plots.scales import coordinate, evenly_spaced, extent_in
from exact.errors import InputError

_MOST_PANELS = 9
_PANELS_IN_A_ROW = 3
_MOST_CURVES = 10
_STEPS_IN_A_CURVE = 120
_STEPS_BETWEEN_CURVES = 5


def plot_grid(grid: Grid) -> Picture:
    """A table as a picture. The last two symbols that vary share a panel, and any others make more panels."""
    within_panel = _symbols_within_a_panel(grid)
    between_panels = {
        variable: values for variable, values in grid.axes.items() if variable not in within_panel
    }
    panels = prod(len(values) for values in between_panels.values())
    if panels > _MOST_PANELS:
        raise InputError(
            f"this plot would have {panels} panels; fix more symbols, to leave {_MOST_PANELS} at most"
        )
    columns = min(panels, _PANELS_IN_A_ROW)
    rows = ceil(panels / columns)
    title = _title(grid.derivation)
    picture = Picture(title) if panels == 1 else Picture(title, width=4.8 * columns, height=3.7 * rows)
    for position, values in enumerate(product(*between_panels.values()), 1):
        fixed = dict(zip(between_panels, values, strict=True))
        axes = picture.add_subplot(rows, columns, position)
        axes.set_title(_caption(fixed), fontsize=10)
        if _suits_a_heat_map(grid.derivation, within_panel):
            draw_heat_map(axes, grid.derivation, within_panel, fixed)
        else:
            _draw_curves(axes, grid.derivation, within_panel, fixed)
    return picture


def _symbols_within_a_panel(grid: Grid) -> dict[Variable, Sequence[Fraction]]:
    """The last two symbols that have several values, with those values. If none has, it is the last symbol."""
    varied = [variable for variable, values in grid.axes.items() if len(values) > 1]
    chosen = varied[-2:] if varied else list(grid.axes)[-1:]
    return {variable: grid.axes[variable] for variable in chosen}


def _suits_a_heat_map(derivation: Derivation, varied: Mapping[Variable, Sequence[Fraction]]) -> bool:
    """Whether a panel shows an EV over two symbols, or another result that would need too many curves."""
    if len(varied) < 2 or derivation.unknown is not None:
        return False
    curves_needed = min(len(values) for values in varied.values())
    return derivation.name == "EV" or curves_needed > _MOST_CURVES


def _draw_curves(
    axes: Axes,
    derivation: Derivation,
    varied: Mapping[Variable, Sequence[Fraction]],
    fixed: dict[Variable, Fraction],
) -> None:
    """Draw along the symbol that has more values. If there is a second, its values get a curve each."""
    *others, across = sorted(varied, key=lambda variable: len(varied[variable]))
    values = evenly_spaced(across, min(varied[across]), max(varied[across]), _STEPS_IN_A_CURVE)
    if not others:
        draw_curve(axes, derivation, across, values, fixed, label="", **line_style(0))
        return
    (second,) = others
    stride = ceil(len(varied[second]) / _MOST_CURVES)
    for index, value in enumerate(varied[second][::stride]):
        setting = {second: value}
        label = _caption(setting)
        draw_curve(axes, derivation, across, values, fixed | setting, label=label, **line_style(index))
    axes.legend(frameon=False, fontsize=9)


def plot_derivation(derivation: Derivation) -> Picture:
    """A derivation over the one or two symbols that have no value. With none left, it marks the solution."""
    gap = derivation.result - derivation.target
    free = [
        variable
        for variable in derivation.model.variables
        if variable != derivation.unknown and gap.has(variable)
    ]
    if derivation.unknown is not None and not free:
        return _plot_solution(derivation, derivation.unknown)
    if len(free) not in (1, 2):
        raise InputError(
            f"a plot needs one or two symbols without a value, not {len(free)}; choose them with --at"
        )
    steps = dict.fromkeys(free, _STEPS_IN_A_CURVE)
    if len(free) == 2 and derivation.unknown is not None:
        # A break-even is drawn as curves, one for each of a few values of the first symbol.
        steps[free[0]] = _STEPS_BETWEEN_CURVES
    values = {
        variable: evenly_spaced(variable, *extent_in(derivation, variable), steps[variable])
        for variable in free
    }
    # A plot computes its own points, so the grid needs no cells.
    return plot_grid(Grid(derivation, values, ()))


def _plot_solution(derivation: Derivation, unknown: Variable) -> Picture:
    """The result along the unknown, with a mark at each root that is a number."""
    roots = roots_of(derivation)
    picture = Picture(_title(derivation))
    axes = picture.add_subplot()
    ends = extent_in(derivation, unknown, around=max(roots, key=abs, default=None))
    values = evenly_spaced(unknown, *ends, _STEPS_IN_A_CURVE)
    draw_curve(axes, derivation.unsolved(), unknown, values, {}, **line_style(0))
    if derivation.target.is_Rational:
        for root in roots:
            mark_root(axes, unknown, root, float(derivation.target))
    return picture


def plot_maximum(maximum: Maximum) -> Picture:
    """The result along the symbol that varies, with a dot at the maximum or a line at a bound that is not reached."""
    derivation, x = maximum.derivation, maximum.symbol
    (peak, *_), land = maximum.peaks.cases, maximum.peaks.landscape
    about_x = [condition for condition in land.domain if x in condition.symbols]
    if others := [other.name for other in symbols_in(derivation.result, *symbols_of(about_x)) if other != x]:
        raise InputError(
            f"a plot of a maximum needs a value for {', '.join(others)}, as in --at {others[0]}=1"
        )
    place = peak.approach.place if peak.approach else peak.best
    centre = None if place in (sp.oo, -sp.oo) else approximation(place)
    edges = [abs(approximation(edge)) for edge in land.edges]
    low, high = extent_in(derivation, x, around=centre or max(edges, default=None))
    picture = Picture(_title(derivation))
    axes = picture.add_subplot()
    draw_curve(axes, derivation, x, evenly_spaced(x, low, high, _STEPS_IN_A_CURVE), {}, **line_style(0))
    if centre is not None and peak.best is not None:
        dot = (coordinate(x, centre), drawable(approximation(peak.value)))
        axes.plot(*dot, "o", color=INK)
        label = f"best {x.name} = {axis_label(x, Fraction(f'{float(centre):.4g}'))}"
        axes.annotate(label, dot, xytext=(0, 8), textcoords="offset points", ha="center")
        # A scale that reached down to 0 could hide the peak. This one also leaves room for the label.
        curve = np.asarray(axes.lines[0].get_ydata(), float)
        if span := dot[1] - np.nanmin(curve):
            axes.set_ylim(dot[1] - 1.05 * span, dot[1] + 0.15 * span)
    elif peak.value is not None and peak.value != sp.oo:
        axes.axhline(drawable(approximation(peak.value)), color=INK, linestyle=":", linewidth=1)
    return picture


def _title(derivation: Derivation) -> str:
    """The model's title, what is solved for, and the values that were given."""
    title = derivation.model.title
    if derivation.unknown:
        title += f": {derivation.unknown.name} at which {derivation.name} = {target_text(derivation)}"
    if derivation.values:
        given = [f"{variable.name} = {pretty(value)}" for variable, value in derivation.values.items()]
        title += f" ({', '.join(given)})"
    return title


def _caption(values: Mapping[Variable, Fraction]) -> str:
    """Text such as `bet = 2, eq = 35%`, to name a panel or a curve."""
    settings = [f"{variable.name} = {axis_label(variable, value)}" for variable, value in values.items()]
    return wrapped(", ".join(settings))


FORMULA_PLOTS: PlotsByType = {
    Grid: plot_grid,
    Derivation: plot_derivation,
    ResultTable: plot_result_table,
    Maximum: plot_maximum,
    Search: plot_search,
}
