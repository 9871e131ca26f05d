import csv
from fractions import Fraction as F

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from poker_by_hand import DECK, value

from exact.holdem import evaluator, heads_up, make_tables, rankings, routes
from exact.holdem.jobs import Job
from exact.holdem.kernels.boards import SUITINGS, list_boards, scratch


def test_category_counts_of_all_seven_card_hands():
    """Every board with every combo meets each seven-card hand 21 times. The figures are the published ones."""
    draws = routes._draws(Job((), (), (), 5, 0))
    boards = np.empty((200_000, 4), np.int64)
    boards = boards[: list_boards(0, 0, draws, np.array([-1, 0, 1, 2]), SUITINGS, scratch(), boards)]
    assert (len(boards), boards[:, 1].sum()) == (134_459, 2_598_960)
    (plain, flush), facts = evaluator.tables(), evaluator.COMBO_FACTS
    counts = np.zeros(9 * 4096)
    for some in np.array_split(boards, 200):
        mask, weight, row, shift = some.T[:, :, None]
        strength = np.maximum(
            plain[row, facts[:, 3]], flush[(mask | facts[:, 0]) >> np.maximum(shift, 0) & 8191]
        )
        counts += np.bincount(strength.ravel(), (weight * (mask & facts[:, 0] == 0)).ravel(), len(counts))
    published = [23294460, 58627800, 31433400, 6461620, 6180020, 4047644, 3473184, 224848, 41584]
    assert counts.reshape(9, -1).sum(axis=1).tolist() == [21 * n for n in published]
    assert np.count_nonzero(counts) == 4824


@settings(max_examples=400)
@given(st.permutations(range(52)) | st.permutations([*range(16), *range(48, 52)]), st.integers(3, 5))
def test_hands_compare_as_they_do_by_hand(cards, on_board):
    a, b = ([*cards[i : i + 2], *cards[4 : 4 + on_board]] for i in (0, 2))
    ours, plain = map(evaluator.strength, (a, b)), (value([DECK[c] for c in hand]) for hand in (a, b))
    (x, y), (p, q) = ours, plain
    assert (x > y, x == y, x // 4096) == (p > q, p == q, p[0])


def test_equities_against_a_random_hand(shared):
    with shared("reference/equity_vs_random.csv").open() as file:
        published = {row["hand"]: F(row["equity"]) for row in csv.DictReader(file)}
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
