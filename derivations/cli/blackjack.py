"""find the exact EV of a round or a hand of blackjack, with the chart of basic strategy

examples:
  evproof blackjack --decks 6 --h17 --surrender
  evproof blackjack --hand 6T --upcard T
  evproof blackjack --shoe 20,14,14,14,14,14,16,16,16,70 --removal

limits:
  12 decks, and splits to 8 hands; a shoe that could run out in a round is refused
"""

from argparse import ArgumentParser, Namespace

import exact
from derivations.cli.options import add_format, add_plot, add_table_rules, keywords, table_rule_keywords
from derivations.cli.output import show
from derivations.cli.progress import showing_progress
from exact.errors import InputError


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--decks", metavar="N", help="in the shoe (default: 6)")
    parser.add_argument("--shoe", metavar="COUNTS", help="in place of --decks, ten counts for A,2,...,9,T")
    add_table_rules(parser)
    view = parser.add_mutually_exclusive_group()
    view.add_argument("--hand", metavar="CARDS", help="the EV of each play with these cards, such as 6T")
    view.add_argument("--dealer", action="store_true", help="how the dealer's hand ends, by upcard")
    view.add_argument(
        "--removal", action="store_true", help="the change in the EV with one card of each rank gone"
    )
    parser.add_argument("--upcard", metavar="CARD", help="with --hand, the dealer's card")
    add_plot(parser)
    add_format(parser)


def run(options: Namespace) -> None:
    if (options.hand is None) != (options.upcard is None):
        raise InputError("a hand is played against an upcard; give both, as in --hand 6T --upcard T")
    if options.plot and (options.hand is not None or options.dealer or options.removal):
        raise InputError("--plot draws the chart of basic strategy; leave out --hand, --dealer and --removal")
    game = keywords(options, "decks", "shoe") | table_rule_keywords(options)
    result: object
    with showing_progress("dealing"):
        if options.hand is not None:
            result = exact.blackjack_hand(options.hand, options.upcard, **game)
        elif options.dealer:
            result = exact.dealer_table(**game)
        elif options.removal:
            result = exact.removal_effects(**game)
        else:
            result = exact.blackjack_round(**game)
            _ = result.chart_ev  # It is worked out while progress is shown.
    show(result, options)
