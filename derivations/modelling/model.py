"""A model: symbols, assumptions in words, and the play or the working that its result follows from."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any

import sympy as sp

from derivations.algebra.conditions import Condition
from derivations.algebra.deadline import off_the_clock
from derivations.algebra.symbols import Variable, symbols_in
from derivations.modelling.accounting import Outcome, outcomes
from derivations.modelling.play import Move
from derivations.modelling.working import Line, Working
from exact.errors import InputError, unknown
from exact.page import Block, Shown

if TYPE_CHECKING:
    from derivations.algebra.signs import Proof
    from derivations.modelling.derivation import Derivation


@dataclass(frozen=True, eq=False, repr=False)
class Model(Shown):
    """Nothing is derived until it is asked for.

    A `play` gives the outcomes and the EV. `working` goes on from there, or derives a `result` that is no EV.
    `requires` ties symbols to one another, and `also` maps other spellings to the names of results.
    `unit` is that of the EV.
    """

    name: str
    title: str
    symbols: Sequence[Variable]
    assumptions: Sequence[str] = ()
    play: Sequence[Move] = ()
    requires: Sequence[sp.Rel] = ()
    working: Callable[[Working], None] | None = None
    result: str = "EV"
    unit: str = "chips"
    also: Mapping[str, str] = field(default_factory=dict)

    @cached_property
    def conditions(self) -> tuple[Condition, ...]:
        return tuple(Condition.of(comparison) for comparison in self.requires if comparison != sp.true)

    @cached_property
    def outcomes(self) -> tuple[Outcome, ...]:
        with off_the_clock():
            return outcomes(self.play, self.conditions) if self.play else ()

    @cached_property
    def lines(self) -> Mapping[str, Line]:
        """Every named result, in the order of its derivation."""
        page = Working(self.outcomes)
        with off_the_clock():
            if self.outcomes:
                page.weigh_outcomes()
            if self.working:
                self.working(page)
        if self.result not in page.lines:
            raise InputError(f"model {self.name} needs a play, or a working that derives {self.result}")
        if stray := page[self.result].free_symbols - set(self.symbols):
            raise InputError(f"model {self.name} uses {min(map(str, stray))}, which is not among its symbols")
        return page.lines

    @property
    def formula(self) -> sp.Expr:
        """The model's result: its EV, unless `result` names another."""
        return self.lines[self.result].formula

    @cached_property
    def variables(self) -> tuple[Variable, ...]:
        """The symbols, then any that only a further result uses."""
        used = symbols_in(*(line.formula for line in self.lines.values()))
        return tuple(dict.fromkeys([*self.symbols, *used]))

    @cached_property
    def _spellings(self) -> dict[str, str]:
        spellings = {name: name for name in self.lines} | dict(self.also)
        spellings |= {spelling: v.name for v in self.variables for spelling in (*v.also, v.name)}
        # Single letters keep their case: c and C, or r and R, are often different things.
        return {s.lower(): name for s, name in spellings.items() if len(s) > 1} | spellings

    @property
    def names(self) -> list[str]:
        return [*(s for v in self.variables for s in (v.name, *v.also)), *self.lines, *self.also]

    def canonical(self, name: str) -> str | None:
        """The model's own name for a symbol or a result, from any spelling of it."""
        return self._spellings.get(name) or (self._spellings.get(name.lower()) if len(name) > 1 else None)

    def symbol(self, name: str) -> Variable:
        for variable in self.variables:
            if variable.name == self.canonical(name.strip()):
                return variable
        known = [variable.name for variable in self.variables]
        if self.canonical(name.strip()):
            raise InputError(f"{name} is a result, not a symbol; the symbols are {', '.join(known)}")
        raise unknown("symbol", name, known + [spelling for v in self.variables for spelling in v.also])

    def __getitem__(self, name: str) -> sp.Expr:
        """A symbol or a named result, as SymPy."""
        canonical = self.canonical(name)
        if canonical is None:
            raise unknown("name", name, self.names)
        return self.lines[canonical].formula if canonical in self.lines else self.symbol(name)

    def derive(self, **options: Any) -> "Derivation":
        """The same as `derivations.derive(model, …)`."""
        from derivations.modelling.derivation import derivation

        return derivation(self, **options)

    def at(self, **values: Any) -> "Derivation":
        """The model with values for some of its symbols."""
        return self.derive(at=values)

    def solve(self, symbol: str, **options: Any) -> "Derivation":
        """Solve result = target for a symbol. The options are `at`, `assume` and `target`."""
        return self.derive(solve=symbol, **options)

    def prove(self, claim: str, assume: str | Sequence[str] = ()) -> "Proof":
        """Decide an inequality such as "EV > 0", or a trend such as "increasing(EV, eq)"."""
        from derivations.modelling.statements import prove_about

        return prove_about(self, claim, assume)

    def blocks(self) -> list[Block]:
        return self.derive().blocks()

    def _repr_html_(self) -> None:
        """None, so that a notebook shows the Markdown and typesets it."""

    def _repr_markdown_(self) -> str:
        return self.to_markdown()

    def _repr_latex_(self) -> str:
        return self.derive()._repr_latex_()
