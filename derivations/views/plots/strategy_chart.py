"""The picture of basic strategy: a panel each for hard totals, soft totals and pairs."""

from matplotlib.axes import Axes
from matplotlib.patches import Patch, Rectangle

from derivations.views.plots.canvas import GREEN, INK, PALE_GREY, PINK, SKY, YELLOW, Picture, PlotsByType
from exact.blackjack.play.chart import MEANINGS, ChartLetters, letters_in, merged_rows, upcards_of
from exact.blackjack.play.whole_round import BlackjackRound
from exact.blackjack.setting import as_percentage

_COLOURS = {"S": YELLOW, "H": PALE_GREY, "D": GREEN, "P": SKY, "R": PINK}
_TITLES = {"hard": "Hard totals", "soft": "Soft totals", "pair": "Pairs"}


def plot_chart(result: BlackjackRound) -> Picture:
    """The chart, with its EV in the title."""
    chart = result.chart
    picture = Picture(
        f"{result.title} By this chart a round is worth {as_percentage(result.chart_ev)}.", 11, 4.8
    )
    height = max(len(merged_rows(chart, kind)) for kind in chart)
    for axes, kind in zip(picture.subplots(1, len(chart)), chart, strict=True):
        _draw_panel(axes, chart, kind, height)
    keys = [
        Patch(color=_COLOURS[letters[0]], label=f"{letters}: {MEANINGS[letters]}")
        for letters in letters_in(chart)
    ]
    picture.legend(handles=keys, loc="outside lower center", ncols=len(keys), frameon=False, fontsize=8)
    return picture


def _draw_panel(axes: Axes, chart: ChartLetters, kind: str, height: int) -> None:
    rows, upcards = merged_rows(chart, kind), upcards_of(chart)
    for down, (_, cells) in enumerate(rows):
        for upcard, letters in cells.items():
            across = upcards.index(upcard)
            corner = across - 0.5, down - 0.5
            axes.add_patch(Rectangle(corner, 1, 1, facecolor=_COLOURS[letters[0]], edgecolor="white"))
            axes.text(across, down, letters, ha="center", va="center", fontsize=8, color=INK)
    axes.set_xticks(range(len(upcards)), upcards)
    axes.set_yticks(range(len(rows)), [title for title, _ in rows])
    axes.set(xlim=(-0.5, len(upcards) - 0.5), ylim=(height - 0.5, -0.5))
    axes.set_title(f"{_TITLES[kind]}, by upcard", fontsize=10)
    axes.tick_params(length=0, labeltop=True, labelbottom=False)
    axes.spines[:].set_visible(False)


STRATEGY_PLOTS: PlotsByType = {BlackjackRound: plot_chart}
