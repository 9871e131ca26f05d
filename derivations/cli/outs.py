"""count a hand's outs against ranges, and decide call or fold

examples:
  evproof outs AhTh --board 8h3hKc --vs KK,88,33,AK
  evproof outs KdQc --board Ts7h5c --vs 'TT,77,55,JJ,AT,KT,QT' --pot 75 --bet 10
"""

from argparse import ArgumentParser, Namespace

from derivations.cli.file_arguments import range_text
from derivations.cli.options import add_force, add_format, add_plot, add_ranking, add_workers, keywords
from derivations.cli.output import show
from derivations.cli.progress import showing_progress


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("hand", nargs="+", metavar="HAND", help="hero's two cards")
    parser.add_argument("--board", required=True, metavar="CARDS", help="a flop or a turn")
    parser.add_argument(
        "--vs",
        action="append",
        default=[],
        metavar="RANGE",
        help="an opponent, or @FILE (default: one random)",
    )
    parser.add_argument("--dead", default="", metavar="CARDS", help="cards that are out of play")
    parser.add_argument("--pot", metavar="CHIPS", help="the pot, with the bet in it")
    parser.add_argument("--bet", metavar="CHIPS", help="what hero must call")
    parser.add_argument("--future", default="0", metavar="CHIPS", help="what hero wins later when ahead")
    parser.add_argument("--all-in", action="store_true", help="the price buys every card to come, not one")
    parser.add_argument("--expand", action="store_true", help="list every hand that is ahead")
    add_ranking(parser)
    add_workers(parser)
    add_force(parser)
    add_plot(parser)
    add_format(parser)


def run(options: Namespace) -> None:
    from dataclasses import replace

    spot = keywords(options, "board", "dead", "ranking")
    opponents = [range_text(each) for each in options.vs]
    price = keywords(options, "pot", "bet", "future", "all_in")
    effort = keywords(options, "force", "workers")
    with showing_progress("counting"):
        from exact.holdem.drawing import outs

        result = outs(" ".join(options.hand), vs=opponents, **spot, **price, **effort)
    show(replace(result, expanded=options.expand), options)
