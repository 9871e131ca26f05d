"""The catalogue of models, and any of a user's own that are in use beside it.

Each module here holds one `MODEL`, and is named after it: `all_in_call.py` holds `all-in-call`.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType
from typing import TYPE_CHECKING

from exact.errors import unknown

if TYPE_CHECKING:
    from derivations.modelling.model import Model

# Each thread has its own, so that one caller's models never reach another.
_own_models: ContextVar[tuple["Model", ...]] = ContextVar("own_models", default=())


def names() -> list[str]:
    """The name of every model in the catalogue. None of them is imported."""
    return list(_names_of_modules())


@cache
def _names_of_modules() -> tuple[str, ...]:
    """The folder is listed only once, since the checker looks up a model for every reading of a figure."""
    return tuple(module.name.replace("_", "-") for module in iter_modules(__path__))


def names_in_use() -> list[str]:
    """The names in the catalogue, and then those of the user's own models."""
    return [*names(), *(spelled(own.name) for own in _own_models.get())]


def spelled(name: str) -> str:
    """A name as the catalogue writes it: in lower case, with hyphens.

    >>> spelled("Semi_Bluff")
    'semi-bluff'
    """
    return "-".join(str(name).lower().replace("_", " ").split())


def model(name: str) -> "Model":
    """A model of the catalogue, or one that `using_models` has brought in.

    Args:
        name: As `evproof models` lists it. Capitals, and spaces or underscores for hyphens, are allowed.

    >>> model("pot odds").title
    'Pot odds'
    """
    for own in _own_models.get():
        if spelled(own.name) == spelled(name):
            return own
    if spelled(name) not in names():
        raise unknown("model", str(name), names_in_use())
    found: Model = module_of(name).MODEL
    return found


def module_of(name: str) -> ModuleType:
    """The module that holds a model of the catalogue."""
    return import_module(f"{__name__}.{spelled(name).replace('-', '_')}")


@contextmanager
def beside_the_catalogue(own: "Model") -> Iterator[None]:
    """Let `model` find one more model, for the length of a `with` block."""
    before = _own_models.set((*_own_models.get(), own))
    try:
        yield
    finally:
        _own_models.reset(before)
