"""A model with a slider for each symbol."""

from fractions import Fraction
from html import escape
from typing import Any

import ipywidgets as widgets

from derivations.algebra.pretty import for_people
from derivations.algebra.prover import witness
from derivations.algebra.symbols import Variable
from derivations.modelling.model import Model
from derivations.views.plots.canvas import INK, ORANGE, Picture, line_style
from derivations.views.plots.formulas import curve, extent, scale, spread
from exact.errors import InputError


def _start(model: Model, given: dict[Variable, Fraction]) -> dict[Variable, Fraction]:
    """Plain values for the symbols that have none, which keep to the model's requirements."""
    plain = (Fraction(2, 5), Fraction(1), Fraction(3))
    point = {
        v: next((x for x in plain[v.domain.high != 1 :] if x in v.domain), extent(v)[1])
        for v in model.symbols
    } | given
    if all(condition.holds_at(point) for condition in model.conditions):
        return point
    known = model.at(**{v.name: x for v, x in given.items()})
    return point | dict(witness(*known.conditions) or {})


def _slider(variable: Variable, value: Fraction) -> Any:
    low, high = extent(variable, max(abs(value) * 2, Fraction(2)))
    step = (
        Fraction(1)
        if variable.domain.whole or high - low >= 100
        else Fraction(1, 100 if high - low < 5 else 20)
    )
    ends = {
        "min": float(low + step * (low not in variable.domain)),
        "max": float(high - step * (high not in variable.domain)),
    }
    readout = ".0%" if scale(variable) > 1 else ".0f" if step == 1 else ".2f"
    return widgets.FloatSlider(
        float(value),
        **ends,
        step=float(step),
        description=variable.name,
        tooltip=variable.meaning,
        readout_format=readout,
    )


class Explorer(widgets.VBox):  # type: ignore[misc]
    """The left panel is the result along `solve`. The right is the break-even `solve`, along `against`."""

    def __init__(self, model: Model, given: dict[Variable, Fraction], solve: str | None) -> None:
        self.model = model
        self.sliders = {v.name: _slider(v, x) for v, x in _start(model, given).items()}
        moving = [v for v in model.symbols if model.formula.has(v)] or list(model.symbols)
        names = [v.name for v in moving]
        first = model.symbol(solve).name if solve else max(moving[::-1], key=scale).name
        others = [name for name in names if name != first]
        self.solve = widgets.Dropdown(
            options=list(dict.fromkeys([*names, first])), value=first, description="solve for"
        )
        self.against = widgets.Dropdown(
            options=names, value=(others[1:] or others or names)[0], description="against"
        )
        self.readout, self.image = widgets.HTML(), widgets.Image(format="png", layout={"max_width": "900px"})
        controls = [*self.sliders.values(), self.solve, self.against]
        super().__init__([widgets.HBox(controls, layout={"flex_flow": "row wrap"}), self.readout, self.image])
        for control in controls:
            control.observe(self.update, "value")
        self.update()

    def update(self, _: object = None) -> None:
        point = {name: Fraction(f"{slider.value:.6f}") for name, slider in self.sliders.items()}
        try:
            now = self.model.at(**point)
            self.image.value = self._picture(point, now.result).rendered(dpi=90)
            self.readout.value = f"<b>{escape(now.name)} = {escape(for_people(now.result))}</b>"
        except InputError as error:
            self.readout.value = escape(str(error))

    def _picture(self, point: dict[str, Fraction], result: Any) -> Picture:
        picture = Picture(self.model.title, 10, 3.7)
        x, y = self.model.symbol(self.against.value), self.model.symbol(self.solve.value)

        def along(variable: Variable) -> list[Fraction]:
            slider = self.sliders[variable.name]
            return spread(variable, Fraction(f"{slider.min:.6f}"), Fraction(f"{slider.max:.6f}"), 60)

        def without(*free: Variable) -> dict[str, Fraction]:
            return {name: value for name, value in point.items() if name not in [v.name for v in free]}

        solvable = x != y and self.model.result == "EV"
        left = picture.add_subplot(1, 1 + solvable, 1)
        curve(left, self.model.at(**without(y)), y, along(y), {}, **line_style(0))
        left.plot(float(point[y.name]) * scale(y), float(result), "o", color=INK)
        if solvable:
            right = picture.add_subplot(1, 2, 2)
            curve(
                right,
                self.model.solve(y.name, at=without(x, y)),
                x,
                along(x),
                {},
                color=ORANGE,
                label="EV = 0",
            )
            right.plot(
                float(point[x.name]) * scale(x), float(point[y.name]) * scale(y), "o", color=INK, label="here"
            )
            right.set_ylim(*(float(end) * scale(y) for end in (along(y)[0], along(y)[-1])))
            right.legend(frameon=False)
        return picture

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        """With the current picture, for viewers that cannot run widgets."""
        return {
            **super()._repr_mimebundle_(**options),
            "text/plain": self.model.title,
            "image/png": bytes(self.image.value),
        }
