"""value tournament stacks by ICM, and find the equity that a call needs

examples:
  evproof icm --stacks 5000,3000,2000 --prizes 50,30,20
  evproof icm --stacks 5000,3000,2000 --prizes 50,30,20 --caller 2 --shover 1 --pot 300
"""

from argparse import ArgumentParser, Namespace

from derivations.cli.options import add_format, keywords
from derivations.cli.output import show
from derivations.cli.progress import showing_progress


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--stacks", required=True, metavar="5000,3000,2000", help="each player's chips")
    parser.add_argument("--prizes", required=True, metavar="50,30,20", help="from first place down")
    parser.add_argument("--caller", metavar="N", help="the player, counted from 1, who faces an all-in")
    parser.add_argument("--shover", metavar="N", help="the player who has moved all in")
    parser.add_argument(
        "--pot", default="0", metavar="CHIPS", help="blinds and antes in the middle, beside the stacks"
    )
    add_format(parser)


def run(options: Namespace) -> None:
    from exact.tournament.icm import icm

    with showing_progress("weighing finishes"):
        result = icm(options.stacks, options.prizes, **keywords(options, "caller", "shover", "pot"))
    show(result, options)
