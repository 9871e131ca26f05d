"""How a symbol is laid along an axis: over which values, in which unit, and under which title."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from derivations.algebra.constants import approximation
from derivations.algebra.symbols import Variable
from derivations.modelling.derivation import Derivation

_DEFAULT_REACH = Fraction(5)
_RATIOS = ("odds",)  # Chips won for each chip staked, which do not grow with the stakes.
_RESULTS_IN_THE_MODELS_UNIT = ("EV", "sd")


class Extent(NamedTuple):
    """The two ends of an axis."""

    low: Fraction
    high: Fraction


def is_chance(variable: Variable) -> bool:
    """Whether a symbol goes up to 1, and so is shown as a percentage."""
    return variable.domain.high == 1


def coordinate(variable: Variable, value: Fraction) -> float:
    """Where a value lies on its symbol's axis."""
    return float(value) * 100 if is_chance(variable) else float(value)


def extent(variable: Variable, around: Fraction | None = None) -> Extent:
    """The ends of a symbol's domain. A missing end is put far enough out to hold the value `around`."""
    reach = 2 * abs(around) if around else _DEFAULT_REACH
    low, high = variable.domain.low, variable.domain.high
    if low is None:
        low = -reach if high is None else min(-reach, high - reach / 2)
    if high is None:
        high = max(reach, low + reach / 2)
    return Extent(low, max(high, low + 1) if variable.domain.whole else high)


def scale_of(variable: Variable, values: Mapping[Variable, Fraction]) -> Fraction | None:
    """The size that some values suggest for an amount: the pot, or else the largest that is in the same unit."""
    if not variable.domain.unit or variable.name in _RATIOS:
        return None
    amounts = {
        other.name: abs(value)
        for other, value in values.items()
        if value and other.domain.unit == variable.domain.unit and other.name not in _RATIOS
    }
    return amounts.get("pot") or max(amounts.values(), default=None)


def extent_in(derivation: Derivation, variable: Variable, around: Fraction | None = None) -> Extent:
    """A symbol's extent about the value `around`, or with none as far as five times the amounts that are given."""
    numbers = {
        other: approximation(value) for other, value in derivation.values.items() if not value.free_symbols
    }
    scale = scale_of(variable, numbers)
    if scale and not around:
        around = scale * _DEFAULT_REACH / 2
    return extent(variable, around)


def evenly_spaced(variable: Variable, low: Fraction, high: Fraction, steps: int) -> list[Fraction]:
    """The values of a symbol from `low` to `high` in equal steps, as far as its domain allows them."""
    values = [low + (high - low) * Fraction(step, steps) for step in range(steps + 1)]
    if variable.domain.whole:
        values = [Fraction(round(value)) for value in values]
    return [value for value in dict.fromkeys(values) if value in variable.domain]


def symbol_title(derivation: Derivation, variable: Variable) -> str:
    """The title of a symbol's axis: its name, the first clause of its meaning, and its unit."""
    meaning = variable.meaning.split(";")[0].split(":")[0]
    title = f"{variable.name}: {meaning}" if meaning else variable.name
    unit = "%" if is_chance(variable) else variable.domain.unit
    return _with_unit(title, unit, derivation)


def result_title(derivation: Derivation) -> str:
    """The title of the result's axis: its name, with its unit or else with what it means."""
    name, model = derivation.name, derivation.model
    if name in _RESULTS_IN_THE_MODELS_UNIT and model.unit:
        return _with_unit(name, model.unit, derivation)
    if name == "true_count":  # Its note is a formula, and no title.
        return name
    return f"{name}: {model.lines[name].why}"


def _with_unit(title: str, unit: str, derivation: Derivation) -> str:
    """A title with its unit in brackets. Where the pot is given as 1, chips are counted in pots."""
    if not unit:
        return title
    pot_is_one = any(variable.name == "pot" and value == 1 for variable, value in derivation.values.items())
    if unit == "chips" and pot_is_one:
        return f"{title} (pots)"
    return f"{title} ({unit})"
