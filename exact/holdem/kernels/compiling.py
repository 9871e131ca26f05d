"""Compile each kernel on its first call and keep it on disk, or only in memory if no folder can be written."""

import threading
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache, wraps
from pathlib import Path
from typing import Any, ParamSpec, TypeVar, cast

import numba
from numba.core import event

from exact import progress
from exact.holdem import cards

P = ParamSpec("P")
R = TypeVar("R")
_FIRST_CALL = threading.Lock()
# Counting references to arrays is slow, so numba's runtime (`_nrt`) is off. Without it a kernel cannot allocate,
# and is handed its working space.
_OPTIONS = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True, "_nrt": False}


def helper(function: Callable[P, R]) -> Callable[P, R]:
    """Mark a function that only kernels call. It is compiled into each of them.

    numba compiles it once more for each Python integer constant that it is given, but not for a NumPy one.
    """
    return cast(Callable[P, R], numba.njit(**_OPTIONS, no_cpython_wrapper=True, forceinline=True)(function))


class _Announcer(event.Listener):  # type: ignore[misc]
    """Tells the user why the first count is slow."""

    def on_start(self, _: object) -> None:
        progress.announce("compiling the card loops, which happens only once")

    def on_end(self, _: object) -> None:
        pass


@cache
def _sources_checksum() -> int:
    """A checksum of every file whose constants or helpers are compiled into kernels."""
    sources = [Path(cards.__file__), *sorted(Path(__file__).parent.glob("*.py"))]
    return zlib.crc32(b"".join(source.read_bytes() for source in sources))


def _seal(file: Path) -> Path:
    """The empty file that vouches for a file of numba's cache, by a checksum of it and the sources in its name.

    Without it numba would run machine code that is damaged, or that was compiled with other constants.
    """
    checksum = zlib.crc32(file.read_bytes(), _sources_checksum())
    return file.with_name(f"{file.name}.{checksum:08x}")


def _cache_files(dispatcher: Any) -> list[Path]:
    """The index and the machine code that numba has kept for a function."""
    return list(Path(dispatcher.stats.cache_path).glob(f"*.{dispatcher.__name__}-*.nb[ci]"))


def _compiled(function: Callable[..., object], types: tuple[Any, ...]) -> Any:
    """A function's machine code for some types of arguments, from the cache if that is sealed."""
    try:
        dispatcher = numba.njit(**_OPTIONS, cache=True)(function)
        for file in _cache_files(dispatcher):
            if not _seal(file).exists():
                file.unlink(missing_ok=True)
        dispatcher.compile(types)
    except (OSError, RuntimeError):  # No folder takes a cache.
        dispatcher = numba.njit(**_OPTIONS)(function)
        dispatcher.compile(types)
        return dispatcher
    if dispatcher.stats.cache_misses:
        with suppress(OSError):
            for file in _cache_files(dispatcher):
                _seal(file).touch()
    return dispatcher


def kernel(function: Callable[P, R]) -> Callable[P, R]:
    """Mark a compiled function that Python calls. It lets go of the GIL, so threads run it side by side."""
    compiled: list[Any] = []

    @wraps(function)
    def call(*arguments: P.args, **_: P.kwargs) -> R:
        if not compiled:
            with _FIRST_CALL, event.install_listener("numba:compile", _Announcer()):
                if not compiled:  # Another thread may have compiled it meanwhile.
                    compiled.append(_compiled(function, tuple(map(numba.typeof, arguments))))
                    progress.report("")
        return cast(R, compiled[0](*arguments))

    return call
