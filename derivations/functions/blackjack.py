"""Card counting in the formula language."""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from typing import TYPE_CHECKING, Any

import sympy as sp

import exact
from derivations.algebra.rationals import sympy_number
from derivations.functions.arithmetic import arguments
from derivations.functions.counting import counted, number, plain_arguments
from derivations.language.evaluate import StandIns
from derivations.language.tree import Call, FormulaError, Span
from derivations.modelling.scope import Scope, ScopedFunction
from exact.numbers import rational, whole

if TYPE_CHECKING:
    from exact.blackjack.tracking.states import Row

_SHOE = ("slug", "slug_count", "cards", "seen", "seen_count", "system")


def _count_chance(call: Call, scope: Scope, _: StandIns) -> sp.Expr:
    """The chance that `drawn` cards have a given hi-lo count."""
    given = plain_arguments(call, scope, ("count", "drawn", "low", "neutral", "high"))

    def count() -> Fraction:
        drawn, low, neutral, high = (whole(given[name], name) for name in ("drawn", "low", "neutral", "high"))
        chances = exact.count_distribution({1: low, 0: neutral, -1: high}, drawn)
        return chances.get(rational(given["count"]), Fraction(0))

    return sympy_number(counted(call, count))


def _true_count(call: Call, scope: Scope, _: StandIns) -> sp.Expr:
    given: dict[str, Any] = plain_arguments(call, scope, ("decks", "packet"), (*_SHOE, "dealt", "count"))
    return sympy_number(counted(call, lambda: exact.true_count(**given)))


def _ten_chance(call: Call, scope: Scope, _: StandIns) -> sp.Expr:
    given: dict[str, Any] = plain_arguments(call, scope, ("decks", "seen", "count"), ("system",))
    return sympy_number(counted(call, lambda: exact.ten_chance(**given)))


@lru_cache(maxsize=8)
def _every_state(**shoe: Any) -> list["Row"]:
    from exact.blackjack.tracking import states, track

    return states.table(track.tracked(**shoe))


def _extreme_true_count(pick: Callable[[list[Fraction]], Fraction]) -> ScopedFunction:
    """Over every depth, among the states whose running count is in `counts=a..b`."""

    def function(call: Call, scope: Scope, _: StandIns) -> sp.Expr:
        span = arguments(call, ("decks", "packet", "counts"), _SHOE)["counts"]
        if not isinstance(span, Span):
            raise FormulaError("write the counts as in counts=-4..10", span.place)
        low, high = (number(end, scope) for end in span.operands)
        rest = tuple(a for a in call.arguments if a is not span and span not in a.parts)
        shoe = plain_arguments(Call(call.place, call.function, rest), scope, ("decks", "packet"), _SHOE)
        found = [
            row.true_count
            for row in counted(call, lambda: _every_state(**shoe))
            if low <= row.running <= high
        ]
        if not found:
            raise FormulaError("no state has such a count", span.place)
        return sympy_number(pick(found))

    return function


BLACKJACK: dict[str, ScopedFunction] = {
    "count_chance": _count_chance,
    "ten_chance": _ten_chance,
    "true_count": _true_count,
    "least_true_count": _extreme_true_count(min),
    "greatest_true_count": _extreme_true_count(max),
}
