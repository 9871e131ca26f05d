"""What stacks are worth by ICM, as a page and as JSON."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from exact.numbers import abbreviated, exact_text, fixed, percent, short_decimal
from exact.page import Block, Paragraph, Table, Text, Toned
from exact.tournament.calls import Call
from exact.tournament.finishes import PROVED_PLACES, Valuation

_ERROR_BOUND = f"1e-{PROVED_PLACES}"
_STACK_DIGITS = 12
_VALUE_PLACES = 4


def blocks(stacks: Sequence[Fraction], valuation: Valuation, call: Call | None) -> list[Block]:
    """A table of the players, then the call, then a note if any figure is not exact.

    Args:
        stacks: Each player's chips.
        valuation: What they are worth.
        call: The decision whether to call a shove, if one was asked about.
    """
    page: list[Block] = [_players(stacks, valuation)]
    if call:
        page.append(_call(call))
    if not _is_exact(valuation, call):
        note = (
            "The exact fractions would have thousands of digits, so these are decimals, "
            f"with an error proved to be below {_ERROR_BOUND}."
        )
        page.append(Paragraph(Toned(note, "faint")))
    return page


def to_json(stacks: Sequence[Fraction], valuation: Valuation, call: Call | None) -> dict[str, Any]:
    """The same figures for a program: fractions where they are exact, and decimals where they are not.

    Args:
        stacks: Each player's chips.
        valuation: What they are worth.
        call: The decision whether to call a shove, if one was asked about.
    """
    players = [
        {"stack": exact_text(stack), "value": _figure(value, valuation.error)}
        for stack, value in zip(stacks, valuation.values, strict=True)
    ]
    is_exact = _is_exact(valuation, call)
    result = {"players": players, "exact": is_exact, "error_bound": "0" if is_exact else _ERROR_BOUND}
    if call:
        result["call"] = {
            "fold": _figure(call.fold, call.error),
            "win": _figure(call.win, call.error),
            "lose": _figure(call.lose, call.error),
            "equity": _figure(call.equity, call.error),
            "chip_equity": _figure(call.chip_equity, call.error),
        }
    return result


def _is_exact(valuation: Valuation, call: Call | None) -> bool:
    return not valuation.error and (call is None or not call.error)


def _figure(value: Fraction, error: Fraction) -> str:
    return fixed(value, PROVED_PLACES) if error else exact_text(value)


def _players(stacks: Sequence[Fraction], valuation: Valuation) -> Table:
    """A row for each player. The column of fractions is there only if they are exact."""
    all_chips = sum(stacks)
    header = ("", "stack", "chips", "value")
    rows = []
    for seat, (stack, value) in enumerate(zip(stacks, valuation.values, strict=True), 1):
        row: list[Text] = [
            str(seat),
            short_decimal(stack, _STACK_DIGITS),
            percent(stack / all_chips),
            Toned(fixed(value, _VALUE_PLACES), "strong"),
        ]
        if not valuation.error:
            row.append(abbreviated(value))
        rows.append(row)
    return Table(header if valuation.error else (*header, "exact"), rows, align="r")


def _call(call: Call) -> Paragraph:
    """The equity that the call needs, and what each way to end the hand is worth."""
    fold, win, lose = (fixed(value, _VALUE_PLACES) for value in (call.fold, call.win, call.lose))
    return Paragraph(
        f"The call needs {percent(call.equity)} equity, against {percent(call.chip_equity)} in chips. "
        f"The caller has {fold} after a fold, {win} after a win, {lose} after a loss. Ties are left out."
    )
