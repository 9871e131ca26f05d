"""judge the claims in your own text

examples:
  evproof check -c "9/47 + 38/47*9/46 = 35%"
  evproof check post.md
"""

import sys
from argparse import ArgumentParser, Namespace

from derivations.cli.file_arguments import expanded
from derivations.cli.options import add_models
from derivations.cli.output import show
from derivations.cli.progress import showing_progress
from derivations.cli.status import CHECK_FAILED, DONE
from exact.errors import InputError


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="*", metavar="FILE", help="documents to check; - is standard input")
    parser.add_argument(
        "-c", "--claim", action="append", default=[], help="a line of the claim language; may be repeated"
    )
    parser.add_argument("--all", action="store_true", help="also list the figures that were skipped, and why")
    parser.add_argument("--strict", action="store_true", help="also exit 1 if a claim could not be checked")
    parser.add_argument(
        "--report",
        metavar="FILE",
        help="also write the article with its verdicts as .html, or the findings as .md",
    )
    parser.add_argument(
        "--as",
        dest="form",
        choices=("text", "markdown", "latex", "html", "notebook", "docx"),
        help="the format, where the file's name does not tell",
    )
    add_models(parser)
    parser.set_defaults(inputs=_paths_to_check)


def run(options: Namespace) -> int:
    from derivations.views.saving import is_html_report, write

    paths = _paths_to_check(options)
    as_html = False
    if options.report:
        as_html = is_html_report(options.report)
    with showing_progress("checking"):
        from derivations.checking.checker import check, check_file
        from derivations.checking.results import Checked

        parts = [check_file(path, options.form) for path in paths]
        parts.append(check(*options.claim))
        checked = Checked.of(*(article for part in parts for article in part.articles))
        if options.all:
            checked = checked.with_skipped()
        if options.report:
            report = checked.to_report() if as_html else checked.to_markdown() + "\n"
            write(options.report, report)
    show(checked, options)
    if checked.counts["wrong"] or (options.strict and checked.counts["unchecked"]):
        return CHECK_FAILED
    return DONE


def _paths_to_check(options: Namespace) -> list[str]:
    """The files that were named. With no file and no claim, it is whatever is piped in."""
    if options.files or options.claim:
        return expanded(options.files)
    if sys.stdin is None or sys.stdin.isatty():
        raise InputError('nothing to check; name a file, or give a claim with -c "9/47 = 19%"')
    return ["-"]
