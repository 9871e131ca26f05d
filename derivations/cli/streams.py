"""Standard output and standard error, when they cannot take what is written to them."""

import codecs
import io
import os
import sys

_ERROR_HANDLER = "evproof-ascii"
_ASCII_SPELLINGS = {
    "≈": "~",
    "…": "...",
    "×": "x",
    "−": "-",
    "–": "-",
    "±": "+/-",
    "·": "*",
    "λ": "lambda",
    "α": "alpha",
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


def tolerate_any_encoding() -> None:
    """Let a terminal that is not UTF-8 show every result, with ASCII for the characters that it lacks."""
    codecs.register_error(_ERROR_HANDLER, _spell_in_ascii)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=_ERROR_HANDLER)


def _spell_in_ascii(error: UnicodeError) -> tuple[str, int]:
    """A replacement for the characters that could not be encoded, and the place to go on from."""
    assert isinstance(error, UnicodeEncodeError)
    characters = error.object[error.start : error.end]
    return "".join(_ASCII_SPELLINGS.get(character, "?") for character in characters), error.end


def discard_output() -> None:
    """Send standard output nowhere after a failed write, so that Python's flush at exit does not fail too."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
