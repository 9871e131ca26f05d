"""Rule on one step of a claim. Every verdict is computed here, from exact values."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction

import sympy as sp

from derivations.algebra.conditions import Condition
from derivations.algebra.numeric import Point, Undefined, approximation, value_at
from derivations.algebra.pretty import for_people, for_programs
from derivations.algebra.prover import difference
from derivations.algebra.rationals import fraction
from derivations.algebra.signs import Proof, point_text, prove
from derivations.checking import lists
from derivations.checking.rounding import fits_within_rounding, how_rounded, printed_number
from derivations.checking.slips import with_slip
from derivations.checking.verdicts import Ruling, Verdict
from derivations.functions.arithmetic import arguments, words
from derivations.language import tree
from derivations.language.grammar import parse_list
from derivations.language.tree import FormulaError, Node, Place
from derivations.modelling.scope import Scope
from derivations.modelling.statements import TRENDS, trend
from exact.numbers import abbreviated, short_decimal

_OF_PROOF: dict[str, Verdict] = {"everywhere": "exact", "somewhere": "conditional", "nowhere": "wrong"}
Step = Callable[[Scope], Ruling]


def steps_of(claim: Node) -> Iterator[tuple[Place, Step]]:
    """Each thing that a claim asserts, with a way to rule on it in a scope."""
    if isinstance(claim, tree.Chain):
        for i, later in enumerate(claim.operands[1:]):
            yield later.place, _link(claim, i)
    elif isinstance(claim, tree.Call) and claim.function in TRENDS:
        yield claim.place, lambda scope: _from_proof(trend(claim, scope), claim.place)
    elif isinstance(claim, tree.Call) and claim.function == "readable":
        yield claim.place, lambda _: _readable(claim)
    elif isinstance(claim, tree.Quote):
        yield claim.place, lambda _: Ruling("unchecked", claim.place, note="words give nothing to compute")
    else:
        yield claim.place, lambda scope: _no_relation(claim, scope)


def run_before(chain: tree.Chain, link: int) -> list[Node]:
    """The step before a link, and the first of the run of equals that it belongs to."""
    start = link
    while start and chain.operators[start - 1] in "=≈":
        start -= 1
    return [chain.operands[link]] + [chain.operands[start]] * (start < link)


def _link(chain: tree.Chain, link: int) -> Step:
    relation, later = chain.operators[link], chain.operands[link + 1]

    def rule(scope: Scope) -> Ruling:
        if lists.is_list(later) or lists.is_list(chain.operands[link]):
            return lists.compare(chain.operands[link], relation, later, scope)
        if relation in "=≈":
            ruling = equality(
                [scope(node) for node in run_before(chain, link)], later, scope, relation == "≈"
            )
            return with_slip(ruling, chain.operands[link], later, scope)
        return inequality(scope(chain.operands[link]), relation, later, scope)

    return rule


def equality(
    earlier: Sequence[sp.Expr], later: Node, scope: Scope, roughly: bool = False, explain: bool = True
) -> Ruling:
    """Does `later` agree with any of the earlier values? A fault is described against the first."""
    value, printed = scope(later), printed_number(later)
    differs: list[Point] = []
    for reference in earlier:
        if (point := difference(reference, value, scope.conditions)) is None:
            return Ruling("exact", later.place, for_programs(reference))
        differs.append(point)
    for reference in earlier:
        if printed and not reference.free_symbols and (how := how_rounded(reference, printed, roughly)):
            note = f"{in_kind(reference, printed)} {how} to {printed.place}"
            return Ruling("rounded", later.place, for_programs(reference), note)
        if not printed and fits_within_rounding(reference, later, scope):
            note = f"{for_people(reference)}, with the decimals rounded or truncated"
            return Ruling("rounded", later.place, for_programs(reference), note)
    if not explain:
        return Ruling("wrong", later.place)
    right = earlier[0]
    if not right.free_symbols and not value.free_symbols:
        note = f"should be {in_kind(right, printed)}, not {later.place if printed else for_people(value)}"
    else:
        note = f"should be {for_people(right)}{_counterexample(right, value, differs[0])}"
    return Ruling("wrong", later.place, for_programs(right), note)


def in_kind(value: sp.Expr, printed: tree.Number | None) -> str:
    """A value, in percent if the printed number is, and to two more digits than were printed."""
    if printed is None or not printed.unit:
        return for_people(value)
    digits = max(6, len(abbreviated(int(abs(printed.value) / printed.unit), 60)) + 2)
    if not printed.is_percentage:
        return for_people(value, digits)
    number: Fraction = fraction(value) if value.is_Rational else approximation(value)
    shown = short_decimal(100 * number, digits)
    if value.is_Rational and "e" not in shown and Fraction(shown) == 100 * number:
        return shown + "%"
    return f"{for_people(value).split(' ≈ ')[0].split(' = ')[0]} ≈ {shown}%"


def _counterexample(right: sp.Expr, printed: sp.Expr, point: Point) -> str:
    shown = {s: x for s, x in point.items() if right.has(s) or printed.has(s)}
    try:
        a, b = (for_people(value_at(side, point)).split(" = ")[0] for side in (right, printed))
    except Undefined:
        return ""
    return f"; at {point_text(shown)} that is {a}, and the printed form is {b}" if shown else ""


def inequality(earlier: sp.Expr, relation: str, later: Node, scope: Scope) -> Ruling:
    value = scope(later)
    proof = prove([Condition(earlier, relation, value)], scope.conditions)
    if earlier.free_symbols or value.free_symbols:
        return Ruling(_OF_PROOF[proof.holds], later.place, for_programs(earlier), proof.reason)
    note = f"the left side is {in_kind(earlier, printed_number(later))}"
    note += "" if printed_number(later) else f" and the right is {for_people(value)}"
    return Ruling(_OF_PROOF[proof.holds], later.place, for_programs(earlier), note)


def _from_proof(proof: Proof, place: Place) -> Ruling:
    slope = None if proof.slope is None else for_programs(proof.slope)
    return Ruling(_OF_PROOF[proof.holds], place, slope, proof.reason)


def _readable(call: tree.Call) -> Ruling:
    formula = words(arguments(call, ("formula",))["formula"])
    try:
        parse_list(formula)
    except FormulaError as error:
        start = call.place.text.index(formula, call.place.start)
        place = Place(call.place.text, start + error.place.start, start + error.place.end)
        return Ruling("wrong", place, note=error.cause)
    return Ruling("exact", call.place)


def _no_relation(claim: Node, scope: Scope) -> Ruling:
    value = scope(claim)
    return Ruling(
        "unchecked", claim.place, for_programs(value), f"this is {for_people(value)}, but claims nothing"
    )
