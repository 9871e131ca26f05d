"""Turn LaTeX mathematics into a plain formula, line for line. A command that is not known stays, to be reported."""

import re
from fractions import Fraction

from derivations.documents.sheet import BREAK, blanked

_SPACE = (
    "\u2002"  # A space that was asked for, as in \text{ outs}. Any other between two operands is a product.
)
_OPEN, _CLOSE = "\x02", "\x03"  # Brackets that are dropped where nothing binds tighter than their content.
_TOKEN = re.compile(r"\\[A-Za-z]+\*?|\\.|\s+|.", re.DOTALL)
_SYMBOLS = {
    **dict.fromkeys(("cdot", "times", "ast", "bullet"), "*"),
    **dict.fromkeys(("approx", "sim", "simeq", "doteq", "cong", "approxeq", "thickapprox"), " ≈ "),
    **dict.fromkeys(("le", "leq", "leqslant"), " <= "),
    **dict.fromkeys(("ge", "geq", "geqslant"), " >= "),
    **dict.fromkeys(("quad", "qquad", "implies", "Rightarrow", "Longrightarrow", "iff", "therefore", "to"), BREAK),
    **dict.fromkeys(("rightarrow", "Leftrightarrow", "Longleftrightarrow", "hline", "newline"), BREAK),
    **dict.fromkeys(("ldots", "cdots", "dots", "dotsb"), "…"),
    **dict.fromkeys(("left", "right", "big", "Big", "bigg", "Bigg", "bigl", "bigr", "Bigl", "Bigr", "biggl"), ""),
    **dict.fromkeys(("biggr", "displaystyle", "textstyle", "limits", "nonumber", "notag", "!", "rm", "bf", "it"), ""),
    **dict.fromkeys(("large", "Large", "small", "scriptstyle", "middle"), ""),
    **dict.fromkeys(",;: \n", " "),
    **dict(zip(("alpha", "beta", "gamma", "delta", "lambda", "mu", "sigma", "theta", "rho"), "αβγδλμσθρ", strict=True)),
    **{name: name for name in ("%", "$", "#", "_", "ln", "log", "exp", "min", "max", "Pr")},
    "div": "/", "lt": "<", "gt": ">", "ne": "≠", "neq": "≠", "{": "(", "}": ")", "mid": "|", "vert": "|", "*": "*",
}  # fmt: skip
_WORDS = {
    "text",
    "textrm",
    "textbf",
    "textit",
    "texttt",
    "mbox",
    "mathrm",
    "mathit",
    "operatorname",
    "textnormal",
}
_STYLES = {"mathbf", "boldsymbol", "bm", "boxed", "mathbb", "mathcal", "mathsf", "underline", "num"}
_DROPPED = {"label", "tag", "tag*", "color", "hspace", "vspace", "phantom", "end"}
_ATOM = re.compile(r"\s*(?:\$?[\d.,]+[%!]?|[^\W\d]\w*!?|C\([^()]*\))\s*")


def plain_formula(tex: str) -> str:
    r"""
    >>> plain_formula(r"f \cdot P - (1-f) B = \frac{\binom{4}{2}}{1{,}326}")
    'f * P - (1-f)*B = C(4, 2)/1,326'
    """
    tex = re.sub(r"(\d{0,9})\.(\d{0,9})\\(?:overline|bar)\{(\d{1,9})\}", _repeating, tex)
    try:
        text = _TexReader(tex).sequence(None)
    except RecursionError:
        return blanked(tex) + " 0 = \\nested_too_deeply "
    text = re.sub(rf"(?<=\d) +(?=\d{{3}}(?!\d)|{_SPACE})", "", text)
    text = re.sub(rf"(?<=[\w)!%{_CLOSE}])[ \t]+(?=[\w($\\{_OPEN}])", "*", text)
    text = re.sub(
        rf"(^|[=≈<>+\-(\n{BREAK}])(\s*){_OPEN}([^{_OPEN}{_CLOSE}]*){_CLOSE}(?=\s*(?:$|[=≈<>+\-).,]))",
        r"\1\2\3",
        text,
    )
    text = re.sub(rf"{BREAK}(?=[\s{BREAK}]*[-+*/=≈<>])", " ", text)
    text = re.sub(rf"[-+*/=≈<>][\s{BREAK}]+", lambda sign: sign[0].replace(BREAK, " "), text)
    text = text.replace(_OPEN, "(").replace(_CLOSE, ")").replace(_SPACE, " ")
    return text + "\n" * (tex.count("\n") - text.count("\n"))


def _repeating(decimal: re.Match[str]) -> str:
    units, once, again = decimal.groups()
    value = (int(units + once or 0) + Fraction(int(again), 10 ** len(again) - 1)) / 10 ** len(once)
    return f"({value})"


def _wrapped(text: str) -> str:
    return text.strip(" ") if _ATOM.fullmatch(text) else f"({text.strip(' ')})"


def _ratio(top: str, bottom: str) -> str:
    return f"{_OPEN}{_wrapped(top)}/{_wrapped(bottom)}{_CLOSE}"


class _TexReader:
    def __init__(self, tex: str) -> None:
        self.tokens = _TOKEN.findall(tex)[::-1]

    def peek(self) -> str:
        return self.tokens[-1] if self.tokens else ""

    def skip_space(self) -> str:
        return "\n" * self.tokens.pop().count("\n") if self.peek().isspace() else ""

    def argument(self, raw: bool = False) -> str:
        lines = self.skip_space()
        if self.peek() != "{":
            return lines + (self.next("") if self.tokens else "")
        self.tokens.pop()
        if not raw:
            return lines + self.sequence("}")
        depth, text = 1, lines
        while self.tokens and (depth := depth + {"{": 1, "}": -1}.get(token := self.tokens.pop(), 0)):
            text += token.removeprefix("\\") if token not in "{}" else ""
        return text

    def sequence(self, until: str | None) -> str:
        text = ""
        while self.tokens and self.peek() != until:
            if self.peek() in (r"\over", r"\choose"):
                over, rest = self.tokens.pop() == r"\over", self.sequence(until)
                return _ratio(text, rest) if over else f"C({text.strip(' ')},{_SPACE}{rest.strip(' ')})"
            text += self.next(text[-12:])
        del self.tokens[-1:]
        return text

    def next(self, before: str) -> str:
        token = self.tokens.pop()
        if token == "{":
            inner = self.sequence("}")
            return _wrapped(inner) if self.peek() == "^" else inner
        if token == "^":
            exponent = _wrapped(self.argument())
            return "^" + exponent + "*" * bool(re.match(r"[^\W_]|\(", self.peek()))
        if token == "_":
            index = self.argument(raw=True)
            return (
                "_"
                + re.sub(r"\W+", "_", index.replace("-", "m").replace("+", "p")).strip("_")
                + " " * self.peek().isalnum()
            )
        if token.startswith("\\") and len(token) > 1:
            return self.command(token[1:], before)
        return {"&": BREAK, "~": _SPACE, "}": ""}.get(token, token)

    def command(self, name: str, before: str) -> str:
        if name in ("frac", "dfrac", "tfrac", "cfrac", "sfrac", "nicefrac"):
            top, bottom = self.argument(), self.argument()
            whole = re.search(r"(?<![\w.^])\d+ ?$", before)
            if (
                whole
                and top.isdecimal()
                and bottom.isdecimal()
                and len(top + bottom) < 9
                and int(top) < int(bottom)
            ):
                return f"{_SPACE}{top}/{bottom}"
            return _ratio(top, bottom)
        if name in ("binom", "dbinom", "tbinom"):
            return f"{' ' * before[-1:].isalnum()}C({self.argument()},{_SPACE}{self.argument()})"
        if name == "sqrt":
            index = (self.tokens.pop(), self.sequence("]"))[1] if self.peek() == "[" else ""
            return f" ({self.argument()})^(1/({index}))" if index else f" sqrt({self.argument()})"
        if name == "sum":
            return self.series()
        if name in _WORDS:
            return self.argument(raw=True).replace(" ", _SPACE)
        if name in _STYLES:
            return self.argument()
        if name in ("textcolor", "begin", *_DROPPED):
            dropped = self.argument(raw=True)
            dropped += self.argument(raw=True) if name == "begin" and dropped in ("array", "alignat") else ""
            return blanked(dropped) if name in ("begin", "end") else "\n" * dropped.count("\n")
        if name == "\\":
            if self.peek() == "[" and "]" in self.tokens[-8:]:
                self.sequence("]")
            return BREAK
        if name in ("left", "right") and self.peek() == ".":
            self.tokens.pop()
        if name in ("ln", "log", "exp") and self.peek() not in ("(", r"\left"):
            return f"\\{name} "
        return "\n" if name == "\n" else _SYMBOLS.get(name, f"\\{name} ")

    def series(self) -> str:
        """A sum takes the rest of its term."""
        ends = {}
        while self.peek() in ("_", "^", r"\limits"):
            if (mark := self.tokens.pop()) in "_^":
                ends[mark] = self.argument()
        term, depth = "", 0
        while (
            self.tokens
            and self.peek() not in ("}", "&", r"\\", r"\approx")
            and (depth or self.peek() not in "+-=<>)],")
        ):
            depth += {"(": 1, ")": -1}.get(self.peek(), 0)
            term += self.next(term[-12:])
        if "=" not in ends.get("_", "") or "^" not in ends:
            return f"\\sum {term}"
        return f" sum({term.strip(' ')},{_SPACE}{ends['_'].replace(' ', '')}..{ends['^']}){_SPACE}"
