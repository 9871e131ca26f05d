"""A slow and plain ICM that shares no code with the product."""

from fractions import Fraction as F
from itertools import permutations


def icm_by_permutations(stacks, prizes):
    values = [F(0)] * len(stacks)
    for order in permutations(range(len(stacks))):
        chance, chips_left = F(1), sum(stacks)
        for player in order:
            chance *= F(stacks[player], chips_left)
            chips_left -= stacks[player]
        for player, prize in zip(order, prizes, strict=False):
            values[player] += chance * prize
    return tuple(values)
