"""compute Sklansky-Chubukov numbers, with each hand's calling range

examples:
  evproof shove
  evproof shove A5s K9o
"""

from argparse import ArgumentParser, Namespace

from derivations.cli.options import add_format, add_plot
from derivations.cli.output import show
from derivations.cli.progress import showing_progress


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("hands", nargs="*", metavar="HAND", help="hands or ranges (default: all 169)")
    add_plot(parser)
    add_format(parser)


def run(options: Namespace) -> None:
    with showing_progress("counting"):
        from exact.holdem.shoving import shove

        result = shove(*options.hands)
    show(result, options)
