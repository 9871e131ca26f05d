"""The route for single hands and narrow ranges, which takes each deal in turn."""

from exact.holdem.arrays import Tally
from exact.holdem.cards import (
    ALL_RANKS,
    BITS_PER_SUIT,
    COMBO_MASKS,
    COMBOS,
    HAND_SIZE,
    HOLE_CARDS,
    RIVER,
    SUIT_COUNT,
    mask_of,
    suit_of,
)
from exact.holdem.evaluator import CHOOSE, COMBO_FACTS, tables
from exact.holdem.jobs import ComboWeights, Job
from exact.holdem.kernels.layout import RANKS_COLUMN
from exact.holdem.routes.packing import blank_digits, dealt_combos, runouts_of, tally_of
from exact.holdem.routes.parts import part_of_ranges

MOST_COMBOS_MERGED = SUIT_COUNT**HOLE_CARDS

_SUITS = [ALL_RANKS << (BITS_PER_SUIT * suit) for suit in range(SUIT_COUNT)]  # As masks.
# For each combo, a number for its two ranks, and the mask of its suit or else 0.
_RANKS = COMBO_FACTS[:, RANKS_COLUMN].tolist()
_SUIT_IF_SUITED = [_SUITS[suit_of(high)] if suit_of(high) == suit_of(low) else 0 for high, low in COMBOS]


def by_deal(job: Job, part: int = 0, parts: int = 1) -> Tally:
    """The tally of one part of a job's deals."""
    from exact.holdem.kernels.by_deal import count_by_deal, scratch
    from exact.holdem.kernels.dealing import dealing_space

    players = len(job.ranges)
    dealt, starts = dealt_combos(part_of_ranges(merged_ranges(job), part, parts), job.by_hand)
    stack, hands = dealing_space(starts)
    by_ranks, flush = tables()
    digits = blank_digits(job.shape)
    count_by_deal(
        dealt,
        starts,
        stack,
        hands,
        mask_of(job.board),
        job.gone,
        job.to_come,
        job.contenders,
        runouts_of(job),
        CHOOSE,
        by_ranks,
        flush,
        job.columns(range(players)),
        scratch(players),
        digits,
    )
    return tally_of(digits)


def merged_ranges(job: Job) -> list[ComboWeights]:
    """The job's ranges, with one combo of the widest standing for all that must fare as it does.

    Two combos of the same ranks fare alike if they differ only in cards that nobody else can hold, and in suits
    that give nobody a flush. On 8h3hKc against AhTh, QdJs stands for QsJc too, but not for QhJs.
    """
    ranges = list(job.ranges)
    sizes = [len(weights) for weights in ranges]
    widest = sizes.index(max(sizes))
    if job.to_come == RIVER or (job.by_hand and widest == 0):
        return ranges

    # The suits in which one hole card can make a flush, and those in which it takes two.
    board, one_card_suits, two_card_suits = mask_of(job.board), 0, 0
    for suit in _SUITS:
        lacking = HAND_SIZE - job.to_come - (board & suit).bit_count()
        if lacking < HOLE_CARDS:
            one_card_suits |= suit
        elif lacking == HOLE_CARDS:
            two_card_suits |= suit
    cards_that_matter = one_card_suits
    for combo in set().union(*ranges[:widest], *ranges[widest + 1 :]):
        cards_that_matter |= COMBO_MASKS[combo] | (_SUIT_IF_SUITED[combo] & two_card_suits)

    stand_ins: dict[tuple[int, int], int] = {}
    merged: dict[int, int] = {}
    for combo, weight in ranges[widest].items():
        cards = COMBO_MASKS[combo] & (cards_that_matter | (_SUIT_IF_SUITED[combo] & two_card_suits))
        stand_in = stand_ins.setdefault((_RANKS[combo], cards), combo)
        merged[stand_in] = merged.get(stand_in, 0) + weight
    ranges[widest] = merged
    return ranges
