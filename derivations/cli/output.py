"""Print a result in the format that was asked for."""

import codecs
import io
import os
import sys
from argparse import ArgumentParser, Namespace
from typing import Any

_ASCII = {
    "≈": "~",
    "…": "...",
    "×": "x",
    "−": "-",
    "–": "-",
    "±": "+/-",
    "·": "*",
    "λ": "lambda",
    "α": "alpha",
}
_ASCII |= {
    "♣": "c",
    "♦": "d",
    "♥": "h",
    "♠": "s",
    "÷": "/",
    "≤": "<=",
    "≥": ">=",
    "’": "'",
    "“": '"',
    "”": '"',
}


def _spelled_out(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(_ASCII.get(c, "?") for c in error.object[error.start : error.end]), error.end


def prepare_streams() -> None:
    """Let a terminal that is not UTF-8 show every result."""
    codecs.register_error("evproof-ascii", _spelled_out)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="evproof-ascii")


def add_format(parser: ArgumentParser, *more: str) -> None:
    choices = ("text", "markdown", "latex", *more)
    parser.add_argument("--format", choices=choices, default="text", help="how to print it (default: text)")


def add_plot(parser: ArgumentParser) -> None:
    parser.add_argument("--plot", metavar="FILE", help="also draw it, as .png, .svg or .pdf")


def check_destinations(options: Namespace) -> None:
    """Before the work, so that none is lost to a mistyped name."""
    if getattr(options, "plot", None):
        from derivations.views import plots

        plots.check_ready(options.plot)
    if getattr(options, "csv", None) not in (None, "-"):
        from derivations.views import saving

        saving.check_destination(options.csv)


def show(result: Any, options: Namespace) -> None:
    """Write the files that were asked for, then print."""
    if getattr(options, "plot", None):
        from derivations import plot

        plot(result, options.plot)
    if getattr(options, "csv", None) == "-":
        options.format = "csv"
    elif getattr(options, "csv", None):
        from derivations.views import saving

        saving.write(options.csv, result.to_csv())
    form = getattr(options, "format", "text")
    if options.json:
        import json

        print(json.dumps(result.to_json(), indent=2))
    elif form != "text":
        print(getattr(result, f"to_{form}")().rstrip("\n"))
    else:
        from shutil import get_terminal_size

        from exact.page import terminal

        live = sys.stdout.isatty()
        colour = live and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
        width = min(max(get_terminal_size().columns, 60), 160) if live else 120
        print(terminal.write(result.blocks(), colour, width))
