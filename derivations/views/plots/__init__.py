"""Pictures of results. They need matplotlib, and no display."""

from pathlib import Path
from typing import TYPE_CHECKING

from derivations.views import saving
from exact.errors import InputError, need

if TYPE_CHECKING:
    from matplotlib.figure import Figure


def check_ready(path: str | Path) -> str:
    """Refuse, before any work is done, a plot that could not be made. Returns its format."""
    need("matplotlib", "plot", "a plot")
    saving.check_destination(path)
    return saving.kind_of(path, (".png", ".svg", ".pdf"))[1:]


def plot(result: object, path: str | Path | None = None) -> "Figure":
    """Draw a derivation, a table, a range, equities, outs, shove numbers or a tracked packet.

    Returns the figure, and saves it if `path` ends in .png, .svg or .pdf.
    """
    need("matplotlib", "plot", "a plot")
    form = None if path is None else check_ready(path)
    from derivations.views.plots import blackjack, formulas, holdem

    drawers = formulas.DRAWERS | holdem.DRAWERS | blackjack.DRAWERS
    if type(result) not in drawers:
        raise InputError(
            f"there is no plot of a {type(result).__name__}; see docs/notebooks.md for those there are"
        )
    picture = drawers[type(result)](result)
    if path is not None and form:
        saving.write(path, picture.rendered(form))
    return picture
