"""Run the claim language line by line: `model`, `let`, `assume`, `unstated`, and claims."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import TypeVar

import sympy as sp

from derivations import models
from derivations.algebra.deadline import TimeLimitError, deadline
from derivations.algebra.numeric import Undecided, Undefined
from derivations.algebra.prover import possible
from derivations.checking.judge import Step, steps_of
from derivations.checking.verdicts import Ruling
from derivations.functions.arithmetic import arguments, words
from derivations.functions.binding import OPERATORS, NoSolution
from derivations.language import tree
from derivations.language.evaluate import StandIns
from derivations.language.grammar import parse_list
from derivations.language.tree import FormulaError, Node, Place
from derivations.modelling.scope import Scope, lone_letters
from derivations.modelling.setting import assuming, bindings
from exact.errors import InputError, nearest, quoted, unknown

DIRECTIVE = re.compile(
    r"(model|let|assume|unstated)(?::\s*|\s+(?![=≈<>*/+^])|$)(.*)", re.IGNORECASE | re.DOTALL
)
R = TypeVar("R")


def _formula(call: tree.Call, scope: Scope, _: StandIns) -> sp.Expr:
    """Another model's result, with the symbols of the same name taken from this scope."""
    other = models.model(words(arguments(call, ("model",))["model"]))
    return scope.filled(other.formula, call.place)


def blank_scope() -> Scope:
    return Scope({**OPERATORS, "formula": _formula})


def guarded(rule: Callable[[], R], place: Place, seconds: float | None = None) -> R | Ruling:
    """Turn what cannot be decided into a verdict. Bad input still raises."""
    try:
        with deadline(seconds):
            return rule()
    except NoSolution as refutation:
        return Ruling("wrong", refutation.place, note=refutation.cause)
    except (Undecided, TimeLimitError) as reason:
        return Ruling("unchecked", place, note=str(reason))
    except (Undefined, TypeError, NotImplementedError, sp.BasePolynomialError):
        return Ruling("unchecked", place, note="the formula has no real value that can be worked out")


@dataclass
class Script:
    """The state that directives build up. `model` starts afresh, and `unstated` ends with its block."""

    scope: Scope = field(default_factory=blank_scope)
    unstated: list[str] = field(default_factory=list)
    labels: set[str] = field(default_factory=set)

    def end_block(self) -> None:
        self.unstated = []

    def direct(self, word: str, text: str) -> None:
        word, text = word.lower(), text.strip()
        if not text:
            raise InputError(f"'{word}' needs something after it")
        if word == "model":
            model = None if text == "none" else models.model(text.strip("\"'"))
            self.scope, self.unstated, self.labels = replace(blank_scope(), model=model), [], set()
            return
        with deadline():
            if word == "let":
                self.scope = _let(self.scope, bindings(text))
                self.labels -= {name.name for name, _ in bindings(text)}
            elif word == "assume":
                self.scope = _assume(self.scope, text)
            else:
                if _is_formal(text):
                    _assume(self.scope, text)  # Only to find a fault now, on its own line.
                self.unstated.append(text)

    def judge(self, text: str) -> list[Ruling]:
        """A ruling for each step of the claims in `text`."""
        claims = parse_list(text)
        for before, claim in pairwise(claims):
            gap = Place(text, before.place.end, claim.place.start)
            if str(gap) == "," and text[gap.start - 1].isdigit() and text[gap.end].isdigit():
                raise FormulaError("write a decimal with a point, or put a space after this comma", gap)
        return [ruling for claim in claims for ruling in self._judge(claim)]

    def _judge(self, claim: Node) -> list[Ruling]:
        scope, label = replace(self.scope, letters=lone_letters(claim)), self._label(claim)
        if label and isinstance(claim, tree.Chain):
            claim = tree.Chain(claim.place, claim.operands[1:], claim.operators[1:])
        rulings = [self._rule(step, place, scope) for place, step in steps_of(claim)]
        if any(ruling.verdict == "wrong" for ruling in rulings):
            _refuse_slips(claim, scope)
            named = tree.binding(claim)
            if named and not scope.knows(named[0].name) and named[0].name not in named[1].names():
                rulings = [replace(rulings[0], note=f"{rulings[0].note}; to define {named[0].name}, use let")]
        if label:
            self.scope = self.scope.given({label: claim.parts[0]})
            self.labels.add(label)
        return rulings

    def _label(self, claim: Node) -> str | None:
        """In `X = a = b`, a name that means nothing yet only names what follows."""
        if isinstance(claim, tree.Chain) and len(claim.operands) > 2 and claim.operators[0] in "=≈":
            head, *rest = claim.operands
            fresh = isinstance(head, tree.Name) and (
                head.name in self.labels or not self.scope.knows(head.name)
            )
            if fresh and isinstance(head, tree.Name) and not any(head.name in step.names() for step in rest):
                _refuse_slips(head, self.scope.freeing(head.name))
                return head.name
        return None

    def _rule(self, step: Step, place: Place, scope: Scope) -> Ruling:
        """A claim rests on an unstated condition if it fails without it, and on unstated words always."""
        ruling = guarded(lambda: step(scope), place)
        formal = [text for text in self.unstated if _is_formal(text)]
        rests_on = [text.strip("\"'") for text in self.unstated if text not in formal]
        if formal and not ruling.right:
            for text in formal:
                scope = _assume(scope, text)
            ruling, rests_on = guarded(lambda: step(scope), place), formal + rests_on
        if rests_on and ruling.verdict in ("exact", "rounded", "conditional"):
            also = f"; {ruling.note}" if ruling.verdict != "exact" else ""
            return replace(ruling, verdict="conditional", note=f"only if {' and '.join(rests_on)}{also}")
        return ruling


def _is_formal(text: str) -> bool:
    if text.startswith(('"', "'")) or not re.search("[=<>≤≥≠]", text):
        return False
    try:
        claims = parse_list(text)
    except FormulaError:
        return False
    # A sentence parses too, as a product of its words.
    return all(isinstance(c, tree.Chain) for c in claims) and not re.search(
        r"\w{2} +[a-z]{2,} +\w", text.replace(" and ", ", ")
    )


def _let(scope: Scope, pairs: list[tuple[tree.Name, Node]]) -> Scope:
    """A later line wins: an assumption that the new values contradict is dropped."""
    scope = scope.given({name.name: value for name, value in pairs})
    for name, _ in pairs:
        scope.check_domain(name)
    scope.check_requirements()
    kept = tuple(chain for chain in scope.assumed if possible(*scope.comparisons(chain)))
    return replace(scope, assumed=kept)


def _assume(scope: Scope, text: str) -> Scope:
    """A later line wins: values that contradict the new assumption are dropped."""
    items = parse_list(text)
    pairs = [pair for item in items if (pair := tree.binding(item))]
    if len(pairs) == len(items) and all(name.name not in value.names() for name, value in pairs):
        return _let(scope, pairs)
    for item in items:
        _refuse_slips(item, scope)
    narrowed = assuming(scope, text)
    if not possible(*narrowed.conditions):
        narrowed = narrowed.freeing(*(name for item in items for name in item.names()))
    if not possible(*narrowed.conditions):
        raise InputError(
            f"{quoted(text)} contradicts a domain or an earlier assumption; `model` starts afresh"
        )
    return narrowed


def _refuse_slips(claim: Node, scope: Scope) -> None:
    """A name that is nearly one of the model's is a typing slip, and must not make a claim look wrong."""
    calls = (node for node in claim.walk() if isinstance(node, tree.Call) and node.function != "solve")
    keywords = {pair[0].name for call in calls for pair in map(tree.binding, call.arguments) if pair}
    for node in claim.walk() if scope.model else ():
        if (
            isinstance(node, tree.Name)
            and node.name not in keywords
            and not scope.knows(node.name)
            and scope.factors(node) == [node]
        ):
            known = [*scope.model.names, *scope.values] if scope.model else []
            if nearest(node.name, known):
                raise FormulaError(str(unknown("symbol", node.name, known)), node.place)
