"""The options that several commands share."""

from argparse import ArgumentParser, Namespace
from typing import Any

DEFAULT_TARGET = "0"


def keywords(options: Namespace, *names: str) -> dict[str, Any]:
    """The named options, as keyword arguments for a function whose parameters have the same names."""
    return {name: getattr(options, name) for name in names}


def add_at(parser: ArgumentParser) -> None:
    """Add --at, which gives a name a value."""
    parser.add_argument("--at", action="append", default=[], metavar="NAME=VALUE", help="fix a symbol")


def add_assume(parser: ArgumentParser) -> None:
    """Add --assume, which adds a condition to a model's own."""
    parser.add_argument(
        "--assume", action="append", default=[], metavar="CONDITION", help="narrow the domain"
    )


def add_derivation(parser: ArgumentParser) -> None:
    """Add the options that say what to solve a model for, and at which values. Each command has its own --show."""
    parser.add_argument("--solve", metavar="VAR", help="solve EV = target for this symbol")
    parser.add_argument(
        "--among", metavar="VALUES", help="the values to try, when solving for a counting function's argument"
    )
    add_at(parser)
    add_assume(parser)
    parser.add_argument(
        "--target", default=DEFAULT_TARGET, metavar="VALUE", help="the EV to reach (default: 0)"
    )


def derivation_keywords(options: Namespace) -> dict[str, Any]:
    """The options of `add_derivation` and --show, as keyword arguments for `derive` or `table`."""
    return keywords(options, "solve", "at", "assume", "target", "show", "among")


def add_models(parser: ArgumentParser) -> None:
    """Add --models, whose files are run before the command is."""
    parser.add_argument(
        "--models",
        action="append",
        default=[],
        metavar="FILE",
        help="run this Python file, and use the models in it; may be repeated",
    )


def add_ranking(parser: ArgumentParser) -> None:
    """Add --ranking, which says what a range such as 15% holds."""
    parser.add_argument(
        "--ranking",
        default="1",
        metavar="1|3",
        help="order hands for 15%% by equity against 1 random hand, or 3",
    )


def add_table_rules(parser: ArgumentParser) -> None:
    """Add the options for the rules of a blackjack table."""
    rules = parser.add_argument_group("rules of the table")
    rules.add_argument("--h17", action="store_true", help="the dealer hits soft 17")
    rules.add_argument("--no-das", action="store_true", help="no doubling after a split")
    rules.add_argument("--split-to", metavar="HANDS", help="the most hands from one pair (default: 4)")
    rules.add_argument("--resplit-aces", action="store_true", help="aces may be split again")
    rules.add_argument("--surrender", action="store_true", help="late surrender is offered")
    rules.add_argument("--pays", metavar="ODDS", help="what a natural wins (default: 3/2)")
    rules.add_argument(
        "--no-hole-card", action="store_true", help="a dealer's natural takes doubles and splits too"
    )


def table_rule_keywords(options: Namespace) -> dict[str, Any]:
    """Those options of `add_table_rules` that were given, as keyword arguments."""
    given = {
        name: value for name, value in keywords(options, "split_to", "pays").items() if value is not None
    }
    given |= {name: True for name in ("h17", "resplit_aces", "surrender") if getattr(options, name)}
    return given | {name: False for name in ("das", "hole_card") if getattr(options, f"no_{name}")}


def add_workers(parser: ArgumentParser) -> None:
    """Add --workers, the number of threads on this machine."""
    parser.add_argument("--workers", metavar="N", help="threads to use (default: every core)")


def add_force(parser: ArgumentParser) -> None:
    """Add --force, which lifts the limit on a job's length."""
    parser.add_argument("--force", action="store_true", help="run a job that is refused as too long")


def add_scheduler(parser: ArgumentParser) -> None:
    """Add --scheduler, which `cluster.workplace` acts on."""
    parser.add_argument(
        "--scheduler", metavar="ADDRESS", help="count on a Dask cluster, as in tcp://127.0.0.1:8786"
    )


def add_plot(parser: ArgumentParser) -> None:
    """Add --plot, which `output.show` acts on."""
    parser.add_argument("--plot", metavar="FILE", help="also draw it, as .png, .svg or .pdf")


def add_format(parser: ArgumentParser, *extra_formats: str) -> None:
    """Add --format, which `output.show` acts on. An extra format such as `csv` needs a `to_csv` on the result."""
    choices = ("text", "markdown", "jupyter", "latex", *extra_formats)
    parser.add_argument("--format", choices=choices, default="text", help="how to print it (default: text)")
