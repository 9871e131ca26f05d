"""What stacks are worth by ICM, as a page and as JSON."""

from collections.abc import Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from exact.numbers import abbreviated, exact_text, fixed, percent, short_decimal, signed
from exact.page import Block, Bullets, Paragraph, Table, Text, Toned
from exact.tournament.finishes import PROVED_PLACES, Valuation

if TYPE_CHECKING:
    from exact.tournament.calls import Call
    from exact.tournament.showdowns import CallWithCards

_ERROR_BOUND = f"1e-{PROVED_PLACES}"
_STACK_DIGITS = 12
_VALUE_PLACES = 4


def blocks(
    stacks: Sequence[Fraction],
    posted: Sequence[Fraction],
    valuation: Valuation,
    call: "Call | None",
    cards: "CallWithCards | None",
) -> list[Block]:
    """A table of the players, the call, the cards, and a note if any figure is not exact. See `Icm` for each."""
    page: list[Block] = [_players(stacks, posted, valuation)]
    if call:
        page.append(_call(call))
    if cards:
        page += _cards(cards)
    if not _is_exact(valuation, call, cards):
        note = (
            "The exact fractions would have thousands of digits, so these are decimals, "
            f"with an error proved to be below {_ERROR_BOUND}."
        )
        page.append(Paragraph(Toned(note, "faint")))
    return page


def to_json(
    stacks: Sequence[Fraction],
    posted: Sequence[Fraction],
    valuation: Valuation,
    call: "Call | None",
    cards: "CallWithCards | None",
) -> dict[str, Any]:
    """The same figures for a program: fractions where they are exact, and decimals where they are not."""
    players = [
        {"stack": exact_text(stack), "posted": exact_text(blind), "value": _figure(value, valuation.error)}
        for stack, blind, value in zip(stacks, posted, valuation.values, strict=True)
    ]
    is_exact = _is_exact(valuation, call, cards)
    result = {"players": players, "exact": is_exact, "error_bound": "0" if is_exact else _ERROR_BOUND}
    if call:
        result["call"] = {
            "fold": _figure(call.fold, call.error),
            "win": _figure(call.win, call.error),
            "lose": _figure(call.lose, call.error),
            "equity": _figure(call.equity, call.error),
            "chip_equity": _figure(call.chip_equity, call.error),
        }
    if cards:
        result["cards"] = _cards_json(cards)
    return result


def _cards_json(cards: "CallWithCards") -> dict[str, Any]:
    result: dict[str, Any] = {
        "win_chance": exact_text(cards.win_chance),
        "tie_chance": exact_text(cards.tie_chance),
        "tie": _figure(cards.tie, cards.error),
        "value": _figure(cards.value, cards.error),
        "gain": _figure(cards.gain, cards.error),
        "calling_range": cards.calling_range,
        "notes": cards.spot.notes,
    }
    if cards.hands is not None:
        result["hands"] = [
            {
                "hand": each.hand,
                "win_chance": exact_text(each.win_chance),
                "tie_chance": exact_text(each.tie_chance),
                "gain": _figure(each.gain, cards.error),
            }
            for each in cards.hands
        ]
    return result


def _is_exact(valuation: Valuation, call: "Call | None", cards: "CallWithCards | None") -> bool:
    return not any(part.error for part in (valuation, call, cards) if part)


def _figure(value: Fraction, error: Fraction) -> str:
    return fixed(value, PROVED_PLACES) if error else exact_text(value)


def _players(stacks: Sequence[Fraction], posted: Sequence[Fraction], valuation: Valuation) -> Table:
    """A row for each player. The column of fractions is there only if they are exact."""
    all_chips = sum(stacks) + sum(posted)
    has_posts = any(posted)
    header = ("", "stack", "posted", "chips", "value") if has_posts else ("", "stack", "chips", "value")
    rows = []
    for seat, (stack, blind, value) in enumerate(zip(stacks, posted, valuation.values, strict=True), 1):
        row: list[Text] = [str(seat), short_decimal(stack, _STACK_DIGITS)]
        if has_posts:
            row.append(short_decimal(blind, _STACK_DIGITS))
        row += [percent((stack + blind) / all_chips), Toned(fixed(value, _VALUE_PLACES), "strong")]
        if not valuation.error:
            row.append(abbreviated(value))
        rows.append(row)
    return Table(header if valuation.error else (*header, "exact"), rows, align="r")


def _call(call: "Call") -> Paragraph:
    """The equity that the call needs, and what each way to end the hand is worth."""
    fold, win, lose = (fixed(value, _VALUE_PLACES) for value in (call.fold, call.win, call.lose))
    return Paragraph(
        f"The call needs {percent(call.equity)} equity, against {percent(call.chip_equity)} in chips. "
        f"The caller has {fold} after a fold, {win} after a win, {lose} after a loss. Ties are left out."
    )


def _cards(cards: "CallWithCards") -> list[Block]:
    """What the call is worth with the cards, which hands gain by it, and how the ranges were read."""
    from exact.holdem.ranges import short_name  # Stacks alone need no cards.

    hand, vs = cards.spot.ranges
    tie, value = (fixed(prize, _VALUE_PLACES) for prize in (cards.tie, cards.value))
    calling = "calling" if len(hand) == 1 else "calling with the whole range"
    page: list[Block] = [
        Paragraph(
            f"{cards.spot.title}, {short_name(hand)} wins {percent(cards.win_chance)} and ties "
            f"{percent(cards.tie_chance)} against {short_name(vs)}. The caller has {tie} after a tie. "
            f"With ties counted, {calling} is worth {value}, "
            f"or {signed(cards.gain, _VALUE_PLACES)} against a fold."
        )
    ]
    if len(hand) > 1:
        page.append(Paragraph(f"Hands that gain by calling: {cards.calling_range or 'none'}"))
    if cards.hands is not None:
        rows = [
            (each.hand, percent(each.win_chance), percent(each.tie_chance), signed(each.gain, _VALUE_PLACES))
            for each in cards.hands
        ]
        page.append(Table(("hand", "win", "tie", "gain"), rows, "lr"))
    if cards.spot.notes:
        page.append(Bullets(cards.spot.notes))
    return page
