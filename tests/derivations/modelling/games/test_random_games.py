"""Small random games against their normal form, which is written out and solved here with no help from the product."""

import random
from fractions import Fraction as F
from itertools import permutations, product
from math import prod

import pytest

from derivations import Model, amount, equilibrium, play
from derivations.algebra.conditions import all_hold_at
from derivations.algebra.numeric import value_at
from derivations.algebra.rationals import fraction

BET = amount("bet", positive=True)
OTHER = {"hero": "villain", "villain": "hero"}


def random_tree(seeded, player, depth, is_facing=False):
    """A node is None for a showdown, "fold", or a player with options: each a label, bets put in, and a node."""
    if depth == 0:
        return None
    other = OTHER[player]
    if is_facing:
        after_call = random_tree(seeded, "hero", depth - 2) if depth > 2 else None
        options = [("call", 0, after_call), ("fold", 0, "fold")]
    else:
        options = [("check", 0, random_tree(seeded, other, depth - 1) if seeded.random() < 0.5 else None)]
    if depth > 1 and (not is_facing or seeded.random() < 0.3):
        options.append(("bet", seeded.choice([1, 2, 3]), random_tree(seeded, other, depth - 1, True)))
    return player, options


def as_moves(node):
    if node is None:
        return []
    player, options = node
    listed = []
    for label, size, then in options:
        if then == "fold":
            listed.append(play.option(label, play.folds(player)))
        else:
            listed.append(
                play.option(label, play.calls(player), play.bets(player, size * BET), as_moves(then))
            )
    return play.decides(player, listed)


def decisions(node, history=()):
    if node not in (None, "fold"):
        player, options = node
        yield player, history, [label for label, _, _ in options]
        for label, _, then in options:
            yield from decisions(then, (*history, label))


def pure_strategies(tree, player, deck):
    spots = [
        (card, history, labels)
        for who, history, labels in decisions(tree)
        if who == player
        for card in set(deck)
    ]
    return [
        {(card, history): label for (card, history, _), label in zip(spots, chosen, strict=True)}
        for chosen in product(*(labels for _, _, labels in spots))
    ]


def heros_gain(tree, pot, bet, cards, strategies):
    put_in, node, history = {"hero": 0, "villain": 0}, tree, ()
    while node is not None:
        player, options = node
        chosen = strategies[player][cards[player], history]
        _, size, node = next(option for option in options if option[0] == chosen)
        if node == "fold":
            return -put_in["hero"] if player == "hero" else pot + put_in["villain"]
        put_in[player] = max(put_in.values()) + size * bet
        history += (chosen,)
    if cards["hero"] == cards["villain"]:
        return F(pot, 2)
    return pot + put_in["villain"] if cards["hero"] < cards["villain"] else -put_in["hero"]


def matrix_value(matrix):
    """The value of a matrix game, by the simplex method with Bland's rule."""
    shift = 1 - min(map(min, matrix))
    height, width = len(matrix), len(matrix[0])
    rows = [
        [F(x + shift) for x in row] + [F(i == j) for j in range(height)] + [F(1)]
        for i, row in enumerate(matrix)
    ]
    aim, basis = [F(-1)] * width + [F(0)] * (height + 1), list(range(width, width + height))
    while (column := next((j for j, cost in enumerate(aim[:-1]) if cost < 0), None)) is not None:
        _, _, at = min((row[-1] / row[column], basis[i], i) for i, row in enumerate(rows) if row[column] > 0)
        pivot = [x / rows[at][column] for x in rows[at]]
        *rows, aim = ([x - row[column] * p for x, p in zip(row, pivot, strict=True)] for row in [*rows, aim])
        rows[at], basis[at] = pivot, column
    return 1 / aim[-1] - shift


def normal_form_value(tree, deck, pot, bet):
    deals = [{"hero": hero, "villain": villain} for hero, villain in permutations(deck, 2)]
    matrix = {
        tuple(
            sum(heros_gain(tree, pot, bet, cards, {"hero": heros, "villain": villains}) for cards in deals)
            for villains in pure_strategies(tree, "villain", deck)
        )
        for heros in pure_strategies(tree, "hero", deck)
    }
    columns = sorted(set(zip(*sorted(matrix), strict=True)))
    return matrix_value(list(zip(*columns, strict=True))) / len(deals)


def random_game(seed):
    seeded = random.Random(seed)
    while True:
        deck = seeded.choice(
            [["1", "2", "3"], ["1", "2", "2", "3"], ["1", "1", "2", "3", "3"], ["1", "2", "2"]]
        )
        tree = random_tree(seeded, seeded.choice(["hero", "villain"]), seeded.choice([2, 3, 4]))
        choices = [len(labels) ** len(set(deck)) for _, _, labels in decisions(tree)]
        if len(choices) > 1 and prod(choices) <= 4096:
            pot = seeded.randint(2, 9)
            moves = [
                play.dead(pot),
                play.deals_cards(deck),
                as_moves(tree),
                play.best_hand_wins("1", "2", "3"),
            ]
            return Model("random", "A random game", [BET], play=moves), tree, deck, pot


@pytest.mark.parametrize("seed", range(25))
def test_the_value_is_that_of_the_normal_form(seed):
    model, tree, deck, pot = random_game(seed)
    bet = F(1 + seed % 4, 2)
    assert equilibrium(model, at={"bet": bet}).value == normal_form_value(tree, deck, pot, bet)


@pytest.mark.parametrize("seed", range(100, 108))
def test_the_formulas_hold_at_any_bet_and_their_strategies_cannot_be_exploited(seed):
    model, tree, deck, pot = random_game(seed)
    solved = equilibrium(model)
    assert not solved.unproved
    for bet in (F(1, 7), F(pot, 2), F(pot), F(40)):  # The middle two are often on a border.
        cases = [case for case in solved.cases if all_hold_at(case.when, {BET: bet})]
        assert {fraction(value_at(case.value, {BET: bet})) for case in cases} == {
            normal_form_value(tree, deck, pot, bet)
        }
        for case in cases:
            shares = {name: share for name, share in case.strategy.items() if share is not None}
            strategy = {name: value_at(share, {BET: bet}) for name, share in shares.items()}
            tested = equilibrium(model, at={"bet": bet}, strategy=strategy)
            assert [exploit.loss for exploit in tested.exploits] == [0, 0]


def test_the_simplex_here_solves_a_known_matrix():
    assert matrix_value([[2, -1], [-1, 1]]) == F(1, 5)
