"""Check where a file is to go, and write it whole or not at all."""

import io
import os
import stat
import sys
import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TextIO

from exact.errors import InputError, quoted


def checked_suffix(path: str | Path, allowed: Sequence[str]) -> str:
    """A file's extension, in lower case and with its dot. One that is not `allowed` raises InputError.

    >>> checked_suffix("curve.PNG", (".png", ".svg"))
    '.png'
    """
    suffix = Path(path).suffix.lower()
    if suffix not in allowed:
        raise InputError(f"cannot tell the format of {quoted(path)}; end its name in {' or '.join(allowed)}")
    return suffix


def is_html_report(path: str | Path) -> bool:
    """Whether a report's name asks for HTML, and not Markdown. A name that asks for neither raises InputError."""
    return checked_suffix(path, (".html", ".md", ".htm", ".markdown")) in (".html", ".htm")


def check_destination(path: str | Path, inputs: Iterable[str | Path] = ()) -> Path:
    """Refuse a place that cannot or must not be written, and otherwise return its resolved path.

    Args:
        path: The file to write.
        inputs: Files that are being read, and so must not be written over. `-` is standard input.
    """
    target = _resolved(path)
    try:
        if stat.S_ISDIR(target.stat().st_mode):
            raise InputError(f"cannot write '{path}': it is a folder")
    except (FileNotFoundError, NotADirectoryError):
        if not target.parent.is_dir():
            raise InputError(f"cannot write '{path}': its folder does not exist") from None
        return target
    except OSError as error:
        raise InputError(f"cannot write '{path}': {error.strerror}") from None
    for source in inputs:
        is_input = is_behind(target, sys.stdin) if str(source) == "-" else is_same_file(target, source)
        if is_input:
            raise InputError(f"will not write over the input '{path}'; choose another name")
    return target


def is_same_file(path: str | Path, other: str | Path) -> bool:
    """Whether two names, by any spelling or link, lead to one ordinary file or to one that is yet to be made."""
    first, second = _resolved(path), _resolved(other)
    if os.path.exists(first) and os.path.exists(second):
        return first.is_file() and first.samefile(second)
    return first == second


def is_behind(path: str | Path, stream: TextIO | None) -> bool:
    """Whether a name leads to the ordinary file that a standard stream is redirected from or to."""
    target = _resolved(path)
    if stream is None or not os.path.isfile(target):
        return False
    try:
        return os.path.samestat(target.stat(), os.fstat(stream.fileno()))
    except io.UnsupportedOperation:  # The stream is held in memory.
        return False


def _resolved(path: str | Path) -> Path:
    """The place that a name leads to. Unlike `Path.resolve`, it leaves a loop of links to fail as an OSError."""
    return Path(os.path.realpath(path))


def write(path: str | Path, content: str | bytes) -> None:
    """Write a file. If that fails, raise InputError and leave any older file as it was.

    Args:
        path: The file to write.
        content: Bytes, or text to write as UTF-8.
    """
    data = content.encode("utf-8", "replace") if isinstance(content, str) else content
    try:
        if _is_pipe_or_device(Path(path)):
            Path(path).write_bytes(data)  # These cannot be swapped for a new file.
        else:
            _swap_in(check_destination(path), data)
    except OSError as error:
        raise InputError(f"cannot write '{path}': {error.strerror}") from None


def _is_pipe_or_device(path: Path) -> bool:
    return path.exists() and not path.is_file() and not path.is_dir()


def _swap_in(target: Path, data: bytes) -> None:
    """Write a draft beside the target, with the target's permissions, and rename it in one step."""
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".evproof-") as folder:
        draft = Path(folder, "draft")
        draft.write_bytes(data)
        if target.exists():
            draft.chmod(target.stat().st_mode)
        os.replace(draft, target)
