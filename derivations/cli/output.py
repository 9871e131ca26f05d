"""Print a result in the format that was asked for, and save its plot or its CSV.

Not every command has --report, --plot, --csv and --format, so they are read with `getattr`.
"""

import os
import sys
from argparse import Namespace
from itertools import combinations
from typing import Any

from derivations.cli.streams import print_output
from exact.errors import InputError

_STANDARD_OUTPUT = "-"
_LEAST_WIDTH = 60
_MOST_WIDTH = 160
_WIDTH_WITHOUT_TERMINAL = 120


def check_destinations(options: Namespace) -> None:
    """Refuse a file that cannot or must not be written. This comes before the work, so that none is lost.

    A command that reads files sets the option `inputs` to a function, which lists them given the options.
    """
    destinations = _destinations(options)
    if not destinations:
        return
    from derivations.views.saving import check_destination, is_behind, is_same_file

    inputs = options.inputs(options) if "inputs" in options else []
    inputs += getattr(options, "models", [])
    for flag, path in destinations.items():
        check_destination(path, inputs)
        if is_behind(path, sys.stdout):
            raise InputError(f"{flag} and standard output both go to '{path}'; give each its own file")
    for (flag, path), (other_flag, other_path) in combinations(destinations.items(), 2):
        if is_same_file(path, other_path):
            raise InputError(f"{flag} and {other_flag} both name '{path}'; give each its own file")
    if "--plot" in destinations:
        from derivations.views.plots.plotting import check_plot_file

        check_plot_file(options.plot)


def _destinations(options: Namespace) -> dict[str, str]:
    """The files that a command is to write, by the flag that names each."""
    paths = {
        f"--{name}": getattr(options, name) for name in ("report", "plot") if getattr(options, name, None)
    }
    if getattr(options, "csv", None) not in (None, _STANDARD_OUTPUT):
        paths["--csv"] = options.csv
    return paths


def show(result: Any, options: Namespace, printing: Any = None) -> None:
    """Write the files that were asked for, then print the result, or only the part of it given as `printing`."""
    _write_files(result, options)
    print_output(_render(result if printing is None else printing, options))


def _write_files(result: Any, options: Namespace) -> None:
    if getattr(options, "plot", None):
        from derivations.views.plots.plotting import plot

        plot(result, options.plot)
    csv_path = getattr(options, "csv", None)
    if csv_path and csv_path != _STANDARD_OUTPUT:
        from derivations.views.saving import write

        write(csv_path, result.to_csv())


def _render(result: Any, options: Namespace) -> str:
    """The text to print. --json comes before `--csv -`, and that before --format."""
    if options.json:
        import json

        return json.dumps(result.to_json(), indent=2)
    form = getattr(options, "format", "text")
    if getattr(options, "csv", None) == _STANDARD_OUTPUT:
        form = "csv"
    if form == "text":
        return _render_as_text(result)
    text: str = getattr(result, f"to_{form}")()
    return text.rstrip("\n")


def _render_as_text(result: Any) -> str:
    """Plain text, which on a terminal has colours and fits the window."""
    from shutil import get_terminal_size

    from exact.page import terminal

    if sys.stdout.isatty():
        colour = not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
        width = min(max(get_terminal_size().columns, _LEAST_WIDTH), _MOST_WIDTH)
    else:
        colour = False
        width = _WIDTH_WITHOUT_TERMINAL
    return terminal.write(result.blocks(), colour, width)
