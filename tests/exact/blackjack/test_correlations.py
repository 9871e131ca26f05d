"""The correlations of count systems, against published figures and against the standard library's."""

import random
import statistics
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction as F

import pytest

from exact import InputError
from exact.blackjack.correlations import count_systems
from exact.blackjack.ratings import Correlation, correlation
from exact.blackjack.systems import SYSTEMS, count_system

# Betting and insurance correlations, from lifesagambol.com/card-counting-systems.html.
PUBLISHED = {
    "Hi-Lo": ("0.97", "0.76"),
    "KO": ("0.98", "0.78"),
    "Hi-Opt II": ("0.91", "0.91"),
    "Zen": ("0.96", "0.85"),
    "Wong Halves": ("0.99", "0.72"),
}


def test_the_published_correlations():
    for rating in count_systems(*PUBLISHED, decks=1, das=False).ratings:
        betting, insurance = PUBLISHED[rating.system.name]
        assert (rating.betting.rounded(2), rating.insurance.rounded(2)) == (F(betting), F(insurance))


@pytest.mark.parametrize("name", SYSTEMS)
def test_a_correlation_is_that_of_the_52_cards(name):
    chance = random.Random(name)
    effects = {rank: F(chance.randint(-70, 70), 100) for rank in "A23456789T"}
    system = count_system(name)
    tags_by_rank = dict(zip("A23456789T", system.tags, strict=True))
    deck = [(tag, effects[rank]) for rank in "A23456789TTTT" for tag in 2 * tags_by_rank[rank]]
    expected = statistics.correlation([float(tag) for tag, _ in deck], [float(effect) for _, effect in deck])
    assert float(correlation(system, effects).rounded(12)) == pytest.approx(expected, abs=1e-11)


def test_rounding_a_root():
    chance = random.Random(1)
    for _ in range(300):
        hundred_thousandths, places = chance.randint(0, 10**5), chance.randint(0, 8)
        root = (Decimal(hundred_thousandths) / 10**5).sqrt().quantize(Decimal(10) ** -places, ROUND_HALF_UP)
        assert Correlation(F(hundred_thousandths, 10**5), 1).rounded(places) == F(root)


def test_a_root_just_below_a_half_is_rounded_down():
    half_way = F("0.965") ** 2
    assert Correlation(half_way, -1).rounded(2) == F("-0.97")
    assert Correlation(half_way - F(1, 10**60), 1).rounded(2) == F("0.96")


def test_balance_and_level():
    ratings = count_systems("hi-lo", "ko", "red 7", "halves", "rapc", [4] * 9 + [-9], decks=1).ratings
    expected = [(0, 1), (4, 1), (2, 1), (0, 3), (0, 4), (0, 9)]
    assert [(rating.balance, rating.level) for rating in ratings] == expected
    assert ratings[-1].insurance == Correlation(F(1), 1)


def test_the_rules_move_only_the_betting_correlation():
    (usual,), (other,) = (count_systems("zen", decks=1, das=das).ratings for das in (True, False))
    assert usual.betting != other.betting
    assert (usual.insurance, usual.index) == (other.insurance, other.index)


def test_every_system_is_listed_with_an_index():
    listed = count_systems(decks=1).to_json()["systems"]
    assert [system["name"] for system in listed] == list(SYSTEMS)
    assert all(system["insurance_index"] for system in listed)
    assert listed[0]["insurance_correlation"] == {"square": "26/45", "sign": 1, "decimal": "0.760116950066"}


def test_tags_too_fine_for_an_index_still_have_correlations():
    """These are Griffin's effects of removal for one deck."""
    result = count_systems("-0.61 0.38 0.44 0.55 0.69 0.46 0.28 0 -0.18 -0.51", decks=1)
    assert result.ratings[0].betting.rounded(2) == 1
    assert result.to_json()["systems"][0]["insurance_index"] is None
    assert "There is no index for your tags: these tags span" in result.to_text()


@pytest.mark.parametrize(
    ("system", "game", "message"),
    [
        ("hi-lp", {}, "did you mean 'Hi-Lo'"),
        ("1,2,3", {}, "not ten tags"),
        ("ko", {"decks": 13}, "12 decks"),
        ("ko", {"decks": 1, "seen": 0}, "at least 1"),
    ],
)
def test_bad_input(system, game, message):
    with pytest.raises(InputError, match=message):
        count_systems(system, **game)
