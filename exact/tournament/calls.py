"""The equity that a player needs to call a shove, when chips are valued by ICM."""

from dataclasses import dataclass
from fractions import Fraction

from exact.errors import InputError
from exact.tournament.endings import FacedShove
from exact.tournament.finishes import PROVED_PLACES


@dataclass(frozen=True)
class Call:
    """The decision whether to call a shove. Ties are left out.

    Attributes:
        fold: The caller's expected prize after folding.
        win: The same after calling and winning.
        lose: The same after calling and losing.
        equity: The chance of winning at which a call is worth as much as a fold.
        chip_equity: That chance if only chips counted.
        error: A bound on the error of the first four. It is 0 if they are exact.
    """

    fold: Fraction
    win: Fraction
    lose: Fraction
    equity: Fraction
    chip_equity: Fraction
    error: Fraction


def weigh_call(shove: FacedShove) -> Call:
    """What each way to end the hand is worth to the caller, and the equity that the call needs."""
    shove.check()
    endings = [shove.after_fold(), shove.after_showdown(shove.caller), shove.after_showdown(shove.shover)]
    fold_chips, win_chips, lose_chips = (chips[shove.caller] for chips in endings)
    (fold, win, lose), errors = zip(*map(shove.worth, endings), strict=True)
    value_error = max(errors)

    # The equity is divided by this gap, which must dwarf the error if PROVED_PLACES are to stay right.
    gap = win - lose
    if gap <= value_error * 10 ** (PROVED_PLACES + 2):
        raise InputError("with these prizes, winning the hand is worth no more to the caller than losing it")
    equity_error = 4 * value_error / gap
    return Call(
        fold=fold,
        win=win,
        lose=lose,
        equity=(fold - lose) / gap,
        chip_equity=(fold_chips - lose_chips) / (win_chips - lose_chips),
        error=max(value_error, equity_error),
    )
