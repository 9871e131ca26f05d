"""A slow and plain hold'em that shares no code with the product. A card is its name, such as "Ah"."""

from collections import Counter, defaultdict
from fractions import Fraction as F
from functools import cache
from itertools import combinations, product
from math import prod
from typing import NamedTuple

RANKS = "23456789TJQKA"
DECK = [rank + suit for rank in RANKS for suit in "cdhs"]
HIGH_CARD, PAIR, TWO_PAIR, TRIPS, STRAIGHT, FLUSH, FULL_HOUSE, QUADS, STRAIGHT_FLUSH = range(9)
SHAPES = {
    (1, 1, 1, 1, 1): HIGH_CARD,
    (2, 1, 1, 1): PAIR,
    (2, 2, 1): TWO_PAIR,
    (3, 1, 1): TRIPS,
    (3, 2): FULL_HOUSE,
    (4, 1): QUADS,
}
WHEEL, WHEEL_WITH_A_LOW_ACE = (12, 3, 2, 1, 0), (3, 2, 1, 0, -1)


class HandValue(NamedTuple):
    """The value of a hand. The greater wins."""

    category: int
    ranks: tuple


class PlayerFigures(NamedTuple):
    """How a player fares."""

    win: F
    tie: F
    equity: F
    ev: F


def split(text):
    """The cards in text such as "AhKh"."""
    return [text[start : start + 2] for start in range(0, len(text), 2)]


@cache
def value_of_five(cards):
    copies = Counter(RANKS.index(rank) for rank, _ in cards)
    ranks = tuple(sorted(copies, key=lambda rank: (copies[rank], rank), reverse=True))
    shape = tuple(copies[rank] for rank in ranks)
    if ranks == WHEEL:
        ranks = WHEEL_WITH_A_LOW_ACE
    is_straight = len(ranks) == 5 and ranks[0] - ranks[-1] == 4
    is_flush = len({suit for _, suit in cards}) == 1
    if is_flush:
        return HandValue(STRAIGHT_FLUSH if is_straight else FLUSH, ranks)
    return HandValue(STRAIGHT if is_straight else SHAPES[shape], ranks)


@cache
def value_of_sorted(cards):
    return max(map(value_of_five, combinations(cards, 5)))


def value(cards):
    """The value of the best five of some cards."""
    return value_of_sorted(tuple(sorted(cards)))


def deals(ranges, gone):
    """Each way to give every player a hand with no card used twice: the hands, their cards, and the weight."""
    for hands in product(*ranges):
        cards = split("".join(hands))
        if len(set(cards + gone)) == len(cards + gone):
            yield hands, cards, prod(weights[hand] for weights, hand in zip(ranges, hands, strict=True))


def share_of_pot(values, player):
    """What a player takes of a pot that everyone contends for."""
    best = max(values)
    return F(1, values.count(best)) if values[player] == best else F(0)


def payouts(values, totals, pot):
    """What each player takes, chip by chip: the n-th chips go to the best of those who put in n or more."""
    layers = [(pot, range(len(values)))]
    for chip in range(1, max(totals) + 1):
        players = [player for player, total in enumerate(totals) if total >= chip]
        layers.append((len(players), players))
    taken = [F(0)] * len(values)
    for amount, players in layers:
        best = max(values[player] for player in players)
        winners = [player for player in players if values[player] == best]
        for player in winners:
            taken[player] += F(amount, len(winners))
    return taken


def finishes(ranges, board, dead):
    """The weight of each pair of a first player's hand and an order of finishing, in which higher is better."""
    weights = Counter()
    for hands, cards, weight in deals(ranges, board + dead):
        left = [card for card in DECK if card not in cards + board + dead]
        orders = Counter()
        for coming in combinations(left, 5 - len(board)):
            values = [value([*split(hand), *board, *coming]) for hand in hands]
            orders[tuple(map(sorted(values).index, values))] += 1
        for order, boards in orders.items():
            weights[hands[0], order] += weight * boards
    return weights


def brute_force(ranges, board, dead, stacks, posted, pot):
    """Each player's figures, and the (chance, equity, EV) of each of the first player's hands."""
    totals = [stack + chips for stack, chips in zip(stacks, posted, strict=True)]
    weights = finishes(ranges, split(board), split(dead))

    def mean_figures(player, cases):
        total = sum(weight for _, weight in cases)
        win = tie = equity = ev = F(0)
        for order, weight in cases:
            chance, share = F(weight, total), share_of_pot(order, player)
            if share == 1:
                win += chance
            elif share:
                tie += chance
            equity += chance * share
            ev += chance * (payouts(order, totals, pot)[player] - stacks[player])
        return PlayerFigures(win, tie, equity, ev)

    all_cases, cases_by_hand = [], defaultdict(list)
    for (hand, order), weight in weights.items():
        all_cases.append((order, weight))
        cases_by_hand[hand].append((order, weight))
    by_hand = {}
    for hand, cases in cases_by_hand.items():
        figures = mean_figures(0, cases)
        by_hand[hand] = (F(sum(weight for _, weight in cases), weights.total()), figures.equity, figures.ev)
    return [mean_figures(player, all_cases) for player in range(len(ranges))], by_hand
