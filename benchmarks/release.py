"""The first release, installed in an environment of its own so that it can be timed beside today's code."""

import subprocess
import sys
import tempfile
import venv
from pathlib import Path

COMMIT = "098d14d"
_PROJECT = Path(__file__).parents[1]
_ENVIRONMENT = _PROJECT / f".venv-{COMMIT}"
_PROGRAMS = _ENVIRONMENT / ("Scripts" if sys.platform == "win32" else "bin")


def released_python() -> str:
    """The Python that imports the release. It is installed from git's history on first use."""
    python = str(_PROGRAMS / "python")
    if not any(_PROGRAMS.glob("evproof*")):
        venv.create(_ENVIRONMENT, with_pip=True)
        with tempfile.TemporaryDirectory() as folder:
            archive = str(Path(folder) / "evproof.zip")
            subprocess.run(["git", "archive", "--output", archive, COMMIT], cwd=_PROJECT, check=True)
            subprocess.run([python, "-m", "pip", "install", "--quiet", archive], check=True)
    return python
