"""Hold a stated solution, or a rearranged equation, against the equation before it."""

from dataclasses import replace

import sympy as sp

from derivations.algebra.errors import Undecided
from derivations.algebra.pretty import for_programs
from derivations.algebra.prover import equal
from derivations.algebra.solving import solution_set
from derivations.checking.judge import equality
from derivations.checking.prose.memory import FRESH, Memory, PosedEquation
from derivations.checking.verdicts import Ruling
from derivations.language.tree import Node, Place

_CLOSE = 500


def _unknown(name: str, equation: PosedEquation) -> sp.Symbol | None:
    """`Eq` at the start of a sentence is eq."""
    symbols = {symbol.name: symbol for symbol in equation.gap.free_symbols}
    return symbols.get(name) or (symbols.get(name.lower()) if len(name) > 1 else None)


def _roots(gap: sp.Expr, unknown: sp.Symbol) -> list[sp.Expr]:
    """Every solution of gap = 0, or none if they cannot all be listed."""
    try:
        solutions = solution_set(gap, unknown)
    except Undecided:
        return []
    return [] if solutions.intervals or solutions.may_hide_a_root else solutions.values


def as_solution(
    name: str, stated: Node, at: int, memory: Memory, asserted: bool
) -> tuple[Ruling, sp.Expr] | None:
    """The ruling on `name = stated` and the true solution, if the text has an equation that it could answer.

    It is wrong only if it is `asserted`, and follows closely on an equation that has no other symbols than it has.
    """
    recent = [e for e in memory.equations if at - e.at < 4 * FRESH and _unknown(name, e) is not None]
    for equation in recent:
        unknown = _unknown(name, equation)
        for root in _roots(equation.gap, unknown):
            for scope in (memory.blank, *memory.scopes(stated, also=root.free_symbols)):
                scope = scope.without_values(name, str(unknown))
                value = root.xreplace(
                    {s: scope.values[s.name] for s in root.free_symbols if s.name in scope.values}
                )
                if (
                    not value.has(sp.zoo, sp.nan, sp.I)
                    and (ruling := equality([value], stated, scope, explain=False)).is_right
                ):
                    what = (
                        "makes the EV of line {} zero"
                        if equation.implied
                        else "solves the equation of line {}"
                    )
                    memory.equations = [replace(e, implied=True) for e in memory.equations]
                    return replace(
                        ruling, note="; ".join(filter(None, (what.format(equation.line), ruling.note)))
                    ), value
    if not recent or recent[0].implied or at - recent[0].at > _CLOSE or not asserted:
        return None
    found = _roots(recent[0].gap, _unknown(name, recent[0]))
    if len(found) != 1 or found[0].free_symbols != memory.blank.evaluate(stated).free_symbols:
        return None
    ruling = equality(found, stated, memory.blank)
    memory.equations = [replace(e, implied=True) for e in memory.equations]
    return replace(ruling, note=f"by the equation of line {recent[0].line}, {name} {ruling.note}"), found[0]


def as_rearrangement(gap: sp.Expr, place: Place, memory: Memory) -> Ruling | None:
    """Right if the equation has the one solution of the equation before it."""
    for equation in memory.equations[:2]:
        for unknown in sorted(gap.free_symbols & equation.gap.free_symbols, key=str)[:1]:
            before, now = _roots(equation.gap, unknown), _roots(gap, unknown)
            if len(before) == len(now) == 1 and equal(before[0], now[0]):
                return Ruling("exact", place, for_programs(now[0]), f"follows from line {equation.line}")
    return None
