"""count hold'em equity, side pots and all-in EV, exactly

examples:
  evproof equity AhTh KK,88,33 --board 8h3hKc
  evproof equity AKs 15% 30% --stacks 10,10,5 --pot 1
  evproof equity random random random random --sample 1000000
"""

from argparse import ArgumentParser, Namespace

from derivations.cli.cluster import workplace
from derivations.cli.file_arguments import range_text
from derivations.cli.options import (
    add_force,
    add_format,
    add_plot,
    add_ranking,
    add_scheduler,
    add_workers,
    keywords,
)
from derivations.cli.output import show
from derivations.cli.progress import showing_progress


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "ranges", nargs="+", metavar="RANGE", help="2 to 9 of them, such as AhKh, 'QQ+,AKs:0.5' or @FILE"
    )
    parser.add_argument("--board", default="", metavar="CARDS", help="3, 4 or 5 cards")
    parser.add_argument("--dead", default="", metavar="CARDS", help="cards that are out of play")
    parser.add_argument("--stacks", metavar="10,10,5", help="everyone is all in for these amounts")
    parser.add_argument("--pot", metavar="CHIPS", help="dead money, which joins the main pot")
    parser.add_argument(
        "--posted", metavar="1,2,0", help="chips that each has put in already, beside the stack"
    )
    parser.add_argument("--by-hand", action="store_true", help="break the first range down by hand")
    parser.add_argument("--expand", action="store_true", help="spell out each range")
    add_ranking(parser)
    parser.add_argument("--sample", metavar="N", help="estimate from N random deals instead of counting")
    parser.add_argument("--seed", default="0", metavar="N", help="for --sample (default: 0)")
    add_workers(parser)
    add_force(parser)
    add_scheduler(parser)
    add_plot(parser)
    add_format(parser)


def run(options: Namespace) -> None:
    from dataclasses import replace

    spot = keywords(options, "board", "dead", "ranking", "stacks", "pot", "posted")
    method = keywords(options, "by_hand", "sample", "seed", "force")
    with showing_progress("counting"), workplace(options) as where:
        from exact.holdem.equities import equity

        result = equity(*map(range_text, options.ranges), **spot, **method, **where)
    show(replace(result, expanded=options.expand), options)
