"""The equity that a player needs to call a shove, when chips are valued by ICM."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from exact.errors import InputError
from exact.tournament.finishes import PROVED_PLACES, Valuation, value_stacks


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


def weigh_call(
    stacks: Sequence[Fraction], prizes: Sequence[Fraction], caller: int, shover: int, pot: Fraction
) -> Call:
    """What each way to end the hand is worth to the caller, and the equity that the call needs.

    Args:
        stacks: Each player's chips before the shove.
        prizes: The prize for each place, from first place down.
        caller: The index of the player who decides.
        shover: The index of the player who is all in.
        pot: The chips that are in the middle already, beside the stacks.
    """

    def after_caller_gains(gain: Fraction) -> Valuation:
        new_stacks = list(stacks)
        new_stacks[caller] += gain
        new_stacks[shover] += pot - gain
        return value_stacks(new_stacks, prizes)

    risk = min(stacks[caller], stacks[shover])
    endings = [after_caller_gains(gain) for gain in (Fraction(0), risk + pot, -risk)]
    fold, win, lose = (ending.values[caller] for ending in endings)
    value_error = max(ending.error for ending in endings)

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
        chip_equity=risk / (2 * risk + pot),
        error=max(value_error, equity_error),
    )
