"""derive the bundled articles' formulas and judge their claims

examples:
  evproof audit
  evproof audit pot-odds --report pot-odds.html
"""

from argparse import ArgumentParser, Namespace

from derivations.cli.output import show
from derivations.cli.progress import showing_progress


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("names", nargs="*", metavar="NAME", help="holdem-ev, pot-odds or shuffle-tracking")
    parser.add_argument(
        "--all", action="store_true", help="list the right claims too, which are otherwise only counted"
    )
    parser.add_argument("--report", metavar="FILE", help="also write a report, as .md or .html")
    parser.set_defaults(inputs=_bundled_documents)


def run(options: Namespace) -> None:
    from derivations.views.saving import is_html_report, write

    as_html = False
    if options.report:
        as_html = is_html_report(options.report)
    with showing_progress("auditing"):
        from derivations.audits.auditing import audit

        result = audit(*options.names)
        if options.all:
            result = result.with_every_claim()
        if options.report:
            write(options.report, result.to_report(as_html))
    show(result, options)


def _bundled_documents(_: Namespace) -> list[str]:
    """The files that the audits are read from."""
    from pathlib import Path

    from derivations.audits import auditing

    return [str(path) for path in Path(auditing.__file__).parent.rglob("*.md")]
