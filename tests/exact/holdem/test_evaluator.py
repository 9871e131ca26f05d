"""The strengths of hands, and the two shipped tables."""

from fractions import Fraction as F

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from poker_by_hand import DECK, value
from published_holdem import published_rows

from exact.holdem import evaluator, heads_up, make_tables, rankings
from exact.holdem.cards import ALL_RANKS
from exact.holdem.jobs import Job
from exact.holdem.kernels.layout import BOARD_WEIGHT, CATEGORY_SPAN, MASK, RANKS_COLUMN, RUNOUT_ROW
from exact.holdem.routes.each_board import boards_of
from exact.holdem.routes.packing import runouts_of
from exact.holdem.symmetry import twin_suits

# From high card to straight flush, as in the tests of b-inary/holdem-hand-evaluator (src/hand.rs).
SEVEN_CARD_HANDS = [23294460, 58627800, 31433400, 6461620, 6180020, 4047644, 3473184, 224848, 41584]
DISTINCT_STRENGTHS = 4824


def test_category_counts_of_all_seven_card_hands():
    job = Job(ranges=(), board=(), dead=(), to_come=5, contenders=0)
    runouts = runouts_of(job)
    boards = boards_of(job, runouts, twin_suits(job))
    assert (len(boards), boards[:, BOARD_WEIGHT].sum()) == (134_459, 2_598_960)

    by_ranks, flush = evaluator.tables()
    hands, ranks = evaluator.COMBO_FACTS[:, MASK], evaluator.COMBO_FACTS[:, RANKS_COLUMN]
    counts = np.zeros(len(evaluator.CATEGORIES) * CATEGORY_SPAN)
    for some_boards in np.array_split(boards, 200):
        board, weight, runout, shift = some_boards.T[:, :, None]
        in_suit = (board | hands) >> shift & ALL_RANKS
        strengths = np.maximum(by_ranks[runouts[runout, RUNOUT_ROW], ranks], flush[in_suit])
        weights = np.where(board & hands, 0, weight)
        counts += np.bincount(strengths.ravel(), weights.ravel(), len(counts))

    # Seven cards can be split into a board and a combo in 21 ways.
    by_category = counts.reshape(-1, CATEGORY_SPAN).sum(axis=1)
    assert by_category.tolist() == [21 * count for count in SEVEN_CARD_HANDS]
    assert np.count_nonzero(counts) == DISTINCT_STRENGTHS


ACE_TO_FIVE = [*range(16), *range(48, 52)]  # A short deck, in which the rare hands are common.


@settings(max_examples=400)
@given(st.permutations(range(52)) | st.permutations(ACE_TO_FIVE), st.integers(3, 5))
def test_hands_compare_as_they_do_by_hand(deck, on_board):
    board = deck[4 : 4 + on_board]
    hands = [deck[:2] + board, deck[2:4] + board]
    hero, villain = (evaluator.strength(hand) for hand in hands)
    hero_by_hand, villain_by_hand = (value([DECK[card] for card in hand]) for hand in hands)
    assert (hero > villain) == (hero_by_hand > villain_by_hand)
    assert (hero == villain) == (hero_by_hand == villain_by_hand)
    assert hero // CATEGORY_SPAN == hero_by_hand.category


def test_equities_against_a_random_hand():
    published = {row["hand"]: F(row["equity"]) for row in published_rows("equity_vs_random.csv")}
    assert {hand: round(equity, 10) for hand, equity in rankings.equities_against_one().items()} == published


def test_the_best_and_worst_hands():
    equities = rankings.equities_against_one()
    assert (round(equities["AA"], 10), round(equities["32o"], 6)) == (F("0.8520371330"), F("0.323032"))


def test_the_shipped_matchups_are_made_again():
    made = make_tables.heads_up_table()
    assert made.shape == (47_008, 2)
    assert np.array_equal(made, np.load(heads_up.TABLE))


def test_the_shipped_ranking_is_made_again():
    assert make_tables.against_three_table() == rankings.AGAINST_THREE.read_text()
