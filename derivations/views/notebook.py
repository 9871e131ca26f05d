"""What a notebook adds: sliders, the `%%check` cell magic, and one error for a result that cannot be shown.

Importing `derivations` in a notebook imports this module, so it imports its work only when that is asked for.
"""

from functools import partial
from typing import TYPE_CHECKING, Any

from exact.errors import InputError, require_package

if TYPE_CHECKING:
    from derivations.modelling.model import Model
    from derivations.views.sliders import Explorer
    from exact.page.shown import Shown

_DISPLAY_METHODS = ("__repr__", "_repr_html_", "_repr_markdown_", "_repr_latex_")


def explore(subject: "Model | str", solve: str | None = None, **start: Any) -> "Explorer":
    """A slider for each of a model's symbols, with its EV and a break-even drawn as they move.

    Args:
        subject: A model, the name of one, or a formula.
        solve: The symbol whose break-even is drawn. By default it is the model's last chance, or with no
            chance its last symbol.
        **start: Where sliders start, by symbol. This also sets how far the slider for an amount reaches.
    """
    for package in ("ipywidgets", "matplotlib"):
        require_package(package, "notebooks", "exploring")
    from derivations.algebra.rationals import fraction
    from derivations.deriving.model_or_formula import model_of
    from derivations.views.sliders import Explorer

    model = model_of(subject, (solve, start))
    given = model.at(**start).values
    if not model.symbols or not all(value.is_Rational for value in given.values()):
        raise InputError("sliders need symbols, and plain numbers to start from")
    return Explorer(model, {symbol: fraction(value) for symbol, value in given.items()}, solve)


def load_ipython_extension(shell: Any) -> None:
    """Add the `%%check` cell magic to an IPython shell, and have it report a result's fault only once."""
    shell.register_magic_function(_check_cell, "cell", "check")
    asked_first = shell.display_formatter.ipython_display_formatter
    asked_first.for_type_by_name("exact.page.shown", "Shown", partial(_show_any_fault, shell))


def _show_any_fault(shell: Any, result: "Shown") -> None:
    """Show the first error from displaying a result, in place of the result.

    A model is not worked out until it is shown, and IPython would report its fault again for each format.
    """
    try:
        for method in _DISPLAY_METHODS:
            if hasattr(result, method):
                getattr(result, method)()
    except Exception:
        shell.showtraceback()
    else:
        raise NotImplementedError  # This tells IPython to go on, and to display the result as usual.


def _check_cell(form: str, cell: str) -> object:
    """Judge a cell of the claim language. With `%%check text` (or markdown, latex, html), judge running text."""
    from derivations.checking.checker import check, check_text

    # An empty line stands in for the magic's own, so that each line keeps the number that it has in the cell.
    text, form = "\n" + cell, form.strip()
    return check_text(text, "cell", form) if form else check(text)
