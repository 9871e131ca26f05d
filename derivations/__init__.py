"""Algebra: formulas derived from assumptions, and claims judged against them."""

import sys
from typing import TYPE_CHECKING

from exact.errors import InputError
from exact.lazy import exporter

if TYPE_CHECKING:
    from derivations.algebra.symbols import symbol
    from derivations.audits.article_tables import article_table
    from derivations.audits.auditing import audit
    from derivations.checking.checker import check, check_file, check_text
    from derivations.deriving.calculation import calc
    from derivations.deriving.derive_and_table import derive
    from derivations.deriving.equilibria import equilibrium
    from derivations.deriving.own_models import using_models
    from derivations.deriving.tables import table
    from derivations.modelling import play
    from derivations.modelling.model import Model
    from derivations.modelling.variables import amount, chance
    from derivations.modelling.working import Working
    from derivations.models import model
    from derivations.tracking.all_states import track_table
    from derivations.tracking.one_state import track
    from derivations.tracking.table_card import track_card
    from derivations.views.catalogue import catalogue
    from derivations.views.notebook import explore
    from derivations.views.plots.plotting import plot

__all__ = [
    "InputError",
    "Model",
    "Working",
    "amount",
    "article_table",
    "audit",
    "calc",
    "catalogue",
    "chance",
    "check",
    "check_file",
    "check_text",
    "derive",
    "equilibrium",
    "explore",
    "model",
    "play",
    "plot",
    "symbol",
    "table",
    "track",
    "track_card",
    "track_table",
    "using_models",
]

_HOMES = {
    "Model": ".modelling.model",
    "Working": ".modelling.working",
    "amount": ".modelling.variables",
    "article_table": ".audits.article_tables",
    "audit": ".audits.auditing",
    "calc": ".deriving.calculation",
    "catalogue": ".views.catalogue",
    "chance": ".modelling.variables",
    "check": ".checking.checker",
    "check_file": ".checking.checker",
    "check_text": ".checking.checker",
    "derive": ".deriving.derive_and_table",
    "equilibrium": ".deriving.equilibria",
    "explore": ".views.notebook",
    "model": ".models",
    "play": ".modelling",
    "plot": ".views.plots.plotting",
    "symbol": ".algebra.symbols",
    "table": ".deriving.tables",
    "track": ".tracking.one_state",
    "track_card": ".tracking.table_card",
    "track_table": ".tracking.all_states",
    "using_models": ".deriving.own_models",
}
__getattr__ = exporter(__name__, _HOMES)


def __dir__() -> list[str]:
    return __all__


def load_ipython_extension(shell: object) -> None:
    """Adds `%%check`. Importing the package in a notebook does so too."""
    from derivations.views import notebook

    notebook.load_ipython_extension(shell)


if "IPython" in sys.modules and (_shell := sys.modules["IPython"].get_ipython()):
    load_ipython_extension(_shell)
