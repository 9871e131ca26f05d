"""The page that shows the push/fold chart."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from exact.holdem.pushfold.chart_entry import ChartEntry, StackRuns
from exact.holdem.pushfold.one_stack_page import big_blinds, ranked_grid, title
from exact.numbers import short_decimal
from exact.page import Block, Heading, Paragraph, Table, Text, Toned

MARKS = (
    "+ still played at the deepest stack; * mostly folded at some shorter stack; ~ mixes at the stack shown"
)


def chart_title(stacks: Sequence[Fraction], step: Fraction, ante: Fraction) -> str:
    """The name of a chart, which states its grid."""
    grid = f"from {short_decimal(stacks[0])} to {big_blinds(stacks[-1])} in steps of {short_decimal(step)}"
    return title(grid, ante)


def opening(stacks: Sequence[Fraction], step: Fraction, ante: Fraction) -> list[Block]:
    """The title, and how to read the grids."""
    words = (
        "Each number is the largest of these stacks at which the hand is played at least half the time. "
        "Stacks between them were not solved. Suited hands are above the diagonal."
    )
    return [
        Heading(chart_title(stacks, step, ante), level=1),
        Paragraph(words),
        Paragraph(Toned(MARKS, "faint")),
    ]


def player(seat: str, verb: str, entries: Mapping[str, ChartEntry]) -> list[Block]:
    """One player's grid, and then the hands that one number does not describe."""
    page: list[Block] = [Heading(f"The {seat} {verb} up to"), ranked_grid(lambda hand: _cell(entries[hand]))]
    gaps = [(hand, runs_text(entry.played)) for hand, entry in entries.items() if entry.has_gap]
    if gaps:
        page.append(Table(("hand with a gap", f"{verb} at"), gaps, "l"))
    mixes = [f"{hand} at {runs_text(entry.mixed)}" for hand, entry in entries.items() if entry.mixed]
    if mixes:
        page.append(Paragraph(f"Mixed plays: {'; '.join(mixes)}."))
    return page


def label(entry: ChartEntry) -> str:
    """A class's largest stack with its `MARKS`, or a dot if it has none."""
    if entry.largest is None:
        return "·"
    text = short_decimal(entry.largest)
    if entry.largest == max(entry.chances):
        text += "+"
    if entry.has_gap:
        text += "*"
    if entry.chances[entry.largest] < 1:
        text += "~"
    return text


def _cell(entry: ChartEntry) -> Text:
    return Toned(label(entry), "caution") if entry.has_gap else label(entry)


def runs_text(runs: StackRuns) -> str:
    """Runs of stacks as in 0.1–2.3, 5.7."""
    return ", ".join(_run_text(first, last) for first, last in runs)


def _run_text(first: Fraction, last: Fraction) -> str:
    return short_decimal(first) if first == last else f"{short_decimal(first)}–{short_decimal(last)}"
