"""Print a result in the format that was asked for, and save its plot or its CSV.

Not every command has --plot, --csv and --format, so they are read with `getattr`.
"""

import os
import sys
from argparse import Namespace
from typing import Any

_STANDARD_OUTPUT = "-"
_LEAST_WIDTH = 60
_MOST_WIDTH = 160
_WIDTH_WITHOUT_TERMINAL = 120


def check_destinations(options: Namespace) -> None:
    """Refuse a file that cannot be written. This comes before the work, so that none is lost to a mistyped name."""
    if getattr(options, "plot", None):
        from derivations.views.plots.plotting import check_plot_file

        check_plot_file(options.plot)
    if getattr(options, "csv", None) not in (None, _STANDARD_OUTPUT):
        from derivations.views.saving import check_destination

        check_destination(options.csv)


def show(result: Any, options: Namespace) -> None:
    """Write the files that were asked for, then print the result."""
    _write_files(result, options)
    print(_render(result, options))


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
