"""Package attributes that import their module on first use, so that start-up stays quick."""

from collections.abc import Callable, Mapping
from importlib import import_module


def exporter(package: str, homes: Mapping[str, str]) -> Callable[[str], object]:
    """A `__getattr__` for a package, which imports each name when it is first asked for.

    Args:
        package: The name of the package.
        homes: The submodule that holds each name, as a relative import such as ".draws".
    """

    def attribute(name: str) -> object:
        if name not in homes:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        home = import_module(homes[name], package)
        # A name may be a module of its home, which is no attribute until it has been imported.
        value = getattr(home, name) if hasattr(home, name) else import_module(f"{home.__name__}.{name}")
        # Once the package has the attribute, Python no longer calls this function for it.
        setattr(import_module(package), name, value)
        return value

    return attribute
