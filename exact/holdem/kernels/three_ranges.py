"""Sweep three ranges at once.

A layer is the part of a player's range that the sweep has passed. For a hand h of one player, the weight of the
pairs of hands from two layers A and B that share no card, with one another or with h, is

    T(A)*T(B) - Σ_c S(A, c)*S(B, c) + T(A*B)

T is a layer's total, S(c) is the part of it that holds card c, and the layer A*B gives each combo the product of its
two weights. All of these leave out the combos that touch h, which takes one pass over the cards.

The kernel only answers such questions, for each hand in turn. `routes/questions.py` chooses them and reads the answers.
"""

from math import prod
from typing import NamedTuple

import numpy as np

from exact.holdem.arrays import Array
from exact.holdem.cards import DECK_SIZE
from exact.holdem.kernels.common import credit
from exact.holdem.kernels.compiling import helper, kernel
from exact.holdem.kernels.dealing import best_dealt, current_deal, next_deal, start_dealing
from exact.holdem.kernels.layout import BOARD_MASK, BOARD_WEIGHT, TOTAL
from exact.holdem.kernels.ordering import END, ONE, STRENGTH_SHIFT, keep_free, order_on_board, unpacked
from exact.holdem.kernels.sweeping import Sweep

# The rows of a grid are padded and aligned, so that the processor loads them quickly.
_GRID_WIDTH = 56
_ALIGNMENT = 32  # In bytes.
_TWOS_OF_CARDS = DECK_SIZE // 2
_HALF_BITS, _LOW_HALF = np.uint64(32), np.uint64(2**32 - 1)


class Layers(NamedTuple):
    """The layers of a sweep. Those of one range come first, and then the products.

    Attributes:
        weights: Each layer's weight of each swept combo.
        reach: Which combos each holds while a hand is asked about: WEAKER, NO_STRONGER or ANY_STRENGTH.
        filled: The place in the order up to which each is filled.
        by_card: For each layer, the weight that holds each card, and then the total.
        grids: For each layer of one range, the weight of each two cards. The last row is `by_card` in 32 bits.
        grids_in_twos: The same memory, with two neighbouring cards in each 64-bit number.
    """

    weights: Array
    reach: Array
    filled: Array
    by_card: Array
    grids: Array
    grids_in_twos: Array


def new_layers(weights: Array, reach: Array, of_one_range: int) -> Layers:
    """Empty layers, of which the first `of_one_range` are not products."""
    by_card = np.zeros((len(weights), DECK_SIZE + 1), np.int64)
    grids = _aligned_zeros(of_one_range, DECK_SIZE + 1, _GRID_WIDTH)
    return Layers(weights, reach, np.zeros(len(weights), np.uint64), by_card, grids, grids.view(np.uint64))


def _aligned_zeros(*shape: int) -> Array:
    """An array of 32-bit zeros that starts at a multiple of `_ALIGNMENT`."""
    memory = np.zeros(prod(shape) + _ALIGNMENT, np.int32)
    start = (-memory.ctypes.data % _ALIGNMENT) // memory.itemsize
    return memory[start : start + prod(shape)].reshape(shape)


@helper
def _empty(layers: Layers) -> None:
    for layer in range(len(layers.by_card)):
        layers.filled[layer] = 0
        for card in range(DECK_SIZE + 1):
            layers.by_card[layer, card] = 0
    cells = layers.grids.flat
    for cell in range(layers.grids.size):
        cells[cell] = 0


@helper
def _fill(order: Array, ends: tuple[Array, ...], layers: Layers) -> None:
    """Fill each layer up to a place in an order. `ends` has the place for each kind of `reach`."""
    for layer in range(len(layers.reach)):
        start, end = layers.filled[layer], ends[layers.reach[layer]]
        layers.filled[layer] = end
        weights, by_card, total = layers.weights[layer], layers.by_card[layer], 0
        has_grid = layer < len(layers.grids)
        grid = layers.grids[layer if has_grid else 0]
        for place in range(start, end):
            combo, high, low = unpacked(order[place])
            weight = weights[combo]
            total += weight
            with_high, with_low = by_card[high] + weight, by_card[low] + weight
            by_card[high], by_card[low] = with_high, with_low
            if has_grid:
                grid[high, low] = grid[low, high] = weight
                grid[TOTAL, high], grid[TOTAL, low] = with_high, with_low
        by_card[TOTAL] += total


@helper
def _pairs_met(high: int, low: int, one: int, other: int, product: int, layers: Layers) -> int:
    """The weight of the pairs of hands from two layers that can be dealt beside two cards."""
    # Two cards are taken at a time, which fills the processor's vectors. No half of a number goes below 0.
    a, b, by_card = layers.grids_in_twos[one], layers.grids_in_twos[other], layers.by_card
    products = np.uint64(0)
    for cards in range(_TWOS_OF_CARDS):
        in_a = a[TOTAL, cards] - a[high, cards] - a[low, cards]
        in_b = b[TOTAL, cards] - b[high, cards] - b[low, cards]
        products += (in_a & _LOW_HALF) * (in_b & _LOW_HALF) + (in_a >> _HALF_BITS) * (in_b >> _HALF_BITS)

    # That also took in the hand's own two cards, which no combo may hold.
    own_a, own_b = np.int64(layers.grids[one, high, low]), np.int64(layers.grids[other, high, low])
    high_a, low_a = by_card[one, high] - own_a, by_card[one, low] - own_a
    high_b, low_b = by_card[other, high] - own_b, by_card[other, low] - own_b
    clashes = np.int64(products) - high_a * high_b - low_a * low_b

    total_a = by_card[one, TOTAL] - high_a - low_a - own_a
    total_b = by_card[other, TOTAL] - high_b - low_b - own_b
    same_combo = by_card[product, TOTAL] - by_card[product, high] - by_card[product, low] + own_a * own_b
    return total_a * total_b - clashes + same_combo  # type: ignore[no-any-return]


@kernel
def sweep_three(sweep: Sweep, weights: Array, questions: Array, layers: Layers, answers: Array) -> None:
    """Add up the answers to each question, over every hand of every deal on every board.

    Args:
        sweep: What to count.
        weights: A row for each of the three players, with its weight of each swept combo.
        questions: A row for each: the player whose hands it asks about, two layers, and their product.
        layers: The result of `new_layers`.
        answers: A tally with a block of columns for each standing of a hand, and in it a column for each question.
            A hand that beats the dealt players has the standing 0.
            One that ties with the best of them has the mask of those leaders.
            One that loses has that mask and the bit `behind`, and only question 0 is asked about it.
    """
    free = sweep.free
    behind = 1 << len(sweep.hands)  # The first bit that is no dealt player's.
    for board in sweep.boards:
        order_on_board(board, sweep)
        start_dealing(sweep.stack, board[BOARD_MASK], board[BOARD_WEIGHT])
        while next_deal(sweep.dealt, sweep.starts, sweep.stack, sweep.hands):
            used, weight, row = current_deal(sweep.stack)
            best, leaders = best_dealt(board, sweep)
            size = keep_free(sweep.order, sweep.masks, used, free)
            start = end = np.uint64(0)
            _empty(layers)

            while free[start] < END:
                # Take the combos of one strength together, or all those that lose to the dealt players.
                strength = free[start] >> STRENGTH_SHIFT
                while free[end] < max(strength + 1, best) << STRENGTH_SHIFT:
                    end += ONE
                standing, asked = 0, len(questions)
                if strength == best:
                    standing = leaders
                elif strength < best:
                    standing, asked = leaders | behind, 1

                _fill(free, (start, end, size), layers)
                for question in range(asked):
                    player, one, other, product = questions[question]
                    column = standing * len(questions) + question
                    for place in range(start, end):
                        combo, high, low = unpacked(free[place])
                        if weights[player, combo]:
                            pairs = _pairs_met(high, low, one, other, product, layers)
                            credit(
                                answers,
                                row + sweep.rows[combo],
                                column,
                                weight * weights[player, combo] * pairs,
                            )
                start = end
