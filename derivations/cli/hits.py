"""count what a hand or a range makes and draws to

examples:
  evproof hits JhTh
  evproof hits '22+,A2s+,KTs+,ATo+' --board Kh9h4c --list 'top pair'
  evproof hits AhTh --board 8h3hKc --by river
  evproof hits
"""

from argparse import ArgumentParser, Namespace

from derivations.cli.file_arguments import range_text
from derivations.cli.options import add_format, add_plot, add_ranking, keywords
from derivations.cli.output import show
from derivations.cli.progress import showing_progress


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "hands", nargs="*", metavar="RANGE", help="a hand, a range or @FILE (default: every hand of the deck)"
    )
    parser.add_argument("--board", default="", metavar="CARDS", help="a flop, a turn or a river")
    parser.add_argument(
        "--by", metavar="flop|turn|river", help="the street to deal to (default: the board's, or the flop)"
    )
    parser.add_argument("--dead", default="", metavar="CARDS", help="cards that are out of play")
    parser.add_argument(
        "--list",
        action="append",
        default=[],
        dest="listing",
        metavar="NAME",
        help="list the hands of a row, or of names joined by and, or and not",
    )
    add_ranking(parser)
    add_plot(parser)
    add_format(parser, "csv")


def run(options: Namespace) -> None:
    with showing_progress("counting"):
        from exact.holdem.hitting.table import hits

        result = hits(
            " ".join(map(range_text, options.hands)),
            **keywords(options, "board", "by", "dead", "listing", "ranking"),
        )
    show(result, options)
