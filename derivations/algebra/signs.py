"""Signs and trends on a domain: true everywhere, somewhere or nowhere."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import sympy as sp

from derivations.algebra.conditions import OR_EQUAL, Condition, divisors, joined
from derivations.algebra.errors import Undecided
from derivations.algebra.numeric import Point
from derivations.algebra.pretty import for_people, point_text
from derivations.algebra.prover import equal, point_of_difference, possible, witness
from derivations.algebra.regions import simplified
from exact.page import Block, Paragraph, Shown


@dataclass(frozen=True, repr=False)
class Proof(Shown):
    """Where a statement holds. In an `if`, a proof counts as true only if that is everywhere.

    Attributes:
        holds: On how much of the domain the statement is true.
        when: The part on which it is true, if that is only somewhere.
        counterexample: A point at which it fails.
        slope: The derivative, if the statement is about a trend.
    """

    holds: Literal["everywhere", "somewhere", "nowhere"]
    when: tuple[Condition, ...] = ()
    counterexample: Point | None = None
    slope: sp.Expr | None = None

    def __bool__(self) -> bool:
        return self.holds == "everywhere"

    @property
    def reason(self) -> str:
        """The outcome in words."""
        if self.holds == "everywhere":
            return "true on the whole domain"
        if self.holds == "nowhere":
            clauses = ["false on the whole domain"]
        else:
            clauses = [f"true only for {joined(self.when)}"]
        if self.counterexample:
            clauses.append(f"it fails at {point_text(self.counterexample)}")
        if self.holds == "nowhere" and self.slope is not None:
            clauses.append(f"the slope is {for_people(self.slope)}")
        return "; ".join(clauses)

    def blocks(self) -> list[Block]:
        return [Paragraph(self.reason[0].upper() + self.reason[1:] + ".")]


def prove(claims: Sequence[Condition], given: Sequence[Condition] = ()) -> Proof:
    """Decide where all of `claims` hold. Raises Undecided if that can be neither proved nor refuted."""
    for claim in claims:
        counterexample = witness(~claim, *given)
        if counterexample is not None:
            break
    else:
        return Proof("everywhere")
    if witness(*claims, *given) is None:
        return Proof("nowhere", counterexample=counterexample)
    return Proof("somewhere", simplified(claims, given) or tuple(claims), counterexample)


def prove_trend(formula: sp.Expr, x: sp.Symbol, side: str, given: Sequence[Condition] = ()) -> Proof:
    """Decide where a formula rises (`side` is ">") or falls ("<") with x. It may be flat, but not throughout."""
    if formula.has(sp.floor, sp.ceiling):
        raise Undecided("a formula that jumps has no slope to test")
    slope = slope_of(formula, x)
    right_way = Condition(slope, side)
    if equal(slope, sp.S.Zero, given) or witness(right_way, *given) is None:
        return Proof("nowhere", counterexample=witness(~right_way, *given), slope=slope)
    wrong_way = witness(~Condition(slope, OR_EQUAL[side]), *given)
    if wrong_way is not None:
        return Proof("somewhere", simplified([right_way], given) or (right_way,), wrong_way, slope)
    # A slope of one sign is not enough across a pole: 1/x falls on each side of 0, yet 1/1 > 1/-1.
    for divisor in divisors(sp.factor(formula)):
        positive, negative = Condition(divisor, ">"), Condition(divisor, "<")
        if divisor.has(x) and possible(positive, *given) and possible(negative, *given):
            return Proof("somewhere", simplified([negative], given), slope=slope)
    return Proof("everywhere", slope=slope)


def prove_independence(formula: sp.Expr, x: sp.Symbol, given: Sequence[Condition] = ()) -> Proof:
    """Decide whether a formula stays the same as x changes."""
    slope = slope_of(formula, x)
    changes_at = point_of_difference(slope, sp.S.Zero, given)
    if changes_at is None:
        return Proof("everywhere", slope=slope)
    return Proof("nowhere", counterexample=changes_at, slope=slope)


def slope_of(formula: sp.Expr, x: sp.Symbol) -> sp.Expr:
    """The derivative. That of min, max or abs is written with u/abs(u), and so is undefined at the kink."""
    slope = sp.diff(sp.expand_func(formula), x)
    slope = slope.replace(sp.Heaviside, lambda u, *_: (1 + u / sp.Abs(u)) / 2)
    slope = slope.replace(sp.sign, lambda u: u / sp.Abs(u))
    if slope.has(sp.Derivative, sp.polygamma, sp.Subs):
        raise Undecided(f"the formula has no usable slope in {x.name}")
    return slope
