"""The `evproof` program.

A command is one module of this package, named in `parsing.COMMANDS`. It holds three things:

- a docstring, which is its help: one line of summary, then a blank line and any examples;
- `configure(parser)`, which declares its arguments;
- `run(options)`, which does the work and may return an exit status.

Every command's module is imported to print help. So each imports its work inside `run`, and help stays quick.
"""

import atexit
import gc
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, redirect_stdout

from derivations.cli.output import check_destinations
from derivations.cli.parsing import COMMANDS, build_parser, parse_command
from derivations.cli.status import BAD_INPUT, BROKEN_PIPE, BUG, DONE, INTERRUPTED
from derivations.cli.streams import (
    ReaderGone,
    choose_encodings,
    enable_colour,
    print_error,
    print_output,
    standard_output,
    tolerate_closed_standard_error,
)
from exact.errors import InputError, quoted, unknown

_OWN_PACKAGES = ("derivations.", "exact.")
_LONGEST_BUG_DETAIL = 200


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the program, and return its exit status.

    Args:
        arguments: The words after `evproof`. With None they come from `sys.argv`, and the process's
            streams, signals and garbage collector are set up for a program that runs by itself. Only
            then does a bug become a message and a status; otherwise its exception is raised.
    """
    if arguments is not None:
        return _run(arguments)
    try:
        _prepare_process()
        return _run(sys.argv[1:])
    except SystemExit:  # This is how argparse ends after --help.
        raise
    except KeyboardInterrupt:
        return INTERRUPTED
    except BaseException as error:
        print_error(_describe_bug(error))
        return BUG


def _run(arguments: Sequence[str]) -> int:
    """Run a command, and turn the failures that are no bug into their exit statuses."""
    try:
        standard_output()  # If it is closed, no work is done in vain.
        return _dispatch(arguments)
    except InputError as error:
        print_error(str(error))
        return BAD_INPUT
    except ReaderGone:
        return BROKEN_PIPE


def _describe_bug(error: BaseException) -> str:
    """One line that names an exception, and the last line of evproof's own code that it came through."""
    from traceback import walk_tb

    place = __name__
    for frame, line in walk_tb(error.__traceback__):
        module = frame.f_globals.get("__name__") or ""
        if module.startswith(_OWN_PACKAGES):
            place = f"{module}, line {line}"
    description = f"this is a bug in evproof: {type(error).__name__} in {place}"
    if str(error):
        description += f": {quoted(error, _LONGEST_BUG_DETAIL)}"
    return description


def _prepare_process() -> None:
    """Make the settings that hold for the whole process."""
    tolerate_closed_standard_error()
    choose_encodings()
    enable_colour()
    # Ctrl-C must stop the work at once, and Python's own handler would wait for compiled code to return.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # Importing numba or SymPy makes many objects and no garbage, so collect rarely, and not at exit.
    gc.set_threshold(1_000_000, 50, 100)
    atexit.register(gc.freeze)


def _dispatch(arguments: Sequence[str]) -> int:
    """Run the command that the first argument names. Without one, print the version or the help."""
    program = build_parser()
    if arguments and not arguments[0].startswith("-"):
        name, *rest = arguments
        if name not in COMMANDS:
            raise unknown("command", name, COMMANDS)
        options = parse_command(program, name, rest)
        check_destinations(options)
        with _own_models(getattr(options, "models", [])):
            status: int | None = options.run(options)
        return DONE if status is None else status
    if program.parse_args(arguments).version:
        from importlib.metadata import version

        print_output(f"evproof {version('evproof')}")
    else:
        program.print_help()
    return DONE


@contextmanager
def _own_models(paths: Sequence[str]) -> Iterator[None]:
    """Keep the models in the files of --models in use while a command runs."""
    with ExitStack() as in_use:
        if paths:
            from derivations.deriving.own_models import using_models

            # What a file prints must not get into a command's JSON or CSV.
            with redirect_stdout(sys.stderr):
                in_use.enter_context(using_models(*dict.fromkeys(paths)))
        yield
