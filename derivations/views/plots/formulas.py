"""Curves and heat maps of a model's results."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import product
from math import ceil, prod
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import CenteredNorm

from derivations.algebra.pretty import pretty
from derivations.algebra.symbols import Variable
from derivations.audits.chart import Chart
from derivations.modelling.derivation import Derivation
from derivations.modelling.grid import Grid, label
from derivations.modelling.tabulation import grid_of
from derivations.views.plots.canvas import (
    INK,
    LOSS_TO_GAIN,
    SHARE,
    Drawers,
    Picture,
    dress,
    line_style,
    words,
)
from exact.errors import InputError

_MOST_PANELS = 9
_MOST_CURVES = 10


def scale(variable: Variable | None) -> int:
    return 100 if variable is not None and variable.domain.high == 1 else 1


def axis_title(d: Derivation, variable: Variable | None) -> str:
    """The name, the meaning and the unit of a symbol, or with None of the result."""
    in_pots = any(v.name == "pot" and value == 1 for v, value in d.values.items())
    if variable is None:
        title, unit = d.name, d.model.unit if d.name in ("EV", "sd") else ""
        title += f": {d.model.lines[d.name].why}" * (not unit and d.name != "true_count")
    else:
        meaning = variable.meaning.split(";")[0].split(":")[0]
        title, unit = (
            variable.name + f": {meaning}" * bool(meaning),
            "%" if scale(variable) > 1 else variable.domain.unit,
        )
    return title + f" ({'pots' if in_pots and unit == 'chips' else unit})" * bool(unit)


def spread(variable: Variable, low: Fraction, high: Fraction, points: int) -> list[Fraction]:
    values = (low + (high - low) * Fraction(i, points) for i in range(points + 1))
    values = (Fraction(round(x)) if variable.domain.whole else x for x in values)
    return [x for x in dict.fromkeys(values) if x in variable.domain]


def extent(variable: Variable, around: Fraction | None = None) -> tuple[Fraction, Fraction]:
    """The domain, or where that has no end, a stretch of it that holds `around`."""
    reach = 2 * abs(around) if around else Fraction(5)
    low = -reach if variable.domain.low is None else variable.domain.low
    return low, max(reach, low + 1) if variable.domain.high is None else variable.domain.high


def heights(d: Derivation, axes: Mapping[Variable, Sequence[Fraction]]) -> Any:
    cells = grid_of(d, axes).cells
    values = [
        np.nan if cell.number is None or abs(cell.number) > 10**300 else float(cell.number) for cell in cells
    ]
    return scale(d.unknown) * np.array(values).reshape([len(values) for values in axes.values()])


def curve(
    axes: Axes,
    d: Derivation,
    x: Variable,
    xs: Sequence[Fraction],
    fixed: Mapping[Variable, Fraction],
    **style: Any,
) -> None:
    ys = heights(d, {**{v: [value] for v, value in fixed.items()}, x: xs}).ravel()
    style |= {"label": None} if np.isnan(ys).all() else {}
    axes.plot(
        [float(value) * scale(x) for value in xs], ys, marker="o" * x.domain.whole, markersize=4, **style
    )
    dress(axes, axis_title(d, x), axis_title(d, d.unknown))
    if d.unknown is None and d.name == "EV":
        axes.axhline(0, color=INK, linewidth=0.8)


def _heat_map(
    picture: Picture,
    axes: Axes,
    d: Derivation,
    fixed: Mapping[Variable, Fraction],
    plane: Mapping[Variable, Sequence[Fraction]],
) -> None:
    fine = {v: spread(v, min(values), max(values), 40) for v, values in plane.items()}
    z = heights(d, {**{v: [value] for v, value in fixed.items()}, **fine}).reshape(
        [len(xs) for xs in fine.values()]
    )
    (down, ys), (across, xs) = ((v, [float(x) * scale(v) for x in values]) for v, values in fine.items())
    crosses = bool((z < 0).any() and (z > 0).any())
    colours: dict[str, Any] = {"cmap": LOSS_TO_GAIN, "norm": CenteredNorm()} if crosses else {"cmap": SHARE}
    mesh = axes.pcolormesh(xs, ys, z, shading="gouraud", rasterized=True, **colours)
    picture.colorbar(mesh, ax=axes, label=words(axis_title(d, None), 40))
    if crosses:
        axes.clabel(
            axes.contour(xs, ys, z, [0], colors=INK, linewidths=1.5), fmt={0: f"{d.name} = 0"}, fontsize=9
        )
    dress(axes, axis_title(d, across), axis_title(d, down))
    axes.grid(False)


def _title(d: Derivation) -> str:
    given = ", ".join(f"{v.name} = {pretty(x)}" for v, x in d.values.items())
    solved = f": {d.unknown.name} at which {d.name} = {pretty(d.target)}" if d.unknown else ""
    return d.model.title + solved + f" ({given})" * bool(given)


def _grid(grid: Grid) -> Picture:
    """The last two axes share a panel: as a heat map for an EV, and otherwise as curves along the longer."""
    d, varied = grid.derivation, [v for v in grid.axes if len(grid.axes[v]) > 1] or list(grid.axes)[-1:]
    outer, inner = [v for v in grid.axes if v not in varied[-2:]], varied[-2:]
    panels = prod(len(grid.axes[v]) for v in outer)
    if panels > _MOST_PANELS:
        raise InputError(
            f"this plot would have {panels} panels; fix more symbols, to leave {_MOST_PANELS} at most"
        )
    columns = min(panels, 3)
    picture = Picture(
        _title(d), *((7.5, 4.6) if panels == 1 else (4.8 * columns, 3.7 * ceil(panels / columns)))
    )
    for i, values in enumerate(product(*(grid.axes[v] for v in outer)), 1):
        axes, fixed = (
            picture.add_subplot(ceil(panels / columns), columns, i),
            dict(zip(outer, values, strict=True)),
        )
        axes.set_title(words(", ".join(f"{v.name} = {label(v, x)}" for v, x in fixed.items())), fontsize=10)
        *families, x = sorted(inner, key=lambda v: len(grid.axes[v]))
        if families and d.unknown is None and (d.name == "EV" or len(grid.axes[families[0]]) > _MOST_CURVES):
            _heat_map(picture, axes, d, fixed, {v: grid.axes[v] for v in inner})
            continue
        xs = spread(x, min(grid.axes[x]), max(grid.axes[x]), 120)
        members = [
            {v: value} for v in families for value in grid.axes[v][:: ceil(len(grid.axes[v]) / _MOST_CURVES)]
        ]
        for n, member in enumerate(members or [{}]):
            name = "".join(f"{v.name} = {label(v, value)}" for v, value in member.items())
            curve(axes, d, x, xs, fixed | member, label=words(name), **line_style(n))
        if families:
            axes.legend(frameon=False, fontsize=9)
    return picture


def _derivation(d: Derivation) -> Picture:
    """Over the symbols that have no value: one or two of them."""
    free = [v for v in d.model.variables if v != d.unknown and (d.result - d.target).has(v)]
    if d.unknown is not None and not free:
        root = next((s.value for s in d.solutions if isinstance(s.value, Fraction)), None)
        picture = Picture(_title(d))
        axes = picture.add_subplot()
        curve(
            axes,
            d.unsolved(),
            d.unknown,
            spread(d.unknown, *extent(d.unknown, root), 120),
            {},
            **line_style(0),
        )
        if root is not None and d.target.is_Rational:
            spot = (float(root) * scale(d.unknown), float(d.target))
            axes.plot(*spot, "o", color=INK)
            axes.annotate(
                label(d.unknown, Fraction(f"{float(root):.4g}")), spot, (6, 6), textcoords="offset points"
            )
        return picture
    if not 1 <= len(free) <= 2:
        raise InputError(
            f"a plot needs one or two symbols without a value, not {len(free)}; choose them with --at"
        )
    counts = (120, 120) if d.unknown is None else (120, 5)
    axes_values = {v: spread(v, *extent(v), n) for v, n in zip(free[::-1], counts, strict=False)}
    return _grid(Grid(d, dict(reversed(axes_values.items())), ()))


def _chart(chart: Chart) -> Picture:
    if not chart.plotted:
        raise InputError("this table is a list of outcomes, and has no plot")
    title, columns = chart.plotted
    picture = Picture(chart.about.split(";")[0].rstrip("."))
    axes = picture.add_subplot()
    for n, column in enumerate(columns):
        points = ((float(name), 100 * float(row[column])) for name, row in chart.rows)
        axes.plot(
            *zip(*points, strict=True),
            marker="o",
            markersize=4,
            label=chart.header[column + 1],
            **line_style(n),
        )
    dress(axes, chart.header[0], title + " (%)")
    axes.locator_params("x", integer=True)
    axes.legend(frameon=False, fontsize=9, loc="center left", bbox_to_anchor=(1, 0.5))
    return picture


DRAWERS: Drawers = {Grid: _grid, Derivation: _derivation, Chart: _chart}
