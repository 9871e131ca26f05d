"""The catalogue of models.

Each module here holds one `MODEL`, and is named after it: `all_in_call.py` holds `all-in-call`.
"""

from importlib import import_module
from pkgutil import iter_modules
from typing import TYPE_CHECKING

from exact.errors import unknown

if TYPE_CHECKING:
    from derivations.modelling.model import Model


def names() -> list[str]:
    """The name of every model in the catalogue. None of them is imported."""
    return [module.name.replace("_", "-") for module in iter_modules(__path__)]


def spelled(name: str) -> str:
    """A name as the catalogue writes it: in lower case, with hyphens.

    >>> spelled("Semi_Bluff")
    'semi-bluff'
    """
    return "-".join(str(name).lower().replace("_", " ").split())


def model(name: str) -> "Model":
    """A model of the catalogue.

    Args:
        name: As `evproof models` lists it. Capitals, and spaces or underscores for hyphens, are allowed.

    >>> model("pot odds").title
    'Pot odds'
    """
    if spelled(name) not in names():
        raise unknown("model", str(name), names())
    module_name = spelled(name).replace("-", "_")
    found: Model = import_module(f"{__name__}.{module_name}").MODEL
    return found
