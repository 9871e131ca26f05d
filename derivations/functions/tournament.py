"""The functions that value a stack, and the call of a shove, in a tournament."""

from fractions import Fraction
from typing import Any

import exact
from derivations.functions.declaring import counting_function
from exact.errors import InputError
from exact.numbers import Number, whole


@counting_function('icm_value("5000,3000,2000", "50,30,20", player=2)')
def icm_value(stacks: str, prizes: str, player: Fraction = Fraction(1)) -> Fraction:
    """What the first stack, or the one that `player` names, is worth by the independent chip model."""
    values = exact.icm(stacks, prizes).values
    seat = whole(player, "player", 1)
    if seat > len(values):
        raise InputError(f"there is no player {seat}")
    return values[seat - 1]


@counting_function('icm_call_equity("48,26,20", "65,35", caller=2, shover=1, posted="2,4,0")')
def icm_call_equity(
    stacks: str, prizes: str, caller: Fraction, shover: Fraction, pot: Number = 0, posted: str = ""
) -> Fraction:
    """The equity that the call of a shove needs by the independent chip model, with ties left out."""
    call = exact.icm(stacks, prizes, caller=caller, shover=shover, pot=pot, posted=posted or None).call
    assert call is not None
    return call.equity


@counting_function('icm_call_gain("50,30,20", "65,35", caller=2, shover=1, hand="AKs", vs="20%")')
def icm_call_gain(
    stacks: str,
    prizes: str,
    caller: Fraction,
    shover: Fraction,
    hand: str,
    vs: str,
    pot: Number = 0,
    posted: str = "",
    board: str = "",
    dead: str = "",
    ranking: str = "1",
) -> Fraction:
    """The prize money that calling a shove with a hand or range gains over folding, with ties counted."""
    shove: dict[str, Any] = {"caller": caller, "shover": shover, "pot": pot, "posted": posted or None}
    cards = exact.icm(
        stacks, prizes, **shove, hand=hand, vs=vs, board=board, dead=dead, ranking=ranking
    ).cards
    assert cards is not None
    return cards.gain
