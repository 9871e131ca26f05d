"""derive a game's equilibrium, and prove that neither player gains by deviating

examples:
  evproof equilibrium clairvoyance
  evproof equilibrium kuhn --at pot=2 --at bet=1
  evproof equilibrium akq --at pot=2 --at bet=1 --strategy hero_Q_bet=1/2

limits:
  5,000 decisions and 200,000 endings; 30 cases and 60 s, after which the rest is reported as not proved
"""

from argparse import ArgumentParser, Namespace

from derivations.cli.options import add_assume, add_at, add_format, add_models, keywords
from derivations.cli.output import show
from derivations.cli.progress import showing_progress


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("subject", metavar="MODEL", help="such as clairvoyance, akq, kuhn or zero-one")
    add_at(parser)
    add_assume(parser)
    parser.add_argument(
        "--strategy",
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="state a frequency or a threshold, and see what a best response wins from it",
    )
    add_models(parser)
    add_format(parser)


def run(options: Namespace) -> None:
    with showing_progress("solving"):
        from derivations.deriving.equilibria import equilibrium

        result = equilibrium(options.subject, **keywords(options, "at", "assume", "strategy"))
    show(result, options)
