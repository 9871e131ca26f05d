"""The columns of the arrays that pass between Python and the kernels. Importing this does not load numba."""

from exact.holdem.cards import COMBO_COUNT, DECK_SIZE, RIVER

# A table of combos has a row for each. It starts with the combo's mask, its two cards, and the column of its two
# ranks in the evaluator's table `by_ranks`.
FACT_COLUMNS = 4
MASK, HIGH_CARD, LOW_CARD, RANKS_COLUMN = range(FACT_COLUMNS)

# `dealt` is a table of the combos of several players: rows starts[player]:starts[player + 1] are one player's.
# It adds the combo's weight, and the row of the tally that its deals go to (0 for all but the first player).
DEALT_COLUMNS = FACT_COLUMNS + 2
WEIGHT, TALLY_ROW = range(FACT_COLUMNS, DEALT_COLUMNS)

# For sampling, the weight gives way to the player's running total of weights, as a share of 2**RANDOM_BITS.
RUNNING_WEIGHT = WEIGHT
RANDOM_BITS = 52

# The most that one combo may weigh. A sweep keeps the sum of a range's weights in 32 bits.
HEAVIEST_COMBO = 2**31 // COMBO_COUNT

# The reach of a layer in a sweep of three ranges: which hands it holds, compared with the hand that is asked about.
# Each includes the one before.
WEAKER, NO_STRONGER, ANY_STRENGTH = range(3)

# A sum by card has a place for each card, and then one for the total.
TOTAL = DECK_SIZE

# `runouts` has a row for each multiset of ranks that can complete the board: the row of the complete board in
# `by_ranks`, how many distinct ranks come, five places for those ranks, and five for the copies of each.
RUNOUT_ROW, RUNOUT_DISTINCT, RUNOUT_RANKS = range(3)
RUNOUT_COPIES = RUNOUT_RANKS + RIVER
RUNOUT_COLUMNS = RUNOUT_COPIES + RIVER

# `boards` has a row for each complete board: its mask, how many boards it stands for, its row in `runouts`, and
# the shift that brings down its suit of three or more cards.
BOARD_COLUMNS = 4
BOARD_MASK, BOARD_WEIGHT, BOARD_RUNOUT, BOARD_FLUSH_SHIFT = range(BOARD_COLUMNS)
NO_FLUSH = 63  # The shift for a board that has no such suit. It leaves no card of any mask.

# A kernel's `tally` is indexed [row, column, digit], because a count can pass 64 bits.
DIGITS = 2
LOW_DIGIT, HIGH_DIGIT = range(DIGITS)
DIGIT_BITS = 62
DIGIT_BASE = 1 << DIGIT_BITS

# `twins[suit]` is the last earlier suit that can be swapped with this one and change nothing, or else:
NO_TWIN = -1

# A hand's strength is CATEGORY_SPAN*category + its order within the category.
CATEGORY_SPAN = 4096
_CATEGORY_STARTS = range(0, 9 * CATEGORY_SPAN, CATEGORY_SPAN)
HIGH_CARD_ONLY, PAIR, TWO_PAIR, TRIPS, STRAIGHT, FLUSH, FULL_HOUSE, QUADS, STRAIGHT_FLUSH = _CATEGORY_STARTS
NO_STRENGTH = -1  # Below every hand.
