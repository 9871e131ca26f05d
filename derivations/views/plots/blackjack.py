"""The picture of a tracked packet: the exact true count beside NRS, by depth."""

from fractions import Fraction

from matplotlib.axes import Axes

from derivations.tracking.all_states import TrackingTable
from derivations.tracking.one_state import Tracking
from derivations.tracking.table_card import TrackingCard
from derivations.views.plots.canvas import (
    COLOURS,
    DASHES,
    INK,
    Picture,
    PlotsByType,
    add_legend_at_right,
    label_axes,
)
from exact.blackjack.tracking import states
from exact.numbers import signed

_COUNTS_DRAWN = 4
_LIKELY_ABOVE = Fraction(1, 50)


def plot_table(table: TrackingTable, also_count: Fraction | None = None) -> Picture:
    """True counts by depth, with the error of NRS below them, for a few running counts and for `also_count`."""
    counts = _typical_counts(table)
    if also_count is not None:
        counts.add(also_count)
    picture = Picture(table.track.title, width=8, height=6.2)
    top, bottom = picture.subplots(2, 1, sharex=True, height_ratios=(2, 1))
    for index, running_count in enumerate(sorted(counts, reverse=True)):
        _draw_running_count(top, bottom, table, running_count, index)
    # The first count's two lines stand for all of them in the legend.
    top.legend(top.lines[:2], ["exact", "NRS"], frameon=False)
    bottom.axhline(0, color=INK, linewidth=0.8)
    add_legend_at_right(bottom, title="count", fontsize=8)
    label_axes(top, "", "true count (per deck)")
    label_axes(bottom, "cards dealt from the packet", "NRS − exact (per deck)")
    return picture


def _typical_counts(table: TrackingTable) -> set[Fraction]:
    """A few running counts, evenly spread over those that are likely halfway through the packet."""
    halfway = table.track.packet // 2
    likely = [row.running for row in table.rows if row.dealt == halfway and row.chance > _LIKELY_ABOVE]
    if not likely:
        return {Fraction(0)}
    last, gaps = len(likely) - 1, _COUNTS_DRAWN - 1
    return {likely[last * step // gaps] for step in range(_COUNTS_DRAWN)}


def _draw_running_count(
    top: Axes, bottom: Axes, table: TrackingTable, running_count: Fraction, index: int
) -> None:
    """Draw one running count's exact and NRS true counts in the top panel, and their difference in the bottom."""
    rows = [row for row in table.rows if row.running == running_count]
    depths = [row.dealt for row in rows]
    true_counts = [float(row.true_count) for row in rows]
    estimates = [float(table.estimate(row)) for row in rows]
    errors = [float(table.estimate(row) - row.true_count) for row in rows]
    colour, name = COLOURS[index], signed(running_count)
    top.plot(depths, true_counts, color=colour, linewidth=2)
    top.plot(depths, estimates, color=INK, linestyle=":", linewidth=1.2)
    top.annotate(f" count {name}", (depths[-1], true_counts[-1]), va="center", fontsize=9)
    bottom.plot(depths, errors, color=colour, linestyle=DASHES[index % len(DASHES)], label=name)


def plot_state(tracking: Tracking) -> Picture:
    """The whole packet that one state belongs to, with that state's running count among those drawn."""
    table = TrackingTable(tracking.track, tuple(states.table(tracking.track)), tracking.nrs)
    return plot_table(table, also_count=tracking.state.count)


def plot_card(card: TrackingCard) -> Picture:
    """The picture of the state that a card was made for."""
    return plot_state(card.now)


BLACKJACK_PLOTS: PlotsByType = {TrackingTable: plot_table, Tracking: plot_state, TrackingCard: plot_card}
