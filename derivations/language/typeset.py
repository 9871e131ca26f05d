"""Typeset a formula as it was written, in LaTeX."""

import re
from collections.abc import Mapping

from derivations.language import tree
from derivations.language.grammar import parse_list
from derivations.language.tree import Node, bare
from exact.errors import InputError
from exact.numbers import exact_text
from exact.page import Math
from exact.page.latex import RELATIONS

_GREEK = ("alpha", "beta", "gamma", "delta", "lambda", "mu", "sigma", "theta", "pi", "rho")
_LETTERS = dict(zip("αβγδλμσθπρ", _GREEK, strict=True))


def math(text: str) -> Math:
    """A formula for a page."""
    return Math(text, lambda: latex_of(text))


def latex_of(text: str) -> str:
    r"""
    >>> print(latex_of("F$ = C(47,2)/(1 - eq)^2"))
    F_{\$} = \frac{\binom{47}{2}}{\left(1 - \mathit{eq}\right)^{2}}
    """
    try:
        return r",\ ".join(map(latex, parse_list(text)))
    except InputError:
        return _words(text)


def with_values(text: str, values: Mapping[str, str]) -> str:
    """The formula with numbers in place of names, and nothing worked out.

    >>> with_values("eq*pot - bet", {"eq": "7/20", "pot": "380"})
    '(7/20)*380 - bet'
    """
    names = [n for item in parse_list(text) for n in item.walk() if isinstance(n, tree.Name)]
    for name in sorted(names, key=lambda n: -n.place.start):
        if value := values.get(name.name):
            shown = value if re.fullmatch(r"[\w.]+", value) else f"({value})"
            text = text[: name.place.start] + shown + text[name.place.end :]
    return text


def latex(node: Node) -> str:
    match node:
        case tree.Number():
            return _number(node)
        case tree.Name(name=name):
            return _name(name)
        case tree.Quote(text=text):
            return _words(text)
        case tree.Unary(operator="(", operand=operand):
            return rf"\left({latex(operand)}\right)"
        case tree.Unary(operator="!" | "%" as operator, operand=operand):
            return latex(operand) + operator.replace("%", r"\%")
        case tree.Unary(operator=operator, operand=operand):
            return operator + latex(operand)
        case tree.Power(operands=(base, exponent)):
            return f"{latex(base)}^{{{latex(bare(exponent))}}}"
        case tree.Product():
            return _product(node)
        case tree.Series(operands=operands, operators=operators):
            signs = RELATIONS | {"to": r"\text{ to }", "..": r"\ldots"}
            rest = (f" {signs.get(o, o)} {latex(p)}" for o, p in zip(operators, operands[1:], strict=True))
            return latex(operands[0]) + "".join(rest)
        case tree.Call():
            return _call(node)
    raise TypeError(node)


def _words(text: str) -> str:
    """Only harmless characters pass, so that the text cannot become LaTeX or HTML."""
    safe = re.sub(r"[^A-Za-z0-9 ,.:;+*/()=%-]", " ", text).replace("%", r"}\%\text{")
    return rf"\text{{{safe}}}".replace(r"\text{}", "")


def _number(node: tree.Number) -> str:
    if node.unit:
        digits = re.sub(r"[^0-9.,eE+%$-]", "", str(node.place))
        digits = re.sub(r"[eE]\+?(-?\d+)", r"\\times 10^{\1}", digits)
        return digits.replace(",", "{,}").replace("%", r"\%").replace("$", r"\$")
    value = node.value * (100 if node.is_percentage else 1)
    units, part = divmod(value, 1)
    fraction = rf"\tfrac{{{part.numerator}}}{{{part.denominator}}}" if part else ""
    return (exact_text(units) if units or not part else "") + fraction + r"\%" * node.is_percentage


def _name(name: str) -> str:
    stem, _, index = name.rstrip("]").partition("[")
    index = (r"\$" if "$" in stem else "") + (_name(index) if index[:1].isalpha() else index.replace("_", ""))
    stem = stem.rstrip("$")
    if _LETTERS.get(stem, stem) in _GREEK:
        stem = "\\" + _LETTERS.get(stem, stem)
    elif len(stem) > 1:
        stem = rf"\{'mathrm' if stem.isupper() else 'mathit'}{{{stem}}}".replace("_", r"\_")
    return f"{stem}_{{{index}}}" if index else stem


def _product(node: tree.Product) -> str:
    """Each division puts the factors before it over the next one."""
    run = [node.operands[0]]
    done = sign = ""
    if isinstance(run[0], tree.Unary) and run[0].operator == "-":
        sign, run = "-", [run[0].operand]
    for operator, operand in zip(node.operators, node.operands[1:], strict=True):
        if operator != "/":
            run.append(operand)
        elif run:
            top = latex(bare(run[0])) if len(run) == 1 else _factors(run)
            done += (r" \cdot " if done else "") + rf"\frac{{{top}}}{{{latex(bare(operand))}}}"
            run = []
        else:
            done = rf"\frac{{{done}}}{{{latex(bare(operand))}}}"
    return sign + done + (r" \cdot " if done and run else "") + _factors(run)


def _factors(run: list[Node]) -> str:
    written = ""
    for before, factor in zip([None, *run], run, strict=False):
        inner = bare(factor)
        fraction = isinstance(inner, tree.Product) and inner.operators == ("/",)
        shown = latex(inner if fraction and not str(inner.place).startswith("-") else factor)
        if before is not None:
            bracket = shown.startswith(r"\left") or written.endswith(r"\right)")
            wordy = isinstance(factor, tree.Name) and isinstance(before, tree.Number)
            loose = shown[0] not in "0123456789.-+" and not fraction and (bracket or wordy)
            written += r"\," if loose else r" \cdot "
        written += shown
    return written


def _call(node: tree.Call) -> str:
    shown = [latex(argument) for argument in node.arguments]
    match node.function, node.arguments:
        case ("C" | "binom", (_, _)):
            return rf"\binom{{{shown[0]}}}{{{shown[1]}}}"
        case ("sqrt", (_,)):
            return rf"\sqrt{{{shown[0]}}}"
        case ("sum", (_, tree.Chain(operands=(index, tree.Span(operands=(low, high)))))):
            body = rf"\left({shown[0]}\right)" if isinstance(node.arguments[0], tree.Sum) else shown[0]
            return rf"\sum_{{{latex(index)}={latex(low)}}}^{{{latex(high)}}} {body}"
    name = re.sub(r"[^A-Za-z0-9_]", "", node.function).replace("_", r"\_")
    return rf"\mathrm{{{name}}}\left({', '.join(shown)}\right)"
