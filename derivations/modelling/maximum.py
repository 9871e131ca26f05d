"""The value of a symbol at which a model's result is greatest, as a page, as JSON or as Python."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

import sympy as sp

from derivations.algebra.cases import by_cases
from derivations.algebra.conditions import joined
from derivations.algebra.maxima import Peaks, peaks_of
from derivations.algebra.peak import Peak
from derivations.algebra.pretty import pretty
from derivations.algebra.symbols import SymbolOrName, Variable
from derivations.algebra.tidying import tidy
from derivations.algebra.time_limits import TimeLimitError, deadline
from derivations.language.python_code import python_of
from derivations.modelling.answer import number, number_for_json
from derivations.modelling.break_even import known_conditions
from derivations.modelling.derivation import Derivation, function_of, parameters_of
from derivations.modelling.derivation_page import result_page
from derivations.modelling.equations_alone import EquationsAlone, equations_in
from derivations.modelling.maximum_page import conclusion, maximum_blocks, maximum_equations
from exact.errors import InputError
from exact.page import Block
from exact.page.blocks import plain
from exact.page.shown import ShownWithFormulas

SECONDS_FOR_A_MAXIMUM = 20


@dataclass(frozen=True, eq=False, repr=False)
class Maximum(ShownWithFormulas):
    """Where a result is greatest as one symbol varies, with a proof that no allowed value does better.

    Attributes:
        derivation: The result at the given values.
        symbol: The symbol that varies.
        peaks: What is proved, in `cases`, with one for each region of the other symbols.
    """

    derivation: Derivation
    symbol: Variable
    peaks: Peaks

    @property
    def _only_peak(self) -> Peak | None:
        """The peak, if one serves for all values of the other symbols and is reached."""
        first, *more = self.peaks.cases
        return first if self.peaks.is_complete and not more and first.best is not None else None

    @property
    def best(self) -> Fraction | sp.Expr | None:
        """A best value of the symbol as an exact number. None if there is none, or while it has symbols."""
        return number(self._only_peak.best) if self._only_peak else None

    @property
    def value(self) -> Fraction | sp.Expr | None:
        """The maximum as an exact number. None if there is none, or while it has symbols."""
        return number(self._only_peak.value) if self._only_peak else None

    @property
    def formula(self) -> sp.Expr:
        """A best value of the symbol, in the others. It is undefined where no maximum is proved."""
        if self._only_peak:
            return self._only_peak.best
        reached = [(peak.when, peak.best) for peak in self.peaks.cases if peak.best is not None]
        if not reached:
            raise InputError(plain(conclusion(self.peaks.cases[0], self.derivation.name, self.symbol)))
        return by_cases(reached)

    def equations(self) -> EquationsAlone:
        """The equations alone, with no headings, tables or reasons. They have `to_latex` and the other formats."""
        with deadline(SECONDS_FOR_A_MAXIMUM):
            return equations_in(
                [*result_page(self.derivation), *maximum_equations(self.derivation, self.peaks)]
            )

    def to_python(self) -> str:
        """The source of a function for the best value of the symbol."""
        model, formula = self.derivation.model, self.formula
        words = f"{model.title}. A value of {self.symbol.name} at which {self.derivation.name} is greatest."
        return python_of(f"best_{self.symbol.name}", parameters_of(model, formula), tidy(formula), words)

    def to_function(self) -> Callable[..., Fraction | sp.Expr | None]:
        """The function that `to_python` writes, ready to call with numbers by position or by name."""
        return function_of(self.derivation.model, self.formula)

    def to_json(self) -> dict[str, Any]:
        only = self._only_peak
        with deadline(SECONDS_FOR_A_MAXIMUM):
            return {
                "model": self.derivation.model.name,
                "result": self.derivation.name,
                "formula": pretty(self.derivation.result),
                "assumptions": [*self.derivation.model.assumptions, *self.derivation.assumed],
                "maximise": self.symbol.name,
                "best": number_for_json(only.best) if only else None,
                "maximum": number_for_json(only.value) if only else None,
                "cases": [_peak_for_json(peak) for peak in self.peaks.cases],
                "complete": self.peaks.is_complete,
            }

    def blocks(self) -> list[Block]:
        with deadline(SECONDS_FOR_A_MAXIMUM):
            return [*result_page(self.derivation), *maximum_blocks(self.derivation, self.peaks)]


def _peak_for_json(peak: Peak) -> dict[str, str | None]:
    return {
        "when": joined(peak.when) or None,
        "best": _text(peak.best),
        "maximum": None if peak.approach else _text(peak.value),
        "ties": None if peak.ties is None else joined(peak.ties) or "all",
        "bound": _text(peak.value) if peak.approach else None,
        "towards": _text(peak.approach.place) if peak.approach else None,
    }


def _text(formula: sp.Expr | None) -> str | None:
    if formula in (sp.oo, -sp.oo):
        return "infinity" if formula == sp.oo else "-infinity"
    return None if formula is None else pretty(formula)


def maximised(derived: Derivation, symbol: SymbolOrName) -> Maximum:
    """Find the value of a symbol at which a derivation's result is greatest."""
    x = derived.model.symbol(symbol)
    if x in derived.values:
        raise InputError(f"{x.name} is both given a value and maximised over; leave one out")
    if not derived.model[derived.name].has(x) and not derived.result.has(x):
        users = [line.name for line in derived.model.lines.values() if line.formula.has(x)]
        advice = f"; choose a result that does, as in --show {users[0]}" if users else ""
        raise InputError(f"{derived.name} does not depend on {x.name}{advice}")
    try:
        with deadline(SECONDS_FOR_A_MAXIMUM):
            return Maximum(derived, x, peaks_of(derived.result, x, known_conditions(derived, derived.result)))
    except TimeLimitError as error:
        advice = "; give the other symbols values" if derived.result.free_symbols - {x} else ""
        raise TimeLimitError(f"could not prove a maximum, as {error}{advice}") from None
