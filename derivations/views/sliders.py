"""A notebook widget that shows a model with a slider for each symbol."""

from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from html import escape
from typing import Any

import ipywidgets as widgets
from IPython.display import DisplayHandle, display

from derivations.algebra.pretty import for_people
from derivations.algebra.symbols import Variable
from derivations.modelling.model import Model
from derivations.views.plots.canvas import Picture
from derivations.views.plots.curves import roots_of
from derivations.views.plots.scales import is_chance
from derivations.views.slider_panels import break_even_html, break_even_picture, result_picture
from derivations.views.slider_still import still
from derivations.views.slider_stops import Slider, starting_point
from exact.errors import InputError

_STYLE = """<style>
.evproof-sliders .widget-hslider, .evproof-sliders .widget-dropdown { max-width: calc(100% - 4px); }
.evproof-sliders .widget-readout { min-width: 4em; max-width: 50%; flex: none; }
.evproof-sliders .widget-html-content { line-height: 1.5; overflow-wrap: anywhere; }
.evproof-sliders .widget-image { width: 440px; max-width: calc(100% - 4px); align-self: flex-start; }
</style>"""


class Explorer(widgets.VBox):  # type: ignore[misc]
    """A model's sliders, above the result, its break-even and the pictures that follow them.

    Attributes:
        model: The model that is shown.
        sliders: The slider for each symbol, by name.
        solve: The menu of the symbol to solve for.
        against: The menu of the symbol that runs across the second picture.
        readout: The result and the break-even where the sliders stand, or why there is none.
        image: The result along the symbol to solve for, as PNG.
        break_even_image: That symbol's break-even against another, as PNG. It is empty if there is none.
    """

    def __init__(self, model: Model, given: dict[Variable, Fraction], solve: str | None) -> None:
        self.model = model
        start = starting_point(model, given)
        self.sliders = {variable.name: Slider(variable, start) for variable in start}
        self.solve, self.against = _menus(model, solve)
        self.readout = widgets.HTML()
        self.image, self.break_even_image = widgets.Image(format="png"), widgets.Image(format="png")
        self._shown_still: DisplayHandle | None = None
        controls = [*self.sliders.values(), self.solve]
        if _can_break_even(model):
            controls.append(self.against)
        else:
            self.solve.description = "plot along"
        pictures = _wrapping_row([self.image, self.break_even_image])
        super().__init__([widgets.HTML(_STYLE), _wrapping_row(controls), self.readout, pictures])
        self._css_class = f"evproof-{self.model_id}"
        for name in (self._css_class, "evproof-sliders", "tex2jax_ignore", "mathjax_ignore"):
            self.add_class(name)
        for control in controls:
            control.observe(self.update, "value")
        self.update()

    def update(self, _: object = None) -> None:
        """Draw the pictures and write the result again, for the controls as they stand."""
        try:
            self.readout.value, *pictures = self._view()
        except InputError as error:
            self.readout.value, pictures = escape(str(error)), [None, None]
        for image, picture in zip((self.image, self.break_even_image), pictures, strict=True):
            image.layout.display = None if picture else "none"
            image.value = picture.rendered(dpi=110) if picture else b""
        if self._shown_still:
            self._shown_still.update(self._still(), raw=True)

    def _view(self) -> tuple[str, Picture | None, Picture | None]:
        """The readout and the two pictures."""
        point = {slider.variable: slider.value for slider in self.sliders.values()}
        stops = {slider.variable: slider.stops for slider in self.sliders.values()}
        unknown, against = self.model.symbol(self.solve.value), self.model.symbol(self.against.value)
        here = self.model.derive(at=_without(point))
        readout = f"<b>{escape(here.name)} = {escape(for_people(here.result))}</b>"
        roots: list[Fraction] = []
        break_even = None
        if _can_break_even(self.model):
            try:
                solved = self.model.solve(unknown, at=_without(point, unknown))
                readout += f"<br>{break_even_html(solved, unknown)}"
                roots = roots_of(solved)
            except InputError as error:
                readout += f"<br>The break-even is not known: {escape(str(error))}."
            if against != unknown:
                # The readout stands even if there is no formula for a whole curve.
                with suppress(InputError):
                    solved = self.model.solve(unknown, at=_without(point, unknown, against))
                    break_even = break_even_picture(solved, against, stops, point, roots)
        curve = self.model.derive(at=_without(point, unknown))
        return (
            readout,
            result_picture(curve, unknown, stops[unknown], (point[unknown], here.result), roots),
            break_even,
        )

    def _still(self) -> dict[str, str]:
        setting = ", ".join(slider.text for slider in self.sliders.values())
        pictures = [bytes(image.value) for image in (self.image, self.break_even_image) if image.value]
        return still(self._css_class, setting, self.readout.value, pictures)

    def _ipython_display_(self) -> None:
        """Show the widget, and after it what a saved notebook shows in its place."""
        display({**self._repr_mimebundle_(), "text/plain": ""}, raw=True)
        self._shown_still = display(self._still(), raw=True, display_id=self._css_class)


def _can_break_even(model: Model) -> bool:
    """Whether a result of 0 means something. In a game, both players already do their best."""
    return model.result == "EV" and not model.is_game


def _wrapping_row(children: Sequence[Any]) -> Any:
    return widgets.HBox(children, layout={"flex_flow": "row wrap"})


def _without(point: dict[Variable, Fraction], *left_out: Variable) -> dict[str, Fraction]:
    return {variable.name: value for variable, value in point.items() if variable not in left_out}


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
