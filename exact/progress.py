"""News of how far a long job has come. Jobs report it here, and a user interface may listen."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_listeners: list[Callable[[str], None]] = []
_announced: set[str] = set()


def report(news: str) -> None:
    """Pass news to every listener.

    Args:
        news: A short phrase, such as "counting: 40%". An empty one means that the job has ended.
    """
    for listener in _listeners:
        listener(news)


def announce(news: str) -> None:
    """Report a long wait. With no listener, it is printed once for a person at a prompt or in a notebook.

    Args:
        news: What is being waited for.
    """
    report(news)
    if not _listeners and news not in _announced and _is_interactive():
        _announced.add(news)
        print(f"evproof: {news}", file=sys.stderr)


def _is_interactive() -> bool:
    """Whether Python is running a notebook or its own prompt."""
    return "ipykernel" in sys.modules or hasattr(sys, "ps1")


@contextmanager
def heard_by(listener: Callable[[str], None]) -> Iterator[None]:
    """Send all news to a listener for the length of a `with` block.

    Args:
        listener: It is called with each piece of news.

    >>> with heard_by(print):
    ...     report("counting: 40%")
    counting: 40%
    """
    _listeners.append(listener)
    try:
        yield
    finally:
        _listeners.remove(listener)
