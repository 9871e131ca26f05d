"""What the readers of Markdown, HTML, LaTeX and notebooks make of their markup."""

import json

import pytest

from derivations.documents.document import CheckBlock, Style
from derivations.documents.opening import documents_in_file, documents_in_text


def read(text, suffix):
    (document,) = documents_in_text(text, f"post.{suffix}")
    return document


def outline(document):
    """Each passage as its line, its role with any level, and its text."""
    return [
        (
            document.line_at(passage.start),
            f"{passage.role.name}{passage.level or ''}",
            document.text_of(passage),
        )
        for passage in document.passages
    ]


def grid(document):
    (table,) = document.tables
    return [[document.text_of(cell) for cell in row] for row in (table.header, *table.rows)]


@pytest.mark.parametrize(
    "text",
    [
        "2*3*4 and (a)*(b)*(c), 5 * 3 * 2, 2**3 + 3**2",
        "EV = p *W - q* L = 2 *(3+4)* 5 = pot *eq - bet* 2",
        "x_1 + y_1 = a_b_c",
        "It is $5 and $10, $30-$50, or $20*(1-p) = $(x). Win big $$ and then more $$ here.",
        "F$ = 5$ + 3$",
        "1 < 2 and 3 > 2, a<b and c>d, AT&T",
        "[a + b](1 - p) and P(A | B)",
        "The sum 0.2 * 150\n- 0.8 * 50\n+ 3\n= -7",
        "100\n+ 50",
        "5 + 4\n\n+ 2\n= 11",
        "It is (3 +\n4) * 2",
        "3 + 4 = 7\n-3 + 5 = 2",
        "The arrow <!-- is odd.\n\nThen 2 + 2 = 5.",
    ],
)
def test_plain_text_is_left_as_it_is(text):
    assert read(text, "md").text == text


@pytest.mark.parametrize(
    ("suffix", "markup", "text"),
    [
        (
            "md",
            "**9/47** = *about* __19__.1%, ***so*** $**5** **2*3 = 6 **",
            "9/47 = about 19.1%, so $5 2*3 = 6",
        ),
        ("md", "In 9 *outs* 2 are *9/47* (or so)", "In 9 outs 2 are 9/47 (or so)"),
        ("md", "`3+4=7``5`, 1`2`", "3+4=7 5, 1 2"),
        ("md", r"0.5 \* \[100 + 50\] = \$75 = \\$75", "0.5 * [100 + 50] = $75 = $75"),
        (
            "md",
            r"So $\\$80*\frac{1}{4}$ and \\(\\frac{1}{2}\\) and $$x$$ do.",
            "So $80*1/4 and 1/2 and x do.",
        ),
        ("md", "7[1](#footnote-1) 8[^a] 9[2] [odds](https://example.org/a_(b)) ![5](a.png)", "7 8 9 odds"),
        ("md", "See [this][r].\n\n[r]: https://example.org", "See this."),
        ("md", "3^[A note on it.] + 4", "3 + 4\n\nA note on it."),
        ("md", "7~~8~~9 &times; <b>2</b><!-- 1 = 2 -->", "7 9 × 2"),
        ("md", "---\ntitle: 1 = 2\n---\n> a\n> = 2\n\n    3 = 3", "a\n= 2\n\n3 = 3"),
        ("md", "\\begin{align*}\na &amp;= 1\n\\end{align*}", "a = 1"),
        ("md", r"$\newcommand{\outs}{9}$ $\outs/47$", "9/47"),
        ("md", "- 1 = 1 | a\n- 2 = 2 | b", "1 = 1 | a\n\n2 = 2 | b"),
        ("html", "<b>19</b>.1%<sup>[3]</sup> 5<del>6</del>7 <code>1</code><code>2</code>", "19.1% 5 7 1 2"),
        ("html", "2<sup>nd</sup> 2<sup>n+1</sup> x<sub>1</sub>", "2nd 2^(n+1) x_1"),
        ("html", "2<sup>9</sup>&frasl;<sub>47</sub>", "2 9/47"),
        ("html", '150<a class="footnote-anchor" href="#footnote-1">1</a> in all', "150 in all"),
        ("html", "<title>1</title><script>a<b</script>a<br>\nb\nc<![if x]>", "a\nb\nc"),
        ("html", "<p>1 <!-- 2 <s>3 <script>4", "1 <!-- 2 3 4"),
        (
            "tex",
            r"a\footnote{Note $1$.} b\\c -- ``q'' 5\,000 \textbf{19}.1\% % 1 = 2",
            'a b\nc – "q" 5000 19.1%\n\nNote 1.',
        ),
        ("tex", r"1\label{a}2\footnotemark{}3 \verb|4%| \href{a%20b}{link}", "1 2 3 4% link"),
        ("tex", r"1 \iffalse 2 \ifx a \fi 3 \else 4 \fi 5", "1 4 5"),
        (
            "tex",
            r"\def\a#1{#1+#1}\newcommand{\b}[2][1]{#1/#2}\DeclareMathOperator{\E}{EV}$\E=\a2+\b{3}$",
            "EV=2+2+1/3",
        ),
        ("tex", r"\let\old\frac\renewcommand{\frac}[2]{\old{#1}{#2}}$\frac12$", "1/2"),
        ("tex", r"\SIrange{1}{2}{\percent}, \num{1.5e3}, \qty{3}{bb}", "1% to 2%, 1.5*10^3, 3 bb"),
        ("tex", "It costs $5.\n\nSo $x$.", "It costs $5.\n\nSo x."),
        ("tex", r"\title{1}\begin{document}2\end{document}3\begin{document}4", "2"),
    ],
)
def test_markup_is_removed(suffix, markup, text):
    assert read(markup, suffix).text == text


POSTS = {
    "md": "## Draws\nIt hits.\n\n- one\n  - two\n\n$$x = 1$$\n```\n1 +\n  2\n```\n"
    "```python\nx\n```\n```check\n1 = 1\n```",
    "html": "<h2>Draws</h2>\n<p>It hits.\n<ul>\n<li>one\n<ul><li>two</ul></ul>\n\n\\[x = 1\\]\n<pre>\n1 +\n  2"
    "\n</pre>\n"
    '<pre><code class="language-python">\nx\n</code></pre>\n<pre class="check"\n>1 = 1\n</pre>',
    "tex": "\\subsection{Draws}\nIt hits.\n\\begin{itemize}\n\\item one\n\\begin{itemize}\\item<2-> two\\end{itemize}\n"
    "\\end{itemize}\n\\[x = 1\\]\n\\begin{verbatim}\n1 +\n  2\n\\end{verbatim}\n\\begin{minted}{python}\nx\n"
    "\\end{minted}\n\n\\begin{check}1 = 1\n\\end{check}",
}


@pytest.mark.parametrize("suffix", POSTS)
def test_passages_have_their_roles_and_lines(suffix):
    document = read(POSTS[suffix], suffix)
    assert outline(document) == [
        (1, "HEADING2", "Draws"),
        (2, "PARAGRAPH", "It hits."),
        (4, "LIST_ITEM1", "one"),
        (5, "LIST_ITEM2", "two"),
        (7, "DISPLAY", "x = 1"),
        (9, "PREFORMATTED", "1 +\n  2"),
        (13, "PROGRAM", "x"),
    ]
    assert document.blocks == (CheckBlock(16, "1 = 1\n"),)


@pytest.mark.parametrize("suffix", POSTS)
@pytest.mark.parametrize(
    ("plain", "variant"),
    [
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("It hits", "It\u00a0 hi\u200bts"),
        ("s.\n", "s.  \n"),
        ("x = 1", "x  =\u00a01"),
    ],
)
def test_line_ends_and_spaces_change_nothing(suffix, plain, variant):
    assert read("\ufeff" + POSTS[suffix].replace(plain, variant), suffix) == read(POSTS[suffix], suffix)


TABLES = {
    "md": "| outs | | odds |\n|---|---|--:|\n| 9 | $|x|$ | |\n| both | | 2 |",
    "html": "<table><tr><th colspan=2>outs<th>odds\n\n<tr><td>9<td rowspan=2>$|x|$<td>\n<tr><td>both<td><p>2</table>",
    "tex": "\\begin{tabular}{l|rr} \\multicolumn{2}{c}{outs} & odds \\\\\n\\hline\n9 & $|x|$ & \\\\\n"
    "both & & 2 \\\\ \\hline\\end{tabular}",
}


@pytest.mark.parametrize("suffix", TABLES)
def test_tables(suffix):
    document = read(TABLES[suffix], suffix)
    assert grid(document) == [["outs", "", "odds"], ["9", "abs(x)", ""], ["both", "", "2"]]
    assert [document.line_at(row[0].start) for row in document.tables[0].rows] == [3, 4]


def test_a_table_needs_no_header():
    assert grid(read("a | 1\nb | 2", "md")) == [[], ["a", "1"], ["b", "2"]]


def test_a_table_that_only_arranges_the_page_is_none():
    document = read("<table><tr><td><h1>Odds</h1><p>Text<td>Menu</table>", "html")
    assert (document.tables, len(document.passages)) == ((), 3)


def test_a_macro_takes_the_line_where_it_is_used():
    document = read("\\newcommand{\\twice}[1]{2 *\n#1}\n\n$\\twice{\n7}$", "tex")
    assert (document.text, document.line_at(0), document.line_at(4)) == ("2 * 7", 4, 5)


def test_an_unknown_command_in_text_stays():
    document = read(r"So 9/\deck{1} = 5.", "tex")
    assert (document.text, document.run_at(5).style) == (r"So 9/\deck{1} = 5.", Style.UNKNOWN)


def test_input_reads_only_from_the_files_own_folder(tmp_path):
    folder = tmp_path / "paper"
    (folder / "parts").mkdir(parents=True)
    (tmp_path / "outside.tex").write_text("private")
    (folder / "link.tex").symlink_to(tmp_path / "outside.tex")
    (folder / "parts" / "one.tex").write_text("\\def\\outs{9}\n\ninside \\input{main}")
    (folder / "main.tex").write_text("\n\\input{parts/one}\n\\outs\n\\input{../outside} \\include{link}")
    (document,) = documents_in_file(folder / "main.tex")
    assert document.text == "inside \\input{main}\n9\n\\input{../outside} \\include{link}"
    assert document.line_at(0) == 2


def test_a_text_inputs_nothing(tmp_path):
    (tmp_path / "part.tex").write_text("private")
    (document,) = documents_in_text(r"\input{part}", str(tmp_path / "main.tex"))
    assert (document.text, document.run_at(0).style) == (r"\input{part}", Style.UNKNOWN)


def test_a_notebook_gives_its_markdown_cells():
    cells = [
        {"cell_type": "markdown", "source": r"$\def\outs{9}$"},
        {"cell_type": "code", "source": ["1 + 1"]},
        {"cell_type": "markdown", "source": ["# Odds\n", r"$\outs/47$"]},
    ]
    documents = documents_in_text(json.dumps({"cells": cells}), "-")
    assert [(document.cell, document.text) for document in documents] == [(1, ""), (3, "Odds\n\n9/47")]


@pytest.mark.parametrize(
    "before", ["", "$", "It`s ", "- a `\n- ", "1. a `\n2. ", "a `\n# ", "| ` | a |\n| b | ", "> a `\n>\n> "]
)
def test_a_tag_in_a_code_span_stays_text(before):
    assert read(before + "`<b>` and `</b>`", "md").text.endswith("<b> and </b>")


def test_a_code_span_may_hold_a_wrapped_sum():
    assert read("`2*3*4\n- 4*5 = 4`", "md").text == "2*3*4\n- 4*5 = 4"
