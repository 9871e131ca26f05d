"""What a model states, and the named results that follow from it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import sympy as sp

from derivations.algebra.conditions import Condition
from derivations.algebra.symbols import SymbolOrName, Variable, name_of, symbols_in
from derivations.algebra.time_limits import off_the_clock
from derivations.modelling.accounting import Outcome, outcomes
from derivations.modelling.games.building import game_of, has_decisions
from derivations.modelling.games.game import GameTree
from derivations.modelling.games.results import VALUE, GameResults
from derivations.modelling.play import Move, flattened
from derivations.modelling.play_checks import needs_of_play
from derivations.modelling.working import Line, Origin, Working
from exact.errors import InputError, quoted, unknown

_HOW_TO_MAKE_ONE = "make one with amount, chance or symbol"


@dataclass(frozen=True, eq=False, repr=False)
class ModelDefinition:
    """A model's symbols and results. `Model` explains the fields, and adds the ways to derive and to show it."""

    name: str
    title: str
    symbols: Sequence[Variable]
    assumptions: Sequence[str] = ()
    play: Sequence[Move] = ()
    requires: Sequence[sp.Rel | Condition] = ()
    working: Callable[[Working], None] | None = None
    result: str = "EV"
    unit: str = "chips"
    also: Mapping[str, str] = field(default_factory=dict)
    full_game: str | None = None

    def __post_init__(self) -> None:
        # One thing may stand for a list of one. Left alone, a string would be read as a list of letters.
        for name in ("symbols", "assumptions", "play", "requires"):
            value = getattr(self, name)
            if isinstance(value, str) or not isinstance(value, Sequence):
                object.__setattr__(self, name, flattened([value]))
        object.__setattr__(self, "result", name_of(self.result))
        for variable in self.symbols:
            if not isinstance(variable, sp.Symbol):
                raise InputError(f"model {self.name}: {quoted(variable)} is not a symbol; {_HOW_TO_MAKE_ONE}")
        for assumption in self.assumptions:
            if not isinstance(assumption, str):
                raise InputError(
                    f"model {self.name}: assumptions are sentences; put {assumption} in `requires`"
                )
        if self.working is not None and not callable(self.working):
            raise InputError(f"model {self.name}: `working` is a function that takes the page to write on")

    @cached_property
    def conditions(self) -> tuple[Condition, ...]:
        """What the model requires of its symbols, and what its play needs of them beyond that."""
        # SymPy turns a comparison that it sees to be true into `true`.
        required = [
            requirement if isinstance(requirement, Condition) else Condition.of(requirement)
            for requirement in self.requires
            if requirement != sp.true
        ]
        with off_the_clock():
            return (*required, *needs_of_play(flattened(self.play), required))

    @cached_property
    def outcomes(self) -> tuple[Outcome, ...]:
        """Every way in which the play can end. A game has none of these, since no chances are given for its options."""
        if not self.play or self.is_game:
            return ()
        # A model is worked out once, so the time must not count against whichever claim needs it first.
        with off_the_clock():
            return outcomes(flattened(self.play), self.conditions)

    @cached_property
    def is_game(self) -> bool:
        """Does the play have private hands or decisions?"""
        return has_decisions(flattened(self.play))

    @cached_property
    def game(self) -> GameTree | None:
        """The decisions and the endings of the play, if it is a game."""
        if not self.is_game:
            return None
        with off_the_clock():
            game = game_of(flattened(self.play), self.conditions)
        self._refuse_undeclared(*game.formulas)
        return game

    @cached_property
    def game_results(self) -> GameResults:
        """The value and the strategies of a game."""
        assert self.game is not None
        return GameResults(self.game, self.conditions)

    @cached_property
    def lines(self) -> Mapping[str, Line]:
        """Every named result, in the order of its derivation."""
        if self.is_game and self.working is None and self.result in self.game_results:
            return self.game_results
        page = Working(self.outcomes, self.conditions, self.symbols)
        with off_the_clock():
            if self.is_game:
                page.lines.update(self.game_results)
            if self.outcomes:
                page.weigh_outcomes()
            if self.working:
                self.working(page)
        if self.result not in page.lines:
            raise InputError(f"model {self.name} needs a play, or a working that derives {self.result}")
        self._refuse_undeclared(page[self.result])
        return page.lines

    def _refuse_undeclared(self, *formulas: sp.Expr) -> None:
        if undeclared := set(symbols_in(*formulas)) - set(self.symbols):
            raise InputError(
                f"model {self.name} uses {min(map(str, undeclared))}, which is not among its symbols"
            )

    @property
    def origins(self) -> dict[str, Origin]:
        """For each named result, whether it was stated or derived."""
        return {name: line.origin for name, line in self.lines.items()}

    @property
    def formula(self) -> sp.Expr:
        """The model's result: its EV, unless `result` names another."""
        return self.lines[self.result].formula

    @cached_property
    def variables(self) -> tuple[Variable, ...]:
        """The symbols, then any that only a further result uses."""
        used = []
        if not isinstance(self.lines, GameResults):  # Those use only the symbols, and are slow to work out.
            used = symbols_in(*(line.formula for line in self.lines.values()))
        variables = tuple(dict.fromkeys([*self.symbols, *used]))
        for variable in variables:
            if not isinstance(variable, Variable):
                raise InputError(
                    f"model {self.name}: SymPy's symbol {variable} has no domain; {_HOW_TO_MAKE_ONE}"
                )
        return variables

    @property
    def names(self) -> list[str]:
        """Every spelling of every symbol and result."""
        of_symbols = [spelling for variable in self.variables for spelling in (variable.name, *variable.also)]
        return [*of_symbols, *self.lines, *self.also]

    @cached_property
    def _names_by_spelling(self) -> dict[str, str]:
        names = {name: name for name in self.lines} | dict(self.also)
        if self.is_game:
            names.setdefault("value", VALUE)
        for variable in self.variables:
            names |= dict.fromkeys((*variable.also, variable.name), variable.name)
        in_lower_case = {spelling.lower(): name for spelling, name in names.items() if len(spelling) > 1}
        return in_lower_case | names

    def canonical(self, name: SymbolOrName) -> str | None:
        """The model's own name for a symbol or a result, from any spelling of it. None if it has no such thing."""
        name = name_of(name)
        # Single letters keep their case: c and C, or r and R, are often different things.
        if name in self._names_by_spelling or len(name) == 1:
            return self._names_by_spelling.get(name)
        return self._names_by_spelling.get(name.lower())

    def symbol(self, name: SymbolOrName) -> Variable:
        """A symbol, from any spelling of its name."""
        name = name_of(name)
        own_name = self.canonical(name.strip())
        by_name = {variable.name: variable for variable in self.variables}
        if own_name in by_name:
            return by_name[own_name]
        if own_name:
            raise InputError(f"{name} is a result, not a symbol; the symbols are {', '.join(by_name)}")
        other_spellings = [spelling for variable in self.variables for spelling in variable.also]
        raise unknown("symbol", name, [*by_name, *other_spellings])

    def __getitem__(self, name: SymbolOrName) -> sp.Expr:
        """A symbol or a named result, as SymPy."""
        own_name = self.canonical(name)
        if own_name is None:
            raise unknown("name", name_of(name), self.names)
        return self.lines[own_name].formula if own_name in self.lines else self.symbol(name)
