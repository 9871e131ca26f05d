"""The one judge. Every verdict, in a `check` block or in running text, is computed here from exact values."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import TypeVar

from derivations.algebra.conditions import Condition
from derivations.algebra.errors import Undecided, Undefined
from derivations.algebra.pretty import for_people, for_programs
from derivations.algebra.signs import Proof, prove
from derivations.algebra.time_limits import TimeLimitError, deadline
from derivations.checking import lists
from derivations.checking.claims import Claim, Reading, Refutes
from derivations.checking.corrections import in_the_form_of
from derivations.checking.figures import is_figure, printed_number
from derivations.checking.kinds import Kind, conversions, kind_of
from derivations.checking.premises import Premises
from derivations.checking.trial import try_equality
from derivations.checking.verdicts import EarlierResult, Ruling, Verdict
from derivations.language import tree
from derivations.language.registry import Gives, calls_one_that_gives
from derivations.language.spelling import spelled
from derivations.language.tree import EQUALS_SIGNS, FormulaError, Node, Place, Refuted
from derivations.modelling.scope import Scope
from exact.errors import InputError

SECONDS_FOR_A_CLAIM = 2.0
_RESULTS_REMEMBERED = 30
_VERDICT_WHERE_IT_HOLDS: dict[str, Verdict] = {
    "everywhere": "exact",
    "somewhere": "conditional",
    "nowhere": "wrong",
}
Returned = TypeVar("Returned")


def guarded(rule: Callable[[], Returned], place: Place, seconds: float | None = None) -> Returned | Ruling:
    """Run a rule under a time limit, and turn what cannot be decided into a ruling. Bad input still raises."""
    try:
        with deadline(seconds):
            return rule()
    except Refuted as refutation:
        return Ruling("wrong", refutation.place, note=refutation.cause)
    except (Undecided, TimeLimitError) as reason:
        return Ruling("unchecked", place, note=str(reason))
    except Undefined:
        return Ruling("unchecked", place, note="the formula has no real value that can be worked out")


@dataclass
class Judge:
    """Rules on the claims of one text, in their order.

    Attributes:
        results: The latest results that were rounded. A later formula may carry on with their true values.
    """

    results: list[EarlierResult] = field(default_factory=list)

    def rule_on(self, claim: Claim, scope: Scope) -> Ruling | None:
        """The ruling on a claim, or None if it turns out to be no claim."""
        as_written = claim.readings[0] if claim.readings else None
        if as_written and (lists.is_list(as_written.source) or lists.is_list(as_written.stated)):
            return lists.compare(as_written.source, claim.relation, as_written.stated, scope)
        if claim.relation in EQUALS_SIGNS:
            ruling = try_equality(claim, scope, self.results)
        else:
            ruling = _on_inequality(claim, scope)
        if ruling is None and claim.may_be_no_claim:
            return None
        if ruling is None:
            return Ruling("unchecked", claim.place, note=claim.if_unsettled)
        if ruling.verdict == "wrong" and claim.doubt:
            return ruling.in_doubt(claim.doubt)
        self._remember(ruling, claim.relation)
        return ruling

    def rule_in_running_text(self, claim: Claim) -> Ruling | None:
        """The ruling under a time limit. In running text, bad input only leaves a claim unchecked."""
        if not claim.readings:  # There is nothing to work out, and so no need for a time limit.
            return self.rule_on(claim, Scope())
        try:
            ruling = guarded(lambda: self.rule_on(claim, Scope()), claim.place, SECONDS_FOR_A_CLAIM)
        except FormulaError as error:
            ruling = Ruling("unchecked", claim.place, note=error.cause)
        except InputError as error:
            ruling = Ruling("unchecked", claim.place, note=str(error))
        has_failed = ruling is not None and ruling.verdict == "unchecked" and ruling.reading is None
        return None if has_failed and claim.may_be_no_claim else ruling

    def _remember(self, ruling: Ruling, relation: str) -> None:
        if ruling.verdict != "rounded" or ruling.reading is None or ruling.value is None:
            return
        stated = tree.bare(ruling.reading.stated)
        if number := printed_number(stated):
            line = f"{for_programs(ruling.value)} {relation} {spelled(stated)}"
            self.results = [
                *self.results[1 - _RESULTS_REMEMBERED :],
                EarlierResult(number.value, ruling.value, line),
            ]


def _on_inequality(claim: Claim, scope: Scope) -> Ruling | None:
    """The best ruling by any reading. With symbols, it may be true on only a part of the domain."""
    rulings = [
        ruling for reading in claim.readings for ruling in _inequalities(reading, claim.relation, scope)
    ]
    best = min(rulings, key=lambda ruling: ruling.severity, default=None)
    if best and not best.is_right and claim.readings[0].refutes is Refutes.NEVER:
        return None
    return best


def _inequalities(reading: Reading, relation: str, scope: Scope) -> Iterator[Ruling]:
    source, stated, scope = reading.source, reading.stated, reading.scope_within(scope)
    formulas = [source]
    if {kind_of(source), kind_of(stated)} == {Kind.ODDS, Kind.CHANCE}:
        formulas = [converted.formula for converted in conversions(source, stated, scope)]
    for formula in formulas:
        (left, left_needs), (right, right_needs) = map(scope.evaluate_with_needs, (formula, stated))
        proof = prove([Condition(left, relation, right)], scope.conditions, [*left_needs, *right_needs])
        if left.free_symbols or right.free_symbols:
            note = _reason(proof, [source, stated], scope)
        elif is_figure(stated):
            note = f"the left side is {in_the_form_of(stated, left)}"
        else:
            note = f"the left side is {for_people(left)} and the right is {for_people(right)}"
        if proof.holds == "nowhere" and not (left.free_symbols or right.free_symbols):
            note = f"this does not hold: {note}"
        yield Ruling(_VERDICT_WHERE_IT_HOLDS[proof.holds], stated.place, for_programs(left), note, reading)


def _reason(proof: Proof, formulas: list[Node], scope: Scope) -> str:
    """The outcome of a proof in words, with the assumptions that bear on it."""
    return replace(proof, assumed=Premises.bearing_on(formulas, scope, unstated=()).assumed).reason


def rule_on_formula(formula: Node, scope: Scope) -> Ruling:
    """The ruling on a line of the claim language that has no relation. Only a call such as `increasing` is a claim."""
    if isinstance(formula, tree.Quote):
        return Ruling("unchecked", formula.place, note="words give nothing to compute")
    if not calls_one_that_gives(Gives.PROOF, formula):
        value = scope.evaluate(formula)
        note = f"this is {for_people(value)}, but claims nothing"
        return Ruling("unchecked", formula.place, for_programs(value), note)
    proof: Proof | None = scope.result_of_call(formula)
    if proof is None:
        return Ruling("exact", formula.place)
    slope = None if proof.slope is None else for_programs(proof.slope)
    return Ruling(
        _VERDICT_WHERE_IT_HOLDS[proof.holds], formula.place, slope, _reason(proof, [formula], scope)
    )
