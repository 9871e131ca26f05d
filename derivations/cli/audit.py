"""derive the bundled articles' formulas and judge their claims

examples:
  evproof audit
  evproof audit pot-odds --report pot-odds.html
"""

from argparse import ArgumentParser, Namespace

from derivations.cli import output, progress


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("names", nargs="*", metavar="NAME", help="holdem-ev, pot-odds or shuffle-tracking")
    parser.add_argument("--report", metavar="FILE", help="also write a report, as .md or .html")


def run(options: Namespace) -> None:
    from derivations.views import saving

    as_html = options.report and saving.wants_html(options.report)
    with progress.shown("auditing"):
        from derivations import audit

        result = audit(*options.names)
        if options.report:
            saving.write(options.report, result.to_report(as_html))
    output.show(result, options)
