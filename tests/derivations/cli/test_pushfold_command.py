"""Push/fold from the command line, in claims and in plots."""

import subprocess
import sys
from fractions import Fraction

import pytest

from derivations import check, plot
from exact import hand_range, pushfold, pushfold_chart


def test_json(evproof):
    shown = evproof("pushfold", "--stack", "10", "--ante", "1/8", "--json").json
    assert shown["value"] == "-131753174532935173/2648918427505950600"
    assert (shown["push"]["AA"], shown["call"]["72o"], shown["push_gain"]["86o"]) == ("1", "0", "0")
    calls = hand_range(shown["call_range"])
    assert {hand: str(calls.share_of(hand)) for hand in shown["call"]} == shown["call"]
    assert Fraction(shown["call_share"]) == calls.total_weight / 1326


@pytest.mark.parametrize("form", ["text", "markdown", "latex"])
@pytest.mark.parametrize(("flags", "words"), [("--stack 10", "58.3"), ("--chart --up-to 8 --step 1", "63s")])
def test_each_format(evproof, flags, words, form):
    assert words in evproof("pushfold", *flags.split(), "--format", form).out


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("", "--stack 10"),
        ("--chart --stack 10", "--up-to"),
        ("--stack 10 --step 1", "add --chart"),
        ("--stack -1/2", "above 0"),
    ],
)
def test_flags_that_do_not_fit(refusal, flags, words):
    assert words in refusal("pushfold", *flags.split())


def test_the_command_needs_no_slow_import():
    script = (
        "import sys; from derivations.cli import main; main(['pushfold', '--stack', '10']);"
        "sys.exit(str({'sympy', 'numba', 'z3'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stderr == "set()\n"


@pytest.mark.parametrize(
    ("claim", "verdict"),
    [
        ("pushfold_value(10, ante=1/8) = -131753174532935173/2648918427505950600", "exact"),
        ('push_chance("random", 10) = 58.3%', "rounded"),
        ('call_chance("random", 10) = 37.4%', "rounded"),
        ('call_chance("random", 10) = 58.3%', "wrong"),
        ('push_chance("AA:0.5, 72o", 10) = 3/15', "exact"),
        ('push_gain("4h3h", 10) = 0', "exact"),
        ('call_gain("AA", 10) = 7.92', "rounded"),
        ('hands_pushing(10, among="43s, 42s") = "43s"', "exact"),
        ('hands_calling(10, among="Kx") = "AK, K2s+, K5o+"', "exact"),
        ('hands_calling(10) >= "Q6s"', "wrong"),
    ],
)
def test_claims(claim, verdict):
    assert [finding.verdict for finding in check(claim)] == [verdict]


def test_a_gain_is_for_one_hand(refusal):
    assert "holds several" in refusal("calc", 'push_gain("AK", 10)')


def test_a_table_varies_the_stack(evproof):
    assert "58.3" in evproof("table", 'push_chance("random", stack)', "--vary", "stack=5,10").out


def texts_of(axes):
    return {text.get_text() for text in axes.texts}


def test_the_picture_of_one_stack():
    pushes, calls, push_gains, call_gains = map(texts_of, plot(pushfold(10)).axes)
    assert "43s\n71.1%" in pushes
    assert "Q6s\n40.3%" in calls
    assert "T7o\n-0.00" in push_gains
    assert "AA\n+7.92" in call_gains


def test_the_picture_of_a_chart_tells_the_gaps():
    pushes, calls = plot(pushfold_chart(up_to=8, step=1)).axes
    assert "63s\n7*" in texts_of(pushes)
    assert "63s at 1–2, 7" in pushes.get_xlabel()
    assert "63s\n3" in texts_of(calls)
