"""The part of a page that finds a maximum: the slope, its roots, the best value, and what is proved."""

from collections.abc import Iterator

import sympy as sp

from derivations.algebra.approaches import Approach
from derivations.algebra.conditions import joined
from derivations.algebra.landscape import Landscape
from derivations.algebra.maxima import Peaks
from derivations.algebra.peak import Peak
from derivations.algebra.pretty import pretty
from derivations.algebra.regions import simplified
from derivations.language.typeset import case_math, math
from derivations.modelling.answer import Answer
from derivations.modelling.worked_lines import worked_lines
from exact.page import Block, Equation, Equations, Heading, Paragraph, Text


def maximum_blocks(answer: Answer, peaks: Peaks) -> Iterator[Block]:
    """The working, and then a conclusion for each region of the other symbols."""
    x = peaks.landscape.x
    yield Heading(f"Maximising over {x.name}", 3)
    if slope_lines := list(_slope_lines(answer, peaks.landscape)):
        yield Equations(slope_lines)
    for peak in peaks.cases:
        yield Paragraph(conclusion(peak, answer.name, x))
        if peak.best is not None:
            best = worked_lines(
                answer, x.name, [], peak.best, "the best value" if peak.ties is None else "one of them"
            )
            yield Equations([*best, *worked_lines(answer, answer.name, [], peak.value, "the maximum")])
    if not peaks.is_complete:
        yield Paragraph(
            "For any other values of the symbols nothing could be proved. Give them numbers to try again."
        )


def maximum_equations(answer: Answer, peaks: Peaks) -> Iterator[Equations]:
    """The working with no sentences, so that a line which holds only in one region has to name it."""
    x = peaks.landscape.x
    if slope_lines := list(_slope_lines(answer, peaks.landscape)):
        yield Equations(slope_lines)
    for peak in peaks.cases:
        if peak.best is None:
            continue
        lines = []
        for name, value in ((x.name, peak.best), (answer.name, peak.value)):
            if peak.when:
                lines.append(Equation(math(name), "=", case_math(pretty(value), joined(peak.when))))
            else:
                lines += worked_lines(answer, name, [], value, "")
        yield Equations(lines)


def _slope_lines(answer: Answer, land: Landscape) -> Iterator[Equation]:
    """The slope of each piece, and those of its roots that can lie on it."""
    x = land.x
    for piece in land.pieces:
        slope = land.slope(piece)
        if slope is None or any(c.relation == "=" and x in c.symbols for c in piece.when):
            continue
        where = joined(simplified(piece.when, land.domain))
        right = case_math(pretty(slope), where) if where else math(pretty(slope))
        yield Equation(math(f"diff({answer.name}, {x.name})"), "=", right, "the slope")
        for root in land.roots_on(piece):
            yield Equation(math(x.name), "=", math(pretty(root)), "where the slope is 0")


def conclusion(peak: Peak, name: str, x: sp.Symbol) -> Text:
    """What is proved on one region, in words."""
    opening: Text = ("For ", math(joined(peak.when)), ", there") if peak.when else "There"
    if peak.approach:
        return (opening, f" is no maximum: {name} ", *_course(peak.value), *_way(peak.approach, x), ".")
    if peak.ties is None:
        return (opening, f" is one best {x.name}. It is proved that every other allowed value gives less.")
    which: Text = (" with ", math(joined(peak.ties))) if peak.ties else ""
    return (
        opening,
        f" is a tie: every allowed {x.name}",
        which,
        " is best, and it is proved that none gives more.",
    )


def _course(bound: sp.Expr | None) -> list[Text]:
    if bound is None:
        return ["keeps rising"]
    if bound == sp.oo:
        return ["grows without bound"]
    return ["stays below ", math(pretty(bound)), ", and comes ever closer to that"]


def _way(approach: Approach, x: sp.Symbol) -> list[Text]:
    verb = "rises" if approach.side < 0 else "falls"
    if approach.is_endless:
        return [f" as {x.name} goes to {'infinity' if approach.side < 0 else 'minus infinity'}"]
    return [f" as {x.name} {verb} towards ", math(pretty(approach.place))]
