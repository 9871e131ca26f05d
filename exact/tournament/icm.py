"""The Malmuth-Harville model: each place goes to a remaining player with a chance in proportion to chips."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import comb, lcm
from typing import Any

from exact.errors import InputError, LimitError
from exact.numbers import Number, abbreviated, amounts, exact_text, fixed, percent, short_decimal, whole
from exact.page import Block, Paragraph, Shown, Table, Text, Toned

MOST_STEPS = 1_200_000
_EXACT_BITS = 14_000  # About 4,200 digits, which Python still reads and prints.
_BOUNDED_BITS = 256
_PLACES = 30


def _values(stacks: Sequence[Fraction], prizes: Sequence[Fraction]) -> tuple[list[Fraction], Fraction]:
    """Each player's value, and a bound on its error that is 0 if it is exact.

    Chances are whole multiples of 1/scale and every division rounds down, so no value is too high, and none is
    further from the truth than their sum is from the prize pool. A scale that all divisors divide makes them exact.
    """
    unit = lcm(*(stack.denominator for stack in stacks))
    chips = {1 << i: int(stack * unit) for i, stack in enumerate(stacks) if stack}
    paid = prizes[: len(chips)]
    scale, levels = 1, [{0: sum(chips.values())}]
    for _ in paid[1:]:
        levels.append(
            {s | bit: left - n for s, left in levels[-1].items() for bit, n in chips.items() if bit > s}
        )
    for level in levels:
        common = 1
        for left in set(level.values()):
            common = lcm(common, left) if (scale * common).bit_length() <= _EXACT_BITS else common
        scale *= common
    scale = scale if scale.bit_length() <= _EXACT_BITS else 1 << _BOUNDED_BITS + levels[0][0].bit_length()

    values = dict.fromkeys(chips, Fraction(0))
    reached = {0: scale}  # The chance that a set of players fills the top places, in any order.
    for prize, level in zip(paid, levels, strict=False):
        further: dict[int, int] = defaultdict(int)
        placed = dict.fromkeys(chips, 0)
        for top, chance in reached.items():
            per_chip = chance // level[top]
            for bit, n in chips.items():
                if not top & bit:
                    further[top | bit] += per_chip * n
                    placed[bit] += per_chip * n
        values = {bit: value + prize * Fraction(placed[bit], scale) for bit, value in values.items()}
        reached = further
    busted = Fraction(sum(prizes[len(chips) :])) / max(1, len(stacks) - len(chips))
    return [values.get(1 << i, busted) for i in range(len(stacks))], sum(paid, Fraction(0)) - sum(
        values.values()
    )


@dataclass(frozen=True)
class Call:
    """The caller's value after each way that the hand can end. `equity` is within `error` of the truth."""

    fold: Fraction
    win: Fraction
    lose: Fraction
    equity: Fraction
    chip_equity: Fraction
    error: Fraction


@dataclass(frozen=True, repr=False)
class Icm(Shown):
    """Each of `values` is within `error` of the truth. The error is 0 where fractions are cheap."""

    stacks: tuple[Fraction, ...]
    values: tuple[Fraction, ...]
    error: Fraction
    call: Call | None

    def to_json(self) -> dict[str, Any]:
        exact = not self.error and not (self.call and self.call.error)
        players = [
            {"stack": exact_text(stack), "value": _written(value, self.error)}
            for stack, value in zip(self.stacks, self.values, strict=True)
        ]
        result = {"players": players, "exact": exact, "error_bound": "0" if exact else f"1e-{_PLACES}"}
        if self.call:
            result["call"] = {
                k: _written(x, self.call.error) for k, x in vars(self.call).items() if k != "error"
            }
        return result

    def blocks(self) -> list[Block]:
        chips = sum(self.stacks)
        rows: list[list[Text]] = [
            [
                str(i),
                short_decimal(stack, 12),
                percent(stack / chips),
                Toned(fixed(value, 4), "strong"),
                abbreviated(value),
            ]
            for i, (stack, value) in enumerate(zip(self.stacks, self.values, strict=True), 1)
        ]
        columns = 4 if self.error else 5
        blocks: list[Block] = [
            Table(("", "stack", "chips", "value", "exact")[:columns], [r[:columns] for r in rows], "r")
        ]
        if call := self.call:
            ends = ", ".join(
                f"{fixed(x, 4)} after {how}"
                for x, how in ((call.fold, "a fold"), (call.win, "a win"), (call.lose, "a loss"))
            )
            needs = (
                f"The call needs {percent(call.equity)} equity, against {percent(call.chip_equity)} in chips."
            )
            blocks.append(Paragraph(f"{needs} The caller has {ends}. Ties are left out."))
        if self.error or (self.call and self.call.error):
            why = "The exact fractions would have thousands of digits, so these are decimals"
            blocks.append(Paragraph(Toned(f"{why}, with an error proved to be below 1e-{_PLACES}.", "faint")))
        return blocks


def _written(value: Fraction, error: Fraction) -> str:
    return fixed(value, _PLACES) if error else exact_text(value)


def icm(
    stacks: str | Iterable[Number],
    prizes: str | Iterable[Number],
    *,
    caller: Number | None = None,
    shover: Number | None = None,
    pot: Number = 0,
) -> Icm:
    """Each stack's share of the prizes, over subsets of players.

    With a `caller` and a `shover`, counted from 1, also the equity that the call needs. `pot` is in the middle
    already, beside the stacks. Players with no chips share the lowest places.

    >>> icm([5000, 3000, 2000], [50, 30, 20]).values
    (Fraction(1075, 28), Fraction(131, 4), Fraction(202, 7))
    """
    chips, pay, (dead,) = amounts(stacks, "stacks"), amounts(prizes, "prizes"), amounts([pot], "pot")
    if not any(chips) or not any(pay):
        raise InputError(
            "give at least one stack and one prize above 0, as in --stacks 50,30,20 --prizes 65,35"
        )
    if len(pay) > len(chips):
        raise InputError(
            f"{len(pay)} prizes need as many players, not {len(chips)}; list only those still to be won"
        )
    if len(chips) > 1000 or len(chips) * sum(comb(len(chips), k) for k in range(len(pay))) > MOST_STEPS:
        raise LimitError(
            f"{len(chips)} players with {len(pay)} prizes are past the limit; 16 players always fit"
        )
    if (
        max(*chips, *pay).numerator.bit_length() + max(x.denominator for x in (*chips, *pay)).bit_length()
        > 80
    ):
        raise LimitError("a stack or a prize is past the limit of 24 digits")
    values, error = _values(chips, pay)
    if caller is None and shover is None and not dead:
        return Icm(chips, tuple(values), error, None)
    seats = [
        whole(seat or 0, f"the {role}'s place in the list", 1) - 1
        for seat, role in ((caller, "caller"), (shover, "shover"))
    ]
    if max(seats) >= len(chips) or seats[0] == seats[1] or not all(chips[seat] for seat in seats):
        raise InputError(
            f"the caller and the shover must be two of the players 1 to {len(chips)}, both with chips"
        )
    return Icm(chips, tuple(values), error, _call(chips, pay, seats[0], seats[1], dead))


def _call(
    stacks: Sequence[Fraction], prizes: Sequence[Fraction], caller: int, shover: int, pot: Fraction
) -> Call:
    risk = min(stacks[caller], stacks[shover])
    ends, slack = [], Fraction(0)
    for gain in (0, risk + pot, -risk):
        moved = {caller: gain, shover: pot - gain}
        values, error = _values([stack + moved.get(i, 0) for i, stack in enumerate(stacks)], prizes)
        ends.append(values[caller])
        slack = max(slack, error)
    fold, win, lose = ends
    if win - lose <= slack * 10 ** (_PLACES + 2):
        raise InputError("with these prizes, winning the hand is worth no more to the caller than losing it")
    error = slack and max(slack, 4 * slack / (win - lose))
    return Call(fold, win, lose, (fold - lose) / (win - lose), risk / (2 * risk + pot), error)
