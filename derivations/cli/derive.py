"""derive a model's EV, or take your own, and solve it for a symbol

examples:
  evproof derive all-in-call --solve X --at pot=380 --at eq=35%
  evproof derive "fe*P + (1-fe)*(eq*(P+2B) - B)" --solve fe --assume "0 < eq < 1"
  evproof derive akq --show game_value --maximise bet
  evproof derive all-in-call --solve eq --equations --format latex
  evproof derive "ten_chance(decks=6, seen=100, count=c)" --solve c --target 1/3 --among 0:30
"""

from argparse import ArgumentParser, Namespace

from derivations.cli.options import add_derivation, add_format, add_models, add_plot, derivation_keywords
from derivations.cli.output import show
from derivations.cli.progress import showing_progress
from derivations.cli.streams import print_error
from exact.errors import InputError


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("subject", metavar="MODEL|FORMULA", help="see 'evproof models'")
    add_derivation(parser)
    parser.add_argument(
        "--maximise", "--maximize", metavar="VAR", help="find the value of this symbol that gives the most"
    )
    parser.add_argument("--show", metavar="RESULT", help="use another of the model's results in place of EV")
    parser.add_argument(
        "--equations",
        action="store_true",
        help="print the equations alone, with no headings, tables or reasons",
    )
    add_models(parser)
    add_plot(parser)
    add_format(parser, "python")


def run(options: Namespace) -> None:
    with showing_progress("deriving"):
        from derivations.deriving.derive_and_table import derive
        from derivations.modelling.derivation import Derivation
        from derivations.modelling.search import Search

        result = derive(options.subject, maximise=options.maximise, **derivation_keywords(options))
    # Python is a formula alone already, and JSON always has every key.
    if not options.equations or options.json or options.format == "python":
        show(result, options)
    elif isinstance(result, Search):
        raise InputError(
            f"{result.unknown} is found by trying values, so there are no equations; leave out --equations"
        )
    else:
        show(result, options, printing=result.equations())
        if isinstance(result, Derivation) and result.unknown is not None and not result.solutions:
            print_error(f"this gives no single root for {result.unknown}; leave out --equations to see why")
