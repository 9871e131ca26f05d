"""What LaTeX's commands and environments do in running text."""

from derivations.documents.document import Emphasis
from derivations.documents.mathematics.tex_symbols import FONT_SIZES, commands

HEADING_LEVELS = {
    **dict.fromkeys(commands("title part chapter section"), 1),
    **dict.fromkeys(commands("subsection frametitle"), 2),
    **dict.fromkeys(commands("subsubsection framesubtitle"), 3),
    **dict.fromkeys(commands("paragraph subparagraph"), 4),
}
CHARACTERS = {
    **{"\\" + character: character for character in "$%&#_{}"},
    **dict.fromkeys(("~", "\\ ", r"\;", r"\:", "&", *commands("quad qquad space enspace hfill xspace")), " "),
    **dict.fromkeys(commands("ldots dots textellipsis"), "…"),
    **dict.fromkeys(commands("times texttimes"), "×"),
    **dict.fromkeys(commands("euro texteuro"), "€"),
    **dict.fromkeys(commands("pounds textsterling"), "£"),
    **dict.fromkeys(("\\\n", r"\newline", r"\linebreak"), "\n"),
    r"\textasciitilde": "~",
    r"\textasciicircum": "^",
    r"\textasteriskcentered": "*",
    r"\textbackslash": "\\",
    r"\textbar": "|",
    r"\textcent": "¢",
    r"\textdiv": "÷",
    r"\textdollar": "$",
    r"\textemdash": "—",
    r"\textendash": "–",
    r"\textgreater": ">",
    r"\textless": "<",
    r"\textminus": "−",
    r"\textonehalf": "½",
    r"\textonequarter": "¼",
    r"\textthreequarters": "¾",
    r"\textperiodcentered": "·",
    r"\textquotesingle": "'",
    r"\slash": "/",
    r"\LaTeX": "LaTeX",
    r"\TeX": "TeX",
    r"\S": "§",
    r"\ss": "ß",
}
# Each of these puts a combining mark on the letter after it.
ACCENTS = {
    r"\'": "\u0301",
    r"\`": "\u0300",
    r"\^": "\u0302",
    r"\"": "\u0308",
    r"\~": "\u0303",
    r"\c": "\u0327",
}
LIGATURES = {"---": "—", "--": "–", "``": '"', "''": '"'}
PASSAGE_ENDS = commands("""par newpage clearpage cleardoublepage pagebreak bigskip medskip smallskip vfill
    maketitle titlepage tableofcontents appendix hrule and""")
# These emphasise the group that follows them.
EMPHASIS_OF_ARGUMENT = {
    r"\textbf": Emphasis.BOLD,
    r"\texttt": Emphasis.CODE,
    **dict.fromkeys(commands("textit textsl emph"), Emphasis.ITALIC),
}
# And these emphasise the rest of the group in which they stand.
EMPHASIS_OF_THE_REST = {
    **dict.fromkeys(commands("bf bfseries"), Emphasis.BOLD),
    **dict.fromkeys(commands("tt ttfamily"), Emphasis.CODE),
    **dict.fromkeys(commands("it itshape sl slshape em"), Emphasis.ITALIC),
}
# And these end an emphasis.
EMPHASIS_THAT_ENDS = {
    **dict.fromkeys(commands("rm normalfont"), Emphasis.BOLD | Emphasis.ITALIC | Emphasis.CODE),
    r"\mdseries": Emphasis.BOLD,
    r"\upshape": Emphasis.ITALIC,
    r"\rmfamily": Emphasis.CODE,
}

# For commands that show nothing themselves: the number of their arguments that show nothing either.
# Any further argument is read as text.
UNSEEN_ARGUMENTS = {
    **dict.fromkeys(FONT_SIZES, 0),
    **dict.fromkeys(
        commands("""text textrm textsf textsc textup textmd textnormal underline uline hl mbox hbox vbox fbox
        makebox framebox centerline shortstack makecell thead enquote sf sc sffamily scshape selectfont centering
        raggedright raggedleft arraybackslash noindent indent relax protect makeatletter makeatother sloppy nobreak
        allowbreak nopagebreak strut null hfil unskip ignorespaces leavevmode tightlist endinput iftrue fi qed
        qedhere today pause alert structure only onslide uncover visible hline toprule midrule bottomrule
        addlinespace endhead endfirsthead endfoot endlastfoot footnotemark doublespacing onehalfspacing
        singlespacing printbibliography - / @ !"""),
        0,
    ),
    **dict.fromkeys(
        commands("""label ref eqref pageref autoref cref Cref cite citep citet autocite parencite textcite nocite
        index includegraphics hspace vspace phantom hphantom vphantom usepackage documentclass color textcolor
        colorbox cellcolor rowcolor parbox raisebox rotatebox scalebox pagestyle thispagestyle pagenumbering
        bibliography bibliographystyle author date institute subject usetheme usecolortheme theoremstyle cline
        cmidrule noalign sout st hypersetup sisetup captionsetup lstset geometry graphicspath linespread
        hyperlink hypertarget column logo pgfuseimage stepcounter newcounter lstinputlisting"""),
        1,
    ),
    **dict.fromkeys(
        commands("""setlength addtolength setcounter addtocounter rule resizebox fcolorbox multirow multicolumn
        newtheorem fontsize setbeamertemplate setbeamercolor"""),
        2,
    ),
    **dict.fromkeys(commands("definecolor addcontentsline"), 3),
}
# These are set to a length that follows them without braces, as in \parskip=1em.
LENGTHS = commands("vskip hskip kern parskip parindent baselineskip itemsep fboxsep tabcolsep")
RULES = commands("hline midrule cmidrule cline endhead endfirsthead")

NUMBERED_LISTS = frozenset({"enumerate", "compactenum", "thebibliography"})
LISTS = NUMBERED_LISTS | {"itemize", "description", "compactitem"}
QUOTATIONS = frozenset({"quote", "quotation", "displayquote"})
TABLES = frozenset({"tabular", "tabular*", "tabularx", "tabulary", "longtable", "tblr"})
# The number of an environment's arguments that only set its layout.
LAYOUT_ARGUMENTS = {
    **dict.fromkeys(TABLES, 1),
    **dict.fromkeys(("minipage", "column", "multicols", "subfigure", "spacing", "thebibliography"), 1),
    **dict.fromkeys(("tabular*", "tabularx", "tabulary", "wrapfigure", "wraptable", "adjustwidth"), 2),
}
