"""What a round of blackjack is worth, with the chart of basic strategy; and what each card's removal changes."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from exact.blackjack.play import rounds
from exact.blackjack.play.chart import (
    MEANINGS,
    ChartLetters,
    chart_letters,
    letters_in,
    merged_rows,
    upcards_of,
)
from exact.blackjack.rules import table_rules
from exact.blackjack.setting import TableSetting, as_percentage
from exact.blackjack.shoe import read_shoe
from exact.numbers import Number, abbreviated, exact_text, percent
from exact.page import Block, Paragraph, Shown, Table, Text, Toned
from exact.page.blocks import Tone

_TONES: dict[str, Tone] = {"H": "faint", "D": "good", "P": "fair", "R": "caution"}


@dataclass(frozen=True, repr=False)
class BlackjackRound(TableSetting, Shown):
    """What one round off the top of a shoe is worth, for a bet of 1.

    Attributes:
        ev: The EV with the best play for the very cards held.
    """

    ev: Fraction

    @property
    def chart(self) -> ChartLetters:
        """Basic strategy, as in `chart["hard"]["16"]["T"]`. The other kinds of hand are "soft" and "pair"."""
        return chart_letters(rounds.basic_strategy(self.shoe, self.rules)[0])

    @property
    def chart_ev(self) -> Fraction:
        """The EV of following the chart."""
        return rounds.basic_strategy(self.shoe, self.rules)[1]

    def to_json(self) -> dict[str, Any]:
        evs = {"ev": exact_text(self.ev), "chart_ev": exact_text(self.chart_ev)}
        return {**self.setting_json(), **evs, "chart": self.chart}

    def blocks(self) -> list[Block]:
        rows = [
            (play, Toned(as_percentage(ev), "strong"), abbreviated(ev))
            for play, ev in (("composition-dependent", self.ev), ("by the chart of totals", self.chart_ev))
        ]
        chart = self.chart
        key = "; ".join(f"{letters} {MEANINGS[letters]}" for letters in letters_in(chart))
        return [
            Paragraph(self.title),
            Table(("play", "EV of a round", "exact"), rows),
            Paragraph(_comparison(self.ev - self.chart_ev)),
            *_chart_tables(chart),
            Paragraph(f"{key}. For a total, the small letter is the play after a draw or a split."),
        ]


def _comparison(cost: Fraction) -> str:
    if cost < 0:
        return f"Here the chart gains {percent(-cost, 4)} of a bet, as it happens to play split hands better."
    return f"Playing by totals, and not by the very cards held, costs {percent(cost, 4)} of a bet."


def _chart_tables(chart: ChartLetters) -> Iterator[Table]:
    upcards = upcards_of(chart)
    for kind in chart:
        rows = [
            (title, *(_cell(cells.get(upcard, "")) for upcard in upcards))
            for title, cells in merged_rows(chart, kind)
        ]
        if rows:
            yield Table((f"{kind} against", *upcards), rows, "l")


def _cell(letters: str) -> Text:
    tone = _TONES.get(letters[:1])
    return Toned(letters, tone) if tone else letters


@dataclass(frozen=True, repr=False)
class RemovalEffects(TableSetting, Shown):
    """What taking one card out of a shoe changes.

    Attributes:
        ev: The EV of a round off the top of the full shoe.
        removal: For each rank that the shoe has, the change in that EV. The full shoe's strategy is held.
    """

    ev: Fraction
    removal: Mapping[str, Fraction]

    def to_json(self) -> dict[str, Any]:
        removal = {rank: exact_text(effect) for rank, effect in self.removal.items()}
        return {**self.setting_json(), "ev": exact_text(self.ev), "removal": removal}

    def blocks(self) -> list[Block]:
        rows = [(rank, as_percentage(effect), abbreviated(effect)) for rank, effect in self.removal.items()]
        return [
            Paragraph(self.title),
            Table(("card gone", "change in EV", "exact"), rows),
            Paragraph(f"The full shoe's EV is {as_percentage(self.ev)}, and its strategy is held."),
        ]


def blackjack_round(
    *, decks: Number | None = None, shoe: str | Iterable[Number] | None = None, **rules: Any
) -> BlackjackRound:
    """The exact EV of one round of blackjack off the top, and the chart of basic strategy.

    Args:
        decks: The number of decks. The default is 6.
        shoe: In place of `decks`, how many cards there are of A, 2…9, T.
        **rules: The table's rules, where they differ from these defaults: `h17=False` (the dealer stands on soft 17),
            `das=True` (doubling after a split is allowed), `split_to=4` (the most hands from one pair),
            `resplit_aces=False`, `surrender=False`, `pays="3/2"` (what a natural wins) and `hole_card=True` (the
            dealer peeks for a natural).

    >>> blackjack_round(decks=1, split_to=2).ev
    Fraction(48682286263053761, 31793552508010293000)
    """
    cards, table = read_shoe(decks, shoe), table_rules(**rules)
    return BlackjackRound(cards, table, rounds.best_ev(cards, table))


def removal_effects(
    *, decks: Number | None = None, shoe: str | Iterable[Number] | None = None, **rules: Any
) -> RemovalEffects:
    """The exact change in a round's EV with one card of each rank gone. See `blackjack_round` for the arguments."""
    cards, table = read_shoe(decks, shoe), table_rules(**rules)
    return RemovalEffects(
        cards, table, rounds.best_ev(cards, table), dict(rounds.effects_of_removal(cards, table))
    )
