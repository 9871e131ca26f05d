"""The blocks of the page that shows a hand's outs."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction

from exact.holdem.cards import RANKS, SUITS
from exact.holdem.evaluator import CATEGORIES
from exact.holdem.next_cards import NextCard, Price, equity_from
from exact.holdem.ranges import short_name
from exact.holdem.spot import Spot
from exact.numbers import fixed, fraction_and_decimal, percent, short_decimal
from exact.page import Block, Paragraph, Table, Text, Toned
from exact.page.blocks import Tone

_MARKS: dict[str | None, tuple[str, Tone]] = {
    "clean": ("+", "good"),
    "discounted": ("~", "fair"),
    "counterfeited": ("x", "bad"),
    None: (" ", "faint"),
}
_MOST_HANDS_NAMED = 24


def title(spot: Spot) -> Block:
    """Who plays whom, and on which board."""
    hero, *opponents = map(short_name, spot.ranges)
    return Paragraph(f"{hero} against {' and '.join(opponents)}. {spot.title}.")


def card_grid(cards: Sequence[NextCard]) -> list[Block]:
    """Hero's equity after each card, with a row for each suit, and the legend."""
    possible = {card.card: card for card in cards if card.chance}
    ranks, suits = RANKS[::-1], SUITS[::-1]
    header = ["", *(rank + " " for rank in ranks)]
    rows = [[suit, *(_grid_cell(possible.get(rank + suit)) for rank in ranks)] for suit in suits]
    legend = "Equity in percent after each card. Outs: + clean, ~ discounted, x counterfeited."
    return [Table(header, rows), Paragraph(Toned(legend, "faint"))]


def _grid_cell(card: NextCard | None) -> Text:
    if card is None:
        return Toned("· ", "faint")
    mark, tone = _MARKS[card.kind]
    return Toned(fixed(100 * card.equity, 0) + mark, tone)


def outs_table(cards: Sequence[NextCard], expanded: bool) -> Block:
    """The outs by what they make. Those of one kind that leave the same hands ahead share a row."""
    rows = []
    for category in reversed(CATEGORIES):
        making = [card for card in cards if card.makes == category]
        alike: dict[tuple[str | None, tuple[str, ...]], list[NextCard]] = defaultdict(list)
        for card in making:
            alike[card.kind, card.beaten_by].append(card)
        heading = [category, str(len(making))]
        for (kind, ahead), group in alike.items():
            names = " ".join(card.card for card in group)
            worth = len(cards) * equity_from(group)
            rows.append([*heading, names, kind or "", fixed(worth, 2), _hand_names(ahead, expanded)])
            heading = ["", ""]  # Only a category's first row names it.
    return Table(("makes", "outs", "cards", "kind", "worth", "then ahead"), rows, "lrllrl")


def _hand_names(hands: Sequence[str], expanded: bool) -> str:
    if expanded or len(hands) <= _MOST_HANDS_NAMED:
        return " ".join(hands)
    return f"{' '.join(hands[:_MOST_HANDS_NAMED])} and {len(hands) - _MOST_HANDS_NAMED} more"


def summary(outs: int, discounted: Fraction, equity: Fraction) -> Block:
    """The totals in one line."""
    text = f"{outs} outs, worth {fraction_and_decimal(discounted, 4)} discounted. Equity {percent(equity)}."
    if not equity:
        text += " Hero is drawing dead."
    return Paragraph(text)


def decision_steps(
    price: Price, unseen: int, discounted: Fraction, share: Fraction, ev: Fraction, decision: str
) -> list[Block]:
    """The five steps from the outs to a call or a fold. `unseen` counts cards; the rest are as in `Outs`."""
    pot, bet, future = (short_decimal(amount, 9) for amount in (price.pot, price.bet, price.future))
    pot_odds = _odds_against(price.bet / (price.pot + price.bet))
    implied_odds = _odds_against(price.bet / (price.pot + price.future + price.bet))
    by_the_outs, over_every_card = _odds_against(discounted / unseen), _odds_against(share)
    rows: list[tuple[Text, ...]] = [
        ("1", "Discounted outs", f"{fixed(discounted, 2)} of {unseen} unseen cards"),
        ("2", "Pot odds", f"{pot_odds} ({pot} with the bet in it, {bet} to call)"),
        ("3", "Implied odds", f"{implied_odds} ({future} more to win)"),
        ("4", "Odds against", f"{by_the_outs} by the outs; {over_every_card} over every card"),
        (
            "5",
            "Decision",
            (Toned(decision, "strong"), f": the EV of calling is {fraction_and_decimal(ev, 4)}"),
        ),
    ]
    buys = "every card to come" if price.all_in else "one card, and hero is valued by who is ahead after it"
    return [Table((), rows, "l"), Paragraph(Toned(f"The price buys {buys}.", "faint"))]


def _odds_against(chance: Fraction) -> str:
    return f"{short_decimal(1 / chance - 1, 3)} to 1" if chance else "no chance"
