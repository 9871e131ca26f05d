"""print a script that completes commands, options and models in your shell

examples:
  eval "$(evproof completion bash)"
  evproof completion zsh > ~/.zfunc/_evproof
"""

from argparse import ArgumentParser, Namespace


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("shell", choices=("bash", "zsh", "tcsh"))


def run(options: Namespace) -> None:
    import json

    import shtab

    from derivations import cli, models
    from derivations.audits import article_tables, auditing
    from exact.blackjack.systems import SYSTEMS

    top = cli.parser()
    systems = [name.lower().replace(" ", "-") for name in SYSTEMS]
    for name, command in top.commands.items():
        subjects = sorted({*models.names(), *(article_tables.TABLES if name == "table" else ())})
        words = {"subject": subjects, "name": subjects, "names": auditing.names(), "system": systems}
        for action in command._actions:
            action.choices = words.get(action.dest, action.choices)
            if action.metavar == "FILE":
                action.complete = shtab.FILE  # type: ignore[attr-defined]
    script = shtab.complete(top, options.shell)
    print(json.dumps({"script": script}) if options.json else script)
