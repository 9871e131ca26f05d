"""find the exact true count in a tracked packet, beside NRS

examples:
  evproof track --decks 6 --slug 20 --slug-count -4 --packet 52 --dealt 26 --count -5
  evproof track --decks 6 --cards Ah --packet 52 --dealt 26 --count -1
  evproof track --decks 6 --slug 39 --slug-count -6 --packet 78 --card
  evproof track --decks 6 --slug 20 --slug-count -4 --packet 52 --ev --h17
"""

from argparse import ArgumentParser, Namespace
from typing import Any

from derivations.cli.cluster import workplace
from derivations.cli.options import (
    add_force,
    add_format,
    add_plot,
    add_scheduler,
    add_table_rules,
    keywords,
    table_rule_keywords,
)
from derivations.cli.output import show
from derivations.cli.progress import showing_progress
from exact.errors import InputError


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--decks", required=True, metavar="N", help="in the shoe")
    parser.add_argument("--slug", metavar="N", help="how many cards were tracked")
    parser.add_argument("--slug-count", metavar="COUNT", help="their count")
    parser.add_argument("--cards", metavar="Ah,K,5", help="the slug as known cards, in place of those two")
    parser.add_argument(
        "--packet", required=True, metavar="N", help="cards in the packet that holds the slug"
    )
    parser.add_argument("--dealt", default="0", metavar="N", help="cards dealt from the packet")
    parser.add_argument("--count", default="0", metavar="COUNT", help="their plain running count")
    parser.add_argument("--seen", default="0", metavar="N", help="other cards seen before the packet")
    parser.add_argument("--seen-count", default="0", metavar="COUNT", help="their count")
    parser.add_argument(
        "--system", default="hi-lo", help="a name, or ten tags for A,2,...,9,T (default: hi-lo)"
    )
    view = parser.add_mutually_exclusive_group()
    view.add_argument(
        "--card", action="store_true", help="what to take to the table, and what its rounding costs"
    )
    view.add_argument("--table", action="store_true", help="every depth and count, with the error of NRS")
    view.add_argument(
        "--ev", action="store_true", help="also the exact EV of the next round, by the table's rules"
    )
    parser.add_argument("--expand", action="store_true", help="with --table, print every state")
    parser.add_argument(
        "--csv", metavar="FILE", help="with --table, also write every state; - prints only that"
    )
    add_table_rules(parser)
    add_force(parser)
    add_scheduler(parser)
    add_plot(parser)
    add_format(parser, "csv")


def run(options: Namespace) -> None:
    needs_table = options.csv or options.expand or options.scheduler or options.format == "csv"
    if needs_table and not options.table:
        raise InputError("CSV, --expand and --scheduler are for the table of all states; add --table")
    if table_rule_keywords(options) and not options.ev:
        raise InputError("the table's rules bear only on the EV of a round; add --ev")
    with showing_progress("weighing states"):
        result = _all_states(options) if options.table else _one_state(options)
    show(result, options)


def _shoe_keywords(options: Namespace) -> dict[str, Any]:
    """The arguments that one state and the table of all states share."""
    return keywords(
        options, "decks", "slug", "slug_count", "cards", "packet", "seen", "seen_count", "system", "force"
    )


def _all_states(options: Namespace) -> object:
    """The true count at every depth and running count."""
    from dataclasses import replace

    with workplace(options) as where:
        from derivations.tracking.all_states import track_table

        table = track_table(**_shoe_keywords(options), **where)
    return replace(table, expanded=options.expand)


def _one_state(options: Namespace) -> object:
    """The true count at one depth and running count, or with --card the rule to take to the table."""
    from derivations.tracking.one_state import track
    from derivations.tracking.table_card import track_card

    state = _shoe_keywords(options) | keywords(options, "dealt", "count")
    if options.card:
        return track_card(**state)
    return track(**state, ev=options.ev, **table_rule_keywords(options))
