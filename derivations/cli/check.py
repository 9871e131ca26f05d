"""judge the claims in your own text

examples:
  evproof check -c "9/47 + 38/47*9/46 = 35%"
  evproof check post.md
"""

import sys
from argparse import ArgumentParser, Namespace

from derivations.cli import output, progress
from exact.errors import InputError


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="*", metavar="FILE", help="documents to check; - is standard input")
    parser.add_argument(
        "-c", "--claim", action="append", default=[], help="a line of the claim language; may be repeated"
    )
    parser.add_argument("--strict", action="store_true", help="also exit 1 if a claim could not be checked")
    parser.add_argument(
        "--report", metavar="FILE", help="also write the text with its verdicts, as .html or .md"
    )
    parser.add_argument(
        "--as",
        dest="form",
        choices=("text", "markdown", "latex", "html", "notebook"),
        help="the format, where the file's name does not tell",
    )


def run(options: Namespace) -> int:
    from derivations.views import saving

    paths = options.files or ([] if options.claim or sys.stdin.isatty() else ["-"])
    if not paths and not options.claim:
        raise InputError('nothing to check; name a file, or give a claim with -c "9/47 = 19%"')
    as_html = options.report and saving.wants_html(options.report, inputs=paths)
    with progress.shown("checking"):
        from derivations.checking.checker import check, check_file
        from derivations.checking.prose.report import Checked

        parts = [*(check_file(path, options.form) for path in paths), check(*options.claim)]
        checked = Checked.of(*(article for part in parts for article in part.articles))
        if options.report:
            saving.write(options.report, checked.to_report() if as_html else checked.to_markdown() + "\n")
    output.show(checked, options)
    return int(bool(checked.counts["wrong"] or (options.strict and checked.counts["unchecked"])))
