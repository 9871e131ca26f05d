"""Basic strategy: one play for each total against an upcard, whatever cards make the total up.

Each total gets the play that does best on average over the hands that come to it. Which hands those are depends on the
play at lower totals, so that is repeated until nothing changes. Pairs have plays of their own.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from exact.blackjack.play.best_play import PLAYS, AgainstUpcard, SolvedUpcard, best_of
from exact.blackjack.play.dealer_draws import ways_to_deal
from exact.blackjack.play.hands import PlayerHand, starting_hands
from exact.blackjack.play.strategy import UpcardStrategy

_MOST_PASSES = 5
_HIGHEST_TOTAL_THAT_CANNOT_BUST = 11


class ChartPlay(NamedTuple):
    """One cell of a chart: the play with the first two cards, and whether to hit or stand where that is not allowed."""

    first: str
    later: str


class HandTotal(NamedTuple):
    """A row of a chart."""

    is_soft: bool
    total: int


class ChartColumn(NamedTuple):
    """The plays against one upcard, by total and by the rank of a pair, and the strategy that they make."""

    totals: Mapping[HandTotal, ChartPlay]
    pairs: Mapping[int, ChartPlay]
    strategy: UpcardStrategy


def chart_column(solved: SolvedUpcard) -> ChartColumn:
    """Basic strategy against one upcard. It splits the pairs that the best play for the very cards splits."""
    against, strategy = solved.against, solved.strategy
    ways = {hand: ways_to_deal(against.shoe, hand.cards) for hand in against.hands}
    hands_by_total = defaultdict(list)
    for hand in against.hands:
        hands_by_total[HandTotal(hand.is_soft, hand.total)].append(hand)
    rows = {row: hands_by_total[row] for row in sorted(hands_by_total, key=_order_of_play, reverse=True)}
    for _ in range(_MOST_PASSES):
        column = _improved(against, rows, ways, strategy)
        if column.strategy == strategy:
            break
        strategy = column.strategy
    return column


def _order_of_play(row: HandTotal) -> tuple[int, int]:
    """A key that rises with each card drawn: low hard totals come before soft ones, and those before high hard ones."""
    if row.is_soft:
        return 1, row.total
    return (0 if row.total <= _HIGHEST_TOTAL_THAT_CANNOT_BUST else 2), row.total


def _improved(
    against: AgainstUpcard,
    rows: Mapping[HandTotal, Sequence[PlayerHand]],
    ways: Mapping[PlayerHand, int],
    so_far: UpcardStrategy,
) -> ChartColumn:
    """The best play at each total, from the last totals back, for the hands that a strategy leads to."""
    first_plays = so_far.splits | so_far.surrenders | so_far.doubles
    starts = {hand: starting_hands()[hand] for hand in against.playable_starts}
    arrivals = so_far.arrivals({hand: orders for hand, orders in starts.items() if hand not in first_plays})
    returns: dict[PlayerHand, int] = {}
    totals, pairs = {}, {}
    hands_by_play: dict[str, set[PlayerHand]] = {play: set() for play in PLAYS}
    for row, hands in rows.items():
        gains = {hand: against.gains(hand, returns) for hand in hands if not hand.is_natural}
        dealt = {
            hand: starts[hand] * ways[hand] for hand in gains if hand.size == 2 and hand.paired_rank is None
        }
        drawn_to = {hand: arrivals[hand] * ways[hand] for hand in gains if hand.size > 2}
        totals[row] = _best_on_average(gains, dealt, drawn_to, ways)
        for hand in hands:
            play = totals[row]
            if hand.is_natural:
                play = ChartPlay("stand", "stand")
            elif hand in so_far.splits and hand.paired_rank is not None:
                # Where it may not be split again, it is played as its total is.
                pairs[hand.paired_rank] = ChartPlay("split", play.later)
                hands_by_play["split"].add(hand)
            elif hand.paired_rank is not None:
                later = "hit" if gains[hand]["hit"] > gains[hand]["stand"] else "stand"
                play = pairs[hand.paired_rank] = ChartPlay(best_of(gains[hand]), later)
            if hand.size == 2:
                hands_by_play[play.first].add(hand)
            hands_by_play[play.later].add(hand)
            returns[hand] = against.by_standing[hand]
            if play.later == "hit":
                returns[hand] = against.by_drawing(hand, returns)
    plays = (hands_by_play[play] for play in ("split", "surrender", "double", "hit"))
    return ChartColumn(totals, pairs, UpcardStrategy(*plays))


def _best_on_average(
    gains: Mapping[PlayerHand, Mapping[str, Fraction | int]],
    dealt: Mapping[PlayerHand, int],
    drawn_to: Mapping[PlayerHand, int],
    ways: Mapping[PlayerHand, int],
) -> ChartPlay:
    """The play for the hands of one total, given the weights of those that are dealt and those that are drawn to."""

    def summed(weights: Mapping[PlayerHand, int]) -> Counter[str]:
        sums: Counter[str] = Counter()
        for hand in gains:
            if weight := weights.get(hand):
                sums.update({play: weight * gain for play, gain in gains[hand].items()})
        return sums

    with_two_cards, with_more = summed(dealt), summed(drawn_to)
    if (
        not with_more
    ):  # Only a split hand can come here, so any hand of this total is taken to be as likely as is dealt.
        with_any = summed(ways)
        later_plays = ["hit" if with_any["hit"] > with_any["stand"] else "stand"]
    else:
        later_plays = ["stand", "hit"]
    plays = [ChartPlay(later, later) for later in later_plays]
    plays += [
        ChartPlay(first, later)
        for first in ("double", "surrender")
        if first in with_two_cards
        for later in later_plays
    ]
    return max(plays, key=lambda play: with_two_cards[play.first] + with_more[play.later])
