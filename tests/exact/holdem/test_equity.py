"""Equities, side pots and EVs, against known figures and against a brute force."""

from fractions import Fraction as F

import pytest
from poker_by_hand import brute_force

import exact
from derivations import check, derive

THREE_WAY = [
    "AKs",
    "77+,A7s+,K9s+,QTs+,JTs,ATo+,KTo+,QJo",
    "55+,A2s+,K5s+,Q7s+,J8s+,T8s+,98s,A7o+,A5o,K9o+,Q9o+,J9o+,T9o",
]
# The figures in both lists come from an independent enumeration.
CASES = [
    (["KhKs", "AA:0.01,QQ"], {"board": "2c3d7h8sJc"}, ["100/101", "1/101"], None),
    (["AhTh", "KsQd"], {"board": "8h3hKc"}, ["449/990", "541/990"], None),
    (["AhTh", "KK,88,33"], {"board": "8h3hKc"}, ["23/90", "67/90"], None),
    (["TcTd", "9c9d"], {"board": "2s3s2h3h3d"}, ["1", "0"], None),
    (["Ac2d", "KcKd"], {"board": "3h4s5d9cJh"}, ["1", "0"], None),
    (["AcAd", "KcKd"], {"board": "5h6s7d8c9h"}, ["1/2", "1/2"], None),
    (
        ["AKs:0.333,QQ:0.125", "JJ+:0.777,AQs", "T9s:0.001,99"],
        {"board": "Ks9d4d2c", "stacks": [30, 12, 50], "pot": 3},
        ["441932521/8755602856", "23743731475/183867659976", "18855418195/22983457497"],
        ["-1598995137783/61289219992", "-32830933133/4714555384", "276208116061/7661152499"],
    ),
    (
        ["AhKh", "QQ,JJ", "T9s", "55"],
        {"board": "Qh7h5s2d", "dead": "2c", "stacks": [300, 500, 900, 1000], "pot": 40},
        ["37/234", "23/78", "0", "64/117"],
        ["-12160/117", "220/3", "-100400/117", "36220/39"],
    ),
    (
        ["AcKd", "AdKh", "AhKc"],
        {"board": "2c7d9hJs3s", "stacks": [50, 100, 150], "pot": 300},
        ["1/3", "1/3", "1/3"],
        ["100", "100", "100"],
    ),
]
WIDE_EQUITIES = [
    "500117568283/1321812599184",
    "25362605737229/77986943351856",
    "11558700542965/38993471675928",
]
WORKLOADS = [
    (["AhKh", "QsQc"], "", "197833/428076"),
    (["AhTh", "KK,88,33,AK,KQ,K8s"], "8h3hKc", "11303/31680"),
    (["22+,A2s+,KTs+,QTs+,JTs,ATo+,KJo+", "55+,A8s+,KQs,AJo+"], "", "8930711981/20533949568"),
    (["random", "random"], "", "1/2"),
    (THREE_WAY, "", "19123472129/41754080676"),
    (["22+,A2s+,KTs+,QTs+,JTs,ATo+,KJo+", "55+,A8s+,KQs,AJo+"], "Ks9d4d", "17552647/37944720"),
    (THREE_WAY, "Ks9d4d", "64141709/90544713"),
    (["AhAd", "KsKc", "QhJh", "9c9d", "7s6s", "AcKd"], "", "763465/1974024"),
]


@pytest.mark.parametrize(("ranges", "options", "equities", "evs"), CASES)
def test_known_cases(ranges, options, equities, evs):
    result = exact.equity(*ranges, **options).to_json()["players"]
    assert [player["equity"] for player in result] == equities
    assert [player["ev"] for player in result] == (evs or [None] * len(ranges))


@pytest.mark.parametrize(("ranges", "board", "equity"), WORKLOADS)
def test_known_workloads(ranges, board, equity):
    assert exact.equity(*ranges, board=board).equities[0] == F(equity)


def test_the_articles_three_way_hand():
    result = exact.equity(*THREE_WAY, stacks="10,10,5", pot=1)
    assert result.evs[0] == F(37627528516, 10438520169)
    assert [(pot.size, pot.players) for pot in result.pots] == [(16, (0, 1, 2)), (10, (0, 1))]


def test_three_wide_ranges_before_the_flop():
    # The first release counted this by dealing the narrowest range hand by hand.
    assert exact.equity("20%", "30%", "40%").equities == tuple(map(F, WIDE_EQUITIES))


def test_a_wrong_equity_of_three_ranges_is_caught():
    claim = 'equity("20%", "30%", "40%", board="Ks9d4d") = '
    assert [finding.verdict for finding in check(claim + "34.6%", claim + "35.6%")] == ["rounded", "wrong"]


def test_heavy_weights_do_not_overflow_the_table():
    tiny = F(1, 10**30)
    alone = [exact.equity("AhKh", hand).equities[0] for hand in ("QsQc", "7d2c")]
    assert exact.equity("AhKh", f"QsQc:{tiny},7d2c").equities[0] == (tiny * alone[0] + alone[1]) / (1 + tiny)


def test_results_do_not_depend_on_the_workers():
    for options in ({"board": "Ks9d4d"}, {"sample": 300_000, "seed": 5}):
        one, two = (exact.equity("20%", "30%", "40%", workers=n, **options).equities for n in (1, 2))
        assert one == two


def test_nine_players():
    hands = ["AhAd", "KsKc", "QhJh", "9c9d", "7s6s", "AcKd", "2c2d", "Th8h", "5d4d"]
    assert sum(exact.equity(*hands).equities) == 1
    expected, _ = brute_force([{hand: 1} for hand in hands], "3s3hJs", "", [0] * 9, [0] * 9, 1)
    assert exact.equity(*hands, board="3s3hJs").equities == tuple(equity for _, _, equity, _ in expected)


def test_an_estimate_is_labelled_and_near():
    ranges = ("AKs:0.2,QQ", "AA:0.1,AK,JJ", "AQ+")
    truth, guess = exact.equity(*ranges), exact.equity(*ranges, sample=200_000)
    for sampled, equity in zip(guess.players, truth.equities, strict=True):
        assert 0 < abs(sampled.equity - equity) < 4 * sampled.standard_error < 0.005
    assert "Estimate" in guess.to_text()
    assert guess.to_json()["estimate"] == {"samples": 200_000, "seed": 0}


def test_best_five(evproof):
    players = evproof("equity", "Ac2d", "KcKd", "--board", "3h4s5d9cJh", "--json").json["players"]
    assert [(p["best_five"], p["category"]) for p in players] == [
        (["5d", "4s", "3h", "2d", "Ac"], "straight"),
        (["Kd", "Kc", "Jh", "9c", "5d"], "pair"),
    ]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("AA", "2 to 9"),
        ("AhKh AhQd", "Ah is used twice"),
        ("AhKh QQ --board Ah2c3d", "Ah is used twice"),
        ("AA KK --board 2c3d", "has 2 cards"),
        ("AA KK --board 2c3dXx", "cannot read the board"),
        ("AA KK --board AhAdAc", "leaves the range 'AA' empty"),
        ("AA AA AA", "admit no deal"),
        ("Ax Ax Ax Ax Ax random", "admit no deal"),
        ("AA KK --stacks 1,2,3", "3 amounts for 2 players"),
        ("AA KK --stacks 1,-2", "below 0"),
        ("AA KK --stacks 1,000,2,000", "ambiguous"),
        ("AA KK --workers 0", "at least 1"),
        ("random random random random", "--sample"),
    ],
)
def test_refusals(refusal, arguments, message):
    assert message in refusal("equity", *arguments.split())


def test_equity_joins_the_algebra():
    at = ["pot=380", "bet=370", 'eq=equity("AhTh","KK,88,33",board="8h3hKc")']
    assert derive("all-in-call", at=at).value == F(23, 90) * 1120 - 370
    found = check(
        'equity("AhTh", "KK,88,33", board="8h3hKc") = 25.6%',
        'combos(beats("KdQc", "JdTc5h2sKs")) = 129',
        'combos("TT+", board="AhKd2c") = 24',
        'beats("AcTh", "KdTc5sTs") = "KT,T5,KK,55,AA"',
    )
    assert [finding.verdict for finding in found] == ["rounded", "exact", "exact", "wrong"]
    assert "wrongly holds AA" in found[-1].note
