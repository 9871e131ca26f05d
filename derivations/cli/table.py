"""tabulate an EV or a break-even over a grid of values

examples:
  evproof table small-blind-open --solve fe --vary R=2,3,5 --vary eq=20%:45%:5%
  evproof table overcards --vary rank=2:14 --vary cards=3,4,5 --csv overcards.csv
  evproof table calling-range --format latex
"""

from argparse import ArgumentParser, Namespace

from derivations.cli import derive, equity, output, progress
from exact.errors import InputError, quoted


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "subject", nargs="?", metavar="MODEL|FORMULA|TABLE", help="see 'evproof models', or --list"
    )
    parser.add_argument(
        "--list", action="store_true", help="name the articles' tables, which need no options"
    )
    parser.add_argument(
        "--vary", action="append", default=[], metavar="NAME=VALUES", help="a list 2,3,5 or START:STOP:STEP"
    )
    derive.add_setting(parser)
    equity.add_ranking(parser)
    parser.add_argument("--csv", metavar="FILE", help="also write the cells as CSV; - prints only that")
    output.add_plot(parser)
    output.add_format(parser, "csv")


def _axes(given: list[str]) -> dict[str, str]:
    axes: dict[str, str] = {}
    for text in given:
        name, equals, values = text.partition("=")
        if not equals or name.strip() in axes:
            raise InputError(
                f"cannot use --vary {quoted(text)}; vary each symbol once, as in --vary bet=1,2,3"
            )
        axes[name.strip()] = values
    return axes


def run(options: Namespace) -> None:
    with progress.shown("tabulating"):
        from derivations import models, table
        from derivations.audits import article_tables

        setting = derive.setting(options)
        if options.list:
            options.format, options.csv = options.format.replace("csv", "text"), None
            return output.show(article_tables.Listing(), options)
        if options.subject is None:
            raise InputError("name a model, a formula or a table; 'evproof table --list' shows the tables")
        if (
            options.vary
            or any(setting[key] for key in ("solve", "at", "assume", "show"))
            or options.target != "0"
        ):
            result: object = table(options.subject, _axes(options.vary), **setting)
        elif options.subject in models.names() and options.subject not in article_tables.TABLES:
            result = table(options.subject, {})
        else:
            result = article_tables.article_table(options.subject, options.ranking)
    return output.show(result, options)
