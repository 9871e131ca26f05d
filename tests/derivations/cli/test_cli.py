"""The commands: what they print, what they refuse, and what they import."""

import csv
import os
import subprocess
import sys

import pytest


def test_derive(evproof):
    result = evproof(
        "derive", "all-in-call", "--solve", "X", "--at", "pot=380", "--at", "eq=35%", "--json"
    ).json
    assert result["value"] is None
    assert result["steps"][-2:] == ["bet = 1330/3", "bet ≈ 443.333"]
    assert [(s["value"], s["relation"]) for s in result["solutions"]] == [("1330/3", "<")]
    assert "a maximum only for eq < 1/2" in evproof("derive", "all-in-call", "--solve", "X").out


def test_a_formula_reads_back(evproof):
    at = ("--at", "pot=380", "--at", "eq=7/20", "--at", "bet=370", "--json")
    first = evproof("derive", "all-in-call", *at).json
    assert first["value"] == evproof("derive", first["formula"], *at).json["value"] == "22"


def test_values_and_formulas_may_start_with_a_minus(evproof):
    result = evproof("derive", "-B+x", "--solve", "x", "--target", "-1/2", "--at", "B=-2", "--json").json
    assert result["solutions"][0]["value"] == "-5/2"
    assert evproof("check", "-c", "-1/2=-0.5").status == 0


def test_check_exit_status(evproof):
    assert evproof("check", "-c", "1/3 = 33%").status == 0
    wrong = evproof("check", "-c", "1/3 = 33%", "-c", "1/3 = 35%", "--json")
    assert wrong.status == 1
    keys = [
        "source",
        "line",
        "text",
        "verdict",
        "exact",
        "note",
        "read_as",
        "rests_on_words",
        "stands_in_for",
    ]
    assert list(wrong.json["findings"][1]) == keys


def test_table_as_csv(evproof, tmp_path):
    out = tmp_path / "t.csv"
    text = evproof(
        "table", "semi-bluff", "--solve", "eq", "--at", "pot=1,fe=55%", "--vary", "bet=1:3", "--csv", out
    )
    assert "25.4%" in text.out
    rows = list(csv.DictReader(out.read_text().splitlines()))
    assert [(row["exact"], row["note"]) for row in rows] == [
        ("", "always"),
        ("7/45", "minimum"),
        ("16/63", "minimum"),
    ]


def test_the_list_of_tables_as_csv(evproof):
    rows = csv.DictReader(evproof("table", "--list", "--format", "csv").out.splitlines())
    assert list(rows) == evproof("table", "--list", "--json").json["tables"]


def test_no_csv_cell_is_a_spreadsheet_formula(evproof):
    rows = evproof("table", "x/3", "--vary", "x=-1,-3", "--csv", "-").out.splitlines()
    assert rows[1:] == ["-1,-0.333333333333333,'-1/3,,-1,3", "-3,-1,-1,,-1,1"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("derive all-in-cal", "did you mean 'all-in-call'"),
        ("derive all-in-call --solve bett", "did you mean 'bet'"),
        ("derive all-in-call --at eq=1.5", "outside its domain, 0 <= eq <= 1"),
        ("derive all-in-call --at eq", "NAME=VALUE"),
        ("derive all-in-call --at eq=0,35", "with a point"),
        ("derive all-in-call --at eq=abc", "unknown symbol 'abc'"),
        ("derive all-in-call --at X=1 --solve bet", "both given a value and solved for"),
        ("derive all-in-call --assume eq>2", "cannot hold"),
        ("derive x+exp(x)*ln(x) --solve x", "no closed form"),
        ("derive 2*(x", "never closed"),
        ("table all-in-call --vary bet=1,2", "no value for eq, pot"),
        ("table odds --vary p=1:0:1 --at odds=1", "START:STOP:STEP"),
        ("audit holdem", "did you mean 'holdem-ev'"),
        ("audit --report x.doc", ".html"),
        ("check missing.md", "cannot read 'missing.md'"),
        ("chek", "did you mean 'check'"),
        ("derive", "required"),
    ],
)
def test_bad_input(refusal, arguments, message):
    assert message in refusal(*arguments.split())


def imported_by(code):
    """The modules that a new Python process holds after running one line of code."""
    script = f"import sys\ntry:\n    {code}\nexcept SystemExit: pass\nprint(*sys.modules, file=sys.stderr)"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    return set(done.stderr.split())


def test_help_imports_nothing_heavy():
    modules = imported_by("from derivations.cli import main; main(['--help'])")
    assert not modules & {"sympy", "numpy", "lark", "z3"}


def test_shell_completion(evproof):
    script = evproof("completion", "bash").out
    script += '\nCOMP_WORDS=(evproof derive small-b); COMP_CWORD=2; _shtab_evproof; echo "${COMPREPLY[@]}"'
    path = os.pathsep.join([os.path.dirname(sys.executable), os.environ["PATH"]])
    done = subprocess.run(["bash", "-c", script], capture_output=True, text=True, env={"PATH": path})
    assert done.stdout.strip() == "small-blind-open"
