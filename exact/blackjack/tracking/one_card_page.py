"""The page for tracking a single card."""

from fractions import Fraction

from exact.numbers import fraction_and_decimal
from exact.page import Block, Table

_DIGITS = 7


def blocks(
    count_if_gone: Fraction, count_if_waiting: Fraction, gone: Fraction, true_count: Fraction
) -> list[Block]:
    """A table of the three chances and the true count.

    Args:
        count_if_gone: The chance of the running count if the card has been dealt.
        count_if_waiting: Its chance if the card is still to come.
        gone: The chance that the card has been dealt.
        true_count: The exact true count.
    """
    rows = [
        ("chance of this count if the card is gone", fraction_and_decimal(count_if_gone, _DIGITS)),
        ("chance of this count if it is still to come", fraction_and_decimal(count_if_waiting, _DIGITS)),
        ("chance that it is gone, given the count", fraction_and_decimal(gone, _DIGITS)),
        ("true count", fraction_and_decimal(true_count, _DIGITS)),
    ]
    return [Table((), rows, align="ll")]
