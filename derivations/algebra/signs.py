"""Signs and trends on a domain: true everywhere, somewhere or nowhere."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import sympy as sp

from derivations.algebra.conditions import Condition, divisors, joined
from derivations.algebra.numeric import Point, Undecided
from derivations.algebra.pretty import for_people
from derivations.algebra.prover import equal, possible, witness
from derivations.algebra.regions import reduced
from exact.numbers import abbreviated
from exact.page import Block, Paragraph, Shown


@dataclass(frozen=True, repr=False)
class Proof(Shown):
    """Where a statement holds. It is truthy only if that is everywhere."""

    holds: Literal["everywhere", "somewhere", "nowhere"]
    when: tuple[Condition, ...] = ()
    counterexample: Point | None = None
    slope: sp.Expr | None = None

    def __bool__(self) -> bool:
        return self.holds == "everywhere"

    @property
    def reason(self) -> str:
        slope = "" if self.slope is None else f"; the slope is {for_people(self.slope)}"
        if self:
            return "true on the whole domain"
        fails = f"; it fails at {point_text(self.counterexample)}" if self.counterexample else ""
        if self.holds == "nowhere":
            return f"false on the whole domain{fails}{slope}"
        return f"true only for {joined(self.when)}{fails}"

    def blocks(self) -> list[Block]:
        return [Paragraph(self.reason[0].upper() + self.reason[1:] + ".")]


def point_text(point: Point) -> str:
    return ", ".join(f"{variable.name} = {abbreviated(value)}" for variable, value in point.items())


def prove(claims: Sequence[Condition], given: Sequence[Condition] = ()) -> Proof:
    """Decide where all of `claims` hold. Raises Undecided if that can be neither proved nor refuted."""
    failures = (witness(~claim, *given) for claim in claims)
    counterexample = next((point for point in failures if point is not None), None)
    if counterexample is None:
        return Proof("everywhere")
    if witness(*claims, *given) is None:
        return Proof("nowhere", (), counterexample)
    return Proof("somewhere", reduced(claims, given) or tuple(claims), counterexample)


def prove_trend(expr: sp.Expr, x: sp.Symbol, side: str, given: Sequence[Condition] = ()) -> Proof:
    """Does the formula rise (side >) or fall (side <) with x? It may be flat in places, but not throughout."""
    if expr.has(sp.floor, sp.ceiling):
        raise Undecided("a formula that jumps has no slope to test")
    slope = slope_of(expr, x)
    moving = Condition(slope, side)
    if equal(slope, sp.S.Zero, given) or witness(moving, *given) is None:
        return Proof("nowhere", (), witness(~moving, *given), slope)
    backward = witness(~Condition(slope, side + "="), *given)
    if backward is not None:
        return Proof("somewhere", reduced([moving], given) or (moving,), backward, slope)
    # A slope of one sign is not enough across a pole: 1/x falls on each side of 0, yet 1/1 > 1/-1.
    for divisor in divisors(sp.factor(expr)):
        if divisor.has(x) and all(possible(Condition(divisor, s), *given) for s in "><"):
            return Proof("somewhere", reduced([Condition(divisor, "<")], given), None, slope)
    return Proof("everywhere", slope=slope)


def slope_of(expr: sp.Expr, x: sp.Symbol) -> sp.Expr:
    """The derivative. That of min, max or abs is written with u/abs(u), and so is undefined at the kink."""
    slope = sp.diff(sp.expand_func(expr), x)
    slope = slope.replace(sp.Heaviside, lambda u, *_: (1 + u / sp.Abs(u)) / 2)
    slope = slope.replace(sp.sign, lambda u: u / sp.Abs(u))
    if slope.has(sp.Derivative, sp.polygamma, sp.Subs):
        raise Undecided(f"the formula has no usable slope in {x.name}")
    return slope
