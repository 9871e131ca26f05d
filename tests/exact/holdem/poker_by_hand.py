"""A slow and plain hold'em that shares no code with the product."""

from collections import Counter, defaultdict
from fractions import Fraction as F
from functools import cache
from itertools import combinations, product
from math import prod

RANKS = "23456789TJQKA"
DECK = [rank + suit for rank in RANKS for suit in "cdhs"]
SHAPES = {(1, 1, 1, 1, 1): 0, (2, 1, 1, 1): 1, (2, 2, 1): 2, (3, 1, 1): 3, (3, 2): 6, (4, 1): 7}


def split(text):
    return [text[i : i + 2] for i in range(0, len(text), 2)]


@cache
def five(cards):
    groups = sorted(
        ((n, rank) for rank, n in Counter(RANKS.index(c[0]) for c in cards).items()), reverse=True
    )
    shape, ranks = zip(*groups, strict=True)
    ranks = (3, 2, 1, 0, -1) if ranks == (12, 3, 2, 1, 0) else ranks
    straight, flush = len(ranks) == 5 and ranks[0] - ranks[4] == 4, len({c[1] for c in cards}) == 1
    return (8 if straight and flush else 5 if flush else 4 if straight else SHAPES[shape]), ranks


@cache
def best(cards):
    return max(map(five, combinations(cards, 5)))


def value(cards):
    return best(tuple(sorted(cards)))


def deals(ranges, gone):
    for hands in product(*ranges):
        cards = split("".join(hands))
        if len(set(cards + gone)) == len(cards + gone):
            yield hands, cards, prod(r[hand] for r, hand in zip(ranges, hands, strict=True))


def payouts(values, totals, pot):
    """Chip by chip: the n-th chip of everyone who put in n goes to the best of them."""
    taken = [F(0)] * len(values)
    for chip in range(max(totals) + 1):
        inside = [p for p, total in enumerate(totals) if total >= (chip or min(totals))]
        winners = [p for p in inside if values[p] == max(values[q] for q in inside)]
        for p in winners:
            taken[p] += F(len(inside) if chip else pot, len(winners))
    return taken


def brute_force(ranges, board, dead, stacks, posted, pot):
    """Each player's (win, tie, equity, EV), and each first hand's (chance, equity, EV)."""
    shown, totals = split(board), [a + b for a, b in zip(stacks, posted, strict=True)]
    finishes = Counter()
    for hands, cards, weight in deals(ranges, shown + split(dead)):
        left = [card for card in DECK if card not in cards + shown + split(dead)]
        orders = Counter()
        for coming in combinations(left, 5 - len(shown)):
            values = [value([*split(hand), *shown, *coming]) for hand in hands]
            orders[tuple(map(sorted(values).index, values))] += 1
        finishes.update({(hands[0], order): weight * n for order, n in orders.items()})
    sums, by_hand = [[0] * 4 for _ in ranges], defaultdict(lambda: [0] * 3)
    for (hand, order), weight in finishes.items():
        taken = payouts(order, totals, pot)
        for p, mine in enumerate(order):
            share = F(mine == max(order), order.count(max(order)))
            for i, x in enumerate((share == 1, 0 < share < 1, share, taken[p] - stacks[p])):
                sums[p][i] += weight * x
            for i, x in enumerate((1, share, taken[p] - stacks[p]) if p == 0 else ()):
                by_hand[hand][i] += weight * x
    total = sum(row[0] for row in by_hand.values())
    players = [tuple(F(x) / total for x in row) for row in sums]
    return players, {hand: (F(w) / total, equity / w, ev / w) for hand, (w, equity, ev) in by_hand.items()}
