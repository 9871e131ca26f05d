"""What a notebook adds: sliders, and the `%%check` cell magic.

Importing `derivations` in a notebook imports this module, so it imports its work only when that is asked for.
"""

from typing import TYPE_CHECKING, Any

from exact.errors import InputError, require_package

if TYPE_CHECKING:
    from derivations.modelling.model import Model
    from derivations.views.sliders import Explorer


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
    """Add the `%%check` cell magic to an IPython shell."""
    shell.register_magic_function(_check_cell, "cell", "check")


def _check_cell(form: str, cell: str) -> object:
    """Judge a cell of the claim language. With `%%check text` (or markdown, latex, html), judge running text."""
    from IPython.core.error import UsageError

    from derivations.checking.checker import check, check_text

    form = form.strip()
    try:
        return check_text(cell, "cell", form) if form else check(cell)
    except InputError as error:
        # IPython shows a UsageError as one line, with no traceback.
        raise UsageError(str(error)) from None
