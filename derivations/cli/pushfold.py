"""solve heads-up push/fold exactly, at one stack or as a chart over stacks

examples:
  evproof pushfold --stack 10
  evproof pushfold --stack 10 --ante 1/8 --plot ranges.png
  evproof pushfold --chart --up-to 15 --step 0.5
"""

from argparse import ArgumentParser, Namespace

import exact
from derivations.cli.options import add_format, add_plot
from derivations.cli.output import show
from derivations.cli.progress import showing_progress
from exact.errors import InputError
from exact.page import Shown


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--stack", metavar="BB", help="the shorter stack in big blinds, with its blind and ante"
    )
    parser.add_argument("--ante", default="0", metavar="BB", help="each player's ante (default: 0)")
    parser.add_argument(
        "--chart", action="store_true", help="give the largest stack at which each hand plays"
    )
    parser.add_argument("--up-to", metavar="BB", help="the chart's deepest stack (default: 20)")
    parser.add_argument("--step", metavar="BB", help="the distance between the chart's stacks (default: 0.1)")
    add_plot(parser)
    add_format(parser)


def run(options: Namespace) -> None:
    grid = {name: getattr(options, name) for name in ("up_to", "step") if getattr(options, name) is not None}
    if options.chart and options.stack is not None:
        raise InputError("a chart has many stacks; give its deepest with --up-to, in place of --stack")
    if not options.chart and grid:
        raise InputError("--up-to and --step are for a chart; add --chart, or give one stack with --stack")
    if not options.chart and options.stack is None:
        raise InputError("give the stack in big blinds, as in --stack 10, or ask for --chart")

    result: Shown
    with showing_progress("solving"):
        if options.chart:
            result = exact.pushfold_chart(ante=options.ante, **grid)
        else:
            result = exact.pushfold(options.stack, options.ante)
    show(result, options)
