"""Rule on one step of a claim. Every verdict is computed here, from exact values."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import sympy as sp

from derivations.algebra.conditions import Condition, where_defined
from derivations.algebra.numeric import Point
from derivations.algebra.pretty import for_people, for_programs
from derivations.algebra.prover import point_of_difference, refuse_empty_domain
from derivations.algebra.signs import Proof, prove
from derivations.algebra.symbols import symbols_in
from derivations.checking import lists
from derivations.checking.notes import correction, in_printed_form
from derivations.checking.rounding import fits_within_rounding, how_rounded, printed_number
from derivations.checking.slips import with_slip
from derivations.checking.verdicts import Ruling, Verdict
from derivations.language import tree
from derivations.language.registry import Gives, calls_one_that_gives
from derivations.language.tree import EQUALS_SIGNS, Node, Place
from derivations.modelling.scope import Scope

_VERDICT_WHERE_IT_HOLDS: dict[str, Verdict] = {
    "everywhere": "exact",
    "somewhere": "conditional",
    "nowhere": "wrong",
}


class Assertion(NamedTuple):
    """One thing that a claim asserts: where it stands, and how to rule on it in a scope."""

    place: Place
    rule: Callable[[Scope], Ruling]


def assertions_of(claim: Node) -> list[Assertion]:
    """What a claim asserts. A chain asserts each of its relations."""
    if isinstance(claim, tree.Chain):
        later_steps = enumerate(claim.operands[1:], 1)
        return [Assertion(step.place, partial(_rule_on_step, claim, index)) for index, step in later_steps]
    return [Assertion(claim.place, partial(_rule_without_relation, claim))]


def _rule_on_step(chain: tree.Chain, index: int, scope: Scope) -> Ruling:
    """Rule on the relation between one step of a chain and the step before it."""
    earlier, relation, later = chain.operands[index - 1], chain.operators[index - 1], chain.operands[index]
    if lists.is_list(earlier) or lists.is_list(later):
        return lists.compare(earlier, relation, later, scope)
    if relation not in EQUALS_SIGNS:
        value, earlier_needs = scope.evaluate_with_needs(earlier)
        return inequality(value, relation, later, scope, earlier_needs)
    references = [scope.evaluate_with_needs(step) for step in _steps_to_agree_with(chain, index)]
    needs = [need for reference in references for need in reference.needs]
    values = [reference.value for reference in references]
    return with_slip(
        equality(values, later, scope, roughly=relation == "≈", needs=needs), earlier, later, scope
    )


def _steps_to_agree_with(chain: tree.Chain, index: int) -> list[Node]:
    """The step before this one, and the first in their run of equals signs if that is another."""
    previous = first = index - 1
    while first > 0 and chain.operators[first - 1] in EQUALS_SIGNS:
        first -= 1
    if first == previous:
        return [chain.operands[previous]]
    return [chain.operands[previous], chain.operands[first]]


def _rule_without_relation(claim: Node, scope: Scope) -> Ruling:
    if isinstance(claim, tree.Quote):
        return Ruling("unchecked", claim.place, note="words give nothing to compute")
    if not calls_one_that_gives(Gives.PROOF, claim):
        value = scope.evaluate(claim)
        note = f"this is {for_people(value)}, but claims nothing"
        return Ruling("unchecked", claim.place, for_programs(value), note)
    proof: Proof | None = scope.result_of_call(claim)
    if proof is None:
        return Ruling("exact", claim.place)
    slope = None if proof.slope is None else for_programs(proof.slope)
    return Ruling(_VERDICT_WHERE_IT_HOLDS[proof.holds], claim.place, slope, proof.reason)


def equality(
    references: Sequence[sp.Expr],
    step: Node,
    scope: Scope,
    roughly: bool = False,
    explain: bool = True,
    needs: Sequence[Condition] = (),
) -> Ruling:
    """Rule on a step that is said to equal what came before it.

    Args:
        references: The values with any of which it may agree. A fault is described against the first.
        step: The step, as it was printed.
        scope: What its names mean.
        roughly: Whether the sign before it is ≈.
        explain: Whether a wrong step needs its correction, which takes time to write.
        needs: The conditions under which the references, as they were written, are defined.
    """
    value, step_needs = scope.evaluate_with_needs(step)
    needs = list(dict.fromkeys([*needs, *step_needs, *where_defined(references[0])]))
    domain = [*scope.conditions, *needs]
    if needs or symbols_in(value, *references):
        refuse_empty_domain(domain)
    counterexamples: list[Point] = []
    for reference in references:
        counterexample = point_of_difference(reference, value, domain)
        if counterexample is None:
            return Ruling("exact", step.place, for_programs(reference))
        counterexamples.append(counterexample)
    for reference in references:
        if note := _rounding_note(reference, step, scope, roughly):
            return Ruling("rounded", step.place, for_programs(reference), note)
    if not explain:
        return Ruling("wrong", step.place)
    note = correction(references[0], step, value, counterexamples[0])
    return Ruling("wrong", step.place, for_programs(references[0]), note)


def _rounding_note(reference: sp.Expr, step: Node, scope: Scope, roughly: bool) -> str | None:
    """The note that says how the reference rounds to this step, or None if it does not."""
    printed = printed_number(step)
    if printed is None:
        if fits_within_rounding(reference, step, scope):
            return f"{for_people(reference)}, with the decimals rounded or truncated"
    elif not reference.free_symbols and (verb := how_rounded(reference, printed, roughly)):
        return f"{in_printed_form(reference, printed)} {verb} to {printed.place}"
    return None


def inequality(
    earlier: sp.Expr, relation: str, step: Node, scope: Scope, needs: Sequence[Condition] = ()
) -> Ruling:
    """Rule on `earlier relation step`, where `earlier` is defined if `needs` hold.

    With symbols, it may be true on only a part of the domain.
    """
    value, step_needs = scope.evaluate_with_needs(step)
    printed = printed_number(step)
    proof = prove([Condition(earlier, relation, value)], scope.conditions, [*needs, *step_needs])
    if earlier.free_symbols or value.free_symbols:
        note = proof.reason
    elif printed:
        note = f"the left side is {in_printed_form(earlier, printed)}"
    else:
        note = f"the left side is {for_people(earlier)} and the right is {for_people(value)}"
    return Ruling(_VERDICT_WHERE_IT_HOLDS[proof.holds], step.place, for_programs(earlier), note)
