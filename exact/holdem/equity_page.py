"""The blocks of the page that shows an equity."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction

from exact.holdem.cards import CLASS_OF, cards_of, combo
from exact.holdem.pots import Stakes
from exact.holdem.ranges import short_name
from exact.holdem.routes.sampler import Sampler
from exact.holdem.shares import Player, Share
from exact.holdem.spot import Spot
from exact.numbers import fraction_and_decimal, percent, short_decimal
from exact.page import Block, Paragraph, Table, Text, Toned

_LONGEST_RANGE = 30
_MOST_DECIMALS = 4  # An amount of chips that needs more is also shown as a fraction.


def title(spot: Spot, sampler: Sampler | None) -> Block:
    """The cards in play, and whether the result is exact."""
    if sampler:
        return Paragraph(
            f"{spot.title}. Estimate from {sampler.samples:,} random deals, seed {sampler.seed}."
        )
    return Paragraph(f"{spot.title}. Exact, over every deal.")


def share_header(stakes: Stakes | None, sampler: Sampler | None) -> list[str]:
    """The headings of the columns that `Share.cells` fills."""
    header = ["win", "tie", "equity", "std error" if sampler else "exact"]
    if stakes:
        header.append("EV")
        if not sampler:
            header.append("exact")
    return header


def player_tables(players: Sequence[Player], header: Sequence[str]) -> list[Block]:
    """Each player's figures, and then the best five cards of those whose cards are all known."""
    rows, known_hands = [], []
    for number, player in enumerate(players, 1):
        combos = str(player.combos)
        if player.combos < len(player.range):
            combos += f" of {len(player.range)}"
        rows.append([str(number), short_name(player.range, _LONGEST_RANGE), combos, *player.cells()])
        if player.shows:
            known_hands.append((str(number), *player.shows))
    tables: list[Block] = [Table(["", "range", "combos", *header], rows, "rlr")]
    if known_hands:
        tables.append(Table(("", "best five", ""), known_hands, "rl"))
    return tables


def money(stakes: Stakes) -> list[Block]:
    """The pots and the uncalled chips, and what EV means."""
    rows = []
    for index, pot in enumerate(stakes.pots):
        name = f"side pot {index}" if index else "main pot"
        rows.append((name, _chips(pot.size), ", ".join(str(seat + 1) for seat in pot.players)))
    for number, amount in enumerate(stakes.uncalled, 1):
        if amount:
            rows.append(("uncalled", _chips(amount), f"back to {number}"))
    legend = Paragraph(Toned("EV is the net gain against folding now.", "faint"))
    if not rows:
        return [legend]
    return [Table(("", "chips", "players"), rows, "lrl"), legend]


def _chips(amount: Fraction) -> str:
    if 10**_MOST_DECIMALS % amount.denominator == 0:
        return short_decimal(amount, 12)
    return fraction_and_decimal(amount)


def hand_table(hands: Mapping[str, Share], header: Sequence[str]) -> Block:
    """The figures of each of the first player's combos. Those of one class that fare alike share a row."""
    alike: dict[tuple[str, Share], list[str]] = defaultdict(list)
    class_sizes: Counter[str] = Counter()
    for hand, share in hands.items():
        name = CLASS_OF[combo(*cards_of(hand, "hand"))]
        alike[name, share].append(hand)
        class_sizes[name] += 1

    rows: list[list[Text]] = []
    for (name, share), group in alike.items():
        whole_class = len(group) > 1 and len(group) == class_sizes[name]
        label = name if whole_class else " ".join(group)
        rows.append([label, str(len(group)), percent(share.chance * len(group)), *share.cells()])
    return Table(["hand", "combos", "dealt", *header], rows)


def expansions(spot: Spot) -> list[Block]:
    """What is left of each range, spelled out."""
    return [Paragraph(f"{number}: {live.expansion()}") for number, live in enumerate(spot.live, 1)]
