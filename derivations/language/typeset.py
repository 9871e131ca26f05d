"""Typeset a formula as it was written, in LaTeX."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from derivations.language import tree
from derivations.language.grammar import parse_list
from derivations.language.spelling import spelled
from derivations.language.tree import Node, bare
from exact.errors import InputError
from exact.numbers import exact_text
from exact.page import Math
from exact.page.latex import RELATIONS, words_in_formula
from exact.page.latex_characters import GREEK

_NUMBERED_NAME = re.compile(r"([^\W\d_]+)_?([0-9]+)")
_OPERATORS = RELATIONS | {"to": r"\text{ to }", "in": r"\text{ in }", "..": r"\ldots"}
_FUNCTION_SIGNS = {"normal_cdf": r"\Phi", "normal_quantile": r"\Phi^{-1}", "normal_pdf": r"\varphi"}
_TIMES = r" \cdot "
_THIN_SPACE = r"\,"


def math(text: str) -> Math:
    """A formula for a page. It is typeset only if the page's format asks for that."""
    return Math(text, lambda: latex_of(text))


def latex_of(text: str) -> str:
    r"""The LaTeX of a formula, or of plain words if the text is not a formula.

    >>> print(latex_of("F$ = C(47,2)/(1 - eq)^2"))
    F_{\$} = \frac{\binom{47}{2}}{\left(1 - \mathit{eq}\right)^{2}}
    """
    if either := re.fullmatch(r"(?:(.*?) and )?either (.*, or .*)", text):
        before = latex_of(either[1]) + words_in_formula(" and ") if either[1] else ""
        return (
            before
            + words_in_formula("either ")
            + words_in_formula(", or ").join(map(latex_of, either[2].split(", or ")))
        )
    try:
        return r",\ ".join(map(latex_of_tree, parse_list(text)))
    except InputError:
        return words_in_formula(text)


def with_values(text: str, values: Mapping[str, str]) -> str:
    """The formula with numbers in place of names, and nothing worked out.

    >>> with_values("eq*pot - bet", {"eq": "7/20", "pot": "380"})
    '(7/20)*380 - bet'
    >>> with_values("eq + eq^2", {"eq": "35%"})
    '35% + (35%)^2'
    """
    names = [name for item in parse_list(text) for name in item.name_nodes()]
    for name in reversed(names):  # From the end, so that the earlier places stay true.
        if value := values.get(name.name):
            is_base = text[name.place.end :].startswith("^")
            shown = value if re.fullmatch(r"[\w.]+" if is_base else r"[\w.]+%?", value) else f"({value})"
            text = text[: name.place.start] + shown + text[name.place.end :]
    return text


def latex_of_tree(node: Node) -> str:
    """The LaTeX of a formula that has been read already."""
    match node:
        case tree.Numeral():
            return _numeral(node)
        case tree.Name(name=name):
            return _name(name)
        case tree.Quote(text=text):
            return words_in_formula(text)
        case tree.Unary():
            return _unary(node)
        case tree.Power(operands=(base, exponent)):
            return f"{_base(base)}^{{{latex_of_tree(bare(exponent))}}}"
        case tree.Product():
            return _product(node)
        case tree.Odds(direction=tree.Direction(value=direction)):
            return latex_of_tree(replace(node, direction=None)) + words_in_formula(f" {direction}")
        case tree.Series():
            rest = (
                f" {_OPERATORS.get(sign, sign)} {latex_of_tree(part)}"
                for sign, part in node.after_the_first()
            )
            return latex_of_tree(node.operands[0]) + "".join(rest)
        case tree.FunctionCall():
            return _call(node)
    raise TypeError(node)


def _base(base: Node) -> str:
    """The base of a power. A number such as 1e9 is typeset with a power of its own."""
    latex = latex_of_tree(base)
    return _bracketed(latex) if isinstance(base, tree.Numeral) and "^" in latex else latex


def _bracketed(latex: str) -> str:
    return rf"\left({latex}\right)"


def _unary(node: tree.Unary) -> str:
    operand = latex_of_tree(node.operand)
    if node.operator == "(":
        return _bracketed(operand)
    if node.operator == "!":
        return operand + "!"
    if node.operator == "%":
        return operand + r"\%"
    return node.operator + operand


def _numeral(node: tree.Numeral) -> str:
    if not node.unit:
        return _mixed_number(node)
    digits = re.sub(r"[^0-9.,eE+%$-]", "", spelled(node))
    digits = re.sub(r"[eE]\+?(-?\d+)", r"\\times 10^{\1}", digits)
    return digits.replace(",", "{,}").replace("%", r"\%").replace("$", r"\$")


def _mixed_number(node: tree.Numeral) -> str:
    units, part = divmod(100 * node.value if node.is_percentage else node.value, 1)
    latex = exact_text(units) if units or not part else ""
    if part:
        latex += rf"\tfrac{{{part.numerator}}}{{{part.denominator}}}"
    if node.is_percentage:
        latex += r"\%"
    return latex


def _name(name: str) -> str:
    """A name. Its closing digits, its dollar sign and its index in square brackets become a subscript."""
    stem, _, index = name.rstrip("]").partition("[")
    subscript = _name(index) if index[:1].isalpha() else index.replace("_", "")
    if stem.endswith("$"):
        stem, subscript = stem.rstrip("$"), r"\$" + subscript
    if numbered := _NUMBERED_NAME.fullmatch(stem):
        stem, digits = numbered.groups()
        subscript = f"{digits},{subscript}" if subscript else digits
    stem = GREEK.get(stem, stem)
    if stem in GREEK.values():
        stem = "\\" + stem
    elif len(stem) > 1:
        font = "mathrm" if stem.isupper() else "mathit"
        stem = rf"\{font}{{{stem}}}".replace("_", r"\_")
    return f"{stem}_{{{subscript}}}" if subscript else stem


def _product(node: tree.Product) -> str:
    """A product. Each division puts the factors before it over the one after it."""
    first, sign = node.operands[0], ""
    if isinstance(first, tree.Unary) and first.operator == "-":
        first, sign = first.operand, "-"
    written: list[str] = []
    factors = [first]  # Those since the last division.
    for operator, operand in node.after_the_first():
        if operator != "/":
            factors.append(operand)
            continue
        if not factors:  # In a/b/c, all that came before goes on top.
            numerator, written = _TIMES.join(written), []
        elif len(factors) == 1:
            numerator = latex_of_tree(bare(factors[0]))
        else:
            numerator = _factors(factors)
        written.append(rf"\frac{{{numerator}}}{{{latex_of_tree(bare(operand))}}}")
        factors = []
    if factors:
        written.append(_factors(factors))
    return sign + _TIMES.join(written)


def _factors(factors: Sequence[Node]) -> str:
    """Factors in a row, with a dot between two unless a thin space is as clear."""
    written = _factor(factors[0])
    for before, factor in pairwise(factors):
        latex = _factor(factor)
        beside_bracket = latex.startswith(r"\left") or written.endswith(r"\right)")
        has_coefficient = isinstance(before, tree.Numeral) and isinstance(factor, tree.Name)
        looks_like_number = latex[0] in "0123456789.-+" or _is_fraction(factor)
        if (beside_bracket or has_coefficient) and not looks_like_number:
            written += _THIN_SPACE + latex
        else:
            written += _TIMES + latex
    return written


def _factor(factor: Node) -> str:
    """One factor. A fraction needs no brackets around it, unless it is negative."""
    if _is_fraction(factor) and not str(bare(factor).place).startswith("-"):
        return latex_of_tree(bare(factor))
    return latex_of_tree(factor)


def _is_fraction(node: Node) -> bool:
    inner = bare(node)
    return isinstance(inner, tree.Product) and inner.operators == ("/",)


def case_math(formula: str, conditions: str) -> Math:
    """One case of a formula, for a line of its own. With no conditions it is the last."""
    if not conditions:
        return Math(
            f"{formula}  otherwise", lambda: latex_of(formula) + r" \quad " + words_in_formula("otherwise")
        )
    return Math(
        f"{formula}  if {conditions}",
        lambda: latex_of(formula) + r" \quad " + words_in_formula("if ") + latex_of(conditions),
    )


def _when(conditions: Sequence[Node]) -> str:
    if not conditions:
        return words_in_formula("otherwise")
    return words_in_formula("if ") + r",\ ".join(map(latex_of_tree, conditions))


def _call(node: tree.FunctionCall) -> str:
    """A call, in the notation that mathematics has for it if there is one."""
    match node.function, node.arguments:
        case "C" | "binom", (n, k):
            return rf"\binom{{{latex_of_tree(n)}}}{{{latex_of_tree(k)}}}"
        case "cases", arguments:
            rows = [f"{latex_of_tree(value)} & {_when(when)}" for when, value in tree.listed_cases(arguments)]
            return r"\begin{cases} " + r" \\ ".join(rows) + r" \end{cases}"
        case "sqrt", (radicand,):
            return rf"\sqrt{{{latex_of_tree(radicand)}}}"
        case "sum", (term, tree.Chain(operands=(index, tree.Span(operands=(low, high))))):
            body = _bracketed(latex_of_tree(term)) if isinstance(term, tree.Sum) else latex_of_tree(term)
            return rf"\sum_{{{latex_of_tree(index)}={latex_of_tree(low)}}}^{{{latex_of_tree(high)}}} {body}"
    name = re.sub(r"[^A-Za-z0-9_]", "", node.function).replace("_", r"\_")
    sign = _FUNCTION_SIGNS.get(node.function, rf"\mathrm{{{name}}}")
    return sign + _bracketed(", ".join(map(latex_of_tree, node.arguments)))
