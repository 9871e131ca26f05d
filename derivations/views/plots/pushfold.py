"""Pictures of heads-up push/fold: the equilibrium at one stack, and the chart over stacks."""

from collections.abc import Mapping

from matplotlib.axes import Axes
from matplotlib.colors import Normalize

from derivations.views.plots.canvas import Picture, PlotsByType, wrapped
from derivations.views.plots.hand_grid import draw_hand_grid
from exact.holdem.pushfold import chart_page, one_stack_page
from exact.holdem.pushfold.chart import PushFoldChart
from exact.holdem.pushfold.chart_entry import ChartEntry
from exact.holdem.pushfold.game import ByClass
from exact.holdem.pushfold.one_stack import PushFold
from exact.numbers import percent, signed

# Colours stop deepening at this gain or loss, so that the close decisions can be told apart.
_STRONGEST_GAIN = 1
_NOTE_WIDTH = 110  # In characters, below one panel.


def plot_pushfold(result: PushFold) -> Picture:
    """Both ranges, and below each what its hands gain over folding."""
    title = one_stack_page.title(f"at {one_stack_page.big_blinds(result.stack)}", result.ante)
    picture = Picture(f"{title}: the small blind nets {signed(result.value)}", width=11.5, height=11)
    (pushes, calls), (push_gains, call_gains) = picture.subplots(2, 2)
    _draw_strategy(pushes, f"The small blind pushes {percent(result.push_share, 1)} of hands", result.push)
    _draw_strategy(calls, f"The big blind calls {percent(result.call_share, 1)} of hands", result.call)
    _draw_gains(push_gains, "What a push gains over folding, in big blinds", result.push_gain)
    _draw_gains(call_gains, "What a call gains over folding, in big blinds", result.call_gain)
    return picture


def _draw_strategy(axes: Axes, title: str, strategy: ByClass) -> None:
    """A range, in which each class that mixes says how often it is played."""
    chances = {hand: float(chance) for hand, chance in strategy.items()}
    labels = {hand: percent(chance, 1) for hand, chance in strategy.items() if 0 < chance < 1}
    draw_hand_grid(axes, chances, Normalize(0, 1), labels=labels)
    axes.set_title(title, fontsize=10)


def _draw_gains(axes: Axes, title: str, gains: ByClass) -> None:
    amounts = {hand: float(gain) for hand, gain in gains.items()}
    labels = {hand: one_stack_page.gain_text(gain) for hand, gain in gains.items()}
    draw_hand_grid(axes, amounts, Normalize(-_STRONGEST_GAIN, _STRONGEST_GAIN), two_sided=True, labels=labels)
    axes.set_title(title, fontsize=10)


def plot_pushfold_chart(chart: PushFoldChart) -> Picture:
    """The largest stack at which each class pushes, and at which it calls."""
    picture = Picture(chart_page.chart_title(chart.stacks, chart.step, chart.ante), width=13, height=8)
    panels = {"The small blind pushes up to": chart.push, "The big blind calls up to": chart.call}
    for axes, (title, entries) in zip(picture.subplots(1, 2), panels.items(), strict=True):
        largest = {hand: float(entry.largest) for hand, entry in entries.items() if entry.largest}
        labels = {hand: chart_page.label(entry) for hand, entry in entries.items()}
        draw_hand_grid(axes, largest, Normalize(0, float(chart.stacks[-1])), labels=labels)
        axes.set_xlabel(wrapped(_gaps_text(entries), _NOTE_WIDTH), fontsize=7)
        axes.set_title(title, fontsize=10)
    legend = "The largest stack at which a hand is played at least half the time; suited above the diagonal"
    picture.supxlabel(f"\n{legend}\n{chart_page.MARKS}", fontsize=9)
    return picture


def _gaps_text(entries: Mapping[str, ChartEntry]) -> str:
    """The stacks at which each hand with a gap is played."""
    gaps = [
        f"{hand} at {chart_page.runs_text(entry.played)}" for hand, entry in entries.items() if entry.has_gap
    ]
    return "* " + "; ".join(gaps) if gaps else ""


PUSHFOLD_PLOTS: PlotsByType = {PushFold: plot_pushfold, PushFoldChart: plot_pushfold_chart}
