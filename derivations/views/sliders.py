"""A notebook widget that shows a model with a slider for each symbol."""

from collections.abc import Sequence
from fractions import Fraction
from html import escape
from typing import Any

import ipywidgets as widgets
from matplotlib.axes import Axes

from derivations.algebra.pretty import for_people
from derivations.algebra.prover import witness
from derivations.algebra.symbols import Variable
from derivations.modelling.model import Model
from derivations.views.plots.canvas import INK, ORANGE, Picture, line_style
from derivations.views.plots.curves import draw_curve
from derivations.views.plots.scales import coordinate, evenly_spaced, extent, is_chance
from exact.errors import InputError

_STEPS_IN_A_CURVE = 60


class Explorer(widgets.VBox):  # type: ignore[misc]
    """A model's sliders, above a picture that follows them.

    The left panel is the result along the symbol to solve for. The right panel is that symbol's break-even
    against another.

    Attributes:
        model: The model that is shown.
        sliders: The slider for each symbol, by name.
        solve: The menu of the symbol to solve for.
        against: The menu of the symbol that runs across the right panel.
        readout: The result where the sliders stand, or why there is none.
        image: The picture, as PNG.
    """

    def __init__(self, model: Model, given: dict[Variable, Fraction], solve: str | None) -> None:
        self.model = model
        start = _starting_point(model, given)
        self.sliders = {variable.name: _slider(variable, value) for variable, value in start.items()}
        self.solve, self.against = _menus(model, solve)
        self.readout = widgets.HTML()
        self.image = widgets.Image(format="png", layout={"max_width": "900px"})
        controls = [*self.sliders.values(), self.solve, self.against]
        super().__init__([widgets.HBox(controls, layout={"flex_flow": "row wrap"}), self.readout, self.image])
        for control in controls:
            control.observe(self.update, "value")
        self.update()

    def update(self, _: object = None) -> None:
        """Draw the picture and write the result again, for the controls as they stand."""
        point = {name: _as_fraction(slider.value) for name, slider in self.sliders.items()}
        try:
            derivation = self.model.at(**point)
            self.image.value = self._picture(point, derivation.result).rendered(dpi=90)
            self.readout.value = f"<b>{escape(derivation.name)} = {escape(for_people(derivation.result))}</b>"
        except InputError as error:
            self.readout.value = escape(str(error))

    def _picture(self, point: dict[str, Fraction], result: Any) -> Picture:
        """Both panels, or only the left where there is no break-even to draw."""
        picture = Picture(self.model.title, width=10, height=3.7)
        against = self.model.symbol(self.against.value)
        unknown = self.model.symbol(self.solve.value)
        has_break_even = against != unknown and self.model.result == "EV"
        panels = 2 if has_break_even else 1
        self._draw_result(picture.add_subplot(1, panels, 1), point, unknown, result)
        if has_break_even:
            self._draw_break_even(picture.add_subplot(1, panels, 2), point, unknown, against)
        return picture

    def _draw_result(self, axes: Axes, point: dict[str, Fraction], unknown: Variable, result: Any) -> None:
        """Draw the result along the unknown, with a dot where the sliders stand."""
        derivation = self.model.at(**_without(point, unknown))
        draw_curve(axes, derivation, unknown, self._slider_values(unknown), {}, **line_style(0))
        axes.plot(coordinate(unknown, point[unknown.name]), float(result), "o", color=INK)

    def _draw_break_even(
        self, axes: Axes, point: dict[str, Fraction], unknown: Variable, against: Variable
    ) -> None:
        """Draw the unknown's break-even along another symbol, with a dot where the sliders stand."""
        derivation = self.model.solve(unknown.name, at=_without(point, against, unknown))
        draw_curve(axes, derivation, against, self._slider_values(against), {}, color=ORANGE, label="EV = 0")
        here = coordinate(against, point[against.name]), coordinate(unknown, point[unknown.name])
        axes.plot(*here, "o", color=INK, label="here")
        heights = self._slider_values(unknown)
        axes.set_ylim(coordinate(unknown, heights[0]), coordinate(unknown, heights[-1]))
        axes.legend(frameon=False)

    def _slider_values(self, variable: Variable) -> list[Fraction]:
        """Values from one end of a symbol's slider to the other."""
        slider = self.sliders[variable.name]
        return evenly_spaced(variable, _as_fraction(slider.min), _as_fraction(slider.max), _STEPS_IN_A_CURVE)

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        """The widget together with its current picture, for viewers that cannot run widgets."""
        return {
            **super()._repr_mimebundle_(**options),
            "text/plain": self.model.title,
            "image/png": bytes(self.image.value),
        }


def _as_fraction(position: float) -> Fraction:
    """A slider's position as the decimal that it shows, without the float's last digits."""
    return Fraction(f"{position:.6f}")


def _without(point: dict[str, Fraction], *variables: Variable) -> dict[str, Fraction]:
    left_out = {variable.name for variable in variables}
    return {name: value for name, value in point.items() if name not in left_out}


def _starting_point(model: Model, given: dict[Variable, Fraction]) -> dict[Variable, Fraction]:
    """The given values, and for the other symbols simple ones that keep to the model's requirements."""
    point = {variable: _simple_value(variable) for variable in model.symbols} | given
    if all(condition.holds_at(point) for condition in model.conditions):
        return point
    derivation = model.at(**{variable.name: value for variable, value in given.items()})
    return point | dict(witness(*derivation.conditions) or {})


def _simple_value(variable: Variable) -> Fraction:
    """A round number in a symbol's domain, or else the top of its extent."""
    candidates = [Fraction(1), Fraction(3)]
    if is_chance(variable):
        candidates.insert(0, Fraction(2, 5))
    for candidate in candidates:
        if candidate in variable.domain:
            return candidate
    return extent(variable).high


def _slider(variable: Variable, value: Fraction) -> Any:
    """A slider that starts at `value` and stays inside the symbol's domain."""
    low, high = extent(variable, around=max(abs(value) * 2, Fraction(2)))
    step = _step(variable, high - low)
    if low not in variable.domain:
        low += step
    if high not in variable.domain:
        high -= step
    return widgets.FloatSlider(
        float(value),
        min=float(low),
        max=float(high),
        step=float(step),
        description=variable.name,
        tooltip=variable.meaning,
        readout_format=_readout_format(variable, step),
    )


def _step(variable: Variable, length: Fraction) -> Fraction:
    """How far a slider of this length moves at a time."""
    if variable.domain.whole or length >= 100:
        return Fraction(1)
    if length >= 5:
        return Fraction(1, 20)
    return Fraction(1, 100)


def _readout_format(variable: Variable, step: Fraction) -> str:
    if is_chance(variable):
        return ".0%"
    return ".0f" if step == 1 else ".2f"


def _menus(model: Model, solve: str | None) -> tuple[Any, Any]:
    """The menu of the symbol to solve for, and the menu of the symbol to draw it against."""
    variables = [variable for variable in model.symbols if model.formula.has(variable)] or list(model.symbols)
    names = [variable.name for variable in variables]
    unknown = model.symbol(solve) if solve else _default_unknown(variables)
    unknowns = names if unknown.name in names else [*names, unknown.name]
    return (
        widgets.Dropdown(options=unknowns, value=unknown.name, description="solve for"),
        widgets.Dropdown(options=names, value=_default_against(names, unknown.name), description="against"),
    )


def _default_unknown(variables: Sequence[Variable]) -> Variable:
    """The last chance, or with no chance the last symbol."""
    chances = [variable for variable in variables if is_chance(variable)]
    return chances[-1] if chances else variables[-1]


def _default_against(names: Sequence[str], unknown: str) -> str:
    """The second of the other symbols, if there are two. Most models list the pot first and then the bet."""
    others = [name for name in names if name != unknown]
    if len(others) >= 2:
        return others[1]
    return others[0] if others else unknown
