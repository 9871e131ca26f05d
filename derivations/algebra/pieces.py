"""Split a formula with min, max or abs in it into smooth pieces."""

from collections.abc import Iterator
from typing import NamedTuple

import sympy as sp

from derivations.algebra.conditions import OR_EQUAL, Condition
from derivations.algebra.errors import Undefined
from derivations.algebra.numeric import substituted


class Piece(NamedTuple):
    """A smooth formula, and the conditions under which a formula with kinks is equal to it."""

    formula: sp.Expr
    when: tuple[Condition, ...]


def pieces(formula: sp.Expr, x: sp.Symbol | None = None) -> Iterator[Piece]:
    """Split at each min, max and abs that depends on x, or with no x at every one.

    A boundary belongs to the first of the pieces that meet there.
    """
    kink = _innermost_kink(formula, x)
    if kink is None:
        yield Piece(formula, ())
        return
    options = [kink.args[0], -kink.args[0]] if isinstance(kink, sp.Abs) else list(kink.args)
    beats = "<" if isinstance(kink, sp.Min) else ">"
    for place, option in enumerate(options):
        is_chosen = [Condition(option, beats, earlier) for earlier in options[:place]]
        is_chosen += [Condition(option, OR_EQUAL[beats], later) for later in options[place + 1 :]]
        try:
            chosen = substituted_part(formula, kink, option)
        except Undefined:
            continue  # The formula has no value on this piece.
        for piece in pieces(chosen, x):
            yield Piece(piece.formula, (*is_chosen, *piece.when))


def substituted_part(formula: sp.Expr, part: sp.Expr, value: sp.Expr) -> sp.Expr:
    """The formula with one of its parts replaced. Raises Undefined if it then has no real value."""
    placeholder = sp.Dummy(real=True)
    return substituted(formula.xreplace({part: placeholder}), {placeholder: value})


def _innermost_kink(formula: sp.Expr, x: sp.Symbol | None) -> sp.Expr | None:
    for part in sp.postorder_traversal(formula):
        if isinstance(part, sp.Min | sp.Max | sp.Abs) and (x is None or part.has(x)):
            return part
    return None
