"""The look that all plots share. The colours are Okabe and Ito's, which colour-blind readers can tell apart."""

import io
import textwrap
from collections.abc import Callable
from typing import Any

from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure

BLUE = "#0072b2"
ORANGE = "#d55e00"
GREEN = "#009e73"
PINK = "#cc79a7"
SKY = "#56b4e9"
YELLOW = "#e69f00"
INK = "#222222"
PALE_GREY = "#f4f4f4"
NO_VALUE_GREY = "#d9d9d9"  # Where colours run from loss to gain, a paler cell would pass for the middle.

COLOURS = (BLUE, ORANGE, GREEN, PINK, YELLOW, SKY, INK)
DASHES = ("-", "--", "-.", ":")
LOSS_TO_GAIN = LinearSegmentedColormap.from_list("loss to gain", [ORANGE, "#fafafa", BLUE])
NONE_TO_ALL = LinearSegmentedColormap.from_list("share", [PALE_GREY, SKY, BLUE])

_TITLE_CHARACTERS_PER_INCH = 11


class Picture(Figure):
    """A matplotlib figure with a title, which shows in a notebook without pyplot. Its size is in inches."""

    def __init__(self, title: str, width: float = 7.5, height: float = 4.6) -> None:
        super().__init__(figsize=(width, height), layout="constrained", facecolor="white")
        self.suptitle(wrapped(title, int(width * _TITLE_CHARACTERS_PER_INCH)), fontsize=11, fontweight="bold")

    def rendered(self, form: str = "png", dpi: int = 130) -> bytes:
        """The picture as the bytes of a file.

        Args:
            form: png, svg or pdf.
            dpi: Pixels to the inch.
        """
        # A PNG would otherwise name the version of matplotlib.
        metadata = {"Software": None} if form == "png" else None
        file = io.BytesIO()
        self.savefig(file, format=form, dpi=dpi, metadata=metadata)
        return file.getvalue()

    def _repr_png_(self) -> bytes:
        return self.rendered(dpi=96)


# For each type of result, the function that draws one.
PlotsByType = dict[type, Callable[[Any], Picture]]


def wrapped(text: str, width: int = 60) -> str:
    """Text in lines of at most `width` characters, with no dollar sign for matplotlib to read as mathematics."""
    return textwrap.fill(text, width).replace("$", r"\$")


def label_axes(axes: Axes, across: str, up: str) -> None:
    """Give a panel its two titles, a faint grid and an open frame."""
    axes.set_xlabel(wrapped(across, 58))
    axes.set_ylabel(wrapped(up, 44))
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(alpha=0.25, linewidth=0.6)


def line_style(index: int) -> dict[str, Any]:
    """The colour and dashes of a panel's first, second, … line, counted from 0."""
    return {"color": COLOURS[index % len(COLOURS)], "linestyle": DASHES[index % len(DASHES)], "linewidth": 2}


def add_legend_at_right(axes: Axes, **style: Any) -> None:
    """Put a panel's legend beside it, where it hides no line."""
    axes.legend(frameon=False, loc="center left", bbox_to_anchor=(1, 0.5), **style)
