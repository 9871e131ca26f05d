"""One symbol's slider: where it starts, how far it reaches, and the exact values at which it stops."""

from collections.abc import Mapping
from fractions import Fraction
from itertools import pairwise
from math import ceil, floor, log10
from statistics import median_low
from typing import Any

import ipywidgets as widgets
from traitlets import validate

from derivations.algebra.conditions import all_at, where_defined
from derivations.algebra.prover import possible, witness
from derivations.algebra.rationals import sympy_number
from derivations.algebra.symbols import Variable
from derivations.modelling.model import Model
from derivations.views.plots.scales import extent, is_chance, scale_of
from exact.errors import InputError
from exact.numbers import exact_text, rational, short_decimal

_MOST_STEPS = 160
_FINE_STEPS = 20
_MOST_DIGITS = 100  # Products of a few larger numbers would not fit the floats that are drawn.
_LARGEST_SIMPLE_DENOMINATOR = 10_000
_USUAL_SHARES = {"pot": Fraction(1), "stack": Fraction(4), "bankroll": Fraction(20)}  # In pots.
_OTHER_SHARES = (Fraction(3, 4), Fraction(1, 4), Fraction(3), Fraction(1, 20), Fraction(10))


class Slider(widgets.SelectionSlider):  # type: ignore[misc]
    """A slider whose value is a Fraction. The browser is given only labels, as it would round numbers to a step.

    It also has the `min`, `max` and `step` of a slider of floats, which programs may read.

    Args:
        variable: The symbol that it sets.
        start: Where all the model's sliders start.
    """

    value: Fraction

    def __init__(self, variable: Variable, start: Mapping[Variable, Fraction]) -> None:
        self.variable = variable
        super().__init__(
            options=self._labelled(_stops(variable, start)),
            value=start[variable],
            description=variable.name,
            tooltip=variable.meaning,
        )

    @property
    def stops(self) -> list[Fraction]:
        """The values that it can be moved to, in ascending order."""
        return [value for _, value in self.options]

    @property
    def min(self) -> float:
        """Its lowest stop. Setting this spreads the stops anew."""
        return float(self.stops[0])

    @min.setter
    def min(self, low: float) -> None:
        self._spread(rational(low), self.stops[-1])

    @property
    def max(self) -> float:
        """Its highest stop. Setting this spreads the stops anew."""
        return float(self.stops[-1])

    @max.setter
    def max(self, high: float) -> None:
        self._spread(self.stops[0], rational(high))

    @property
    def step(self) -> float:
        """The usual distance between two stops."""
        return float(median_low(higher - lower for lower, higher in pairwise(self.stops)))

    def _spread(self, low: Fraction, high: Fraction) -> None:
        if low >= high:
            raise InputError(f"the slider for {self.variable.name} needs its min below its max")
        value = min(max(self.value, low), high)
        self.options = self._labelled(
            {low, value, high} | _round_numbers(self.variable, low, high, _MOST_STEPS)
        )
        self.value = value

    @property
    def text(self) -> str:
        """The symbol and its value, such as `fe = 35%`."""
        return f"{self.variable.name} = {_label(self.variable, self.value)}"

    def _labelled(self, stops: set[Fraction]) -> list[tuple[str, Fraction]]:
        return [(_label(self.variable, value), value) for value in sorted(stops)]

    @validate("value")
    def _validate_value(self, proposal: Any) -> Fraction:
        """A program may set any number, which then becomes a stop."""
        value = _as_meant(self.variable, rational(proposal.value, self.variable.name))
        if value not in self.stops:
            self.options = self._labelled({*self.stops, value})
        return value


def _label(variable: Variable, value: Fraction) -> str:
    """A value written exactly: as a percentage or a decimal if that is possible, and else as a fraction."""
    shown, sign = (100 * value, "%") if is_chance(variable) else (value, "")
    digits = short_decimal(shown, 20)
    return digits + sign if Fraction(digits) == shown else exact_text(value)


def _stops(variable: Variable, start: Mapping[Variable, Fraction]) -> set[Fraction]:
    """The starting value, and round numbers as far as a few times that value, or a few pots."""
    value = start[variable]
    pots = {other: amount for other, amount in start.items() if other.name == "pot"}
    size = max(abs(value), scale_of(variable, pots) or Fraction(0))
    if not size:  # It starts at 0 and there is no pot, so the other amounts set the scale.
        size = scale_of(variable, start) or Fraction(1)
    low, high = extent(variable, around=2 * (max(size, Fraction(3)) if variable.domain.whole else size))
    stops = {low, value, high} if variable.domain.high is not None else {value}
    stops |= _round_numbers(variable, low, high, _MOST_STEPS)
    if 0 < abs(value) < (high - low) / 50:
        # The steps are too coarse for so small a value, so there are finer ones around it.
        stops |= _round_numbers(variable, value - abs(value), value + abs(value), _FINE_STEPS)
    return {stop for stop in stops if stop in variable.domain}


def _round_numbers(variable: Variable, low: Fraction, high: Fraction, most_steps: int) -> set[Fraction]:
    """The multiples of 1, 2 or 5 times a power of ten that lie from `low` to `high`."""
    least_step = (high - low) / most_steps
    power = Fraction(10) ** floor(log10(least_step))
    step = next(power * digit for digit in (1, 2, 5, 10, 20) if power * digit >= least_step)
    if variable.domain.whole:
        step = max(step, Fraction(1))
    return {step * count for count in range(ceil(low / step), floor(high / step) + 1)}


def starting_point(model: Model, given: Mapping[Variable, Fraction]) -> dict[Variable, Fraction]:
    """The given values, and for the other symbols simple ones that keep to the model's requirements."""
    point = {variable: _as_meant(variable, value) for variable, value in given.items()}
    general = model.derive()
    needs = [*general.conditions, *where_defined(general.result)]
    in_pots = {variable: value / _USUAL_SHARES.get(variable.name, 1) for variable, value in point.items()}
    for variable in model.symbols:
        if variable in point:
            continue
        conditions = all_at(needs, {other: sympy_number(value) for other, value in point.items()})
        candidates = _simple_values(variable, scale_of(variable, in_pots) or scale_of(variable, point))
        for candidate in candidates:
            if possible(*all_at(conditions, {variable: sympy_number(candidate)})):
                point[variable] = candidate
                break
        else:
            point[variable] = (witness(*conditions) or {}).get(variable, candidates[0])
    return {variable: point[variable] for variable in model.symbols}


def _as_meant(variable: Variable, value: Fraction) -> Fraction:
    """A value for a slider. Python hands `1/3` over as 0.3333333333333333, which is taken for a third."""
    if value and not Fraction(1, 10**_MOST_DIGITS) <= abs(value) <= 10**_MOST_DIGITS:
        raise InputError(
            f"a slider needs {variable.name} to be 0, or from 1e-{_MOST_DIGITS} to 1e{_MOST_DIGITS} in size"
        )
    simple = value.limit_denominator(_LARGEST_SIMPLE_DENOMINATOR)
    return simple if rational(float(simple)) == value and simple in variable.domain else value


def _simple_values(variable: Variable, scale: Fraction | None) -> list[Fraction]:
    """Values in a symbol's domain to start from, the likeliest first. Amounts are shares of `scale`."""
    candidates = [Fraction(1), Fraction(3)]
    if is_chance(variable):
        candidates = [Fraction(1, 4), Fraction(1, 10), Fraction(1, 2), *candidates]
    elif scale:
        shares = [_USUAL_SHARES.get(variable.name, _OTHER_SHARES[0]), *_OTHER_SHARES]
        candidates = [share * scale for share in shares] + candidates
    low, high = extent(variable)
    candidates += [(low + high) / 2, high, low]
    return [value for value in candidates if value in variable.domain] or [high - 1]
