"""Markdown, LaTeX and CSV still say the same when they are pasted into GitHub, an article or a spreadsheet."""

import csv
import html
import re
from fractions import Fraction

import mistune
import pytest

from derivations import derive
from derivations.language.typeset import latex_of, math
from derivations.views.catalogue import catalogue
from exact.page import Bullets, Code, Equation, Equations, Heading, Paragraph, Table, latex, markdown
from exact.page import html as html_page

ODD = "$1/$2 \\(x\\) \\input{x} 5% a_b *c* <b>|`d` #1 & ~^ λ A♠ K♥\ufe0f é ½ x² 中 🂡 ＼ \x00"
ODD_PAGE = [
    Heading(ODD),
    Bullets([ODD, math("F$ + best_call*35% < w2")]),
    Table([ODD, "b"], [[math(ODD), math("cases(x < 1, 2*y, é + ω)")]]),
    Equations([Equation(math("x"), "=", math("$5*y"), ODD), Equation(None, "≈", math("1"))]),
]
CALL = ("derive", "all-in-call", "--solve", "bet", "--at", "pot=380, eq=35%")
commonmark = mistune.create_markdown(escape=False, plugins=["table"])


@pytest.fixture(scope="module")
def blocks():
    return [*catalogue(True).blocks(), *ODD_PAGE]


def test_formulas_come_through_commonmark_unchanged(blocks):
    page = commonmark(markdown.write(blocks))
    found = re.findall(r'(?s)\$<code>(.*?)</code>\$|<code class="language-math">(.*?)\n</code>', page)
    for_jupyter = markdown.write(blocks, jupyter=True).replace(r"<span>\$</span>", "")
    meant = re.findall(r"(?s)\$\$\n(.*?)\n\$\$|\$((?:\\.|[^$\\])+)\$", for_jupyter)
    assert len(meant) > 400
    assert [html.unescape("".join(one)) for one in found] == ["".join(one) for one in meant]
    # GitHub does not see a formula that is joined to the word before it.
    assert not re.findall(r"[^\s>(]\$<code>", page)


@pytest.mark.parametrize("jupyter", [False, True])
def test_dollars_in_text_cannot_pair_up(jupyter):
    page = commonmark(markdown.write([Paragraph(r"$1/$2 \(x\)")], jupyter))
    assert page == "<p><span>$</span>1/<span>$</span>2 <span>\\</span>(x<span>\\</span>)</p>\n"


def test_a_notebook_gets_plain_dollar_signs():
    for result in (derive("2*x", "x"), derive("-x^2", maximise="x")):
        assert "$$" in result._repr_markdown_()
        assert "`" not in result._repr_markdown_()


def test_latex_is_printable_ascii(blocks):
    every_character = "".join(map(chr, range(0x3000)))
    page = latex.write([*blocks, Paragraph((every_character, math(every_character)))])
    assert re.findall(r"[^ -~\n]", page) == []
    assert r"\input" not in page


@pytest.mark.parametrize("text", ["A♠ λ é 中", math('combos("A♠ λ é 中")')])
def test_latex_drops_no_character(text):
    page = latex.write([Paragraph(text)])
    assert all(spelling in page for spelling in (r"\spadesuit", r"\lambda", r"\'{e}", "U+4E2D"))


def test_latex_keeps_the_spaces_of_code():
    assert latex.write([Code("  a b")]) == r"\texttt{~~a~b}"


def test_words_in_a_formula_cannot_become_html():
    assert not re.search("<b|<img", html_page.inline(math(ODD + "<img src=x> &#x3C;b")))


@pytest.mark.parametrize(
    ("name", "typeset"),
    [("w2", "w_{2}"), ("pot_12", r"\mathit{pot}_{12}"), ("σ1", r"\sigma_{1}"), ("P2[a]", "P_{2,a}")],
)
def test_closing_digits_are_a_subscript(name, typeset):
    assert latex_of(name) == typeset


@pytest.mark.parametrize("form", ["text", "markdown", "jupyter", "latex"])
def test_equations_alone(evproof, form):
    printed = evproof(*CALL, "--equations", "--format", form).out
    assert re.search(r"35\\?%", printed)
    assert not re.search(r"Calling|Solving|outcome|derived|divide|maximum|least|7/20|\{7\}", printed)


def test_equations_alone_leave_programs_their_output(evproof, refusal):
    for flags in (["--json"], ["--format", "python"]):
        assert evproof(*CALL, "--equations", *flags).out == evproof(*CALL, *flags).out
    assert "%" not in evproof(*CALL, "--json").out
    search = ("derive", "combos(hand)", "--solve", "hand", "--among", "AA,AKs")
    assert "no equations" in refusal(*search, "--equations")


def test_a_maximum_alone_keeps_its_conditions():
    text = derive("a*x", maximise="x", assume="0 <= x <= 1").equations().to_text()
    assert "x = 1  if a > 0" in text


def test_a_percentage_keeps_its_meaning_in_a_formula():
    text = derive("p^2 - q", at="p=35%, q=-0.5").equations().to_text()
    assert "(35%)^2 - (-0.5)" in text


@pytest.mark.parametrize(
    "command",
    [
        "table x/2 --vary x=-1:2",
        "table all-in-call --at pot=1,bet=1 --vary eq=1/4,1/2 --show EV --show least_eq",
        "hits AKs --board Ah7d2c",
        "track --decks 1 --slug 4 --slug-count -2 --packet 8 --table",
    ],
)
def test_each_exact_column_has_a_numerator_and_a_denominator(evproof, command):
    rows = list(csv.DictReader(evproof(*command.split(), "--format", "csv").out.splitlines()))
    prefixes = [title.removesuffix("exact") for title in rows[0] if title.endswith("exact")]
    added = [prefix + part for prefix in prefixes for part in ("numerator", "denominator")]
    assert list(rows[0])[-len(added) :] == added
    for row in rows:
        for prefix in prefixes:
            parts = [int(row[prefix + part].lstrip("'")) for part in ("numerator", "denominator")]
            assert Fraction(*parts) == Fraction(row[f"{prefix}exact"].lstrip("'"))


def test_long_and_irrational_values_in_csv(evproof):
    printed = evproof("table", "sqrt(x)/10^15", "--vary", "x=1,2", "--format", "csv").out
    assert [row[-2:] for row in csv.reader(printed.splitlines()[1:])] == [["1", f"'{10**15}"], ["", ""]]


def test_a_typed_formula_keeps_its_percentages(evproof):
    arguments = ["derive", "35%*w2 - 0.65w1", "--at", "w1=50,w2=120"]
    lines = [line.strip() for line in evproof(*arguments, "--equations").out.splitlines()]
    assert lines[:3] == ["EV = 35%*w2 - 0.65*w1", "= 35%*120 - 0.65*50", "= 19/2"]
    assert not any("%" in step for step in evproof(*arguments, "--json").json["steps"])


def test_equations_alone_say_when_there_is_no_root(evproof):
    result = evproof("derive", "semi-bluff", "--solve", "fe", "--at", "pot=100,bet=50,eq=60%", "--equations")
    assert (result.status, "no single root for fe" in result.err) == (0, True)


def solving(subject, unknown, **keywords):
    text = derive(subject, unknown, **keywords).equations().to_text()
    return [line.strip() for line in text.split("\n\n")[1].splitlines()]


def test_solving_keeps_what_was_typed():
    assert solving("all-in-call", "bet", at="eq=35%")[-3:] == [
        "bet = eq*pot/(1 - 2*eq)",
        "= 35%*pot/(1 - 2*35%)",
        "= 7*pot/6",
    ]
    assert solving("35%*(pot + x) - 0.65*x", "x")[0] == "35%*(pot + x) - 0.65*x = 0"
    by_river = derive("hitting-outs", "outs", target="35%")
    assert "7/20" not in by_river.to_text()
    assert "outs*(93 - outs)/2162 = 7/20" in by_river.to_json()["steps"]


def test_a_long_sum_is_broken_between_its_terms_and_loses_none():
    long = math(" - ".join(f"(first + second{number})*third" for number in range(9)))
    rows = latex.write([Equations([Equation(math("x"), "=", long, "a reason")])]).splitlines()[3:-2]
    assert len(rows) > 2
    assert all(row.startswith(r"& \qquad - \left(") for row in rows[1:])
    assert "".join(rows).replace(r" \\& \qquad", "") == f"x &= {long.latex()}"


def test_only_a_table_that_is_too_wide_is_wrapped():
    narrow, wide = (latex.write([Table(["a", "b"], [["word " * words, "1"]])]) for words in (3, 30))
    assert "{tabular}{lr}" in narrow
    assert re.search(r"\{tabular\}\{p\{0\.\d\d\\linewidth\}r\}", wide)
    assert "{tabular}{lr}" in latex.write([Table(["a", "b"], [["AKs," * 30, "1"]])])
