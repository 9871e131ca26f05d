"""Write a file whole or not at all."""

import os
import tempfile
from collections.abc import Iterable
from pathlib import Path

from exact.errors import InputError, quoted


def kind_of(path: str | Path, kinds: Iterable[str]) -> str:
    """The file's extension, which must be one of `kinds`."""
    known, suffix = list(kinds), Path(path).suffix.lower()
    if suffix not in known:
        raise InputError(f"cannot tell the format of {quoted(path)}; end its name in {' or '.join(known)}")
    return suffix


def wants_html(report: str, inputs: Iterable[str | Path] = ()) -> bool:
    """Check where a report is to go, and tell HTML from Markdown."""
    check_destination(report, inputs)
    return kind_of(report, (".html", ".md", ".htm", ".markdown")).startswith(".h")


def check_destination(path: str | Path, inputs: Iterable[str | Path] = ()) -> Path:
    """Refuse, before any work is done, a place that cannot or must not be written."""
    target = Path(path).resolve()
    if target.is_dir() or not target.parent.is_dir():
        cause = "it is a folder" if target.is_dir() else "its folder does not exist"
        raise InputError(f"cannot write '{path}': {cause}")
    if target.exists() and any(Path(source).exists() and target.samefile(source) for source in inputs):
        raise InputError(f"will not write over the input '{path}'; choose another name")
    return target


def write(path: str | Path, content: str | bytes) -> None:
    data = content.encode("utf-8", "replace") if isinstance(content, str) else content
    try:
        if Path(path).exists() and not Path(path).is_file() and not Path(path).is_dir():
            Path(path).write_bytes(data)  # A pipe or a device cannot be swapped for a new file.
            return
        target = check_destination(path)
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".evproof-") as folder:
            draft = Path(folder, "draft")
            draft.write_bytes(data)
            if target.exists():
                draft.chmod(target.stat().st_mode)
            os.replace(draft, target)
    except OSError as error:
        raise InputError(f"cannot write '{path}': {error.strerror}") from None
