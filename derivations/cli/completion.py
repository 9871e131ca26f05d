"""print a script that completes commands, options and models in your shell

examples:
  eval "$(evproof completion bash)"
  evproof completion zsh > ~/.zfunc/_evproof
"""

from argparse import ArgumentParser, Namespace

from derivations.cli.streams import print_output


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("shell", choices=("bash", "zsh", "tcsh"))


def run(options: Namespace) -> None:
    import json

    import shtab

    # shtab completes an argument from its `choices`. Parsing is over, so setting them refuses nothing.
    for name, command in options.program.commands.items():
        suggestions = _suggestions(name)
        for argument in command._actions:
            if argument.dest in suggestions:
                argument.choices = suggestions[argument.dest]
            if argument.metavar == "FILE":
                argument.complete = shtab.FILE
    script = shtab.complete(options.program, options.shell)
    print_output(json.dumps({"script": script}) if options.json else script)


def _suggestions(command: str) -> dict[str, list[str]]:
    """The words to offer for a command's arguments, by the name under which each argument is stored."""
    from derivations.audits.article_tables import TABLES
    from derivations.audits.auditing import audit_names
    from derivations.models import names as model_names
    from exact.blackjack.systems import SYSTEMS

    subjects = set(model_names())
    if command == "table":
        subjects.update(TABLES)
    return {
        "subject": sorted(subjects),
        "name": sorted(subjects),
        "names": audit_names(),
        "system": [system.lower().replace(" ", "-") for system in SYSTEMS],
    }
