"""What a call gains over a fold by ICM, given the caller's cards and the shover's range."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from exact.errors import LimitError
from exact.holdem.cards import CLASS_OF, COMBO_COUNT, COMBOS, cards_of, check_distinct, combo, listed
from exact.holdem.equities import equity
from exact.holdem.notation import Weight
from exact.holdem.ranges import Range, hand_range, spelled_out
from exact.holdem.shares import Share
from exact.holdem.spot import Spot
from exact.tournament.calls import Call
from exact.tournament.endings import FacedShove


@dataclass(frozen=True)
class HandGain:
    """What calling gains with some combos of one class, all of which fare alike.

    Attributes:
        hand: Those combos, as the text of a range.
        win_chance: The chance that such a hand wins.
        tie_chance: The chance that it ties.
        gain: The expected prize after calling with it, less that after folding.
    """

    hand: str
    win_chance: Fraction
    tie_chance: Fraction
    gain: Fraction


@dataclass(frozen=True)
class CallWithCards:
    """What it is worth to call with every hand of a range, and which of them gain by it.

    Attributes:
        spot: The cards in play. The caller's range comes first.
        win_chance: The chance that the caller wins.
        tie_chance: The chance of a split pot.
        tie: The caller's expected prize after a split pot.
        value: The caller's expected prize after calling.
        gain: That, less the expected prize after folding.
        calling_range: The hands that gain by calling, as the text of a range. It is empty if none does.
        hands: The gain of each hand, best first, if that was asked for.
        error: A bound on the error of each prize and gain. It is 0 if they are exact.
    """

    spot: Spot
    win_chance: Fraction
    tie_chance: Fraction
    tie: Fraction
    value: Fraction
    gain: Fraction
    calling_range: str
    hands: tuple[HandGain, ...] | None
    error: Fraction


def weigh_cards(
    shove: FacedShove,
    call: Call,
    ranges: tuple[str | Range, str | Range],
    *,
    board: str,
    dead: str,
    ranking: int | str,
    by_hand: bool,
) -> CallWithCards:
    """Count the showdowns of the caller's range against the shover's, and value each by ICM."""
    hand, vs = (hand_range(text, ranking) for text in ranges)
    # `equity` would call them players 1 and 2, which here are other seats.
    known = {"caller's hand": hand, "shover's hand": vs}
    check_distinct({name: COMBOS[min(cards.weights)] for name, cards in known.items() if len(cards) == 1})
    try:
        counted = equity(hand, vs, board=board, dead=dead, by_hand=True)
    except LimitError:
        # The advice that `equity` gives names options that only it has.
        raise LimitError(
            "these showdowns would take too long to count; narrow the ranges, round their weights, "
            "or leave out the dead cards"
        ) from None
    caller = counted.players[0]
    tie, tie_error = shove.worth(shove.after_showdown(shove.caller, shove.shover))
    error = max(call.error, tie_error)
    by_winning, by_tying, by_losing = (value - call.fold for value in (call.win, tie, call.lose))

    def gain_at(win_chance: Fraction, tie_chance: Fraction) -> Fraction:
        return win_chance * by_winning + tie_chance * by_tying + (1 - win_chance - tie_chance) * by_losing

    alike = _combos_alike(counted.hands or {})
    # A combo that cannot be dealt is no reason to spell out the rest of its class.
    dealt = {index for combos in alike.values() for index in combos}
    possible = dealt | (set(range(COMBO_COUNT)) - caller.range.weights.keys())
    hands = []
    calling: dict[int, Weight] = {}
    for (_, win_chance, tie_chance), combos in alike.items():
        gain = gain_at(win_chance, tie_chance)
        hands.append(HandGain(", ".join(listed(combos, possible)), win_chance, tie_chance, gain))
        if gain > error:
            calling |= {index: caller.range.weights[index] for index in combos}

    gain = gain_at(caller.win, caller.tie)
    return CallWithCards(
        spot=counted.spot,
        win_chance=caller.win,
        tie_chance=caller.tie,
        tie=tie,
        value=call.fold + gain,
        gain=gain,
        calling_range=spelled_out(calling, possible),
        hands=tuple(sorted(hands, key=lambda each: -each.gain)) if by_hand else None,
        error=error,
    )


def _combos_alike(shares: Mapping[str, Share]) -> dict[tuple[str, Fraction, Fraction], list[int]]:
    """The combos that have each class, chance of a win and chance of a tie."""
    alike = defaultdict(list)
    for hand, share in shares.items():
        index = combo(*cards_of(hand, "hand"))
        alike[CLASS_OF[index], share.win, share.tie].append(index)
    return alike
