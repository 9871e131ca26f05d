"""Choose the picture for a result, and save it. This module can be imported without matplotlib."""

from pathlib import Path
from typing import TYPE_CHECKING

from derivations.views.saving import check_destination, checked_suffix, write
from exact.errors import InputError, require_package

if TYPE_CHECKING:
    from matplotlib.figure import Figure

    from derivations.views.plots.canvas import Picture


def plot(result: object, path: str | Path | None = None) -> "Figure":
    """Draw a result, and return the matplotlib figure.

    Args:
        result: A derivation, a table, a range, equities, outs, hits, shove numbers, a push/fold equilibrium
            or chart, a round of blackjack, or a tracked packet.
        path: A file to save the picture in as well. Its name must end in .png, .svg or .pdf.
    """
    require_package("matplotlib", "plot", "a plot")
    if path is None:
        return _draw(result)
    file_format = check_plot_file(path)
    picture = _draw(result)
    write(path, picture.rendered(file_format))
    return picture


def check_plot_file(path: str | Path) -> str:
    """Refuse a plot that could not be drawn or saved, and otherwise return its format, such as `png`."""
    require_package("matplotlib", "plot", "a plot")
    check_destination(path)
    return checked_suffix(path, (".png", ".svg", ".pdf")).removeprefix(".")


def _draw(result: object) -> "Picture":
    """The picture for a result of any type that has one."""
    from derivations.views.plots.blackjack import BLACKJACK_PLOTS
    from derivations.views.plots.charts import CHART_PLOTS
    from derivations.views.plots.formulas import FORMULA_PLOTS
    from derivations.views.plots.hit_bars import HIT_PLOTS
    from derivations.views.plots.holdem import HOLDEM_PLOTS
    from derivations.views.plots.pushfold import PUSHFOLD_PLOTS
    from derivations.views.plots.strategy_chart import STRATEGY_PLOTS

    plots = FORMULA_PLOTS | CHART_PLOTS | HOLDEM_PLOTS | HIT_PLOTS | PUSHFOLD_PLOTS
    plots |= BLACKJACK_PLOTS | STRATEGY_PLOTS
    if type(result) not in plots:
        raise InputError(
            f"there is no plot of a {type(result).__name__}; see docs/notebooks.md for those there are"
        )
    return plots[type(result)](result)
