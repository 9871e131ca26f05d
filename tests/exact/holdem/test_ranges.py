"""The spellings of a range, and those that are refused."""

import re
from fractions import Fraction as F

import pytest
from hypothesis import given
from hypothesis import strategies as st

from exact import InputError, hand_range
from exact.holdem.ranges import Range


@pytest.mark.parametrize(
    ("texts", "combos", "weight"),
    [
        ("AK | KA | ak | AKs,AKo", 16, 16),
        ("AhTh | ThAh | Ah10h | A♥T♥ | A♥️ 10♥️ | AThh | ah th | AHTH | A10hh", 1, 1),
        ("TT+ | 1010+ | AA-TT | tt – aa | TT +", 30, 30),
        ("ATs+ | A10s+ | AKs-ATs | ATs - AKs | 'ATS+'", 16, 16),
        ("AT+", 64, 64),
        ("T8s+", 8, 8),
        ("76s+ | AKs-76s", 32, 32),
        ("T9s-65s | 65s-T9s | T9-56s", 20, 20),
        (
            "AA:0.5 | AA:.5 | AA: 0.5 | AA=0.5 | AA@50 | AA:50% | [50]AA[/50] | 50%(AA) | 0.5(AA) | AA:1/2",
            6,
            3,
        ),
        ("[5.2]AKs-ATs,KQo-K5o[/5.2]", 112, F("5.824")),
        ("0.6(AA,AK)", 22, F("13.2")),
        ("2d2c: 1,AhKd: 0.5 | 2d2c:1\r\nAhKd=0.5\r\n", 2, F("1.5")),
        ("QQ+,KK+", 18, 18),
        ("AA:0.5,QQ+ | QQ+,AA:0.5", 18, 15),
        ("QQ+,KK:0", 12, 12),
        ("AA KK | AA;KK | AA, KK, | \ufeffAA\u00a0KK", 12, 12),
        ("AhKh QsQc | Ah Kh, Qs Qc | ah kh qs qc", 2, 2),
        ("random | Random | * | . | XX | 100% | any two", 1326, 1326),
        ("AX | Ax | Ax+", 192, 192),
        ("Qx+ | QX+ | qx + | Ax,Kx,Qx | A2+ K2+ Q2+", 528, 528),
        ("Tx+ | 10x+", 800, 800),
        ("2x+ | 3x+", 1248, 1248),
        ("10% | top 10% | 10 % | 5%,5%-10% | 0-10%", 134, 134),
    ],
)
def test_spellings(texts, combos, weight):
    first, *others = (hand_range(text).weights for text in texts.split(" | "))
    assert (len(first), sum(first.values())) == (combos, weight)
    assert all(other == first for other in others)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("AA,Kq7", "unknown item 'Kq7'"),
        ("AA,Ah", "unknown item 'Ah'"),
        ("AAs", "impossible"),
        ("AhAh", "Ah is used twice"),
        ("AA:50", "not from 0 to 1"),
        ("AA:0,5", "unknown item '5'"),
        ("AA:0,55", "ambiguous"),
        ("AA:", "the weight in"),
        ("AA:0.5,AA:0.6", "two weights"),
        ("A5s-K2s", "do not match"),
        ("A5s-A2o", "do not match"),
        ("[50]AA", "never closed"),
        ("AA)", "out of place"),
        ("120%", "more than 100%"),
        (" , ", "holds no hand"),
        *((text, "ProPokerTools") for text in ("AxKy", "AxKx", "AK:xx", "AK!AKs", "15%6h")),
    ],
)
def test_refusals(text, message):
    with pytest.raises(InputError, match=re.escape(message)):
        hand_range(text)


def test_disputed_readings_are_named():
    assert "climbing" in hand_range("76s+").notes[0]
    assert "AA:0.5 overrides" in hand_range("AA:0.5,QQ+").notes[0]
    assert "exact" in hand_range("15%").notes[0]
    assert "estimate" in hand_range("15%", ranking=3).notes[0]
    assert hand_range("15%").weights != hand_range("15%", ranking=3).weights


@given(st.dictionaries(st.integers(0, 1325), st.sampled_from([1, F(1, 2), F(1, 3)]), min_size=1, max_size=60))
def test_an_expansion_reads_back(weights):
    assert hand_range(Range("", weights).expansion()).weights == weights


@pytest.mark.parametrize(
    ("label", "hands"),
    [
        ("28.5%, ", "22+ A2s+ A4o+ K5s+ KTo+ Q8s+ QTo+ J9s+ JTo T9s"),
        ("45.7%, ", "22+ Qx+"),
        ("100.0%, ", "Any two"),
        (" 5.9 % ", "22+"),
        ("5.7%;", "22+ 22:0.5"),
    ],
)
def test_a_leading_size_is_a_label(label, hands):
    labelled = hand_range(label + hands)
    assert labelled.weights == hand_range(hands).weights
    assert "adds no hands" in labelled.notes[0]
    assert not any("ranked" in note for note in labelled.notes)


@pytest.mark.parametrize(("top", "hands", "size"), [("28.5%", "22+ A2s+", "9.5%"), ("3%", "22-88", "3.2%")])
def test_any_other_leading_percentage_is_added(top, hands, size):
    union = hand_range(f"{top}, {hands}")
    assert union.weights == {**hand_range(top).weights, **hand_range(hands).weights}
    assert f"added to the rest, since it is not their size, {size}" in union.notes[0]


@pytest.mark.parametrize(
    "text",
    ["5.9%,", "top 5.9%, 22+", "22+, 5.9%", "5.9% :1, 22+", "0%-5.9%, 22+", "5.9% (22+)", "5%, 5%-10%"],
)
def test_a_percentage_that_cannot_be_a_label(text):
    assert not any("size" in note for note in hand_range(text).notes)


@pytest.mark.parametrize(
    ("text", "weight", "advice"),
    [
        ("AA@0.5, KK@0.5", F(1, 200), "write @50"),
        ("AA@1", F(1, 100), "write @100"),
        ("[0.25]AA, KK[/0.25]", F(1, 400), "write [25]"),
    ],
)
def test_a_percentage_that_looks_like_a_share(text, weight, advice):
    read = hand_range(text)
    (note,) = read.notes
    assert set(read.weights.values()) == {weight}
    assert "read as a percentage" in note
    assert note.endswith(advice)


@pytest.mark.parametrize("text", ["AA@50", "AA@0.5%", "AA:0.005", "[50]AA[/50]", "0.5(AA)"])
def test_a_plain_weight_has_no_note(text):
    assert hand_range(text).notes == ()


@pytest.mark.parametrize("text", ["Ax+", "1.4%, QQ+", "1%, 22", "AA@0.5"])
def test_every_page_shows_the_notes(evproof, text):
    read = hand_range(text)
    note = read.notes[0]
    assert note in " ".join(read.to_text().split())
    assert note in read.to_json()["notes"]
    river = ["--board", "8h3hKc4d"]
    for command in (
        ["equity", "7c7d", text, *river],
        ["outs", "7c7d", "--vs", text, *river],
        ["shove", text],
    ):
        assert note in " ".join(evproof(*command).out.split())
        assert note in evproof(*command, "--json").json["notes"]
