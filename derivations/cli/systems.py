"""list count systems, with their correlations and insurance indices

examples:
  evproof systems
  evproof systems hi-lo ko zen --decks 2 --h17
  evproof systems -1,1,1,1,1,1,0,0,0,-1 --seen 234
"""

from argparse import ArgumentParser, Namespace

from derivations.cli.options import add_format, add_table_rules, keywords, table_rule_keywords
from derivations.cli.output import show
from derivations.cli.progress import showing_progress


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "systems",
        nargs="*",
        metavar="SYSTEM",
        help="a name, or ten tags for A,2,...,9,T (default: all systems)",
    )
    parser.add_argument("--decks", default="6", metavar="N", help="in the shoe (default: 6)")
    parser.add_argument(
        "--seen", metavar="N", help="cards seen, for the insurance index (default: half the shoe)"
    )
    add_table_rules(parser)
    add_format(parser)


def run(options: Namespace) -> None:
    with showing_progress("rating systems"):
        from exact.blackjack.correlations import count_systems

        game = keywords(options, "decks", "seen") | table_rule_keywords(options)
        result = count_systems(*options.systems, **game)
    show(result, options)
