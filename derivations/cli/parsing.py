"""The list of commands, and the parser that is built from their modules."""

from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from exact.errors import InputError

# Each is a module of this package. Help lists them in this order.
COMMANDS = (
    "audit",
    "check",
    "models",
    "derive",
    "table",
    "equity",
    "outs",
    "track",
    "icm",
    "shove",
    "completion",
)


class Parser(ArgumentParser):
    """An argument parser that raises InputError where argparse would exit.

    Attributes:
        commands: Each command's own parser, by name. Only the whole program's parser has this.
    """

    commands: dict[str, "Parser"]

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}; see '{self.prog} --help'")


def build_parser() -> Parser:
    """The parser of the whole program.

    Beside a command's arguments, its options hold `run`, the command's function, and `program`, this parser.
    """
    program = Parser(
        prog="evproof",
        description="Derive, count and check the mathematics of poker and blackjack, exactly.",
        epilog="Exit status: 0 done, 1 check found a wrong claim, 2 bad input.",
    )
    program.add_argument("--version", action="store_true", help="print the version")
    subparsers = program.add_subparsers(title="commands", metavar="COMMAND")
    program.commands = subparsers.choices
    for name in COMMANDS:
        module = import_module(f"derivations.cli.{name}")
        summary, _, examples = (module.__doc__ or "").partition("\n\n")
        command = subparsers.add_parser(
            name,
            help=summary.replace("%", "%%"),  # argparse reads this one as a template.
            description=summary,
            epilog=examples,
            formatter_class=RawDescriptionHelpFormatter,
            allow_abbrev=False,
        )
        module.configure(command)
        command.add_argument("--json", action="store_true", help="print one JSON object and nothing else")
        command.set_defaults(run=module.run, program=program)
    return program


def parse_command(program: Parser, name: str, arguments: Sequence[str]) -> Namespace:
    """Read the arguments that follow a command's name."""
    # Only the command's own parser can let options stand between its other arguments.
    command = program.commands[name]
    return command.parse_intermixed_args([_protect_minus_sign(argument) for argument in arguments])


def _protect_minus_sign(argument: str) -> str:
    """Put a space before a value such as `-1/2` or `-B + eq*P`, which argparse would take for an option."""
    is_for_argparse = argument in ("-", "-c", "-h") or argument.startswith(("--", "-c="))
    if argument.startswith("-") and not is_for_argparse:
        return " " + argument
    return argument
