"""The Independent Chip Model (ICM): what a tournament's stacks are worth in prizes.

The modules for a call and for cards are imported where they are used, so that valuing stacks starts quickly.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import comb
from typing import TYPE_CHECKING, Any

from exact.errors import InputError, LimitError
from exact.numbers import Number, amounts, whole
from exact.page import Block, Shown
from exact.tournament import icm_page
from exact.tournament.finishes import Valuation, value_stacks

if TYPE_CHECKING:
    from exact.holdem.ranges import Range
    from exact.tournament.calls import Call
    from exact.tournament.showdowns import CallWithCards

MOST_PLAYERS = 1000
MOST_WORK = 1_200_000  # As `_work` measures it.
_MOST_BITS = 80  # About 24 digits.


@dataclass(frozen=True, repr=False)
class Icm(Shown):
    """What each stack is worth in prizes.

    Attributes:
        stacks: Each player's chips, beside what is posted.
        values: Each player's expected prize, with posted chips counted as the player's own.
        error: A bound on the error of each value. It is 0 unless the exact fractions would be too long.
        call: The decision whether to call a shove, if one was asked about.
        posted: What each player has put in already.
        cards: What the call gains with the cards, if any were given.
    """

    stacks: tuple[Fraction, ...]
    values: tuple[Fraction, ...]
    error: Fraction
    call: "Call | None"
    posted: tuple[Fraction, ...]
    cards: "CallWithCards | None"

    def to_json(self) -> dict[str, Any]:
        """The result as `--json` prints it."""
        valuation = Valuation(self.values, self.error)
        return icm_page.to_json(self.stacks, self.posted, valuation, self.call, self.cards)

    def blocks(self) -> list[Block]:
        valuation = Valuation(self.values, self.error)
        return icm_page.blocks(self.stacks, self.posted, valuation, self.call, self.cards)


def icm(
    stacks: str | Iterable[Number],
    prizes: str | Iterable[Number],
    *,
    caller: Number | None = None,
    shover: Number | None = None,
    pot: Number = 0,
    posted: str | Iterable[Number] | None = None,
    hand: "str | Range | None" = None,
    vs: "str | Range | None" = None,
    board: str = "",
    dead: str = "",
    ranking: int | str = 1,
    by_hand: bool = False,
) -> Icm:
    """Each stack's share of the prizes by the independent chip model, and whether to call a shove.

    Args:
        stacks: Each player's chips. Players with none, who have posted none, share the lowest places.
        prizes: The prizes that are still to be won, from first place down.
        caller: The player who may call a shove, by place in `stacks`, counted from 1.
        shover: The player who is all in, counted in the same way. Everyone else has folded.
        pot: Dead money, such as antes, beside the stacks and what is posted.
        posted: What each player has put in already, beside the stack.
        hand: The caller's hand or range. By default it is every hand.
        vs: The shover's hand or range. With it, the result has `cards`.
        board: The board so far: three to five cards, or none.
        dead: The cards that are out of play.
        ranking: The order of hands for a range such as `15%`: by equity against 1 random hand, or against 3.
        by_hand: Whether to give the gain of each of the caller's hands too.

    >>> icm([5000, 3000, 2000], [50, 30, 20]).values
    (Fraction(1075, 28), Fraction(131, 4), Fraction(202, 7))
    >>> icm([5000, 3000, 2000], [50, 30, 20], caller=2, shover=1, vs="10%").cards.calling_range
    'AA, KK, QQ'
    """
    behind = amounts(stacks, "stacks")
    payouts = amounts(prizes, "prizes")
    (dead_money,) = amounts([pot], "pot")
    already_in = _read_posted(posted, len(behind))
    chips = [stack + blind for stack, blind in zip(behind, already_in, strict=True)]
    _check_tournament(chips, payouts)
    _check_limits(chips, payouts)
    if vs is None and (hand is not None or board or dead or by_hand):
        raise InputError("a call with cards needs the shover's range, as in --vs 20% or --vs random")

    call = cards = None
    if caller is not None or shover is not None or dead_money or vs is not None:
        from exact.tournament.calls import weigh_call
        from exact.tournament.endings import FacedShove

        shove = FacedShove(behind, already_in, dead_money, payouts, *_read_seats(chips, caller, shover))
        call = weigh_call(shove)
        if vs is not None:
            from exact.tournament.showdowns import weigh_cards

            ranges = ("random" if hand is None else hand, vs)
            cards = weigh_cards(shove, call, ranges, board=board, dead=dead, ranking=ranking, by_hand=by_hand)
    valuation = value_stacks(chips, payouts)
    return Icm(behind, valuation.values, valuation.error, call, already_in, cards)


def _read_posted(posted: str | Iterable[Number] | None, players: int) -> tuple[Fraction, ...]:
    """What each player has put in already, read as `equity` reads it."""
    if posted is None:
        return (Fraction(0),) * players
    from exact.holdem.pots import one_each

    return one_each(posted, "posted", players)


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
    if caller is None or shover is None:
        raise InputError("a call needs both its players, as in --caller 2 --shover 1")
    caller_index = whole(caller, "the caller's place in the list", least=1) - 1
    shover_index = whole(shover, "the shover's place in the list", least=1) - 1
    with_chips = {index for index, stack in enumerate(stacks) if stack}
    if caller_index == shover_index or not {caller_index, shover_index} <= with_chips:
        raise InputError(
            f"the caller and the shover must be two of the players 1 to {len(stacks)}, both with chips"
        )
    return caller_index, shover_index
