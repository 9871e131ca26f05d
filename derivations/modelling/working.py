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
    """One named result of a model.

    Attributes:
        name: What claims, tables and `--show` call it.
        formula: The result, in the model's symbols.
        why: A few words to stand beside it.
        on_request: Whether its formula is too long to be shown unless it is asked for.
    """

    name: str
    formula: sp.Expr
    why: str
    on_request: bool = False


class Working:
    """The page on which a model's `working` function writes its results. `page[name]` reads one back."""

    def __init__(self, outcomes: Sequence[Outcome]) -> None:
        self.outcomes = outcomes
        self.lines: dict[str, Line] = {}

    def __getitem__(self, name: str) -> sp.Expr:
        return self.lines[name].formula

    def let(self, name: str, formula: sp.Expr, why: str) -> sp.Expr:
        """Give a formula a name, and return the formula.

        Args:
            name: What claims, tables and `--show` will call it.
            formula: The result, in the model's symbols.
            why: A few words to stand beside it.
        """
        self.lines[name] = Line(name, exactly(formula), why)
        return self[name]

    def weigh_outcomes(self) -> None:
        """Write down the EV, the variance and the standard deviation of hero's gain."""
        mean = sp.Add(*(outcome.chance * outcome.payoff for outcome in self.outcomes))
        mean_square = sp.Add(*(outcome.chance * outcome.payoff**2 for outcome in self.outcomes))
        variance = mean_square - self.let("EV", mean, "expected value") ** 2
        deviation = sp.Pow(variance, sp.S.Half, evaluate=False)  # SymPy is slow to simplify a root.
        self.lines["variance"] = Line("variance", variance, "of hero's gain", on_request=True)
        self.lines["sd"] = Line("sd", deviation, "standard deviation", on_request=True)

    def solve(self, name: str, zero: sp.Expr, unknown: sp.Symbol, why: str) -> sp.Expr:
        """Give a name to the one solution of an equation, and return the solution.

        Args:
            name: What claims, tables and `--show` will call it.
            zero: The formula that is set to 0.
            unknown: The symbol to solve for.
            why: A few words to stand beside it.
        """
        found = roots(exactly(zero), unknown)
        if len(found) != 1:
            raise InputError(f"{name}: {pretty(zero)} = 0 has {len(found)} roots in {unknown.name}, not one")
        return self.let(name, found[0].value, why)

    def break_even(self, name: str, unknown: sp.Symbol, why: str) -> sp.Expr:
        """Give a name to the value of `unknown` at which the EV is 0, and return it. See `solve`."""
        return self.solve(name, self["EV"], unknown, why)
