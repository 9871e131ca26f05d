"""Which evproof is installed, so that the machines of a cluster can be held to the same one."""

import zlib
from collections.abc import Callable
from functools import cache
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

from exact.errors import InputError
from exact.parallel import ResultT


@cache
def installed_version() -> str:
    """The version of evproof with a checksum of its counting code, which can change between releases."""
    package = Path(__file__).parent
    checksum = 0
    for name in sorted(source.relative_to(package).as_posix() for source in package.rglob("*.py")):
        checksum = zlib.crc32((package / name).read_text("utf-8").encode(), checksum)
    try:
        release = version("evproof")
    except PackageNotFoundError:  # It runs from a folder of sources.
        release = "unreleased"
    return f"{release} (code {checksum:08x})"


def run_with_version(expected: str, work: Callable[[], ResultT]) -> ResultT:
    """Do some work on a worker, unless its `installed_version` is not the expected one."""
    if installed_version() != expected:
        raise InputError(
            f"a worker has evproof {installed_version()}; install evproof {expected} there, and restart it"
        )
    return work()
