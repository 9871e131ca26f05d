import random
from fractions import Fraction
from itertools import permutations

import pytest

from exact.games import solving
from exact.games.best_response import best_response, proved_value
from exact.games.linear_program import exact_plan, program_for
from exact.games.sequence_form import FIRST, SECOND, Decision, SequenceForm
from exact.games.solving import solve


def kuhn(cards, bet):
    """Kuhn's poker with antes of 1. Each card has four sequences for each player."""
    firsts, seconds, payoffs = [], [], {}
    for at in range(1, 4 * cards, 4):
        firsts += [Decision(0, (at, at + 1)), Decision(at + 1, (at + 2, at + 3))]
        seconds += [Decision(0, (at, at + 1)), Decision(0, (at + 2, at + 3))]
    chance = Fraction(1, cards * (cards - 1))
    for first, second in permutations(range(1, 4 * cards, 4), 2):
        showdown = chance if first > second else -chance
        payoffs[first, second] = showdown * (1 + bet)  # Bet, call.
        payoffs[first, second + 1] = chance  # Bet, fold.
        payoffs[first + 1, second + 3] = showdown  # Check, check.
        payoffs[first + 2, second + 2] = showdown * (1 + bet)  # Check, bet, call.
        payoffs[first + 3, second + 2] = -chance  # Check, bet, fold.
    return SequenceForm((firsts, seconds), payoffs)


def is_equilibrium(game, first, second):
    return proved_value(game, first, second) is not None


def matrix_game(rows):
    decisions = [[Decision(0, tuple(range(1, size + 1)))] for size in (len(rows), len(rows[0]))]
    payoffs = {(i, j): payoff for i, row in enumerate(rows, 1) for j, payoff in enumerate(row, 1)}
    return SequenceForm(tuple(decisions), payoffs)


def test_kuhns_poker_has_its_published_value():
    assert solve(kuhn(3, 1)).value == Fraction(-1, 18)


def test_a_planted_change_of_plan_is_no_equilibrium():
    game = kuhn(3, 1)
    first, second = solve(game).plans
    assert is_equilibrium(game, first, second)
    calls_the_middle_card_more = list(second)
    calls_the_middle_card_more[5] += Fraction(1, 10**30)
    calls_the_middle_card_more[6] -= Fraction(1, 10**30)
    assert not is_equilibrium(game, first, calls_the_middle_card_more)


def test_weights_that_are_no_plan_are_no_equilibrium():
    game = matrix_game([[0, 0], [0, 0]])
    assert is_equilibrium(game, [1, 1, 0], [1, 0, 1])
    assert not is_equilibrium(game, [1, 2, -1], [1, 0, 1])
    assert not is_equilibrium(game, [1, 1, 1], [1, 0, 1])


@pytest.mark.parametrize("seed", range(20))
def test_no_row_or_column_of_a_random_matrix_beats_its_solution(seed):
    seeded = random.Random(seed)
    height, width = seeded.randint(1, 6), seeded.randint(1, 6)
    rows = [[seeded.randint(-3, 3) for _ in range(width)] for _ in range(height)]
    value, (first, second) = solve(matrix_game(rows))
    assert all(type(weight) is Fraction for weight in (value, *first, *second))
    assert max(sum(p * x for p, x in zip(second[1:], row, strict=True)) for row in rows) == value
    columns = zip(*rows, strict=True)
    assert min(sum(p * x for p, x in zip(first[1:], column, strict=True)) for column in columns) == value


@pytest.mark.parametrize("bet", [2 - Fraction(1, 10**14), Fraction(1, 10**400), 10**400])
def test_payoffs_that_floats_cannot_tell_apart_are_solved_all_the_same(bet):
    game = kuhn(3, bet)
    assert is_equilibrium(game, *solve(game).plans)


def test_a_game_of_two_hundred_decisions_is_solved_without_the_slow_route(monkeypatch):
    game = kuhn(50, Fraction(3, 7))
    by_z3 = exact_plan(program_for(game, FIRST))
    monkeypatch.setattr(solving, "exact_plan", None)
    assert solve(game).value == -best_response(game, SECOND, by_z3).value


def test_a_player_need_have_no_decision():
    game = SequenceForm(([Decision(0, (1, 2))], []), {(1, 0): 3, (2, 0): 5})
    assert solve(game) == (5, ([1, 0, 1], [1]))
