"""One state of a tracked packet, as a page and as JSON."""

from fractions import Fraction
from typing import Any

from derivations.tracking.accuracy import LIKELY
from derivations.tracking.round_value import RoundValue
from derivations.tracking.rules import Rule
from exact.blackjack.cards import CARDS_PER_DECK
from exact.blackjack.setting import as_percentage
from exact.blackjack.tracking.states import State
from exact.blackjack.tracking.track import Track
from exact.numbers import exact_text, fixed, fraction_and_decimal, percent, short_decimal, signed
from exact.page import Block, Paragraph, Table, Text, Toned

_TRUE_COUNT_DIGITS = 7


def blocks(track: Track, state: State, nrs: Rule, next_round: RoundValue | None = None) -> list[Block]:
    """The shoe, the two true counts, the next card's tag, and what is left of the slug.

    Args:
        track: The tracked shoe.
        state: The state to show.
        nrs: The NRS rule for this shoe.
        next_round: What the next round is worth, if that was asked. It comes last.
    """
    page: list[Block] = [
        Paragraph(f"{track.title} {state.dealt} are dealt, and count {short_decimal(state.count)}."),
        _true_counts(state, nrs),
        _next_tag(track, state),
        *_slug_left(state),
    ]
    if state.to_come:
        rows = [(card, percent(chance, 3)) for card, chance in state.to_come.items()]
        page.append(Table(("card", "still to come"), rows))
    if next_round:
        page += _next_round(next_round, state.true_count)
    return page


def _next_round(value: RoundValue, true_count: Fraction) -> list[Block]:
    """The exact EV of the next round, the estimate, and the numbers from which the estimate is made."""
    estimate = value.estimate(true_count)
    rows: list[tuple[Text, Text]] = [
        ("EV, exact", Toned(as_percentage(value.ev), "strong")),
        ("EV, estimate from the true count", as_percentage(estimate)),
        ("error of the estimate", as_percentage(estimate - value.ev)),
        ("EV of the full shoe", as_percentage(value.full_shoe)),
        ("EV of a point of true count", as_percentage(value.per_true_count)),
    ]
    heading = (
        f"The next round, as a share of the bet, played by the full shoe's strategy. {value.rules.title}"
    )
    return [Paragraph(heading), Table((), rows, align="l")]


def _true_counts(state: State, nrs: Rule) -> Table:
    """The exact true count, the estimate, and the numbers from which NRS makes it."""
    estimate = nrs.true_count(state.dealt, state.count)
    rows: list[tuple[Text, Text]] = [
        ("true count, exact", Toned(fraction_and_decimal(state.true_count, _TRUE_COUNT_DIGITS), "strong")),
        ("true count, NRS estimate", fraction_and_decimal(estimate, _TRUE_COUNT_DIGITS)),
        ("error of NRS", signed(estimate - state.true_count, 4)),
        ("NRS multiplier", fraction_and_decimal(nrs.multiplier)),
        ("NRS pseudo-decks", fraction_and_decimal(nrs.pseudo_decks)),
        ("NRS starting count", fraction_and_decimal(nrs.start)),
    ]
    if nrs.drift:
        rows.append(("NRS drift a deck dealt", fraction_and_decimal(CARDS_PER_DECK * nrs.drift)))
    rows.append(("chance of this count here", short_decimal(100 * state.chance, 4) + "%"))
    return Table((), rows, align="l")


def _next_tag(track: Track, state: State) -> Table:
    """The chance of each tag on the next card, above its chance in a full shoe."""
    deck = track.system.deck
    tags = [signed(tag) for tag in deck]
    here = [percent(state.next_tag.get(tag, 0)) for tag in deck]
    in_full_shoe = [percent(Fraction(cards, CARDS_PER_DECK)) for cards in deck.values()]
    return Table(["next card's tag", *tags], [["chance", *here], ["in a full shoe", *in_full_shoe]])


def _slug_left(state: State) -> list[Block]:
    """The mean number of slug cards that are still to come, and the chance of each likely number."""
    likely = {cards: chance for cards, chance in state.slug_left.items() if chance >= LIKELY}
    sentence = f"Slug cards left: {fixed(state.slug_left.mean(), 2)} on average"
    if len(likely) < len(state.slug_left):
        sentence += "; chances below 1% are not shown"
    chances = [percent(chance, 1) for chance in likely.values()]
    return [Paragraph(sentence + "."), Table(["cards", *map(str, likely)], [["chance", *chances]])]


def to_json(state: State, nrs: Rule, next_round: RoundValue | None = None) -> dict[str, Any]:
    """The state and the estimate, in exact fractions.

    Args:
        state: The state to show.
        nrs: The NRS rule for its shoe.
        next_round: What the next round is worth, if that was asked.
    """
    estimate = nrs.true_count(state.dealt, state.count)
    result = {
        "true_count": exact_text(state.true_count),
        "nrs": {
            **nrs.to_json(),
            "true_count": exact_text(estimate),
            "error": exact_text(estimate - state.true_count),
        },
        "chance": exact_text(state.chance),
        "next_tag": {exact_text(tag): exact_text(chance) for tag, chance in state.next_tag.items()},
        "slug_left": {str(cards): exact_text(chance) for cards, chance in state.slug_left.items()},
        "to_come": {card: exact_text(chance) for card, chance in state.to_come.items()},
    }
    if next_round:
        result["ev"] = exact_text(next_round.ev)
        result["ev_estimate"] = {
            "ev": exact_text(next_round.estimate(state.true_count)),
            "full_shoe": exact_text(next_round.full_shoe),
            "per_true_count": exact_text(next_round.per_true_count),
        }
    return result
