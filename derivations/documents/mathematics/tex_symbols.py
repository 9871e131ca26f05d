"""What TeX's commands and characters stand for in a formula."""

import re
import unicodedata

from derivations.documents.mathematics.atoms import AtomKind


def commands(names: str) -> frozenset[str]:
    """The commands with these names, which spaces separate."""
    return frozenset("\\" + name for name in names.split())


def _greek_letters() -> dict[str, str]:
    names = """alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho sigma
        tau upsilon phi chi psi omega"""
    letters = {}
    for name in names.split():
        small = unicodedata.lookup("GREEK SMALL LETTER " + name.upper().replace("LAMBDA", "LAMDA"))
        for prefix in ("\\", r"\var", r"\up"):
            letters[prefix + name] = small
            letters[prefix + name.title()] = small.upper()
    return letters


# For each kind of atom: its text, and the ways to type it.
_SPELLINGS = {
    AtomKind.SIGN: {"+": "+", "-": "- − –", "±": r"± \pm", "∓": r"∓ \mp"},
    AtomKind.TIMES: {"*": r"* × · ⋅ ∗ ∙ \* \cdot \cdotp \centerdot \times \ast \bullet"},
    AtomKind.DIVIDE: {"/": r"/ ÷ ∕ ⁄ \div \slash"},
    AtomKind.RELATION: {
        "=": r"= \equals",
        ":=": r"≔ \coloneqq \triangleq",
        "≡": r"≡ \equiv",
        "≈": r"≈ ∼ ≃ ≅ ≐ \approx \sim \simeq \doteq \cong \approxeq \thickapprox \thicksim \fallingdotseq",
        "<": r"< \lt",
        ">": r"> \gt",
        "≤": r"≤ ⩽ \le \leq \leqslant \leqq",
        "≥": r"≥ ⩾ \ge \geq \geqslant \geqq",
        "≠": r"≠ \ne \neq",
        "⇒": r"""⇒ ⟹ ⇔ ⟺ ∴ \Rightarrow \Longrightarrow \implies \iff \therefore \Leftrightarrow
            \Longleftrightarrow""",
        "→": r"→ ⟶ \to \rightarrow \longrightarrow",
        "∈": r"∈ \in",
    },
    AtomKind.OPEN: {"(": r"( \( \{ \lbrace \lparen", "[": r"[ \lbrack"},
    AtomKind.CLOSE: {")": r") \) \} \rbrace \rparen ⌋ ⌉ \rfloor \rceil \rvert", "]": r"] \rbrack"},
    AtomKind.BAR: {"|": r"| \vert"},
    AtomKind.POSTFIX: {"!": "!", "%": r"% \% \percent", "'": r"' ′ ’ \prime", "°": r"° \degree"},
    AtomKind.CURRENCY: {"$": r"$ \$ \textdollar \dollar", "€": r"€ \euro \texteuro", "£": r"£ \pounds"},
    AtomKind.PUNCTUATION: {
        "…": r"… ⋯ \dots \ldots \cdots \dotsb \dotsc \dotsm \vdots",
        "|": r"∣ \mid",
        ":": r"\colon",
        "#": r"\#",
        "&": r"\&",
        "_": r"\_",
        "∘": r"\circ",
    },
    AtomKind.LETTER: {
        "∞": r"∞ \infty",
        "ℓ": r"\ell",
        "d": r"∂ \partial",
        "♣": r"\clubsuit",
        "♠": r"\spadesuit",
        "♥": r"\heartsuit \varheart \varheartsuit",
        "♦": r"\diamondsuit \vardiamond \vardiamondsuit",
    },
    AtomKind.SPACE: {" ": r"~ \, \; \: \> \space \enspace \thinspace \medspace \thickspace \nobreakspace"},
    AtomKind.WIDE_GAP: {"\t": r"& \quad \qquad \hfill"},
    AtomKind.NEW_ROW: {"\n": r"\newline \cr"},
}
_FUNCTIONS = commands("log ln lg exp min max Pr sin cos tan sinh cosh tanh arcsin arccos arctan gcd")

SYMBOLS: dict[str, tuple[AtomKind, str]] = {
    **{
        spelling: (kind, text)
        for kind, texts in _SPELLINGS.items()
        for text, spellings in texts.items()
        for spelling in spellings.split()
    },
    **{command: (AtomKind.LETTER, letter) for command, letter in _greek_letters().items()},
    **{command: (AtomKind.FUNCTION, command[1:]) for command in _FUNCTIONS},
    **dict.fromkeys(("\\ ", "\\\n", "\\\t"), (AtomKind.SPACE, " ")),
}
FUNCTION_BRACKETS = {r"\lfloor": "floor", "⌊": "floor", r"\lceil": "ceil", "⌈": "ceil", r"\lvert": "abs"}

FONT_SIZES = commands("tiny scriptsize footnotesize small normalsize large Large LARGE huge Huge")
# These take no argument and change nothing that is read. The last three characters are MathML's unseen signs.
LAYOUT = (
    FONT_SIZES
    | commands("""displaystyle textstyle scriptstyle scriptscriptstyle limits nolimits nonumber notag ! / bf it
        cal sf tt em hline toprule midrule bottomrule relax strut mathstrut allowbreak nobreak protect xspace
        negthinspace boldmath qedhere displaybreak fi""")
    | {"}", "\u2061", "\u2062", "\u2064"}
)
BRACKET_SIZES = commands("""left right middle big Big bigg Bigg bigl bigr Bigl Bigr biggl biggr Biggl Biggr
    bigm Bigm mleft mright""")
# These take one argument, which is not shown.
UNSEEN = commands("label tag color hspace vspace phantom hphantom vphantom cline require mspace noalign")
FONTS = commands("""mathbf boldsymbol bm pmb mathbb mathcal mathscr mathfrak mathnormal ensuremath smash mathop
    mathrel mathbin mathord mathclap mathllap mathrlap lefteqn shoveleft shoveright""")
UPRIGHT_FONTS = commands("mathrm mathsf mathtt operatorname")
TEXT_FONTS = commands("text textrm textbf textit texttt textsf textsc textup textnormal emph mbox hbox fbox")
MARKS = commands("boxed underline cancel bcancel xcancel bbox alert")
BRACES = commands("underbrace overbrace underbracket overbracket")
FRACTIONS = commands("frac dfrac tfrac cfrac sfrac nicefrac")
BINOMIALS = commands("binom dbinom tbinom")
ACCENTS = {
    **{"\\" + name: name for name in ("hat", "bar", "tilde", "vec", "dot", "ddot", "check")},
    r"\widehat": "hat",
    r"\overline": "bar",
    r"\widetilde": "tilde",
}

DISPLAY_ENVIRONMENTS = frozenset(
    {"equation", "align", "aligned", "gather", "multline", "eqnarray", "displaymath", "flalign", "alignat"}
)
# The number of arguments that each takes, after any option.
ROW_ENVIRONMENTS = {
    **dict.fromkeys((*DISPLAY_ENVIRONMENTS, "math", "split", "gathered", "matrix", "smallmatrix"), 0),
    **dict.fromkeys(("array", "alignat", "alignedat", "tabular"), 1),
}
# After \\ this is room between two rows. Any other bracket there starts the next row.
ROW_SPACING = re.compile(r"\[-?[\d.]+ ?[a-z]{2}\]")
