"""Run the claim language line by line: `model`, `let`, `assume`, `unstated`, `stand-in for`, and claims."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING

import exact
from derivations import models
from derivations.algebra.errors import Undecided, Undefined
from derivations.algebra.prover import possible
from derivations.algebra.time_limits import deadline
from derivations.checking.claims import Claim, Reading, readings_of_step
from derivations.checking.directives import assume, let, refuse_mistyped_names
from derivations.checking.judge import Judge, guarded, rule_on_formula
from derivations.checking.premises import Premises
from derivations.checking.single_steps import is_plain_sum, step_by_itself
from derivations.checking.verdicts import Restatement, Ruling, joined_notes
from derivations.language import tree
from derivations.language.grammar import parse_list
from derivations.language.spelling import spelled
from derivations.language.tree import EQUALS_SIGNS, FormulaError, Node, Place
from derivations.modelling.games.uniqueness import settings_with_one_answer, strategy_names
from derivations.modelling.letters import lone_letters
from derivations.modelling.scope import Scope
from derivations.modelling.setting import bindings
from derivations.modelling.unknown_functions import refuse_unknown_functions
from exact.errors import InputError

if TYPE_CHECKING:  # The finders are slow to import, and a `check` block needs none of them.
    from derivations.checking.finders.marks import MarkedClaim

# Before an operator, as in `let = 3`, the word is only the name of a symbol. A stand-in needs its
# quote, so that `stand-in` can still be a difference.
DIRECTIVE = re.compile(
    r"""(?P<word>model|let|assume|unstated|stand-in for(?=\s+["']))(?::\s*|\s+(?![=≈<>*/+^])|$)(?P<text>.*)""",
    re.IGNORECASE | re.DOTALL,
)


@dataclass
class Script:
    """The state that the lines of a document's `check` blocks build up.

    Attributes:
        scope: What names mean now.
        unstated: The conditions that the author left out, in formulas or in words. They end with their block.
        labels: The names that only stand for a chain, as X does after `X = a = b`. They may be used again.
        the_judge: What rules on each claim.
        stands_in_for: What the next claim only illustrates, if it is a stand-in.
    """

    scope: Scope = field(default_factory=Scope)
    unstated: list[str] = field(default_factory=list)
    labels: set[str] = field(default_factory=set)
    the_judge: Judge = field(default_factory=Judge)
    stands_in_for: str = ""

    def end_block(self) -> None:
        self.unstated, self.stands_in_for = [], ""

    def obey(self, word: str, text: str) -> None:
        """Carry out a directive, given its first word and the rest of its line."""
        word, text = word.lower(), text.strip()
        if not text:
            raise InputError(f"'{word}' needs something after it")
        if word == "stand-in for":
            self.stands_in_for = _unquoted(text)
            return
        if word == "model":
            self.scope = Scope(None if text == "none" else models.model(_unquoted(text)))
            self.unstated, self.labels, self.the_judge = [], set(), Judge()
            return
        # A directive that is cut short ends the check, so it gets its time whatever earlier claims have used.
        with deadline(in_full=True):
            if word == "let":
                values = bindings(text)
                self.scope = let(self.scope, values)
                self.labels -= {name.name for name, _ in values}
            elif word == "assume":
                self.scope = assume(self.scope, text)
            else:
                if _is_a_formula(text):
                    assume(self.scope, text)  # Only to find a fault now, on its own line.
                self.unstated.append(text)

    def judge(self, text: str) -> list[Ruling]:
        """A ruling for each step of the claims on one line."""
        stands_in_for, self.stands_in_for = self.stands_in_for, ""
        claims = parse_list(text)
        for claim, following in pairwise(claims):
            separator = claim.place.gap_before(following.place)
            if re.fullmatch(r"\d,\d", text[separator.start - 1 : separator.end + 1]):
                raise FormulaError("write a decimal with a point, or put a space after this comma", separator)
        rulings = [ruling for claim in claims for ruling in self._judge_claim(claim)]
        return [replace(ruling, stands_in_for=stands_in_for) for ruling in rulings]

    def judge_marked(self, marked: "MarkedClaim", judge: Judge) -> Ruling:
        """The ruling on a marked figure. It sees the setting that the blocks have made, and changes nothing."""
        return guarded(lambda: self._on_marked(marked, judge), marked.figure.place)

    def _on_marked(self, marked: "MarkedClaim", judge: Judge) -> Ruling:
        scope, place = self.scope, marked.figure.place
        if marked.values:
            cells = [tree.Binding(tree.Name(node.place, name), node) for name, node in marked.values.items()]
            scope = let(scope, cells)
        formula = marked.formula if scope.knows("e") else _with_eulers_number(marked.formula)
        scope = replace(scope, letters=lone_letters(formula))
        refuse_unknown_functions(formula, scope)
        claim, *bounds = marked.claims(formula)
        ruling = judge.rule_on(replace(claim, may_be_no_claim=True), scope)
        if ruling is None:
            refuse_mistyped_names(formula, scope)
            names = ", ".join(sorted(map(str, scope.evaluate(formula).free_symbols)))
            return Ruling(
                "unchecked", place, note=f"give a value to {names} with let, in a check block above"
            )
        for bound in bounds:
            if not ruling.is_right and (as_bound := judge.rule_on(bound, scope)) and as_bound.is_right:
                claim, ruling = bound, as_bound
        ruling = _among_equilibria(ruling, partial(self._on_step, claim), formula, scope)
        reading = ruling.reading or claim.readings[0]
        step = f"{spelled(reading.source)} {claim.relation} {spelled(reading.stated)}"
        restatement = Restatement(Premises.bearing_on([formula], scope, unstated=()), place, step)
        return replace(_with_range_readings(ruling, formula, scope), restatement=restatement)

    def with_whole_setting(self, ruling: Ruling) -> Ruling:
        """The ruling on a line that cannot be read. Nothing can be said not to bear on such a line."""
        line = Place.all_of(ruling.place.text)
        premises = Premises.all_of(self.scope, self.unstated)
        return replace(ruling, restatement=Restatement(premises, line, str(line)))

    def _judge_claim(self, claim: Node) -> list[Ruling]:
        if not self.scope.knows("e"):
            claim = _with_eulers_number(claim)
        scope = replace(self.scope, letters=lone_letters(claim))
        if not isinstance(claim, tree.Chain) or (label := self._label_of(claim)) is None:
            return self._restated(self._rulings(claim, scope), claim, scope)
        without_label = tree.Chain(claim.place, claim.operands[1:], claim.operators[1:])
        rulings = self._restated(self._rulings(without_label, scope), without_label, scope)
        self.scope = self.scope.with_values({label: without_label.operands[0]})
        self.labels.add(label)
        return rulings

    def _restated(self, rulings: list[Ruling], claim: Node, scope: Scope) -> list[Ruling]:
        """The rulings on a claim's steps, each with the premises that bear on the claim."""
        # A claim that is right without the unstated formulas was never judged under them.
        needs_formulas = not all(ruling.is_right or ruling.rests_on_words for ruling in rulings)
        unstated = [text for text in self.unstated if needs_formulas or not _is_a_formula(text)]
        formulas = [item for text in unstated if _is_a_formula(text) for item in parse_list(text)]
        if any(ruling.verdict == "unchecked" for ruling in rulings) and _is_contradictory(scope):
            premises = replace(Premises.all_of(scope, unstated), are_contradictory=True)
        else:
            premises = Premises.bearing_on([claim, *formulas], scope, unstated)
        if isinstance(claim, tree.Chain):
            pairs = zip(_claims_of(claim), rulings, strict=False)
            steps = [step_by_itself(step, ruling, scope) for step, ruling in pairs]
        else:
            steps = [str(claim.place)]
        return [
            replace(ruling, restatement=Restatement(premises, claim.place, step, is_plain_sum(claim)))
            for ruling, step in zip(rulings, steps, strict=True)
        ]

    def _rulings(self, claim: Node, scope: Scope) -> list[Ruling]:
        refuse_unknown_functions(claim, scope)
        if isinstance(claim, tree.Chain):
            steps = list(_claims_of(claim))
            rules = [partial(self._on_step, step) for step in steps]
            places = [step.place for step in steps]
        else:
            rules, places = [partial(rule_on_formula, claim)], [claim.place]
        rulings = [self._rule(rule, place, scope) for rule, place in zip(rules, places, strict=True)]
        if any(ruling.verdict == "wrong" for ruling in rulings):
            refuse_mistyped_names(claim, scope)
            if name := _name_being_defined(claim, scope):
                return [replace(rulings[0], note=f"{rulings[0].note}; to define {name}, use let")]
            rulings = [_among_equilibria(*pair, claim, scope) for pair in zip(rulings, rules, strict=True)]
            return [_with_range_readings(ruling, claim, scope) for ruling in rulings]
        return rulings

    def _label_of(self, chain: tree.Chain) -> str | None:
        """The X of `X = a = b`, if it means nothing yet, and so only names what follows."""
        head, *steps = chain.operands
        if not isinstance(head, tree.Name) or len(steps) < 2 or chain.operators[0] not in EQUALS_SIGNS:
            return None
        has_a_meaning = self.scope.knows(head.name) and head.name not in self.labels
        if has_a_meaning or any(head.name in step.names() for step in steps):
            return None
        refuse_mistyped_names(head, self.scope.without_values(head.name))
        return head.name

    def _on_step(self, step: Claim, scope: Scope) -> Ruling:
        ruling = self.the_judge.rule_on(step, scope)
        assert ruling, "every relation in the claim language is a claim"
        return ruling

    def _rule(self, rule: Callable[[Scope], Ruling], place: Place, scope: Scope) -> Ruling:
        """The ruling by a rule, which is `conditional` if it rests on something unstated.

        It rests on an unstated formula if it fails without it, and on unstated words always.
        """
        formulas = [text for text in self.unstated if _is_a_formula(text)]
        rests_on = [_unquoted(text) for text in self.unstated if text not in formulas]
        ruling = guarded(lambda: rule(scope), place)
        holds_as_it_stands = ruling.is_right
        if formulas and not holds_as_it_stands:
            for text in formulas:
                scope = assume(scope, text)
            ruling = guarded(lambda: rule(scope), place)
            rests_on = formulas + rests_on
        if not rests_on or ruling.verdict in ("wrong", "unchecked"):
            return ruling
        note = f"only if {' and '.join(rests_on)}"
        if ruling.verdict != "exact":
            note += f"; {ruling.note}"
        elif ruling.set_aside:
            note += f"; {ruling.set_aside}"
        return replace(ruling, verdict="conditional", note=note, rests_on_words=holds_as_it_stands)


def _is_contradictory(scope: Scope) -> bool:
    """Is it proved that the values leave the assumptions no way to hold? `let` only tests each by itself."""
    if not scope.assumed or not scope.values:
        return False
    return guarded(lambda: possible(*scope.conditions), Place()) is False


def _with_eulers_number(claim: Node) -> Node:
    """The claim with exp(x) for e^x, unless it also has e by itself, as a symbol."""

    def exponential(node: Node) -> Node | None:
        match node:
            case tree.Power(operands=(tree.Name(name="e"), exponent)):
                return tree.FunctionCall(node.place, "exp", (tree.rewritten(exponent, exponential),))
        return None

    rewritten = tree.rewritten(claim, exponential) if "e" in claim.names() else claim
    return claim if "e" in rewritten.names() else rewritten


def _claims_of(chain: tree.Chain) -> Iterator[Claim]:
    """A chain asserts each of its relations."""
    equal_steps = [chain.operands[0]]
    for relation, step in chain.after_the_first():
        if relation in EQUALS_SIGNS:
            equal_steps.append(step)
            readings = readings_of_step(equal_steps, relation, ends_the_chain=step is chain.operands[-1])
        else:
            readings, equal_steps = [Reading(equal_steps[-1], step)], [step]
        yield Claim(step.place, relation, tuple(readings))


def _among_equilibria(ruling: Ruling, rule: Callable[[Scope], Ruling], claim: Node, scope: Scope) -> Ruling:
    """A claim about a game's strategy may be true of another equilibrium. It stays wrong only if it cannot be."""
    if ruling.verdict != "wrong" or not (names := strategy_names(claim.names(), scope)):
        return ruling
    with suppress(InputError, Undecided, Undefined), deadline():
        if any(rule(setting).verdict == "wrong" for setting in settings_with_one_answer(names, scope)):
            return ruling
    return Ruling(
        "unchecked", ruling.place, note=f"the game may have other equilibria; in the one found: {ruling.note}"
    )


def _with_range_readings(ruling: Ruling, claim: Node, scope: Scope) -> Ruling:
    """A wrong claim may only have meant a range otherwise, so its note says how that was read."""
    if ruling.verdict != "wrong":
        return ruling
    return replace(ruling, note=joined_notes(ruling.note, *_range_readings(claim, scope)))


def _range_readings(claim: Node, scope: Scope) -> list[str]:
    """How the ranges in a claim were read, where tools differ on that."""
    texts = dict.fromkeys(text for node in claim.walk() if (text := scope.text(node)))
    readings: list[str] = []
    for text in texts:
        with suppress(InputError):  # A board or the name of a model is no range.
            readings += exact.hand_range(text).notes
    return readings


def _unquoted(text: str) -> str:
    return text.strip("\"'")


def _name_being_defined(claim: Node, scope: Scope) -> str | None:
    """The y of a claim such as `y = 3`, which was probably meant as `let y = 3`."""
    named = tree.binding(claim)
    if named is None or scope.knows(named.name.name) or named.name.name in named.value.names():
        return None
    return named.name.name


def _is_a_formula(text: str) -> bool:
    """Is an unstated condition written in symbols, and not in words?"""
    if text.startswith(('"', "'")) or not re.search("[=<>≤≥≠]", text):
        return False
    # A sentence parses too, as the product of its words. So three words in a row settle it.
    if re.search(r"\w{2} +[a-z]{2,} +\w", text.replace(" and ", ", ")):
        return False
    try:
        return all(isinstance(item, tree.Chain) for item in parse_list(text))
    except FormulaError:
        return False
