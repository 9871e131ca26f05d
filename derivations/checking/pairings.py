"""An equals sign that only pairs a label with its figure, as in "9/6 = 0.46%" or "½ ≈ 25%, ¾ ≈ 30%"."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise

from derivations.algebra.constants import approximation
from derivations.checking.figures import is_figure, printed_number
from derivations.checking.verdicts import Ruling
from derivations.language import tree

_WILDLY_OFF = 3
_ROUNDING = Fraction(1, 25)
_SHIFTS_OF_THE_POINT = [10**places for places in range(1, 7)]
_WIN_RATE = re.compile(r"bb ?/ ?100\b", re.IGNORECASE)


def with_pairings_in_doubt(rulings: Sequence[tuple[int, Ruling]]) -> Iterator[Ruling]:
    """The rulings on a document's sums, each given with its line. A `wrong` on a likely pairing is `unchecked`."""
    verdicts = defaultdict(list)
    for line, ruling in rulings:
        if _is_a_bare_fraction(ruling):
            verdicts[line].append(ruling.verdict)
    for line, ruling in rulings:
        doubt = _doubt_about(ruling, verdicts[line]) if ruling.verdict == "wrong" else ""
        yield ruling.in_doubt(doubt) if doubt else ruling


def _doubt_about(ruling: Ruling, on_the_fractions_of_its_line: Sequence[str]) -> str:
    do_several_fail = len(on_the_fractions_of_its_line) > 1 and set(on_the_fractions_of_its_line) == {"wrong"}
    if do_several_fail and _is_a_bare_fraction(ruling):
        return "no fraction in this line is its figure, so they may be labels"
    return _doubt_by_form(ruling) or _doubt_by_size(ruling)


def _is_a_bare_fraction(ruling: Ruling) -> bool:
    """Is its source one as small as those that name the size of a bet or a share of a stake?"""
    source = str(ruling.reading.source.place) if ruling.reading else ""
    return re.fullmatch(r"[¼½¾⅓⅔]|[1-3]/[2-4]", source) is not None


def _doubt_by_form(ruling: Ruling) -> str:
    """As in "7:6 odds = $30 × 7/6" and "0.65 of the pot (0.65*30)", where a sum only uses the figure before it."""
    if ruling.reading is None:
        return ""
    figure, worked = sorted(
        map(tree.bare, (ruling.reading.source, ruling.reading.stated)), key=lambda side: side.place.start
    )
    if (
        not isinstance(worked, tree.Product)
        or not {"*", "×"} & set(worked.operators)
        or not is_figure(figure)
    ):
        return ""
    own, used = ({number.value for number in tree.numerals_in(side)} for side in (figure, worked))
    return "the sum may only use the figure before it" if own <= used else ""


def _doubt_by_size(ruling: Ruling) -> str:
    """A writer's slip moves a figure a little, or by whole decimal places."""
    stated = printed_number(ruling.reading.stated) if ruling.reading else None
    if not (ruling.reading and stated and stated.value and ruling.value) or ruling.value.free_symbols:
        return ""
    source = ruling.reading.source
    smaller, larger = sorted((abs(approximation(ruling.value)), abs(stated.value)))
    shifts = [shift for shift in _SHIFTS_OF_THE_POINT if abs(larger - smaller * shift) <= _ROUNDING * larger]
    if 100 in shifts and _WIN_RATE.search(str(source.place)):
        return "bb/100 may be a unit, and no division"
    is_a_record = isinstance(source, tree.Sum) and stated.is_percentage  # As "10-5 = 67%" is.
    if (
        larger > _WILDLY_OFF * smaller
        and not shifts
        and _has_only_slashes_or_dashes(source)
        and not is_a_record
    ):
        return "it is so far off that one side may be a label"
    return ""


def _has_only_slashes_or_dashes(formula: tree.Node) -> bool:
    """Is it typed as names and ranges are, like 9/6 or 200-300?"""
    if isinstance(formula, tree.Unary):
        return formula.operator == "-" and _has_only_slashes_or_dashes(formula.operand)
    if not isinstance(formula, tree.Sum | tree.Product):
        return isinstance(formula, tree.Numeral)
    gaps = (str(left.place.gap_before(right.place)) for left, right in pairwise(formula.operands))
    are_unspaced = all(gap.endswith(("/", "-", "–")) for gap in gaps)  # Also in 4 bb/100.
    return are_unspaced and all(map(_has_only_slashes_or_dashes, formula.operands))
