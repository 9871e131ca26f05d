"""What is shown for one position of a model's sliders: the break-even in words, and the two pictures."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from html import escape

import numpy as np
import sympy as sp

from derivations.algebra.constants import approximation
from derivations.algebra.pretty import for_people, without_decimal
from derivations.algebra.symbols import Variable
from derivations.modelling.derivation import Derivation
from derivations.modelling.solution_page import conclusions
from derivations.views.plots.canvas import INK, ORANGE, Picture, line_style
from derivations.views.plots.curves import draw_curve, drawable, mark_root
from derivations.views.plots.scales import coordinate, evenly_spaced, is_chance
from exact.numbers import short_decimal
from exact.page.blocks import plain

_STEPS_IN_A_CURVE = 60
_INCHES = 4.6, 3.7  # Narrow enough to be read on a phone.


def break_even_html(solved: Derivation, unknown: Variable) -> str:
    """Every break-even, exactly, or that there is none; and then on which side the EV is positive."""
    roots = dict.fromkeys(solution.root for solution in solved.solutions)
    headline = ""
    if roots:
        headline = f"Break-even: {' and '.join(_root_text(unknown, root) for root in roots)}."
    elif (
        solved.is_complete and not solved.intervals and all(case.relation != "=" for case in solved.one_sided)
    ):
        headline = f"There is no break-even in {unknown.name}."
    sentences = " ".join(map(plain, conclusions(solved, unknown)))
    return f"<b>{escape(headline)}</b><br>{escape(sentences)}" if headline else escape(sentences)


def _root_text(unknown: Variable, root: sp.Expr) -> str:
    if not is_chance(unknown):
        return f"{unknown.name} = {for_people(root)}"
    percentage = 100 * approximation(root)
    digits = short_decimal(percentage, 4)
    relation = "=" if root.is_Rational and Fraction(digits) == percentage else "≈"
    return f"{unknown.name} = {without_decimal(root)} {relation} {digits}%"


def result_picture(
    curve: Derivation,
    unknown: Variable,
    stops: Sequence[Fraction],
    here: tuple[Fraction, sp.Expr],
    roots: Sequence[Fraction],
) -> Picture:
    """The result along the unknown, with a dot where its slider stands and a mark at each break-even."""
    picture = Picture(curve.model.title, *_INCHES)
    axes = picture.add_subplot()
    position, result = here
    # A break-even may lie past the slider's end.
    values = sorted({*_span(unknown, [*stops, *roots]), position})
    draw_curve(axes, curve, unknown, values, {}, **line_style(0))
    axes.plot(coordinate(unknown, position), drawable(approximation(result)), "o", color=INK)
    for root in roots:
        mark_root(axes, unknown, root)
    axes.margins(y=0.12)  # Room for a mark's label.
    return picture


def break_even_picture(
    solved: Derivation,
    against: Variable,
    stops: Mapping[Variable, Sequence[Fraction]],
    point: Mapping[Variable, Fraction],
    roots: Sequence[Fraction],
) -> Picture | None:
    """The unknown's break-even along another symbol, or None if the curve has no point."""
    unknown = solved.unknown
    assert unknown is not None
    picture = Picture(f"The break-even {unknown.name} against {against.name}", *_INCHES)
    axes = picture.add_subplot()
    draw_curve(axes, solved, against, _span(against, stops[against]), {}, color=ORANGE, label="EV = 0")
    if np.isnan(axes.lines[0].get_ydata()).all():
        return None
    across = coordinate(against, point[against])
    axes.plot(across, coordinate(unknown, point[unknown]), "o", color=INK, label="here", clip_on=False)
    for root in roots:
        axes.plot(across, coordinate(unknown, root), "D", color=ORANGE, clip_on=False)
    heights = [coordinate(unknown, value) for value in (*stops[unknown], *roots)]
    axes.set_ylim(min(heights), max(heights))
    axes.legend(frameon=False)
    return picture


def _span(variable: Variable, values: Sequence[Fraction]) -> list[Fraction]:
    return evenly_spaced(variable, min(values), max(values), _STEPS_IN_A_CURVE)
