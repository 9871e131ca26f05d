"""What a notebook adds: sliders, and the `%%check` cell magic."""

from fractions import Fraction
from typing import TYPE_CHECKING, Any

from exact.errors import InputError, need

if TYPE_CHECKING:
    from derivations.modelling.model import Model
    from derivations.views.sliders import Explorer


def explore(subject: "Model | str", solve: str | None = None, **start: Any) -> "Explorer":
    """Sliders over a model's symbols, with its EV and the break-even `solve` drawn live. `start` sets their values."""
    for package in ("ipywidgets", "matplotlib"):
        need(package, "notebooks", "exploring")
    from derivations.deriving.derive_and_table import model_of
    from derivations.modelling.derivation import number
    from derivations.views.sliders import Explorer

    model = model_of(subject)
    given = {symbol: number(value) for symbol, value in model.at(**start).values.items()}
    if not model.symbols or not all(isinstance(value, Fraction) for value in given.values()):
        raise InputError("sliders need symbols, and plain numbers to start from")
    return Explorer(model, {symbol: Fraction(str(value)) for symbol, value in given.items()}, solve)


def load_ipython_extension(shell: Any) -> None:
    def check(form: str, cell: str) -> object:
        """Judge a cell of the claim language. With `%%check text` (or markdown, latex, html), judge running text."""
        from IPython.core.error import UsageError

        from derivations.checking import checker

        try:
            return checker.check_text(cell, "cell", form.strip()) if form.strip() else checker.check(cell)
        except InputError as error:
            raise UsageError(str(error)) from None

    shell.register_magic_function(check, "cell", "check")
