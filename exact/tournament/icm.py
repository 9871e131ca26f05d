"""The Independent Chip Model (ICM): what a tournament's stacks are worth in prizes."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import comb
from typing import Any

from exact.errors import InputError, LimitError
from exact.numbers import Number, amounts, whole
from exact.page import Block, Shown
from exact.tournament import icm_page
from exact.tournament.calls import Call, weigh_call
from exact.tournament.finishes import Valuation, value_stacks

MOST_PLAYERS = 1000
MOST_WORK = 1_200_000  # As `_work` measures it.
_MOST_BITS = 80  # About 24 digits.


@dataclass(frozen=True, repr=False)
class Icm(Shown):
    """What each stack is worth in prizes.

    Attributes:
        stacks: Each player's chips.
        values: Each player's expected prize.
        error: A bound on the error of each value. It is 0 unless the exact fractions would be too long.
        call: The decision whether to call a shove, if one was asked about.
    """

    stacks: tuple[Fraction, ...]
    values: tuple[Fraction, ...]
    error: Fraction
    call: Call | None

    def to_json(self) -> dict[str, Any]:
        """The result as `--json` prints it."""
        return icm_page.to_json(self.stacks, Valuation(self.values, self.error), self.call)

    def blocks(self) -> list[Block]:
        return icm_page.blocks(self.stacks, Valuation(self.values, self.error), self.call)


def icm(
    stacks: str | Iterable[Number],
    prizes: str | Iterable[Number],
    *,
    caller: Number | None = None,
    shover: Number | None = None,
    pot: Number = 0,
) -> Icm:
    """Each stack's share of the prizes and, given a caller and a shover, the equity that the call needs.

    Args:
        stacks: Each player's chips. Players with none share the lowest places.
        prizes: The prizes that are still to be won, from first place down.
        caller: The player who may call a shove, by place in `stacks`, counted from 1.
        shover: The player who is all in, counted in the same way.
        pot: The chips that are in the middle already, beside the stacks.

    >>> icm([5000, 3000, 2000], [50, 30, 20]).values
    (Fraction(1075, 28), Fraction(131, 4), Fraction(202, 7))
    """
    chips = amounts(stacks, "stacks")
    payouts = amounts(prizes, "prizes")
    (dead_money,) = amounts([pot], "pot")
    _check_tournament(chips, payouts)
    _check_limits(chips, payouts)
    valuation = value_stacks(chips, payouts)
    call = None
    if caller is not None or shover is not None or dead_money:
        caller_index, shover_index = _read_seats(chips, caller, shover)
        call = weigh_call(chips, payouts, caller_index, shover_index, dead_money)
    return Icm(chips, valuation.values, valuation.error, call)


def _check_tournament(stacks: Sequence[Fraction], prizes: Sequence[Fraction]) -> None:
    """Refuse a tournament with nothing to play with or for, or with more prizes than players."""
    if not any(stacks) or not any(prizes):
        raise InputError(
            "give at least one stack and one prize above 0, as in --stacks 50,30,20 --prizes 65,35"
        )
    if len(prizes) > len(stacks):
        raise InputError(
            f"{len(prizes)} prizes need as many players, not {len(stacks)}; list only those still to be won"
        )


def _check_limits(stacks: Sequence[Fraction], prizes: Sequence[Fraction]) -> None:
    """Refuse a tournament that would take too long to count."""
    players, places = len(stacks), len(prizes)
    if players > MOST_PLAYERS or _work(players, places) > MOST_WORK:
        raise LimitError(f"{players} players with {places} prizes are past the limit; 16 players always fit")
    figures = [*stacks, *prizes]
    largest_denominator = max(figure.denominator for figure in figures)
    if max(figures).numerator.bit_length() + largest_denominator.bit_length() > _MOST_BITS:
        raise LimitError("a stack or a prize is past the limit of 24 digits")


def _work(players: int, places: int) -> int:
    """A bound on the size of the count: the players, times the sets of them that can finish above a paid place."""
    return players * sum(comb(players, places_above) for places_above in range(places))


def _read_seats(stacks: Sequence[Fraction], caller: Number | None, shover: Number | None) -> tuple[int, int]:
    """The indices of the caller and the shover, from their places in the list."""
    caller_index = whole(caller or 0, "the caller's place in the list", least=1) - 1
    shover_index = whole(shover or 0, "the shover's place in the list", least=1) - 1
    with_chips = {index for index, stack in enumerate(stacks) if stack}
    if caller_index == shover_index or not {caller_index, shover_index} <= with_chips:
        raise InputError(
            f"the caller and the shover must be two of the players 1 to {len(stacks)}, both with chips"
        )
    return caller_index, shover_index
