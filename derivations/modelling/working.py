"""The lines of a derivation, written down as they are worked out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

import sympy as sp

from derivations.algebra.conditions import Condition, where_defined
from derivations.algebra.pretty import for_people, pretty
from derivations.algebra.prover import proved
from derivations.algebra.solving import SolutionSet, solution_set
from derivations.algebra.symbols import SymbolOrName, as_exact, domain_of, name_of, symbols_in
from derivations.modelling.accounting import Outcome, expected_gain
from exact.errors import InputError
from exact.errors import unknown as unknown_name

Origin = Literal["stated", "derived"]


@dataclass(frozen=True)
class Line:
    """One named result of a model.

    Attributes:
        name: What claims, tables and `--show` call it.
        formula: The result, in the model's symbols.
        why: A few words to stand beside it.
        on_request: Whether its formula is too long to be shown unless it is asked for.
        needs: For the solution of an equation, the conditions under which it does solve it.
        solves_for: For a solution, the symbol that it is a value of.
        origin: Whether the model's author wrote the formula down, or it came from the outcomes or an equation.
        in_percent: Whether the model asks for it to be shown as a percentage.
        as_typed: For a formula that a user typed with percentages or decimals, its text.
    """

    name: str
    formula: sp.Expr
    why: str
    on_request: bool = False
    needs: tuple[Condition, ...] = ()
    solves_for: sp.Symbol | None = None
    origin: Origin = "derived"
    in_percent: bool = False
    as_typed: str = ""


class Working:
    """The page on which a model's `working` function writes its results. `page[name]` reads one back.

    The model makes the page and passes it to that function, so you need not make one yourself.
    """

    def __init__(
        self, outcomes: Sequence[Outcome], given: Sequence[Condition] = (), symbols: Sequence[sp.Symbol] = ()
    ) -> None:
        self.outcomes = outcomes
        self._given = tuple(given)
        self._symbols = symbols
        self.lines: dict[str, Line] = {}

    def __getitem__(self, name: str) -> sp.Expr:
        if name_of(name) not in self.lines:
            raise unknown_name("result", name_of(name), self.lines)
        return self.lines[name_of(name)].formula

    def let(self, name: str, formula: sp.Expr, why: str) -> sp.Expr:
        """State a formula under a name, and return the formula. The model's page marks it as stated.

        Args:
            name: What claims, tables and `--show` will call it.
            formula: The result, in the model's symbols.
            why: A few words to stand beside it.
        """
        name = name_of(name)
        self.lines[name] = Line(name, as_exact(formula), why, origin="stated")
        return self[name]

    def deduce(self, name: str, formula: sp.Expr, why: str) -> sp.Expr:
        """Name a formula that was computed from outcomes or from a derived line, and return it. See `let`."""
        name = name_of(name)
        self.lines[name] = Line(name, as_exact(formula), why, origin="derived")
        return self[name]

    def show_in_percent(self, *names: str) -> None:
        """Have tables and `calc` show these results as percentages, even where they may lie outside 0 to 1."""
        for name in map(name_of, names):
            if name not in self.lines:
                raise unknown_name("result", name, self.lines)
            self.lines[name] = replace(self.lines[name], in_percent=True)

    def weigh_outcomes(self) -> None:
        """Write down the EV, the variance and the standard deviation of hero's gain."""
        mean = expected_gain(self.outcomes)
        mean_square = sp.Add(*(outcome.chance * outcome.payoff**2 for outcome in self.outcomes))
        variance = mean_square - self.deduce("EV", mean, "expected value") ** 2
        # SymPy is slow to simplify a root, so only that of 0 is worked out.
        deviation = sp.Pow(variance, sp.S.Half, evaluate=variance == 0)
        self.lines["variance"] = Line("variance", variance, "of hero's gain", on_request=True)
        self.lines["sd"] = Line("sd", deviation, "standard deviation", on_request=True)

    def solve(self, name: str, zero: sp.Expr, unknown: SymbolOrName, why: str) -> sp.Expr:
        """Give a name to the one solution of an equation, and return the solution.

        Args:
            name: What claims, tables and `--show` will call it.
            zero: The formula that is set to 0.
            unknown: The symbol to solve for, or its name. The solution must be able to lie in its domain.
            why: A few words to stand beside it.
        """
        name, zero = name_of(name), as_exact(zero)
        x = self._symbol(unknown, zero)
        solutions = solution_set(zero, x, self._given)
        if fault := _why_not_one(solutions, x):
            raise InputError(f"{name}: {pretty(zero)} = 0 {fault}")
        if solutions.may_hide_a_root:
            why += "; there may be other solutions"
        root = solutions.roots[0]
        # Where only a divisor of the equation vanishes, the formula still serves as the limit of the solution.
        needs = [need for need in solutions.needs if need.relation != "!="]
        unsaid = [need for need in needs if not proved(need, [*self._given, *where_defined(root.value)])]
        self.lines[name] = Line(name, root.value, why, needs=tuple(unsaid), solves_for=x)
        return root.value

    def _symbol(self, unknown: SymbolOrName, formula: sp.Expr) -> sp.Symbol:
        if isinstance(unknown, sp.Symbol):
            return unknown
        by_name = {variable.name: variable for variable in (*self._symbols, *symbols_in(formula))}
        if name_of(unknown) not in by_name:
            raise unknown_name("symbol", unknown, by_name)
        return by_name[unknown]

    def break_even(self, name: str, unknown: SymbolOrName, why: str) -> sp.Expr:
        """Give a name to the value of `unknown` at which the EV is 0, and return it. See `solve`."""
        return self.solve(name, self["EV"], unknown, why)


def _why_not_one(solutions: SolutionSet, x: sp.Symbol) -> str | None:
    """What is wrong with an equation, or None if it has just one solution in the unknown's domain."""
    if solutions.intervals:
        return f"holds for {solutions.first_interval(x)}, not for just one"
    if len(solutions.values) == 1:
        return None
    if not solutions.roots and solutions.unsolved:
        return f"has no closed form for {x.name} that could be found"
    if not solutions.roots and solutions.outside:
        value, domain = for_people(solutions.outside[0].value), domain_of(x).describe(x.name)
        return f"gives {x.name} = {value}, which its domain ({domain}) or `requires` rules out"
    return f"has {len(solutions.values)} roots in {x.name}, not one"
