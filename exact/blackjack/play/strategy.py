"""A way to play every hand against one upcard, and the terms of its EV."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Set
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from math import comb

from exact.blackjack.play.hands import ACES, ALL_RANKS, PlayerHand, hand_of, plus, starting_hands
from exact.blackjack.play.terms import NOT_SPLIT, EvTerms, OtherPairCards
from exact.blackjack.rules import TableRules


@dataclass(frozen=True)
class UpcardStrategy:
    """The hands that make each play. A hand makes the first of these that it is in and that is allowed, or stands."""

    splits: Set[PlayerHand] = frozenset()
    surrenders: Set[PlayerHand] = frozenset()
    doubles: Set[PlayerHand] = frozenset()
    hits: Set[PlayerHand] = frozenset()

    def arrivals(self, starts: Mapping[PlayerHand, int]) -> dict[PlayerHand, int]:
        """The number of orders of the cards that lead to each hand, from hands of two cards that only hit or stand."""
        arrivals: dict[PlayerHand, int] = {}
        latest = starts
        while latest:
            arrivals |= latest  # These hands all have one more card than the last, so none is there yet.
            drawn: dict[PlayerHand, int] = defaultdict(int)
            for hand, orders in latest.items():
                if hand in self.hits:
                    for later in hand.after.values():
                        drawn[later] += orders
            latest = drawn
        return arrivals


def round_terms(strategy: UpcardStrategy, upcard: int, rules: TableRules) -> EvTerms:
    """The terms of a whole round, once its upcard is dealt."""
    terms = EvTerms(upcard, rules)
    played = {}
    for hand, orders in starting_hands().items():
        if hand.is_natural:
            terms.add_unless_natural(hand.cards, orders * rules.pays)
            continue
        if rules.hole_card:  # The first bet is lost to a natural before the hand is played.
            terms.add_amount(hand.cards, -orders)
            terms.add_unless_natural(hand.cards, orders)
        if hand in strategy.splits and hand.paired_rank is not None:
            add_split(terms, strategy, hand.paired_rank)
        elif hand in strategy.surrenders:
            terms.add_stake(hand.cards, orders)
            terms.add_unless_natural(hand.cards, Fraction(orders, 2))
        else:
            played[hand] = orders
    _add_hands(terms, strategy, played, NOT_SPLIT)
    return terms


def add_split(terms: EvTerms, strategy: UpcardStrategy, rank: int) -> None:
    """Add the terms of being dealt a pair and splitting it, and of splitting again whenever that is allowed."""
    rules = terms.rules
    most_hands = rules.split_to
    if rank == ACES:
        strategy = UpcardStrategy()  # Each ace gets one card.
        if not rules.resplits_aces:
            most_hands = 2
    elif not rules.doubles_after_split:
        strategy = UpcardStrategy(hits=strategy.hits)
    beside_unpaired, beside_paired = _pair_cards_beside(most_hands)
    unpaired = {hand_of(rank, second): 1 for second in ALL_RANKS if second != rank}
    _add_hands(terms, strategy, unpaired, OtherPairCards(rank, beside_unpaired))
    _add_hands(terms, strategy, {hand_of(rank, rank): 1}, OtherPairCards(rank, beside_paired))


def _add_hands(
    terms: EvTerms, strategy: UpcardStrategy, starts: Mapping[PlayerHand, int], beside: OtherPairCards
) -> None:
    """Add the stakes and the returns of hands that double, hit or stand."""
    single = {hand: orders for hand, orders in starts.items() if hand not in strategy.doubles}
    standing = Counter(
        {hand: orders for hand, orders in strategy.arrivals(single).items() if hand not in strategy.hits}
    )
    for hand, orders in starts.items():
        bets = 1
        if hand in strategy.doubles:
            bets = 2
            standing.update(dict.fromkeys(hand.after.values(), bets * orders))
        for copies, times in beside.multipliers.items():
            terms.add_stake(plus(hand.cards, beside.rank, copies), bets * orders * times)
    terms.add_standing(standing, beside)


@cache
def _pair_cards_beside(most_hands: int) -> tuple[Mapping[int, int], Mapping[int, int]]:
    """The multipliers for a split hand whose second card does not pair, and for one that pairs but is not split.

    The second cards of all the hands may be thought of as dealt first. A card about which nothing is known changes no
    chance, and P(it does not pair) = 1 − P(it pairs). So by inclusion–exclusion, each sequence of second cards is a
    signed sum over the number of other pair cards that are gone. With no resplit, there are simply two hands, each
    beside the other's pair card.

    >>> _pair_cards_beside(2)
    ({1: 2}, {1: 2})
    >>> _pair_cards_beside(3)
    ({2: 4, 3: -2, 1: 2}, {2: 5, 3: -2})
    """
    unpaired: Counter[int] = Counter()
    paired: Counter[int] = Counter()

    def add(counter: Counter[int], hands: int, pair_cards: int, other_cards: int) -> None:
        for as_pairs in range(other_cards + 1):
            counter[pair_cards + as_pairs] += hands * (-1) ** as_pairs * comb(other_cards, as_pairs)

    def deal(hands: int, finished: int) -> None:
        """Go on from so many hands, of which some have had a second card that did not pair."""
        if finished < hands < most_hands:
            deal(hands + 1, finished)
            deal(hands, finished + 1)
            return
        # Each other hand began with a pair card. The hands that still wait will keep whatever card they get.
        add(unpaired, finished, hands - 1, finished - 1)
        add(unpaired, hands - finished, hands - 1, finished)
        add(paired, hands - finished, hands - 1, finished)

    deal(hands=2, finished=0)
    return _without_zeros(unpaired), _without_zeros(paired)


def _without_zeros(multipliers: Mapping[int, int]) -> dict[int, int]:
    return {copies: multiplier for copies, multiplier in multipliers.items() if multiplier}
