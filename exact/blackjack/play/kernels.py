"""The compiled loop that plays the dealer's hand out against many of the player's.

It must take no constant from another file, since its cache would not notice a change there.
"""

import numpy as np
from numpy.typing import NDArray

from exact.holdem.kernels.compiling import kernel

Unsigned = NDArray[np.uint64]

# The columns of a table of the dealer's draws. Each row is an earlier row and one more card.
EARLIER, RANK, COPIES_BEFORE, ORDERS, DEALERS_TOTAL, KIND = range(6)


@kernel
def add_up_losses(
    cards_left: Unsigned,
    totals: Unsigned,
    draws: Unsigned,
    modulus: np.uint64,
    ways: Unsigned,
    losses: Unsigned,
) -> None:
    """For each of the player's hands and each kind of draw, add the ways to tie and twice the ways to lose.

    The sums are right modulo `modulus`, for which 0 stands for 2^64. `ways` is working space.
    """
    ways[0] = 1
    for hand in range(len(totals)):
        for row in range(1, len(draws)):
            # Once a rank is used up the earlier ways are 0, so it does no harm that the difference wraps round.
            product = ways[draws[row, EARLIER]] * (
                cards_left[hand, draws[row, RANK]] - draws[row, COPIES_BEFORE]
            )
            if modulus:
                product %= modulus
            ways[row] = product
            if draws[row, DEALERS_TOTAL] >= totals[hand]:
                lost = product * draws[row, ORDERS]
                if draws[row, DEALERS_TOTAL] > totals[hand]:
                    lost += lost
                losses[hand, draws[row, KIND]] += lost
