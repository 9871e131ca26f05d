"""TeX and MathML are written out on one line, in calculator notation."""

import pytest

from derivations import check_text, derive
from derivations.documents.document import Style
from derivations.documents.opening import documents_in_text


def read(text, suffix="md"):
    (document,) = documents_in_text(text, f"post.{suffix}")
    return document


def in_style(document, style):
    ends = [run.start for run in document.runs[1:]] + [len(document.text)]
    return [
        document.text[run.start : end]
        for run, end in zip(document.runs, ends, strict=True)
        if run.style is style
    ]


FORMULAS = {
    r"\frac{9}{47}": "9/47",
    r"\frac{B}{P+2B}": "B/(P+2B)",
    r"\frac{B}{2P}": "B/(2P)",
    r"\frac{2B}{P}": "2B/P",
    r"-\frac{a+b}{2}": "-(a+b)/2",
    r"\frac{1}{2}x": "(1/2)x",
    r"1/\frac12": "1/(1/2)",
    r"\frac12^2": "(1/2)^2",
    r"\frac{\frac12}{3}": "(1/2)/3",
    r"\frac{5!}{3!2!}": "5!/(3!2!)",
    r"\frac{\text{pot size}}{\text{bet}}": "(pot size)/bet",
    r"2\frac{1}{2}": "2 1/2",
    r"2\frac{1}{2}x": "(2 1/2)x",
    r"2\frac{3}{2}": "2*(3/2)",
    r"x\frac{1}{2}": "x*(1/2)",
    r"\binom{52}{2} = {52 \choose 50}": "C(52, 2) = C(52, 50)",
    r"{}^{52}C_2 = {}_{52}C_{2}": "C(52, 2) = C(52, 2)",
    r"\begin{pmatrix}5\\2\end{pmatrix}": "C(5, 2)",
    r"\left(\begin{array}{c}5\\2\end{array}\right)": "C(5, 2)",
    r"{a+1 \over b}": "(a+1)/b",
    r"2\sqrt{x} + \sqrt[3]{x+1}": "2 sqrt(x) + (x+1)^(1/3)",
    r"x^{a+b} + x^2y + x^23 + e^{-x}": "x^(a+b) + x^2 y + x^2*3 + e^(-x)",
    r"1{,}326 = 1\,326": "1,326 = 1326",
    r"0.\overline{4} + 1.1\bar{6}": "(4/9) + (7/6)",
    r"\sum_{i=1}^{4} i^2 = 30": "sum(i^2, i=1..4) = 30",
    r"(\sum\limits_{k=0}^3 (1-p)^k) - 2": "(sum((1-p)^k, k=0..3)) - 2",
    r"2|y-1| + P(A|B) + P(A \mid B)": "2 abs(y-1) + P(A|B) + P(A | B)",
    r"\lfloor x/2 \rfloor + \left\lceil x \right\rceil": "floor(x/2) + ceil(x)",
    r"2 \cdot 3\times 4 \approx 24 \le \eta\Omega": "2 * 3*4 ≈ 24 ≤ ηΩ",
    r"a \implies b \to c + \dots": "a ⇒ b → c + …",
    r"\log x + \log_2 x + p\ln{1+f} + \log\frac{a}{b}": "log x + log_2 x + p ln(1+f) + log(a/b)",
    r"eP + 2eB": "eP + 2eB",
    r"X_0Y + E_\text{book} + H_{t,p} + M_+ + x^2_i": "X_0 Y + E_book + H_t_p + M_plus + x_i^2",
    r"\hat p + p' + f^*": "p_hat + p' + f_star",
    r"a &= b \quad c \\[2pt] &\quad - 3 & d": "a = b\tc\n- 3\td",
    r"\begin{equation}\begin{split} a &=& 1 \\ &= 2 \end{split}\end{equation}": "a = 1\n= 2",
    r"5 - \underbrace{a+b}_{\text{cost}} \stackrel{?}{=} \boxed{3}": "5 - (a+b) = 3",
    r"{\color{red} 3+4}\cdot2 = \textcolor{blue}{14} \tag{1}": "(3+4)*2 = 14",
    r"\text{\$50} \cdot 20\% = \SI{10}{\percent}": "$50 * 20% = 10%",
}


@pytest.mark.parametrize("tex", FORMULAS)
@pytest.mark.parametrize("suffix", ["md", "tex", "html"])
def test_a_formula_is_the_same_in_every_format(tex, suffix):
    document = read(f"$${tex}$$", suffix)
    assert document.text == FORMULAS[tex]
    assert in_style(document, Style.UNKNOWN) == in_style(document, Style.PROSE) == []


def test_words_and_function_names_have_their_own_style():
    document = read(r"$9\text{ outs } + \mathrm{EV}x + \binom{4}{2} + \log y$")
    assert in_style(document, Style.WORDS_IN_MATH) == [" outs ", "EV", "C", "log"]


@pytest.mark.parametrize(
    ("tex", "text", "unknown"),
    [
        (r"2\foo x", r"2\foo x", [r"\foo"]),
        (r"\foo{3}{4}5", r"\foo{3}{4} 5", [r"\foo{3}{4}"]),
        (r"\sum_{t} w", r"\sum_{t} w", [r"\sum_{t}"]),
        (r"\overline{a+b}", r"\overline{a+b}", [r"\overline{a+b}"]),
        (r"\begin{cases}1\end{cases}", r"\begin{cases} 1\end{cases}", [r"\begin{cases}", r"\end{cases}"]),
    ],
)
def test_unknown_markup_stays(tex, text, unknown):
    document = read(f"$${tex}$$")
    assert (document.text, in_style(document, Style.UNKNOWN)) == (text, unknown)


def test_each_part_of_a_formula_keeps_its_line():
    document = read("Then\n$$\n\\frac{1\n}{\n2} +\n3 \\\\\n= 4\n$$\nholds.")
    assert document.text == "Then\n\n1/2 + 3\n= 4\n\nholds."
    assert [document.line_at(document.text.index(part)) for part in "1234"] == [3, 5, 6, 7]
    assert document.line_at(len(document.text) - 1) == 9


@pytest.mark.parametrize(
    ("mathml", "text"),
    [
        ("<mfrac><mn>9</mn><mrow><mi>a</mi><mo>−</mo><mn>1</mn></mrow></mfrac>", "9/(a-1)"),
        ('<mo>(</mo><mfrac linethickness="0"><mn>52</mn><mn>2</mn></mfrac><mo>)</mo>', "C(52, 2)"),
        ("<mn>2</mn><mo>×</mo><mfenced><mrow><mn>3</mn><mo>+</mo><mn>4</mn></mrow></mfenced>", "2*(3+4)"),
        ("<msqrt><mi>x</mi></msqrt><mo>+</mo><mroot><mi>y</mi><mn>3</mn></mroot>", "sqrt(x)+y^(1/3)"),
        ("<msub><mi>EV</mi><mi>c</mi></msub><mi>x</mi><mtext> chips</mtext>", "EV_c x chips"),
        ("<mn>2</mn><mo>&#x2062;</mo><mfrac><mn>1</mn><mn>2</mn></mfrac>", "2*1/2"),
        ("<mn>2</mn><mn>300</mn>", "2 300"),
        ("<mover><mi>p</mi><mo>^</mo></mover><mo>=</mo><mi>𝑞</mi>", "p_hat=q"),
        (
            "<mtable><mtr><mtd><mn>1</mn></mtd><mtd><mn>2</mn></mtd></mtr><mtr><mtd><mn>3</mn></mtd></mtr></mtable>",
            "1\t2\n3",
        ),
        ("<mstack><mn>1</mn></mstack>", r"\mstack{1}"),
    ],
)
def test_mathml(mathml, text):
    assert read(f"<math>{mathml}</math>", "html").text == text


MATHML = "<math><mfrac><mn>9</mn><mn>47</mn></mfrac></math>"
DRAWING = "<span>47</span><span>9</span>"


@pytest.mark.parametrize(
    "markup",
    [
        rf'<span class="MathJax">{DRAWING}{MATHML}</span><script type="math/tex">\frac{{9}}{{47}}</script>',
        f'<span class="MathJax" data-mathml="{MATHML}">{DRAWING}</span>',
        f"<mjx-container><mjx-math>{DRAWING}</mjx-math><mjx-assistive-mml>{MATHML}</mjx-assistive-mml></mjx-container>",
        f'<span class="katex"><span>{MATHML}</span><span class="katex-html">{DRAWING}</span></span>',
        rf'<span class="mwe-math-element">{MATHML}<img class="mwe-math-fallback" alt="\frac{{9}}{{47}}"></span>',
        r'<math><semantics><mn>0</mn><annotation encoding="application/x-tex">9/47</annotation></semantics></math>',
        r'<span data-attrs="{&quot;persistentExpression&quot;:&quot;\\frac{9}{47}&quot;}"></span>',
        '<img src="latex.php?latex=%5Cfrac%7B9%7D%7B47%7D&amp;bg=fff">',
        r"$latex \frac{9}{47}$",
        r"[latex]\frac{9}{47}[/latex]",
        r"\(\frac{9}{47}\)",
    ],
)
def test_a_published_formula_is_read_once(markup):
    document = read(f"<p>It is {markup} here.</p>", "html")
    assert (document.text, in_style(document, Style.MATH)) == ("It is 9/47 here.", ["9/47"])


def test_an_italic_word_after_a_number_is_a_factor_and_an_upright_one_a_unit():
    assert read(r"$2\,\mathit{bet} + 3\mathit{fe} + 4\,\mathrm{bb}$").text == "2 * bet + 3 * fe + 4 bb"
    assert read(r"$(1-p)\,\mathit{loss} + \frac{1}{2}\mathit{pot}$").text == "(1-p) * loss + 1/2 * pot"


def test_the_equations_of_a_derivation_pass_their_own_check():
    page = derive("all-in-call", "bet", at="pot=380,eq=35%").equations().to_markdown()
    assert {finding.verdict for finding in check_text(page, form="markdown")} == {"exact", "rounded"}
