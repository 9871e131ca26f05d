"""Parse a formula. The text is never run as code."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from typing import Any

import lark

from derivations.language import tree
from derivations.language.tokens import DEEPEST, Token, tokens
from derivations.language.tree import FormulaError, FormulaLimitError, Node, Place
from exact.errors import quoted

GRAMMAR = """
    items:    chain (_COMMA chain)*
    ?chain:   span (RELATION span)*
    ?span:    odds (DOTS odds)?
    ?odds:    sum (TO sum)?
    ?sum:     product (ADD product)*
    ?product: signed (MULTIPLY signed | power)*
    ?signed:  ADD signed -> prefix
            | power
    ?power:   postfix (POWER signed)?
    ?postfix: postfix POSTFIX -> suffix
            | atom
    ?atom:    NUMBER -> number
            | NAME -> name
            | QUOTE -> quote
            | OPEN chain CLOSE -> bracket
            | ROOT atom -> root
            | FUNCTION OPEN items CLOSE -> call
    %declare NUMBER NAME QUOTE FUNCTION OPEN CLOSE _COMMA RELATION DOTS TO ADD MULTIPLY POWER POSTFIX ROOT
"""


class _Lexer(lark.lexer.Lexer):
    def __init__(self, _: object) -> None:
        pass

    def lex(self, text: str) -> Iterator[lark.Token]:  # type: ignore[override]
        for token in tokens(text):
            wrapped = lark.Token("_COMMA" if token.kind == "COMMA" else token.kind, token.text)
            wrapped.value = token
            yield wrapped


def _series(kind: type[tree.Series]) -> Callable[[list[Any]], Node]:
    def build(children: list[Any]) -> Node:
        operands: list[Node] = []
        operators: list[str] = []
        for child in children:
            if isinstance(child, Token):
                operators.append(child.text)
                continue
            if len(operators) < len(operands):
                _check_juxtaposed(operands[-1], child)
                operators.append("")
            operands.append(child)
        return kind(operands[0].place.through(operands[-1].place), tuple(operands), tuple(operators))

    return build


def _check_juxtaposed(left: Node, right: Node) -> None:
    while isinstance(right, tree.Power):
        right = right.operands[0]
    if isinstance(right, tree.Number) and not str(left.place).endswith(")"):
        raise FormulaError(f"an operator is missing before {quoted(right.place)}", right.place)


_BUILD: dict[str, Callable[[list[Any]], Any]] = {
    "items": tuple,
    "chain": _series(tree.Chain),
    "span": _series(tree.Span),
    "odds": _series(tree.Odds),
    "sum": _series(tree.Sum),
    "product": _series(tree.Product),
    "power": _series(tree.Power),
    "prefix": lambda c: tree.Unary(c[0].place.through(c[1].place), c[0].text, c[1]),
    "suffix": lambda c: tree.Unary(c[0].place.through(c[1].place), c[1].text, c[0]),
    "bracket": lambda c: tree.Unary(c[0].place.through(c[2].place), "(", c[1]),
    "number": lambda c: c[0].number,
    "name": lambda c: tree.Name(c[0].place, c[0].text),
    "quote": lambda c: tree.Quote(c[0].place, c[0].text[1:-1]),
    "root": lambda c: tree.Call(c[0].place.through(c[1].place), "sqrt", (tree.bare(c[1]),)),
    "call": lambda c: tree.Call(c[0].place.through(c[3].place), c[0].text, c[2]),
}


def _build(parsed: Any, text: str, depth: int = 0) -> Any:
    if isinstance(parsed, lark.Token):
        return parsed.value
    if depth > 3 * DEEPEST:
        raise FormulaLimitError(f"operations may nest {DEEPEST} deep", Place(text))
    return _BUILD[parsed.data]([_build(child, text, depth + 1) for child in parsed.children])


@cache
def _parser() -> lark.Lark:
    return lark.Lark(GRAMMAR, start="items", parser="lalr", lexer=_Lexer)


@lru_cache(maxsize=4096)
def parse_list(text: str) -> tuple[Node, ...]:
    """Formulas parted by commas or by `and`."""
    try:
        items: tuple[Node, ...] = _build(_parser().parse(text), text)
    except lark.UnexpectedToken as error:
        if error.token.type == "$END":
            cause = "the formula ends too soon" if text.strip() else "the formula is empty"
            raise FormulaError(cause, Place(text, len(text), len(text))) from None
        place = error.token.value.place
        raise FormulaError(f"did not expect {quoted(place)} here", place) from None
    return items


def parse(text: str) -> Node:
    """One formula, or one chain of them.

    >>> parse("H(1-C)P$").names()
    ['H', 'C', 'P$']
    """
    first, *more = parse_list(text)
    if more:
        gap = Place(text, first.place.end, more[0].place.start)
        hint = "; write a decimal with a point" if str(gap) == "," and text[gap.end].isdigit() else ""
        raise FormulaError(f"expected one formula{hint}", gap)
    return first
