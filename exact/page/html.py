"""Write blocks as HTML. Formulas are MathML, so a page needs no script and no network."""

from collections import Counter
from collections.abc import Sequence
from html import escape

from exact.page.blocks import (
    LEFT,
    RIGHT,
    Block,
    Bullets,
    Code,
    Equation,
    Equations,
    Heading,
    HeadingLink,
    Math,
    Paragraph,
    Table,
    Text,
    Toned,
    anchor,
    pieces,
)

# The hues stay apart for colour-blind readers. Each is as readable on white as on black.
_HUES = {"good": "#0e8a67", "fair": "#1f7fc4", "caution": "#a87000", "bad": "#d9480f"}


def _colour(tone: str) -> str:
    """A hue with some of the surrounding text's colour, which darkens it on a light page and lightens it on a dark."""
    hue = _HUES[tone]
    return f"color:{hue};color:color-mix(in srgb,{hue} 70%,currentColor)"  # The first is for older browsers.


# Inline, because notebook viewers drop style sheets.
TONES = {
    "good": _colour("good"),
    "fair": _colour("fair"),
    "caution": _colour("caution"),
    "bad": _colour("bad") + ";font-weight:600",
    "faint": "opacity:.7",
    "strong": "font-weight:600",
}
_STYLE = """
:root{color-scheme:light dark;--ink:#1c1c1c;--paper:#fff;--panel:#f5f5f5;--rule:#e0e0e0;--link:#0b63a8}
@media(prefers-color-scheme:dark){
:root{--ink:#e8e8e8;--paper:#161616;--panel:#242424;--rule:#3a3a3a;--link:#7ab8ef}}
body{font:16px/1.5 system-ui,sans-serif;color:var(--ink);background:var(--paper);max-width:72rem;
margin:2rem auto;padding:0 1.2rem;overflow-wrap:break-word}
a{color:var(--link)}
h1{font-size:1.8rem;margin-top:2.5rem}h2{font-size:1.3rem;margin-top:2rem}h3{font-size:1.05rem}
table{border-collapse:collapse;margin:.8rem 0;font-variant-numeric:tabular-nums}
td,th{padding:.3rem .6rem;border-bottom:1px solid var(--rule);vertical-align:baseline}
th{font-weight:600;border-bottom-color:#999}.working td{border:0;padding:.35rem .15rem}
pre{background:var(--panel);padding:.6rem;overflow-x:auto}
math{font-family:"Latin Modern Math","STIX Two Math","Cambria Math",math;font-size:1.08em;math-style:normal}
/* A shadow at an edge shows that there is more to scroll to. A patch of paper covers it where there is not. */
div:has(>table),.words td,.working td{background:
linear-gradient(var(--paper) 0 0) left/1rem 100% no-repeat local,
linear-gradient(var(--paper) 0 0) right/1rem 100% no-repeat local,
linear-gradient(90deg,#888a,#8880) left/.9rem 100% no-repeat,
linear-gradient(270deg,#888a,#8880) right/.9rem 100% no-repeat}
@media(max-width:45rem){
body{margin:1rem auto;padding:0 .8rem}td,th{padding:.3rem .35rem}table{font-size:.9rem}
.words,.words tbody,.working,.working tbody{display:block}
.words tr,.working tr{display:flex;flex-wrap:wrap;align-items:baseline;padding:.3rem 0}
.words tr{border-bottom:1px solid var(--rule)}
.words td,.working td{border:0;padding:.15rem .5rem .15rem 0;max-width:100%;overflow:auto hidden}
.working td:last-child{flex-basis:100%}p{overflow:auto hidden}
math>mrow{display:flex;flex-wrap:wrap;align-items:baseline;gap:.2em}}
"""
# The columns of a line of working: its left side, relation, right side and reason.
_EQUATION_SIDES = RIGHT + LEFT + LEFT + LEFT


def write(blocks: Sequence[Block], typeset: bool = True) -> str:
    """The blocks as a fragment of HTML.

    Args:
        blocks: The parts of the page.
        typeset: Whether formulas become MathML, or stay text. Notebook viewers strip MathML, which would
            turn 9/47 into 947.
    """
    written, anchors = [], Counter[str]()
    for block in blocks:
        if isinstance(block, Heading):
            written.append(_heading(block, anchors))
        else:
            written.append(_block(block, typeset))
    body = "\n".join(written)
    # Without these classes, Jupyter would take the text between two dollar amounts for a formula.
    return f'<div class="tex2jax_ignore mathjax_ignore">\n{body}\n</div>'


def document(title: str, body: str, style: str = "") -> str:
    """A whole HTML file.

    Args:
        title: Its title, as plain text.
        body: Its content, as HTML.
        style: CSS to add to the usual style sheet.
    """
    return (
        '<!doctype html>\n<html lang="en">\n'
        '<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width,initial-scale=1">\n'
        f"<title>{escape(title)}</title>\n"
        f"<style>{_STYLE}{style}</style>\n</head>\n"
        f"<body>\n{body}\n</body>\n</html>\n"
    )


def inline(text: Text, typeset: bool = True) -> str:
    """Running text as HTML.

    Args:
        text: The text to write.
        typeset: Whether formulas become MathML, or stay text.

    >>> inline(("1 < 2 is ", Toned("true", "strong")))
    '1 &lt; 2 is <span style="font-weight:600">true</span>'
    """
    written = []
    for piece in pieces(text):
        if isinstance(piece, Math):
            written.append(_mathml(piece.latex()) if typeset else f"<code>{escape(piece.text)}</code>")
        elif isinstance(piece, Toned):
            written.append(f'<span style="{TONES[piece.tone]}">{escape(piece.text)}</span>')
        elif isinstance(piece, HeadingLink):
            written.append(f'<a href="#{anchor(piece.heading)}">{escape(piece.text)}</a>')
        else:
            written.append(escape(piece))
    return "".join(written)


def _mathml(latex: str) -> str:
    """A formula as MathML, without the namespace that HTML does not need."""
    from latex2mathml.converter import convert

    return convert(latex).replace(' xmlns="http://www.w3.org/1998/Math/MathML"', "")


def _heading(heading: Heading, anchors: Counter[str]) -> str:
    """A heading that a link can find. `anchors` counts the names used so far, so that a repeated one gets a number."""
    name = anchor(heading.text)
    unique = f"{name}-{anchors[name]}" if anchors[name] else name
    anchors[name] += 1
    return f'<h{heading.level} id="{unique}">{escape(heading.text)}</h{heading.level}>'


def _block(block: Paragraph | Bullets | Code | Equations | Table, typeset: bool) -> str:
    """One block as HTML."""
    match block:
        case Paragraph(text):
            return f"<p>{inline(text, typeset)}</p>"
        case Bullets(items):
            return "<ul>" + "".join(f"<li>{inline(item, typeset)}</li>" for item in items) + "</ul>"
        case Code(text):
            return f"<pre>{escape(text)}</pre>"
        case Equations(lines):
            rows = "\n".join(_equation(line, typeset) for line in lines)
            return _scrolling(f'<table class="working">{rows}</table>')
        case Table():
            return _scrolling(_table(block, typeset))


def _scrolling(table: str) -> str:
    """A table in a box of its own, which scrolls sideways if the table is wider than the page."""
    return f'<div style="overflow-x:auto">{table}</div>'


def _equation(line: Equation, typeset: bool) -> str:
    """One line of working as a row of a table."""
    cells = [
        inline(line.left or "", typeset),
        escape(line.relation),
        inline(line.right, typeset),
        "&emsp;" + inline(Toned(line.why, "faint")),
    ]
    return _row(cells, _EQUATION_SIDES, "td")


def _table(table: Table, typeset: bool) -> str:
    """A table as HTML."""

    def row(cells: Sequence[Text], tag: str) -> str:
        return _row([inline(cell, typeset) for cell in cells], table.sides, tag)

    head = f"<thead>{row(table.header, 'th')}</thead>" if table.header else ""
    body = "\n".join(row(cells, "td") for cells in table.rows)
    # A table with no header and no numbers has no columns to keep, so a narrow page may run each row on.
    opening = "<table>" if table.header or RIGHT in table.sides else '<table class="words">'
    return f"{opening}{head}<tbody>\n{body}\n</tbody></table>"


def _row(cells: Sequence[str], sides: str, tag: str) -> str:
    """A row of a table, from cells that are HTML already."""
    written = []
    for cell, side in zip(cells, sides, strict=True):
        alignment = "right" if side == RIGHT else "left"
        written.append(f'<{tag} style="text-align:{alignment}">{cell}</{tag}>')
    return f"<tr>{''.join(written)}</tr>"
