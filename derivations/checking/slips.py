"""Name the likely slip, where one small change would make a wrong step right."""

import re
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

import sympy as sp

from derivations.algebra.constants import approximation, sign
from derivations.algebra.errors import Undecided, Undefined
from derivations.algebra.prover import equal
from derivations.algebra.symbols import symbols_in
from derivations.checking.rounding import how_rounded, printed_number
from derivations.checking.verdicts import Ruling
from derivations.language import tree
from derivations.language.grammar import parse
from derivations.language.tree import FormulaError, Node
from derivations.modelling.scope import Scope

_LONGEST_TEXT_TO_EDIT = 120
_SHIFTS_OF_THE_POINT = (1, -1, 2, -2, 3, -3)


def with_slip(ruling: Ruling, earlier: Node, later: Node, scope: Scope) -> Ruling:
    """The ruling on `earlier = later`. If it is wrong, its note gains the first slip that would explain that."""
    if ruling.verdict != "wrong":
        return ruling
    try:
        slip = next(_slips(earlier, later, scope), None)
    except (Undecided, Undefined):
        return ruling  # The verdict is proved, whether or not a slip can be.
    return replace(ruling, note=f"{ruling.note}; likely slip: {slip}") if slip else ruling


def _slips(earlier: Node, later: Node, scope: Scope) -> Iterator[str]:
    """The slips that would explain a wrong step, the likeliest first."""
    value, printed = scope.evaluate(earlier), printed_number(later)
    if _agrees(-value, later, scope):
        yield "the sign"
    if not symbols_in(value, scope.evaluate(later)) and sign(value) > 0:
        yield from _slips_about_chances(earlier, later, scope)
    shifted = (value * sp.Integer(10) ** places for places in _SHIFTS_OF_THE_POINT)
    if printed and printed.value != 0 and any(_agrees(candidate, later, scope) for candidate in shifted):
        yield "the decimal point"
    yield from _typing_slips(earlier, later, scope)


def _slips_about_chances(earlier: Node, later: Node, scope: Scope) -> Iterator[str]:
    value, printed = scope.evaluate(earlier), printed_number(later)
    has_odds = any(isinstance(tree.bare(step), tree.Odds) for step in (earlier, later))
    if has_odds and _agrees(1 / value, later, scope):
        yield "odds read as a probability (a to 1 against is a chance of 1 in a + 1)"
    if printed is None or sign(value - 1) >= 0:
        return
    # For a small chance p, both p/(1 - p) and p/(1 + p) are so near p that a match would be luck.
    is_far_off = abs(printed.value / approximation(value) - 1) > Fraction(1, 20)
    confusions = (value / (1 - value), value / (1 + value))
    if printed.value > 0 and is_far_off and any(_agrees(candidate, later, scope) for candidate in confusions):
        yield "odds read as a probability (misses against hits, not hits out of all)"
    if _agrees(1 - value, later, scope):
        yield "this is the chance of the opposite"


def _typing_slips(earlier: Node, later: Node, scope: Scope) -> Iterator[str]:
    """The edits of either side, the later first, that would make the two agree."""
    for side in (later, earlier):
        for slip, text in _small_edits(str(side.place)):
            try:
                left, right = (earlier, parse(text)) if side is later else (parse(text), later)
                if _agrees(scope.evaluate(left), right, scope):
                    yield f"{slip}, for {text}"
            except FormulaError:
                continue


def _small_edits(text: str) -> Iterator[tuple[str, str]]:
    """Each way to turn one sign or to swap two neighbouring digits, with what that slip is called."""
    may_count_cards = '"' in text or "=" in text  # That is too slow to do once for every edit.
    if may_count_cards or len(text) > _LONGEST_TEXT_TO_EDIT:
        return
    for mark in re.finditer(r"(?<=[\w)%$ ])[-+]", text):
        turned = "-" if mark[0] == "+" else "+"
        yield "a sign", text[: mark.start()] + turned + text[mark.end() :]
    # The pattern only looks ahead, so that pairs may overlap.
    for pair in re.finditer(r"(?=(?P<first>\d)(?P<point>\.?)(?!(?P=first))(?P<second>\d))", text):
        swapped = pair["second"] + pair["point"] + pair["first"]
        yield "swapped digits", text[: pair.start()] + swapped + text[pair.end("second") :]


def _agrees(value: sp.Expr, step: Node, scope: Scope) -> bool:
    """Does the step equal the value, or is it a number that the value rounds to?"""
    if value.has(sp.zoo, sp.nan):
        return False
    if equal(value, scope.evaluate(step)):
        return True
    printed = printed_number(step)
    return printed is not None and not value.free_symbols and how_rounded(value, printed) == "rounds"
