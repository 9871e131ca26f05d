"""The blocks of the page that shows what a range hits."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from math import comb

from exact.holdem.cards import HOLE_CARDS, RIVER, card_names, listed, live_combos
from exact.holdem.hitting.dealing import STREET_NAMES, Dealing
from exact.holdem.hitting.rows import HitList, HitRow
from exact.holdem.ranges import short_name, spelled_out
from exact.numbers import abbreviated, fixed, percent, plural, short_decimal
from exact.page import Block, Paragraph, Table, Toned

_LONGEST_FRACTION = 24
_RARE = Fraction(1, 1000)  # Two decimals of a percentage say too little of a smaller chance.


def range_title(dealt: Dealing) -> str:
    """The range, the board and the street in words."""
    text = short_name(dealt.live)
    size = plural(len(dealt.live), "combo")
    if dealt.live.total_weight != len(dealt.live):
        size += f" of weight {short_decimal(dealt.live.total_weight)}"
    street = STREET_NAMES[dealt.board_size]
    if not dealt.board:
        where = f"over every {street}"
    elif dealt.to_come:
        where = f"on {card_names(dealt.board, ' ')}, by the {street}"
    else:
        where = f"on {card_names(dealt.board, ' ')}"
    return f"{text} ({size}) {where}{_dead_cards(dealt)}"


def deck_title(dealt: Dealing) -> str:
    """How many hands the deck holds, in words."""
    cards = HOLE_CARDS + dealt.board_size
    return f"All {comb(dealt.unseen, cards):,} hands of {cards} cards{_dead_cards(dealt)}"


def _dead_cards(dealt: Dealing) -> str:
    return f", dead {card_names(dealt.dead, ' ')}" if dealt.dead else ""


def made_table(rows: Sequence[HitRow], counted: str | None) -> Block:
    """The made hands that can occur. `counted` is the title of the column of combos, if there is to be one."""
    cells = [[*_cells(row, counted), chance_text(row.or_better or Fraction(0))] for row in rows if row.chance]
    return Table([*_header("made hand", counted), "or better"], cells, "llr")


def draw_tables(rows: Sequence[HitRow], counted: str | None, board_size: int) -> list[Block]:
    """A table of the draws, if any can occur."""
    cells = [_cells(row, counted) for row in rows if row.chance]
    if not cells:
        return []
    heading = "missed draw" if board_size == RIVER else "draw"
    return [Table(_header(heading, counted), cells, "llr")]


def _header(heading: str, counted: str | None) -> list[str]:
    titles = [heading, "of which", "chance", "exactly"]
    if counted:
        titles.append(counted)
    return titles


def _cells(row: HitRow, counted: str | None) -> list[str]:
    cells = ["", row.name] if row.part_of else [row.name, ""]
    cells += [chance_text(row.chance), abbreviated(row.chance, _LONGEST_FRACTION)]
    if counted:
        cells.append(_combos_text(row.combos))
    return cells


def chance_text(chance: Fraction) -> str:
    """A chance as a percentage, with two significant digits at least."""
    if 0 < chance < _RARE:
        return f"{short_decimal(100 * chance, 2)}%"
    return percent(chance)


def _combos_text(combos: Fraction) -> str:
    if combos.denominator == 1:
        return f"{combos.numerator:,}"
    if combos < Fraction(1, 10):
        return short_decimal(combos, 2)
    return fixed(combos, 2).rstrip("0").removesuffix(".")


def listed_hands(hands: HitList, dealt: Dealing) -> list[Block]:
    """The hands behind a row: a range if no card is to come, and otherwise a table of their chances."""
    name = Toned(hands.row.name, "strong")
    if not hands.by_combo:
        return [Paragraph((name, ": no hand."))]
    possible = live_combos(dealt.board + dealt.dead)
    summary = f", {chance_text(hands.row.chance)} of the range:"
    if not dealt.to_come:
        weights = {combo: dealt.live.weights[combo] for combo in hands.by_combo}
        return [Paragraph((name, f"{summary} {spelled_out(weights, possible)}"))]
    by_chance = defaultdict(list)
    for combo, chance in hands.by_combo.items():
        by_chance[chance].append(combo)
    rows = [
        (chance_text(chance), " ".join(listed(by_chance[chance], possible)))
        for chance in sorted(by_chance, reverse=True)
    ]
    return [Paragraph((name, summary)), Table(("chance", "hands"), rows, "rl")]
