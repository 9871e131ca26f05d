"""Count systems, against their published tags."""

from fractions import Fraction as F

from exact.blackjack.systems import SYSTEMS, count_system

# Tags for A, 2…9, T, as two compilations give them, both of which draw on QFIT:
#   - KxSystems/docs, docs/wp/card-counters/index.md, in its appendix;
#   - jbondurant/CardCountingEdgeCalculator, counting-systems.json (a8cab7c), which also cites Blackjack Review.
# They differ only on Mentor, where the first does not balance. That row follows the second, and
# bestonlinecasinos.com/blackjack/card-counting/mentor/.
# The halves of Red Seven and KISS are averages over red and black; those of Wong Halves are real tags.
PUBLISHED_TAGS = {
    "Hi-Lo": "-1 1 1 1 1 1 0 0 0 -1",
    "KO": "-1 1 1 1 1 1 1 0 0 -1",
    "Hi-Opt I": "0 0 1 1 1 1 0 0 0 -1",
    "Hi-Opt II": "0 1 1 2 2 1 1 0 0 -2",
    "Zen": "-1 1 1 2 2 2 1 0 0 -2",
    "Omega II": "0 1 1 2 2 2 1 0 -1 -2",
    "Wong Halves": "-1 0.5 1 1 1.5 1 0.5 0 -0.5 -1",
    "Red Seven": "-1 1 1 1 1 1 0.5 0 0 -1",
    "Mentor": "-1 1 2 2 2 2 1 0 -1 -2",
    "Uston APC": "0 1 2 2 3 2 2 1 -1 -3",
    "Revere Point Count": "-2 1 2 2 2 2 1 0 0 -2",
    "Canfield Expert": "0 0 1 1 1 1 1 0 -1 -1",
    "Canfield Master": "0 1 1 2 2 2 1 0 -1 -2",
    "KISS II": "0 0.5 1 1 1 1 0 0 0 -1",
    "KISS III": "-1 0.5 1 1 1 1 1 0 0 -1",
    "REKO": "-1 1 1 1 1 1 1 0 0 -1",
    "Revere Advanced Plus-Minus": "0 1 1 1 1 1 0 0 -1 -1",
    "Revere RAPC": "-4 2 3 3 4 3 2 0 -1 -3",
    "Revere 14 Count": "0 2 2 3 4 2 1 0 -2 -3",
    "Silver Fox": "-1 1 1 1 1 1 1 0 -1 -1",
    "Unbalanced Zen 2": "-1 1 2 2 2 2 1 0 0 -2",
    "Uston Advanced Plus-Minus": "-1 0 1 1 1 1 1 0 0 -1",
    "Uston SS": "-2 2 2 2 3 2 1 0 -1 -2",
}


def test_systems_match_the_published_tags():
    assert SYSTEMS.keys() == PUBLISHED_TAGS.keys()
    for name, published in PUBLISHED_TAGS.items():
        averages = [(red + black) / 2 for red, black in count_system(name).tags]
        assert averages == [F(tag) for tag in published.split()], name


def test_a_name_may_be_spelled_in_any_way():
    assert {count_system(name).name for name in ("HiLo", "hi-lo", "HI LO", "hi_lo")} == {"Hi-Lo"}
    assert count_system("hi-opt-i").name == "Hi-Opt I"
    assert count_system("HiOptII").name == "Hi-Opt II"
    assert count_system("kiss 3").name == "KISS III"


def test_a_tag_may_depend_on_the_colour():
    assert count_system("red seven").deck == {-1: 20, 0: 10, 1: 22}
    assert count_system("KISS II").tagged("2h 2s", decks=1) == [("2h", 0), ("2s", 1)]
