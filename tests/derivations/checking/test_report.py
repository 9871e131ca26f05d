"""The HTML report looks like the article, and has each verdict on its figure."""

import json
import re

import pytest

from derivations import check, check_text
from derivations.checking.results import Checked
from derivations.documents.markup.html_tree import html_tree


def article(checked):
    return html_tree(checked.to_report()).find("article")


def of_class(element, *names):
    return [inner for inner in element.descendants() if inner.classes >= set(names)]


def marked(element, kind):
    """The text of each figure of a kind, without its number or its note."""
    return [mark.children[0].text for mark in of_class(element, kind) if mark.tag == "mark"]


def markup(text, source="post.md"):
    page = check_text(text, source).to_report()
    return re.search("(?s)<article>(.*)</article>", page)[1].replace("\n", "")


def test_headings_keep_their_levels():
    assert markup("# One\n\nText\n\n### Three") == "<h1>One</h1><p>Text</p><h3>Three</h3>"


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("a.md", "1. a\n   - b\n\n   c\n2. d"),
        ("a.html", "<ol><li><p>a</p><ul><li>b</ul>c<li>d</ol>"),
        ("a.tex", r"\begin{enumerate}\item a\begin{itemize}\item b\end{itemize}c\item d\end{enumerate}"),
    ],
)
def test_lists_are_nested_and_numbered(source, text):
    assert markup(text, source) == (
        '<ol><li value="1"><p>a</p><ul><li><p>b</p></li></ul><p>c</p></li><li value="2"><p>d</p></li></ol>'
    )


@pytest.mark.parametrize(
    ("text", "tags"),
    [
        ("1. a\n1. b", '<ol><li value="1"><li>'),
        ("(b) a\n(c) b", '<ol type="a"><li value="2"><li value="3">'),
        ('<ol start="7"><li>a</ol><ol><li>b</ol>', '<ol><li value="7"><li value="1">'),
        ("1. a\n\n```\nx\n```\n\n2. b", '<ol><li value="1"><ol><li value="2">'),
        ("<p><evproof-passage role=LIST_ITEM level=0 marker='\"x'>a", "<ul><li>"),
    ],
)
def test_items_keep_their_numbers(text, tags):
    assert "".join(re.findall("<(?:ol|ul|li)[^>]*>", markup(text, "post"))) == tags


def test_mathematics_and_code_are_set_apart():
    assert markup("$$\\frac{a}{b}$$\n\n```\na\n  b\n```") == '<div class="display">a/b</div><pre>a  b</pre>'


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("a.md", "a **big *new* pot** `e` f\n\n> g\n\nh"),
        ("a.html", "a <strong>big <em>new</em> pot</strong> <code>e</code> f<blockquote><p>g</blockquote>h"),
        ("a.tex", r"a \textbf{big \emph{new} pot} \verb|e| f\begin{quote}g\end{quote}h"),
        ("a.tex", r"a {\bf big {\it new} pot} \texttt{e} f\begin{quotation}g\end{quotation}h"),
    ],
)
def test_emphasis_code_and_quotations_are_kept(source, text):
    assert markup(text, source) == (
        "<p>a <b>big </b><b><i>new</i></b><b> pot</b> <code>e</code> f</p><blockquote><p>g</p></blockquote><p>h</p>"
    )


@pytest.mark.parametrize("text", [r"\begingroup\bf a\endgroup{} b", r"\bfseries a \normalfont b"])
def test_emphasis_ends_where_latex_ends_it(text):
    assert markup(text, "a.tex") == "<p><b>a</b> b</p>"


def test_emphasis_that_is_given_by_a_style_is_kept():
    pasted = '<b style="font-weight:normal">a <span style="font-weight:700;font-style:italic">b</span></b>'
    assert markup(pasted, "a.html") == "<p>a <b><i>b</i></b></p>"


@pytest.mark.parametrize("form", ["**{}**", "*{}*", "***{}***", "`{}`", "__{}__"])
def test_emphasis_on_a_figure_changes_no_verdict(form):
    page = article(check_text(f"So 9/47 = {form.format('29%')}, and 1/4 = {form.format('25%')}."))
    assert (marked(page, "wrong"), len(marked(page, "exact"))) == (["29%"], 1)


@pytest.mark.parametrize("form", ["{}", "**{}**", "***{}***"])
def test_a_footnote_or_a_power_may_follow_emphasis(form):
    page = article(check_text(f"So {form.format('2')}^{form.format('3')}^ = {form.format('9')}[1]."))
    assert marked(page, "wrong") == ["9"]


def test_wrapped_prose_is_joined_and_short_lines_are_kept():
    long = "This line is long enough to have been broken only to fit the"
    assert article(check_text(f"{long}\nwindow.\nPot\nBet")).find("p").text == f"{long} window.\nPot\nBet"


def test_a_note_stands_in_its_own_list_item():
    items = article(check_text("- 1/4 = 25%\n- 9/47 = 29%\n- 1/5 = 20%")).find("ul").elements
    assert [len(of_class(item, "note", "wrong")) for item in items] == [0, 1, 0]
    assert "should be 9/47 ≈ 19.1489%" in items[1].text


def test_a_note_stands_under_its_own_row():
    table = article(check_text("| Sum | By |\n|--|--|\n| 2 + 2 = 5 | me |\n| 2 + 3 = 5 | you |")).find(
        "table"
    )
    assert [cell.text for cell in table.find("thead").find("tr").elements] == ["Sum", "By"]
    first, note, second = table.find("tbody").elements
    assert (marked(first, "wrong"), marked(second, "exact")) == (["5"], ["2 + 3 = 5"])
    assert "should be 4" in note.text


@pytest.mark.parametrize("form", ["{}", "```\n{}\n```", "```check\n{}\n```"])
def test_a_chain_is_shown_once_with_only_its_wrong_step_marked(form):
    page = article(check_text(form.format("7*3 + 4\n= 21 + 4\n= 26")))
    assert (marked(page, "exact"), marked(page, "wrong")) == (["= 21 + 4"], ["26"])
    assert page.text.count("21") == 1


def test_a_block_stands_in_its_place_with_a_verdict_on_each_line():
    page = article(check_text("Before\n\n```check\nlet a = 2\na = 2\n3 = 3 = 3 + a = 3  # why\n```\n\nAfter"))
    before, block, after = page.elements
    assert (before.text, after.text) == ("Before", "After")
    lines = [line for line in block.elements if line.tag == "div"]
    assert [[verdict.text for verdict in line.elements[1:]] for line in lines] == [[], ["exact"], ["wrong"]]
    assert marked(block, "wrong") == ["3 + a"]


def test_other_figures_give_their_reasons_when_pointed_at():
    page = article(check_text("So 1/4 = 25%. He folds 40%. Then x = (1 + 2))/3."))
    marks = [mark for mark in page.descendants() if mark.tag == "mark"]
    assert [mark.get("class") for mark in marks] == ["exact", "skipped", "unchecked"]
    assert all(mark.get("tabindex") == "0" and of_class(mark, "tip") for mark in marks)
    assert "no sum to check it by" in marks[1].text


def test_marks_with_a_figure_and_without():
    page = article(check_text("It is 8<!-- = 3*3 --> in all.\n\nNo figure <!-- = 1 + 2 -->\n\nEnd"))
    assert marked(page, "wrong") == ["8"]
    assert "= 1 + 2: no figure" in page.elements[-2].text


def test_each_error_of_several_texts_has_a_link_of_its_own():
    cells = [{"cell_type": "markdown", "source": source} for source in ("2 + 2 = 5", "```check\n1 = 2\n```")]
    parts = [check_text(json.dumps({"cells": cells}), "a.ipynb"), check("1 + 1 = 3"), check("1 + 1 = 3")]
    page = Checked.of(*(part.articles[0] for part in parts)).to_report()
    targets = re.findall('href="#(error.*?)"', page)
    assert targets == re.findall('id="(error.*?)"', page) == [f"error-{number}" for number in (1, 2, 3, 4)]
    assert "cell 2, line 2: " in page


def test_a_post_keeps_its_text_and_all_its_notes():
    text = "# 2 + 2 = 5\n\nSo 9/47 =\n29%, or x <b> 3 = 4.\n\n| a | |\n|-|-|\n| 40% |\n\n- $$1 + 1\n\n= 2$$ & so on"
    checked = check_text(text, "post.md")
    page = article(checked)
    assert len(of_class(page, "note", "wrong")) == checked.counts["wrong"] > 0
    assert len(of_class(page, "note")) >= len(checked) + len(checked.skipped)
    for added in page.descendants():
        if added.tag == "small" or "note" in added.classes:
            added.children.clear()
    assert "".join(page.text.split()) == "".join(checked.articles[0].sheets[0].text.split())


def test_a_quoted_tag_is_not_two_inequalities():
    assert not check_text("Write `<b>` and `</b>` for bold.", form="markdown").skipped


@pytest.mark.parametrize("form", ["{}", "```check\n{}\n```"])
def test_the_list_of_findings_calls_only_the_right_part_of_a_chain_exact(form):
    listing = check_text(form.format("7*3 + 4\n= 21 + 4\n= 26"), "post.md").to_text()
    assert "exact  7*3 + 4 = 21 + 4 …\n" in listing
    listing = check_text(form.format("7*3 + 4\n= 22 + 4\n= 26"), "post.md").to_text()
    assert "exact  … = 26\n" in listing


def test_the_list_of_findings_keeps_a_row_of_a_table_whole():
    table = "| Outs | Turn | Turn or river |\n|-|-|-|\n| 9 | 19.1% | 35% |\n| 8 | 17% | 31.5% |"
    checked = check_text(table, "post.md")
    assert (len(checked), "…" in checked.to_text()) == (4, False)
