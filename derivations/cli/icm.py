"""value tournament stacks by ICM, and weigh the call of a shove

examples:
  evproof icm --stacks 5000,3000,2000 --prizes 50,30,20
  evproof icm --stacks 5000,3000,2000 --prizes 50,30,20 --caller 2 --shover 1 --pot 300
  evproof icm --stacks 48,26,20 --posted 2,4,0 --prizes 65,35 --caller 2 --shover 1 --vs 30%
"""

from argparse import ArgumentParser, Namespace

from derivations.cli.file_arguments import range_text
from derivations.cli.options import add_format, add_ranking, keywords
from derivations.cli.output import show
from derivations.cli.progress import showing_progress


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--stacks", required=True, metavar="5000,3000,2000", help="each player's chips")
    parser.add_argument("--prizes", required=True, metavar="50,30,20", help="from first place down")
    parser.add_argument("--caller", metavar="N", help="the player, counted from 1, who faces an all-in")
    parser.add_argument("--shover", metavar="N", help="the player who has moved all in")
    parser.add_argument("--pot", default="0", metavar="CHIPS", help="dead money in the middle, such as antes")
    parser.add_argument(
        "--posted", metavar="200,400,0", help="chips that each has put in already, beside the stack"
    )
    parser.add_argument("--vs", metavar="RANGE", help="the shover's range, to value the call with cards")
    parser.add_argument("--hand", metavar="RANGE", help="the caller's hand or range (default: every hand)")
    parser.add_argument("--board", default="", metavar="CARDS", help="3, 4 or 5 cards")
    parser.add_argument("--dead", default="", metavar="CARDS", help="cards that are out of play")
    parser.add_argument("--by-hand", action="store_true", help="show what each of the caller's hands gains")
    add_ranking(parser)
    add_format(parser)


def run(options: Namespace) -> None:
    from exact.tournament.icm import icm

    shove = keywords(options, "caller", "shover", "pot", "posted")
    cards = keywords(options, "board", "dead", "ranking", "by_hand")
    for name, typed in keywords(options, "hand", "vs").items():
        cards[name] = None if typed is None else range_text(typed)
    with showing_progress("weighing finishes"):
        result = icm(options.stacks, options.prizes, **shove, **cards)
    show(result, options)
