"""The catalogue. Each module here holds one `MODEL`, and its file name is the model's name."""

from importlib import import_module
from pkgutil import iter_modules
from typing import TYPE_CHECKING

from exact.errors import unknown

if TYPE_CHECKING:
    from derivations.modelling.model import Model


def names() -> list[str]:
    return [module.name.replace("_", "-") for module in iter_modules(__path__)]


def spelled(name: str) -> str:
    return "-".join(name.lower().replace("_", " ").split())


def model(name: str) -> "Model":
    """A model of the catalogue, by name."""
    if spelled(name) not in names():
        raise unknown("model", name, names())
    found: Model = import_module(f"{__name__}.{spelled(name).replace('-', '_')}").MODEL
    return found
