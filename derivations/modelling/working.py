"""The lines of a derivation, written down as they are worked out."""

from collections.abc import Sequence
from dataclasses import dataclass

import sympy as sp

from derivations.algebra.pretty import pretty
from derivations.algebra.solving import roots
from derivations.algebra.symbols import exactly
from derivations.modelling.accounting import Outcome
from exact.errors import InputError


@dataclass(frozen=True)
class Line:
    name: str
    formula: sp.Expr
    why: str
    on_request: bool = False


class Working:
    """What a model's `working` function writes on. Claims, tables and `--show` can use each name."""

    def __init__(self, outcomes: Sequence[Outcome]) -> None:
        self.outcomes = outcomes
        self.lines: dict[str, Line] = {}

    def __getitem__(self, name: str) -> sp.Expr:
        return self.lines[name].formula

    def let(self, name: str, formula: sp.Expr, why: str) -> sp.Expr:
        """Name a formula, and return it."""
        self.lines[name] = Line(name, exactly(formula), why)
        return self[name]

    def weigh_outcomes(self) -> None:
        """EV, variance and standard deviation. The last two are long, so a page shows only their values."""
        ev = self.let("EV", sp.Add(*(way.chance * way.payoff for way in self.outcomes)), "expected value")
        variance = sp.Add(*(way.chance * way.payoff**2 for way in self.outcomes)) - ev**2
        self.lines["variance"] = Line("variance", variance, "of hero's gain", on_request=True)
        self.lines["sd"] = Line(
            "sd", sp.Pow(variance, sp.S.Half, evaluate=False), "standard deviation", on_request=True
        )

    def solve(self, name: str, zero: sp.Expr, unknown: sp.Symbol, why: str) -> sp.Expr:
        """Name the one value of `unknown` that makes `zero` vanish, and return it."""
        found = roots(exactly(zero), unknown)
        if len(found) != 1:
            raise InputError(f"{name}: {pretty(zero)} = 0 has {len(found)} roots in {unknown.name}, not one")
        return self.let(name, found[0].value, why)

    def break_even(self, name: str, unknown: sp.Symbol, why: str) -> sp.Expr:
        """Name the value of `unknown` at which EV is 0, and return it."""
        return self.solve(name, self["EV"], unknown, why)
