"""The list of commands, and the parser that is built from their modules."""

from argparse import Action, ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Sequence
from importlib import import_module
from typing import Any, NoReturn

from derivations.cli.streams import print_output
from exact.errors import InputError, quoted

# Each is a module of this package. Help lists them in this order.
COMMANDS = (
    "audit",
    "check",
    "models",
    "calc",
    "derive",
    "equilibrium",
    "table",
    "equity",
    "outs",
    "hits",
    "blackjack",
    "systems",
    "track",
    "icm",
    "shove",
    "pushfold",
    "completion",
)


class _StoreOnce(Action):
    """The action of an argument that takes one value. A flag that is repeated with another value is refused."""

    def __call__(
        self, parser: ArgumentParser, namespace: Namespace, values: Any, option_string: str | None = None
    ) -> None:
        if option_string:
            given = vars(namespace).setdefault("_given", {})
            value = str(values).strip()  # `_protect_minus_sign` may have added a space.
            first = given.setdefault(self.dest, value)
            if first != value:
                parser.error(
                    f"{option_string} takes one value, but was given {quoted(first)} and {quoted(value)}"
                )
        setattr(namespace, self.dest, values)


class Parser(ArgumentParser):
    """An argument parser that raises InputError where argparse would exit, or would keep the last of two values.

    Attributes:
        commands: Each command's own parser, by name. Only the whole program's parser has this.
    """

    commands: dict[str, "Parser"]

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        self.register("action", None, _StoreOnce)  # For every argument that names no other action.

    def print_help(self, file: object = None) -> None:
        """Print the help as any other output, since argparse would hide a failure to write it."""
        print_output(self.format_help().rstrip("\n"))

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}; see '{self.prog} --help'")


def build_parser() -> Parser:
    """The parser of the whole program.

    Beside a command's arguments, its options hold `run`, the command's function, and `program`, this parser.
    """
    program = Parser(
        prog="evproof",
        description="Derive, count and check the mathematics of poker and blackjack, exactly.",
        epilog="Exit status: 0 done, 1 check found a wrong claim, 2 bad input, 70 a bug in evproof.",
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
