"""The look that all plots share. The colours are Okabe and Ito's, which colour-blind readers can tell apart."""

import io
import textwrap
from collections.abc import Callable
from typing import Any

from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure

BLUE, ORANGE, GREEN, PINK, SKY, YELLOW, INK = (
    "#0072b2",
    "#d55e00",
    "#009e73",
    "#cc79a7",
    "#56b4e9",
    "#e69f00",
    "#222222",
)
COLOURS = (BLUE, ORANGE, GREEN, PINK, YELLOW, SKY, INK)
DASHES = ("-", "--", "-.", ":")
LOSS_TO_GAIN = LinearSegmentedColormap.from_list("loss to gain", [ORANGE, "#fafafa", BLUE])
SHARE = LinearSegmentedColormap.from_list("share", ["#f4f4f4", SKY, BLUE])


class Picture(Figure):
    """A figure that shows in a notebook without pyplot."""

    def __init__(self, title: str, width: float = 7.5, height: float = 4.6) -> None:
        super().__init__(figsize=(width, height), layout="constrained", facecolor="white")
        self.suptitle(words(title, int(width * 11)), fontsize=11, fontweight="bold")

    def rendered(self, form: str = "png", dpi: int = 130) -> bytes:
        out = io.BytesIO()
        self.savefig(out, format=form, dpi=dpi, metadata={"png": {"Software": None}}.get(form))
        return out.getvalue()

    def _repr_png_(self) -> bytes:
        return self.rendered(dpi=96)


Drawers = dict[type, Callable[[Any], Picture]]


def words(text: str, width: int = 60) -> str:
    """Wrapped, and with no dollar sign for matplotlib to read as mathematics."""
    return textwrap.fill(text, width).replace("$", r"\$")


def dress(axes: Axes, across: str, up: str) -> None:
    axes.set_xlabel(words(across, 58))
    axes.set_ylabel(words(up, 44))
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(alpha=0.25, linewidth=0.6)


def line_style(i: int) -> dict[str, Any]:
    return {"color": COLOURS[i % len(COLOURS)], "linestyle": DASHES[i % len(DASHES)], "linewidth": 2}
