"""The exact true count against NRS, by depth."""

from fractions import Fraction

from derivations.tracking.all_states import TrackingTable
from derivations.tracking.one_state import Tracking
from derivations.tracking.table_card import TrackingCard
from derivations.views.plots.canvas import COLOURS, DASHES, INK, Drawers, Picture, dress
from exact.blackjack.tracking import states
from exact.numbers import signed


def _by_depth(table: TrackingTable, count: Fraction | None = None) -> Picture:
    """A few running counts that span the likely ones, and the one asked for."""
    middle = [
        row for row in table.rows if row.dealt == table.track.packet // 2 and row.chance > Fraction(1, 50)
    ]
    likely = [row.running for row in middle] or [Fraction(0)]
    spanning = {likely[(len(likely) - 1) * i // 3] for i in range(4)}
    picture = Picture(table.track.title, 8, 6.2)
    top, bottom = picture.subplots(2, 1, sharex=True, height_ratios=(2, 1))
    for i, running in enumerate(sorted(spanning | ({count} if count is not None else set()), reverse=True)):
        rows = [row for row in table.rows if row.running == running]
        depths, estimates = [row.dealt for row in rows], [table.estimate(row) for row in rows]
        top.plot(depths, [float(row.true_count) for row in rows], color=COLOURS[i], linewidth=2)
        top.plot(depths, list(map(float, estimates)), color=INK, linestyle=":", linewidth=1.2)
        top.annotate(
            f" count {signed(running)}", (depths[-1], float(rows[-1].true_count)), va="center", fontsize=9
        )
        errors = [float(estimate - row.true_count) for estimate, row in zip(estimates, rows, strict=True)]
        bottom.plot(depths, errors, color=COLOURS[i], linestyle=DASHES[i % 4], label=signed(running))
    top.legend(top.lines[:2], ["exact", "NRS"], frameon=False)
    bottom.axhline(0, color=INK, linewidth=0.8)
    bottom.legend(title="count", frameon=False, fontsize=8, loc="center left", bbox_to_anchor=(1, 0.5))
    dress(top, "", "true count (per deck)")
    dress(bottom, "cards dealt from the packet", "NRS − exact (per deck)")
    return picture


def _state(now: Tracking) -> Picture:
    return _by_depth(TrackingTable(now.track, tuple(states.table(now.track)), now.nrs), now.state.count)


DRAWERS: Drawers = {TrackingTable: _by_depth, Tracking: _state, TrackingCard: lambda card: _state(card.now)}
