"""Input past a limit of docs/limits.md is refused, by name, in a process that may use 4 GB."""

import subprocess
import sys

import pytest

resource = pytest.importorskip("resource")
TRACK = "track --decks 8 --slug 104 --slug-count 0 --packet 208"

REFUSED = [
    (["check", "-c", "9^9^9^9 = 1"], "100,000 digits"),
    (["check", "-c", "C(10^12,10^11) = 1"], "100,000 digits"),
    (["check", "-c", "(10^9)! = 1"], "100,000 digits"),
    (["check", "-c", "exp(exp(exp(9))) = 1"], "100,000 digits"),
    (["check", "-c", "(1+x)^(10^5) = 1"], "1000 at most"),
    (["check", "-c", "sum(i, i=0..10^9) = 1"], "10,000 terms"),
    (["check", "-c", "(" * 60 + "1" + ")" * 60 + " = 1"], "nest 50 deep"),
    (["check", "-c", "2^" * 900 + "1 = 1"], "nest 50 deep"),
    (["check", "-c", "1+" * 6000 + "1 = 1"], "10,000 characters"),
    (["check", "-c", "count_chance(0, 1000, 700, 700, 600) > count_chance(0, 9, 10^6, 1, 1)"], "limit of"),
    (["check", "-c", "2^(x + 10^40) = 1"], "100,000 digits"),
    (["derive", "x^(10^-40) - 2*y", "--solve", "x"], "too large"),
    (["derive", "ln(x) - 10^40*ln(2)", "--solve", "x"], "too large"),
    (["derive", "x^(10^-40) + x - 3", "--solve", "x"], "no closed form"),
    (["derive", "x^y", "--at", "x=2*sqrt(2),y=10^40"], "too large"),
    (["derive", "x^y", "--at", "x=9^999,y=9^999"], "too large"),
    (["derive", "sum(sum(sum(i*j*k*x, i=1..999), j=1..999), k=1..999)"], "time limit"),
    (["table", "a*b", "--vary", "a=1:1000", "--vary", "b=1:1000"], "100,000"),
    (["table", "a+1", "--vary", "a=0:1e300:1e-300"], "100,000"),
    (["equity", *["AA"] * 10], "2 to 9"),
    (["equity", "random," * 4000, "AA"], "3,000 items"),
    (["equity", "AA", "KK", "--sample", "1e15"], "60 s"),
    (["icm", "--stacks", ",".join(["1"] * 30), "--prizes", ",".join(["1"] * 30)], "16 players"),
    (TRACK.replace("--decks 8", "--decks 1000000").split(), "limit of 12"),
    ([*TRACK.split(), "--system", "rapc", "--table"], "would take about"),
]


def capped(*arguments):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (4 << 30, 4 << 30))

    command = [sys.executable, "-m", "derivations", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, preexec_fn=cap, timeout=300)


@pytest.mark.parametrize(("arguments", "limit"), REFUSED, ids=[" ".join(a)[:40] for a, _ in REFUSED])
def test_past_a_limit(arguments, limit):
    done = capped(*arguments)
    assert (done.returncode, limit in done.stderr, "Traceback" in done.stderr) == (2, True, False), (
        done.stderr
    )


@pytest.mark.parametrize(("size", "limit"), [(21_000_000, "20 MB"), (3_100_000, "3,000,000 characters")])
def test_a_file_past_its_limit(refusal, tmp_path, size, limit):
    (tmp_path / "a.txt").write_text("word " * (size // 5))
    assert limit in refusal("check", tmp_path / "a.txt")


def test_a_large_number_within_the_limit_is_exact(evproof):
    (finding,) = evproof("check", "-c", "0.99^10000 > 0", "--json").json["findings"]
    assert finding["exact"].endswith("/1" + "0" * 20_000)


@pytest.mark.parametrize("number", ["1e10000", "2.5E-99999", "1e+1000000000"])
def test_a_long_exponent_is_refused_and_not_read_as_a_symbol(evproof, refusal, number):
    assert "4 digits" in refusal("calc", number)
    assert evproof("check", "-c", "1e9999 > 5", "--json").json["findings"][0]["verdict"] == "exact"
