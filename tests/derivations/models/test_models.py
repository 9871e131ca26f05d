"""Each model against outcomes that are listed by hand, in Fractions, with no help from the product."""

import random
from fractions import Fraction as F
from itertools import combinations, permutations

import pytest

from derivations import InputError, check, derive, model, models

HALF = F(1, 2)
OUTCOMES = {
    "all-in-call": lambda pot, bet, eq: [(eq, pot + bet), (1 - eq, -bet)],
    "same-range-call": lambda pot, bet: [(HALF, pot + bet), (HALF, -bet)],
    "same-range-raise": lambda pot, bet, K, fe: [
        (fe, pot + bet),
        ((1 - fe) / 2, pot + K * bet),
        ((1 - fe) / 2, -K * bet),
    ],
    "small-blind-open": lambda R, fe, eq: [(fe, F(3, 2)), ((1 - fe) * eq, 1 + R), ((1 - fe) * (1 - eq), -R)],
    "semi-bluff": lambda pot, bet, fe, eq: [
        (fe, pot),
        ((1 - fe) * eq, pot + bet),
        ((1 - fe) * (1 - eq), -bet),
    ],
    "three-way-all-in": lambda pot, stack, short, main_eq, side_eq: [
        (main_eq, pot + stack + short),
        (side_eq - main_eq, (stack - short) - short),
        (1 - side_eq, -stack),
    ],
    "implied-odds": lambda pot, call, future, hit, win, called: [
        (1 - hit, -call),
        (hit * (1 - called), pot),
        (hit * called * win, pot + future),
        (hit * called * (1 - win), -call - future),
    ],
    "bluff": lambda pot, bet, fe: [(fe, pot), (1 - fe, -bet)],
    "akq": lambda pot, bet, bluff, call: [
        (p / 6, gain)
        for p, gain in [
            (call, pot + bet),
            (2 - call, pot),
            (F(1), 0),
            (F(1), pot),
            (2 * (1 - bluff), 0),
            (bluff * (1 + call), -bet),
            (bluff * (1 - call), pot),
        ]
    ],
    "raked-call": lambda pot, bet, eq, rake, cap: [
        (eq, pot + bet - min(cap, rake * (pot + 2 * bet))),
        (1 - eq, -bet),
    ],
    "equity-realisation": lambda pot, bet, eq, realised: [
        (eq * realised, pot + bet),
        (1 - eq * realised, -bet),
    ],
    "reverse-implied-odds": lambda pot, call, hit, win, future, loss: [
        (1 - hit, -call),
        (hit * win, pot + future),
        (hit * (1 - win), -call - loss),
    ],
    "three-bet-shove": lambda pot, blind, opening, stack, fe, eq: [
        (fe, pot + blind + opening),
        ((1 - fe) * eq, pot + blind + stack),
        ((1 - fe) * (1 - eq), blind - stack),
    ],
    "run-it-twice": lambda pot, bet, eq, both: [
        (both, pot + bet),
        (2 * (eq - both), pot / 2),
        (1 - 2 * eq + both, -bet),
    ],
    "insurance": lambda bet, tens: [(tens, 2 * bet), (1 - tens, -bet)],
    "pot-odds": lambda pot, call, win: [(win, pot), (1 - win, -call)],
    "odds": lambda odds, p: [(p, odds), (1 - p, -1)],
    "fractional-odds": lambda fractional, stake, p: [(p, fractional * stake), (1 - p, -stake)],
    "decimal-odds": lambda decimal, stake, p: [(p, (decimal - 1) * stake), (1 - p, -stake)],
    "american-odds": lambda american, stake, p: [
        (p, stake * american / 100 if american > 0 else stake * 100 / -american),
        (1 - p, -stake),
    ],
    "parlay": lambda legs, p, odds, stake: [(p**legs, odds * stake), (1 - p**legs, -stake)],
    "house-edge": lambda odds, win, push, stake: [(win, odds * stake), (push, 0), (1 - win - push, -stake)],
    "check-raise-all-in": lambda pot, bet, stack, fe, eq: [
        (fe, pot + bet),
        ((1 - fe) * eq, pot + stack),
        ((1 - fe) * (1 - eq), -stack),
    ],
    "double-barrel": lambda pot, bet1, bet2, fe1, fe2, eq: [
        (fe1, pot),
        ((1 - fe1) * fe2, pot + bet1),
        ((1 - fe1) * (1 - fe2) * eq, pot + bet1 + bet2),
        ((1 - fe1) * (1 - fe2) * (1 - eq), -bet1 - bet2),
    ],
    "thin-value-bet": lambda pot, bet, called, eq, raised: [
        (1 - called - raised, pot),
        (called * eq, pot + bet),
        (called * (1 - eq) + raised, -bet),
    ],
    # Of the 19,600 flops, 17,296 have neither of the two cards.
    "set-mining": lambda pot, call, stack, paid, eq: [
        (F(17296, 19600), -call),
        (F(2304, 19600) * (1 - paid), pot),
        (F(2304, 19600) * paid * eq, pot + stack),
        (F(2304, 19600) * paid * (1 - eq), -call - stack),
    ],
    "bounty-call": lambda pot, bet, bounty, eq: [(eq, pot + bet + bounty), (1 - eq, -bet)],
    "discounted-outs": lambda strong, weak, good, unseen, pot, call, future: [
        ((strong + good * weak) / unseen, pot + future),
        (1 - (strong + good * weak) / unseen, -call),
    ],
}


def random_value(symbol, seeded):
    low, high = symbol.domain.low or 0, symbol.domain.high
    if symbol.domain.whole:
        return F(seeded.randint(int(low), int(low) + 5))
    if symbol.name == "american":
        low, high = -500, 500
    return low + F(seeded.randint(1, 96), 97) * (50 if high is None else high - low)


def random_points(name, count=8):
    subject, seeded = model(name), random.Random(name)
    while count:
        point = {}
        for symbol in subject.symbols:
            point[symbol] = random_value(symbol, seeded)
        if all(condition.holds_at(point) for condition in subject.conditions):
            count -= 1
            yield {symbol.name: value for symbol, value in point.items()}


def enumerated(name, point):
    outcomes = OUTCOMES[name](**point)
    assert sum(p for p, _ in outcomes) == 1
    return sum(p * gain for p, gain in outcomes)


def test_every_model_with_a_play_is_enumerated():
    assert set(OUTCOMES) == {name for name in models.names() if model(name).outcomes}
    assert all(model(name).name == name for name in models.names())


@pytest.mark.parametrize("name", OUTCOMES)
def test_ev_matches_enumeration(name):
    for point in random_points(name):
        assert derive(name, at=point).value == enumerated(name, point)
        spread = sum(p * (gain - enumerated(name, point)) ** 2 for p, gain in OUTCOMES[name](**point))
        assert (
            derive(name, at=point, show="variance").value
            == derive(name, at=point, show="sd").value ** 2
            == spread
        )


@pytest.mark.parametrize("name", OUTCOMES)
def test_each_root_and_its_side_match_enumeration(name):
    for point in random_points(name, 2):
        target = enumerated(name, point)
        for unknown in (symbol.name for symbol in model(name).formula.free_symbols):
            rest = {key: value for key, value in point.items() if key != unknown}
            solved = derive(name, unknown, at=rest, target=target)
            if solved.one_sided and solved.one_sided[0].relation == "=":
                assert enumerated(name, point | {unknown: point[unknown] + F(1, 10**6)}) == target
                continue
            if (
                name == "raked-call"
                and enumerated(name, point | {unknown: point[unknown] + F(1, 10**6)}) == target
            ):
                continue  # On the flat side of the cap.
            (solution,) = (s for s in solved.solutions if s.value == point[unknown])
            step = F(1, 10**6) * (1 if solution.relation == ">" else -1)
            assert enumerated(name, point | {unknown: point[unknown] + step}) > target


@pytest.mark.parametrize(
    ("name", "unknown", "printed"),
    [
        ("implied-odds", "F$", "(C$ - HK$(1+CW- C)) / (CH(2W- 1))"),
        ("small-blind-open", "fe", "-(eq*(1+2R)- R)/(1.5-( eq*(1+2R)- R))"),
        ("small-blind-open", "eq", "((1-fe)*R - fe*1.5 )/((1-fe)( 1+2R))"),
    ],
)
def test_break_evens_are_proved_equal_to_the_articles(name, unknown, printed):
    formula = derive(name, unknown).to_json()["solutions"][0]["formula"]
    assert check(f"model {name}", f"{formula} = {printed}")[0].verdict == "exact"
    assert check(f"model {name}", f"{formula} = {printed.replace('1', '2', 1)}")[0].verdict == "wrong"


@pytest.mark.parametrize(
    ("sizes", "multiplier", "decks"),
    [
        ((208, 52, 104), -1, 3),
        ((312, 20, 52), F(-65, 33), F(73, 33)),
        ((312, 1, 52), F(-65, 14), F(311, 56)),
        ((312, 39, 78), F(-3, 2), F(21, 8)),
    ],
)
def test_nrs_parameters(sizes, multiplier, decks):
    at = dict(zip(("shoe", "slug", "packet"), sizes, strict=True))
    assert derive("nrs", at=at, show="r").value == multiplier
    assert derive("nrs", at=at, show="N").value == decks


def test_nrs_one_card():
    assert derive("nrs", at="d=312, k=1, q=52, c=-1, lambda=26, alpha=-1").value == F(204, 283)


def test_hitting_outs_matches_dealing_every_turn_and_river():
    runouts = list(permutations(range(47), 2))
    for outs in (1, 4, 9, 15):
        hits = F(sum(min(cards) < outs for cards in runouts), len(runouts))
        assert derive("hitting-outs", at={"outs": outs}).value == hits
        assert derive("hitting-outs", at={"outs": outs}, show="error_of_4").value == F(4 * outs, 100) - hits


def test_overcards_match_dealing_every_flop():
    for rank in range(2, 15):
        deck = [r for r in range(2, 15) for _ in range(2 if r == rank else 4)]
        over = F(sum(flop[-1] > rank for flop in combinations(deck, 3)), 19600)
        assert derive("overcards", at={"rank": rank, "cards": 3}).value == over


@pytest.mark.parametrize(
    ("name", "line", "unknown"),
    [
        ("check-raise-all-in", "least_fe", "fe"),
        ("check-raise-all-in", "least_eq", "eq"),
        ("double-barrel", "least_fe1", "fe1"),
        ("double-barrel", "least_fe2_overall", "fe2"),
        ("set-mining", "least_stack", "stack"),
        ("set-mining", "least_paid", "paid"),
        ("bounty-call", "least_eq", "eq"),
        ("bounty-call", "least_bounty", "bounty"),
        ("bounty-call", "largest_bet", "bet"),
        ("house-edge", "least_win", "win"),
    ],
)
def test_a_named_break_even_gives_an_ev_of_0(name, line, unknown):
    for point in random_points(name, 3):
        assert enumerated(name, point | {unknown: derive(name, at=point, show=line).value}) == 0


@pytest.mark.parametrize(
    ("name", "at", "expected"),
    [
        # Villain calls 70 for a final pot of 250.
        ("check-raise-all-in", "pot=50, bet=30, stack=100", {"to_call": 70, "villain_least_eq": F(70, 250)}),
        # The second bet risks 100 for 200, and wins it half of the time.
        (
            "double-barrel",
            "pot=100, bet1=50, bet2=100, fe1=20%, fe2=50%, eq=0",
            {"pot2": 200, "least_fe2": F(1, 3), "second_ev": 50, "total_fe": F(3, 5)},
        ),
        # Of 20 hands, 7 worse ones call, 3 better ones call, 2 raise and 8 fold.
        (
            "thin-value-bet",
            "pot=100, bet=40, called=10/20, eq=7/10, raised=2/20",
            {"check_ev": 75, "gain": F(40 * (7 - 3 - 2), 20), "least_eq": F(6, 10), "most_raised": F(4, 20)},
        ),
        # The 17,296 misses cost 9 each, and the 2,304 hits have to make up for them.
        (
            "set-mining",
            "pot=12, call=9, paid=1, eq=1",
            {"odds_against": F(17296, 2304), "least_future": F(17296 * 9, 2304) - 12},
        ),
        # Hero calls 10 for 25 in chips, or for 40 with the bounty.
        ("bounty-call", "pot=5, bet=10, bounty=15", {"least_eq_without": F(2, 5), "discount": F(3, 20)}),
    ],
)
def test_further_results_against_a_worked_example(name, at, expected):
    assert {line: derive(name, at=at, show=line).value for line in expected} == expected


def test_the_five_steps_agree_with_ev():
    assert model("discounted-outs").prove("margin*EV >= 0")


def test_values_that_break_a_tie_between_symbols_are_refused():
    with pytest.raises(InputError, match="needs short <= stack"):
        derive("three-way-all-in", at="stack=5, short=10")
