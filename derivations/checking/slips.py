"""Name the likely slip, where one small edit would make a wrong step right."""

import re
from collections.abc import Iterator
from dataclasses import replace

import sympy as sp

from derivations.algebra.prover import equal
from derivations.checking.rounding import how_rounded, printed_number
from derivations.checking.verdicts import Ruling
from derivations.language import tree
from derivations.language.grammar import parse
from derivations.language.tree import FormulaError, Node
from derivations.modelling.scope import Scope

_LONGEST = 120


def with_slip(ruling: Ruling, earlier: Node, later: Node, scope: Scope) -> Ruling:
    slip = next(_slips(earlier, later, scope), None) if ruling.verdict == "wrong" else None
    return replace(ruling, note=f"{ruling.note}; likely slip: {slip}") if slip else ruling


def _agree(value: sp.Expr, later: Node, scope: Scope) -> bool:
    printed = printed_number(later)
    if value.has(sp.zoo, sp.nan):
        return False
    return equal(value, scope(later)) or bool(
        printed and not value.free_symbols and how_rounded(value, printed) == "rounds"
    )


def _edits(text: str) -> Iterator[tuple[str, str]]:
    for sign in re.finditer(r"(?<=[\w)%$ ])[-+]", text):
        yield "a sign", text[: sign.start()] + "+-"[sign[0] == "+"] + text[sign.end() :]
    for pair in re.finditer(r"(?=(\d)(\.?)(?!\1)(\d))", text):
        end = pair.start() + 2 + len(pair[2])
        yield "swapped digits", text[: pair.start()] + pair[3] + pair[2] + pair[1] + text[end:]


def _slips(earlier: Node, later: Node, scope: Scope) -> Iterator[str]:
    value, printed = scope(earlier), printed_number(later)
    if _agree(-value, later, scope):
        yield "the sign"
    if not value.free_symbols and value.is_positive and not scope(later).free_symbols:
        odds = any(isinstance(tree.bare(node), tree.Odds) for node in (earlier, later))
        if odds and _agree(1 / value, later, scope):
            yield "odds read as a probability (a to 1 against is a chance of 1 in a + 1)"
        if (
            printed
            and printed.value > 0
            and any(_agree(x, later, scope) for x in (value / (1 - value), value / (1 + value)))
        ):
            yield from ["odds read as a probability (misses against hits, not hits out of all)"] * bool(
                value < 1 and abs(scope(later) / value - 1) > sp.Rational(1, 20)
            )
        if printed and value < 1 and _agree(1 - value, later, scope):
            yield "this is the chance of the opposite"
    if (
        printed
        and printed.value
        and any(_agree(value * sp.Integer(10) ** k, later, scope) for k in (1, -1, 2, -2, 3, -3))
    ):
        yield "the decimal point"
    for node, is_later in ((later, True), (earlier, False)):
        text = (
            "" if '"' in str(node.place) or "=" in str(node.place) else str(node.place)
        )  # Counts are too slow.
        for kind, edited in _edits(text) if len(text) <= _LONGEST else ():
            try:
                if (
                    _agree(value, parse(edited), scope)
                    if is_later
                    else _agree(scope(parse(edited)), later, scope)
                ):
                    yield f"{kind}, for {edited}"
            except FormulaError:
                continue
