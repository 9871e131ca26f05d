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
from collections.abc import Sequence

from derivations.cli.output import check_destinations
from derivations.cli.parsing import COMMANDS, build_parser, parse_command
from derivations.cli.status import BAD_INPUT, BROKEN_PIPE, DONE
from derivations.cli.streams import discard_output, tolerate_any_encoding
from exact.errors import InputError, unknown


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the program, and return its exit status.

    Args:
        arguments: The words after `evproof`. With None they come from `sys.argv`, and the process's
            streams, signals and garbage collector are set up for a program that runs by itself.
    """
    if arguments is None:
        arguments = sys.argv[1:]
        _prepare_process()
    try:
        status = _dispatch(arguments)
        sys.stdout.flush()
    except InputError as error:
        print(f"evproof: {error}", file=sys.stderr)
        return BAD_INPUT
    except BrokenPipeError:
        discard_output()
        return BROKEN_PIPE
    except OSError as error:
        discard_output()
        print(f"evproof: cannot write the output: {error.strerror}", file=sys.stderr)
        return BAD_INPUT
    return status


def _prepare_process() -> None:
    """Make the settings that hold for the whole process."""
    tolerate_any_encoding()
    # Ctrl-C must stop the work at once, and Python's own handler would wait for compiled code to return.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # Importing numba or SymPy makes many objects and no garbage, so collect rarely, and not at exit.
    gc.set_threshold(200_000, 50, 100)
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
        status: int | None = options.run(options)
        return DONE if status is None else status
    if program.parse_args(arguments).version:
        from importlib.metadata import version

        print(f"evproof {version('evproof')}")
    else:
        program.print_help()
    return DONE
