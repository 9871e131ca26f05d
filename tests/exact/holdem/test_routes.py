"""Each route against a brute force, and against the others."""

import random
from dataclasses import replace
from itertools import combinations
from math import prod

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from poker_by_hand import DECK, brute_force

import exact
from exact import parallel
from exact.holdem import counting
from exact.holdem.cards import CLASSES
from exact.holdem.kernels.layout import HEAVIEST_COMBO
from exact.holdem.routes.choice import cheapest_route, counting_routes
from exact.holdem.routes.each_board import by_sweep_of_three, by_sweep_of_two
from exact.holdem.routes.each_deal import by_deal, merged_ranges
from exact.holdem.routes.parts import part_of_ranges
from exact.holdem.routes.seating import seating
from exact.holdem.routes.table import by_table
from exact.holdem.spot import spot

WEIGHTS = st.sampled_from(["1", "1", "0.5", "1/3", "0.12345678901", "0.0007"])


def pair_or_suited(cards):
    """The class with the ranks of two cards, suited unless it is a pair."""
    first, second = (rank for rank, _ in cards)
    return first + second if first == second else first + second + "s"


@st.composite
def small_games(draw, fewest_players):
    """A short deck makes clashes, ties and flushes common, and lets the brute force reach every street."""
    players, on_board = draw(st.integers(fewest_players, 4)), draw(st.sampled_from([0, 3, 4, 5]))
    if draw(st.booleans()):
        deck = draw(st.permutations(DECK))[: 2 * players + 5 + draw(st.integers(1, 3))]
    else:  # Whole ranks, so that suits can be swapped.
        ranks = draw(st.permutations("23456A"))[: 3 if players == 2 else 4]
        deck = [rank + suit for rank in ranks for suit in "cdhs"]
    board, rest = deck[:on_board], deck[on_board:]
    hands = st.lists(st.sampled_from(rest), min_size=2, max_size=2, unique=True).map(
        lambda cards: "".join(sorted(cards))
    )
    classes = st.tuples(st.sampled_from(rest), st.sampled_from(rest)).map(pair_or_suited)
    items = classes if len(deck) % 4 == 0 and players < 4 else hands
    ranges = [
        draw(st.dictionaries(items, WEIGHTS, min_size=1, max_size=3 if players < 4 else 2))
        for _ in range(players)
    ]
    if draw(st.booleans()):  # Players with the same range share their work.
        ranges[draw(st.integers(0, players - 2))] = ranges[-1]
    chips = st.lists(st.integers(0, 3), min_size=players, max_size=players)
    return (
        [",".join(f"{hand}:{weight}" for hand, weight in items.items()) for items in ranges],
        {"board": "".join(board), "dead": "".join(card for card in DECK if card not in deck)},
        {"stacks": draw(chips), "posted": draw(chips), "pot": draw(st.integers(0, 2))},
    )


def job_of(*ranges, board="", **changes):
    return replace(spot(ranges, board, "", 1).job, **changes)


def assert_matches_brute_force(counter, parts, ranges, cards, money):
    """Force a route and a number of parts, and compare every figure of every player and of each hand."""

    def forced(job):
        routes = counting_routes(job)
        # A side pot that none of the three widest ranges can win has no sweep of three.
        route = next((route for route in routes if route.counter is counter), routes[0])
        return route._replace(work={}, fewest_parts=parts)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(counting, "cheapest_route", forced)
        result = exact.equity(*ranges, **cards, **money, by_hand=True, workers=1)
    expected, by_hand = brute_force([each.combos for each in result.spot.live], **cards, **money)
    assert [(p.win, p.tie, p.equity, p.ev) for p in result.players] == expected
    assert {hand: (s.chance, s.equity, s.ev) for hand, s in result.hands.items()} == by_hand


@pytest.mark.parametrize(
    ("counter", "fewest_players"), [(by_deal, 2), (by_sweep_of_two, 2), (by_sweep_of_three, 3)]
)
@settings(max_examples=40)
@given(data=st.data(), parts=st.sampled_from([1, 2, 15]))
def test_each_route_matches_brute_force(counter, fewest_players, data, parts):
    ranges, cards, money = data.draw(small_games(fewest_players))
    try:
        live = spot(ranges, cards["board"], cards["dead"], 1).live
    except exact.InputError:
        assume(False)
    assume(prod(map(len, live)) < 400)
    assert_matches_brute_force(counter, parts, ranges, cards, money)


@pytest.mark.parametrize("counter", [by_deal, by_sweep_of_two, by_sweep_of_three])
@pytest.mark.parametrize("seed", range(12))
def test_overlapping_ranges_match_brute_force(counter, seed):
    """Many combos of a few cards, so that hands clash in every way and tie in large groups."""
    chooser = random.Random(seed)
    players = chooser.choice([3, 3, 4, 5])
    deck = chooser.sample(DECK[:12] + DECK[-12:], 2 * players + 9)
    board, hands = deck[:5], ["".join(cards) for cards in combinations(deck[5:], 2)]
    weights = chooser.choice([["1"], ["1", "0.5", "0.35"], ["1", "0.777", "0.12345678901"]])
    sizes = {3: [14, 18, 22], 4: [3, 9, 9, 9], 5: [2, 3, 7, 7, 7]}[players]
    ranges = [
        ",".join(f"{hand}:{chooser.choice(weights)}" for hand in chooser.sample(hands, size))
        for size in sizes
    ]
    if seed % 3 == 0:
        ranges[-2] = ranges[-1]
    chooser.shuffle(ranges)
    money = {"stacks": [chooser.randint(1, 4) for _ in ranges], "posted": [0] * players, "pot": 1}
    assert_matches_brute_force(
        counter, chooser.choice([1, 5]), ranges, {"board": "".join(board), "dead": ""}, money
    )


@pytest.mark.parametrize("board", ["8h3hKc", "8h3dKc", "Qh7h2h", "8h3hKcKd", "8h3dKcKs"])
def test_merged_combos_fare_alike(board):
    chooser = random.Random(board)
    hero = ",".join(chooser.sample(["AhTh", "AcTc", "9s9d", "Js4s", "AdQs"], 2))
    villain = ",".join(f"{name}:0.{chooser.randint(1, 9)}" for name in chooser.sample(list(CLASSES), 40))
    job = job_of(hero, villain, board=board)
    assert len(merged_ranges(job)[1]) < len(job.ranges[1])
    assert by_deal(job).tolist() == by_sweep_of_two(job).tolist()


@pytest.mark.parametrize("weight", [1, 150, 4000])
def test_a_sweep_of_three_does_not_overflow(weight):
    job = job_of(
        "random", "random", "random", board="AsKsQsJsTs"
    )  # Every hand ties, so the sums are largest.
    heavy = replace(job, ranges=tuple(dict.fromkeys(weights, weight) for weights in job.ranges))
    deals = 1081 * 990 * 903
    assert by_sweep_of_three(heavy).tolist() == [[0] * 7 + [deals * weight**3]]


def test_the_heaviest_combos_do_not_overflow():
    job = job_of("random", "random", "AhKh", board="2c3d7h8sJc")
    first, *others = job.ranges
    heavy = replace(job, ranges=(dict.fromkeys(first, HEAVIEST_COMBO), *others))
    expected = (HEAVIEST_COMBO * by_deal(job)).tolist()
    assert by_sweep_of_two(heavy).tolist() == by_sweep_of_three(heavy).tolist() == expected


def test_players_with_the_same_range_share_their_questions():
    assert len(seating(job_of("20%", "30%", "40%"), 3).questions().asked) == 7
    assert len(seating(job_of("AA", "random", "random", "random"), 3).questions().asked) == 3


@pytest.mark.parametrize("ranges", ["20% 30% 40%", "random random random", "AA random random random"])
def test_wide_ranges_are_within_the_limit_on_two_cores(ranges):
    route = cheapest_route(job_of(*ranges.split()))
    assert route.counter is by_sweep_of_three
    assert route.seconds / 2 < parallel.LONGEST_SECONDS


@pytest.mark.parametrize("parts", [1, 2, 5, 7, 12, 13, 100])
def test_every_pick_is_in_one_part(parts):
    ranges = [dict.fromkeys(range(3), 1), dict.fromkeys(range(4), 1)]
    shares = [part_of_ranges(ranges, part, parts) for part in range(parts)]
    for first in range(3):
        for second in range(4):
            assert sum(one[first] * other[second] for one, other in shares) == 1


@pytest.mark.parametrize("by_hand", [False, True])
def test_the_three_routes_agree_before_the_flop(by_hand):
    job = replace(spot(["AKs:0.25,77,T9s", "QQ,A5s:0.5,T9o"], "", "", 1).job, by_hand=by_hand)
    table = by_table(job).tolist()
    assert by_deal(job).tolist() == table
    assert by_sweep_of_two(job).tolist() == table
