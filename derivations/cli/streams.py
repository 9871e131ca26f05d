"""Standard output and standard error, when they cannot take what is written to them."""

import codecs
import io
import os
import sys
from typing import TextIO

from exact.errors import InputError

_STANDARD_ERROR = 2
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


class ReaderGone(Exception):
    """The program that was reading standard output has closed its pipe, as `head` does."""


def tolerate_closed_standard_error() -> None:
    """Send messages nowhere if standard error is closed, so that no file that is opened later receives them."""
    if sys.stderr is None:
        _discard(_STANDARD_ERROR)
        sys.stderr = os.fdopen(_STANDARD_ERROR, "w")


def choose_encodings() -> None:
    """Write UTF-8 to files and pipes, and give a terminal ASCII for any character that it lacks.

    Left to itself, Python on Windows writes a redirected stream in an old code page. PYTHONIOENCODING still decides.
    """
    codecs.register_error(_ERROR_HANDLER, _spell_in_ascii)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            is_ours_to_choose = not stream.isatty() and not os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding="utf-8" if is_ours_to_choose else None, errors=_ERROR_HANDLER)


def enable_colour() -> None:
    """Have a console of Windows obey the escape sequences for colour and progress, as other terminals do."""
    if sys.platform == "win32":
        import colorama

        colorama.just_fix_windows_console()


def _spell_in_ascii(error: UnicodeError) -> tuple[str, int]:
    """A replacement for the characters that could not be encoded, and the place to go on from."""
    assert isinstance(error, UnicodeEncodeError)
    characters = error.object[error.start : error.end]
    return "".join(_ASCII_SPELLINGS.get(character, "?") for character in characters), error.end


def standard_output() -> TextIO:
    """The stream that results go to. If it is closed, InputError is raised."""
    if sys.stdout is None:
        raise InputError(f"standard output is closed; to discard the output, send it to {os.devnull}")
    return sys.stdout


def print_output(text: str) -> None:
    """Print text on standard output. A failure raises ReaderGone or InputError."""
    stream = standard_output()
    try:
        print(text, file=stream, flush=True)
    except OSError as error:
        _discard(stream.fileno())
        if isinstance(error, BrokenPipeError):
            raise ReaderGone from None
        raise InputError(f"cannot write the output: {error.strerror}") from None


def print_error(message: str) -> None:
    """Print a message on standard error. If that fails, the exit status alone tells what happened."""
    try:
        print(f"evproof: {message}", file=sys.stderr, flush=True)
    except OSError:
        _discard(sys.stderr.fileno())


def _discard(descriptor: int) -> None:
    """Send a stream nowhere. After a failed write, this keeps Python's flush at exit from failing too."""
    nowhere = os.open(os.devnull, os.O_WRONLY)
    if nowhere != descriptor:
        os.dup2(nowhere, descriptor)
        os.close(nowhere)
