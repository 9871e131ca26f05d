"""What `hits` returns."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from exact.holdem.cards import card_names
from exact.holdem.hitting import table_page
from exact.holdem.hitting.dealing import STREET_NAMES, Dealing
from exact.holdem.hitting.rows import HitList, HitRow
from exact.numbers import exact_text, short_decimal
from exact.page import Block, Bullets, Paragraph, Shown, csv

_CSV_DIGITS = 10


@dataclass(frozen=True, repr=False)
class Hits(Shown):
    """What a range makes and draws to, and how often.

    Attributes:
        dealing: The range, the cards and the street.
        made: The rows of the made hands, from the best down.
        draws: The rows of the draws.
        lists: The hands behind each name that was asked for.
        has_range: Whether a range is counted, and not the deck's hands of five to seven cards.
        seven_cards: The hands of seven cards, beside those of five where no range and no street were given.
    """

    dealing: Dealing
    made: tuple[HitRow, ...]
    draws: tuple[HitRow, ...] = ()
    lists: tuple[HitList, ...] = ()
    has_range: bool = True
    seven_cards: "Hits | None" = None

    @property
    def rows(self) -> tuple[HitRow, ...]:
        """The made hands and then the draws, also those that cannot occur."""
        return self.made + self.draws

    @property
    def chances(self) -> dict[str, Fraction]:
        """The chance of each row by its name."""
        return {row.name: row.chance for row in self.rows}

    @property
    def title(self) -> str:
        """What was counted, in words."""
        if self.has_range:
            return table_page.range_title(self.dealing)
        return table_page.deck_title(self.dealing)

    def to_json(self) -> dict[str, Any]:
        return {
            "range": self.dealing.live.text if self.has_range else None,
            "board": card_names(self.dealing.board),
            "dead": card_names(self.dealing.dead),
            "by": STREET_NAMES[self.dealing.board_size],
            "rows": [row.to_json() for row in self.rows],
            "lists": [hands.to_json() for hands in self.lists],
            "seven_cards": [row.to_json() for row in self.seven_cards.rows] if self.seven_cards else None,
            "notes": list(self.dealing.live.notes),
        }

    def to_csv(self) -> str:
        """A line for each row, with decimals and then the chance as an exact fraction."""
        lines = [["name", "chance", "combos", "exact", *csv.FRACTION_HEADER]]
        for row in self.rows:
            decimals = [short_decimal(number, _CSV_DIGITS) for number in (row.chance, row.combos)]
            lines.append([row.name, *decimals, exact_text(row.chance), *csv.fraction_cells(row.chance)])
        return csv.write(lines)

    def blocks(self) -> list[Block]:
        counted = self._counted()
        blocks = [Paragraph(self.title + "."), table_page.made_table(self.made, counted)]
        blocks += table_page.draw_tables(self.draws, counted, self.dealing.board_size)
        for hands in self.lists:
            blocks += table_page.listed_hands(hands, self.dealing)
        if self.seven_cards:
            blocks += self.seven_cards.blocks()
        if self.dealing.live.notes:
            blocks.append(Bullets(self.dealing.live.notes))
        return blocks

    def _counted(self) -> str | None:
        """The title of the column of combos. A single hand has none, as it would repeat the chance."""
        if not self.has_range:
            return "hands"
        if len(self.dealing.live) == 1:
            return None
        return "mean combos" if self.dealing.to_come else "combos"
