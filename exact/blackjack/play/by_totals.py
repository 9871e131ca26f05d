"""Basic strategy: one play for each total against an upcard, whatever cards make the total up.

Each total gets the play that does best on average over the hands that come to it. Which hands those are depends on the
play at lower totals, so that is repeated until nothing changes, or five times at most.
Pairs have plays of their own.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence, Set
from fractions import Fraction
from typing import NamedTuple

from exact.blackjack.play.best_play import AgainstUpcard, SolvedUpcard, best_of
from exact.blackjack.play.dealer_draws import ways_to_deal
from exact.blackjack.play.hands import PlayerHand, starting_hands
from exact.blackjack.play.strategy import UpcardStrategy

_MOST_PASSES = 5
_HIGHEST_TOTAL_THAT_CANNOT_BUST = 11


class ChartPlay(NamedTuple):
    """One cell of a chart: the play with the first two cards, and the play where that is not allowed."""

    first: str
    later: str


_STAND = ChartPlay("stand", "stand")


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
    """Basic strategy against one upcard. It splits the pairs that composition-dependent play splits."""
    against, strategy = solved.against, solved.strategy
    ways = {hand: ways_to_deal(against.shoe, hand.cards) for hand in against.hands}
    hands_by_total = defaultdict(list)
    for hand in against.hands:
        hands_by_total[HandTotal(hand.is_soft, hand.total)].append(hand)
    rows = {row: hands_by_total[row] for row in sorted(hands_by_total, key=_order_of_play, reverse=True)}
    for _ in range(_MOST_PASSES):
        totals, plays = _best_plays(solved, rows, ways, _weights(against, strategy, ways))
        before, strategy = strategy, _strategy_of(plays, splits=solved.strategy.splits)
        if strategy == before:
            break
    pairs = {
        hand.paired_rank: _as_shown(solved, hand, play)
        for hand, play in plays.items()
        if hand.paired_rank is not None
    }
    return ChartColumn(totals, pairs, strategy)


def _order_of_play(row: HandTotal) -> tuple[int, int]:
    """A key that rises with each card drawn: low hard totals come before soft ones, and those before high hard ones."""
    if row.is_soft:
        return 1, row.total
    return (0 if row.total <= _HIGHEST_TOTAL_THAT_CANNOT_BUST else 2), row.total


def _weights(
    against: AgainstUpcard, strategy: UpcardStrategy, ways: Mapping[PlayerHand, int]
) -> dict[PlayerHand, int]:
    """The ways to come to each hand under a strategy. Pairs and the natural have no say in the play of a total."""
    starts = {hand: starting_hands()[hand] for hand in against.playable_starts}
    other_plays = strategy.splits | strategy.surrenders | strategy.doubles
    arrivals = strategy.arrivals({hand: orders for hand, orders in starts.items() if hand not in other_plays})
    weights = {
        hand: orders * ways[hand] for hand, orders in arrivals.items() if hand in ways and hand.size > 2
    }
    return weights | {
        hand: orders * ways[hand] for hand, orders in starts.items() if hand.paired_rank is None
    }


def _best_plays(
    solved: SolvedUpcard,
    rows: Mapping[HandTotal, Sequence[PlayerHand]],
    ways: Mapping[PlayerHand, int],
    weights: Mapping[PlayerHand, int],
) -> tuple[dict[HandTotal, ChartPlay], dict[PlayerHand, ChartPlay]]:
    """The play for each total, from the last totals back, and what each hand then does if it is not split."""
    against = solved.against
    returns: dict[PlayerHand, int] = {}
    totals: dict[HandTotal, ChartPlay] = {}
    plays: dict[PlayerHand, ChartPlay] = {}
    best = solved.strategy
    for row, hands in rows.items():
        if all(
            plays_by_cards.isdisjoint(hands) for plays_by_cards in (best.hits, best.doubles, best.surrenders)
        ):
            # Most hands are in such a row. What is best for each of them is best on average.
            totals[row] = _STAND
            plays |= dict.fromkeys(hands, _STAND)
            returns |= {hand: against.return_by_standing[hand] for hand in hands}
            continue
        gains = {hand: against.gains(hand, returns) for hand in hands if not hand.is_natural}
        totals[row] = _best_on_average(gains, weights, ways)
        for hand in hands:
            if hand.is_natural:
                plays[hand] = _STAND
            elif hand.paired_rank is not None and hand not in best.splits:
                plays[hand] = ChartPlay(best_of(gains[hand]), _hit_or_stand(gains[hand]))
            else:
                plays[hand] = totals[row]
            if plays[hand].later == "hit":
                returns[hand] = against.return_by_drawing(hand, returns)
            else:
                returns[hand] = against.return_by_standing[hand]
    return totals, plays


def _hit_or_stand(gains: Mapping[str, Fraction | int]) -> str:
    return "hit" if gains["hit"] > gains["stand"] else "stand"


def _best_on_average(
    gains: Mapping[PlayerHand, Mapping[str, Fraction | int]],
    weights: Mapping[PlayerHand, int],
    ways: Mapping[PlayerHand, int],
) -> ChartPlay:
    """The play for the hands of one total."""
    with_two_cards: Counter[str] = Counter()
    with_more: Counter[str] = Counter()
    for hand, by_play in gains.items():
        if weight := weights.get(hand):
            sums = with_two_cards if hand.size == 2 else with_more
            sums.update({play: weight * gain for play, gain in by_play.items()})
    later_plays = ["stand", "hit"]
    if not with_more:
        # Only a split hand can draw to this total, so all its hands count, each by the ways to deal it.
        overall = {play: sum(ways[hand] * gains[hand][play] for hand in gains) for play in later_plays}
        later_plays = [_hit_or_stand(overall)]
    plays = [ChartPlay(later, later) for later in later_plays]
    for first in ("double", "surrender"):
        if first in with_two_cards:
            plays += [ChartPlay(first, later) for later in later_plays]
    return max(plays, key=lambda play: with_two_cards[play.first] + with_more[play.later])


def _strategy_of(plays: Mapping[PlayerHand, ChartPlay], splits: Set[PlayerHand]) -> UpcardStrategy:
    first_plays = {hand: play.first for hand, play in plays.items() if hand.size == 2}
    return UpcardStrategy(
        splits=splits,
        surrenders={hand for hand, first in first_plays.items() if first == "surrender"},
        doubles={hand for hand, first in first_plays.items() if first == "double"},
        hits={hand for hand, play in plays.items() if play.later == "hit"},
    )


def _as_shown(solved: SolvedUpcard, pair: PlayerHand, unsplit: ChartPlay) -> ChartPlay:
    """A pair's cell. One that is surrendered may have a split as its second best play."""
    if pair in solved.strategy.splits:
        return ChartPlay("split", unsplit.later)
    others = {play: gain for play, gain in solved.starting_gains[pair].items() if play != "surrender"}
    if unsplit.first == "surrender" and best_of(others) == "split":
        return ChartPlay("surrender", "split")
    return unsplit
