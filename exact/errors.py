"""The exceptions that bad input raises, and the wording that their messages share."""

from collections.abc import Iterable

# `with_caret` shows this much of a long text, starting this far before the marked place.
_EXCERPT_LENGTH = 100
_EXCERPT_LEAD = 50
# Comparing names takes quadratic time, so only the start of a long one is compared.
_LONGEST_COMPARED = 80


class InputError(ValueError):
    """Input that cannot be used. The message names the cause and says what would work."""

    def _render_traceback_(self) -> list[str]:
        """What IPython shows in place of a traceback, since the fault lies in the input and not in the code."""
        return [f"InputError: {self}"]


class LimitError(InputError):
    """Input past one of the limits in docs/limits.md."""


def _printable(text: str) -> str:
    """The text with a space for each control character."""
    return "".join(character if character.isprintable() else " " for character in text)


def quoted(text: object, most: int = 60) -> str:
    """The offending text in quotes, short enough for a message and free of control characters.

    Args:
        text: What the user gave.
        most: How many characters to keep.

    >>> print(quoted("a long story", most=6))
    'a long…'
    """
    full = str(text)
    shown = _printable(full[:most])
    return f"'{shown}…'" if len(full) > most else f"'{shown}'"


def with_caret(message: str, text: str, start: int, end: int | None = None) -> str:
    """A message, then the text with a place in it marked.

    Args:
        message: What is wrong.
        text: What the user gave.
        start: The index of the first character to mark.
        end: The index after the last one. Without it, one character is marked.

    >>> print(with_caret("division by zero", "1 + 2/0", 6))
    division by zero
        1 + 2/0
              ^
    """
    excerpt, carets = excerpt_and_carets(text, start, end)
    return f"{message}\n    {excerpt}\n    {carets}"


def excerpt_and_carets(text: str, start: int, end: int | None = None) -> tuple[str, str]:
    """A line of the text around a place, and the line that marks the place from below.

    >>> excerpt, carets = excerpt_and_carets("a" * 70 + "b" + "c" * 70, 70)
    >>> excerpt[:2], excerpt[carets.index("^")], excerpt[-2:]
    ('…a', 'b', 'c…')
    """
    excerpt_start = max(0, start - _EXCERPT_LEAD)
    excerpt = _printable(text[excerpt_start : excerpt_start + _EXCERPT_LENGTH])
    if excerpt_start:
        excerpt = "…" + excerpt[1:]
    if len(text) > excerpt_start + _EXCERPT_LENGTH:
        excerpt = excerpt[:-1] + "…"
    indent = start - excerpt_start
    marked = end - start if end else 0
    carets = "^" * max(1, min(marked, len(excerpt) - indent))
    return excerpt, " " * indent + carets


def nearest(name: str, known: Iterable[str]) -> str | None:
    """The known name that was most likely meant, or None if none is close.

    Args:
        name: The name as it was typed, in any case.
        known: The names that exist.

    >>> nearest("hi-lp", ["Hi-Lo", "Zen"])
    'Hi-Lo'
    """
    from difflib import get_close_matches

    by_lower_case = {choice.lower(): choice for choice in known}
    close = get_close_matches(name.lower()[:_LONGEST_COMPARED], by_lower_case, n=1)
    return by_lower_case[close[0]] if close else None


def unknown(kind: str, name: str, known: Iterable[str]) -> InputError:
    """The error for a name that does not exist. It suggests the nearest name, or else lists them all.

    Args:
        kind: What the name should have named, such as "model".
        name: The name as it was typed.
        known: The names that exist.
    """
    choices = list(dict.fromkeys(known))
    suggestion = nearest(name, choices)
    if suggestion:
        return InputError(f"unknown {kind} {quoted(name)}; did you mean '{suggestion}'?")
    return InputError(f"unknown {kind} {quoted(name)}; choose from: {', '.join(choices) or 'none here'}")


def require_package(package: str, extra: str, job: str) -> None:
    """Raise an error that says how to install an optional package, if it is missing.

    Args:
        package: The name that is imported.
        extra: The extra of evproof that installs it.
        job: What needs it, as the subject of the message.
    """
    from importlib.util import find_spec

    if find_spec(package) is None:
        raise InputError(
            f'{job} needs the {extra} extra; in the folder of evproof, run: pip install ".[{extra}]"'
        )
