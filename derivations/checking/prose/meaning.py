"""Tell what each chain of a document does: define a name, pose an equation, solve one, or assert something."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

import sympy as sp

from derivations.checking import judge
from derivations.checking.prose import links, solutions
from derivations.checking.prose.chains import WrittenChain
from derivations.checking.prose.leniency import softened
from derivations.checking.prose.memory import Definition, Memory, PosedEquation
from derivations.checking.prose.readings import Reading, readings
from derivations.checking.prose.resemblance import resemblance
from derivations.checking.prose.steps import has_operation, is_numeric
from derivations.checking.prose.words import Habits
from derivations.checking.rounding import printed_number
from derivations.checking.script import guarded
from derivations.checking.verdicts import Ruling
from derivations.language import tree
from derivations.language.tree import FormulaError, Place

SECONDS = 2.0
_SUPPOSES = re.compile(
    r"\b(?:if|when|for|with|at|let|say|suppose|assume|assuming|given|where|set|try|take|use)\b[^.;=]{0,12}$"
)
_OWN_NAME = re.compile(
    r"(?:^|[^a-z ] |\b(?:so|then|and|if|when|where|let|with|for|the|is|that|have|get|thus|hence|suppose|now|say"
    r"|assume|set|gives|but) )$"
)
_OPEN = "no identity, so read as an equation to solve; the text gives no solution to check"


@dataclass
class Interpretation:
    """Rulings by the step that they are about. `posed` is a ruling that stands only if nothing solves the equation."""

    rulings: dict[int, Ruling] = field(default_factory=dict)
    defines: bool = False
    posed: PosedEquation | None = None
    formula: str = ""


class Interpreter:
    """Works through one chain. `at` is its place in the whole document."""

    def __init__(self, chain: WrittenChain, line: int, at: int, habits: Habits, memory: Memory) -> None:
        self.chain, self.line, self.at, self.habits, self.memory = chain, line, at, habits, memory
        self.outcome = Interpretation()
        self.steps: list[list[Reading]] = []
        self.solution: list[sp.Expr] = []
        for i, step in enumerate(chain.steps):
            try:
                self.steps.append(readings(step, habits, "result" if i else chain.lead))
            except FormulaError as error:
                self.steps.append([])
                if has_operation(step) or (is_numeric(step) and has_operation(chain.steps[i - 1])):
                    self.outcome.rulings[i] = Ruling("unchecked", Place(), note=error.cause)

    def run(self) -> Interpretation:
        chain = self.chain
        if chain.unbalanced:
            self.outcome.rulings = {
                -1: Ruling("unchecked", Place(), note="unbalanced brackets: this one has no partner")
            }
            return self.outcome
        name = self.name()
        if name is not None and self.steps[1] and not self.in_words(1):
            self.attempt(1, partial(self.opening, name))
        for i in range(2 if name is not None else 1, len(self.steps)):
            if self.steps[i - 1] and self.steps[i] and not self.in_words(i) and not self.in_words(i - 1):
                self.attempt(i, partial(self.link, i, name is not None))
        if chain.unread:
            self.outcome.rulings[-1] = Ruling("unchecked", Place(), note="cannot read this step")
        if name and chain.relations[0] in "=≈" and self.steps[1]:
            self.attempt(0, partial(self.remember, name))
        signs = (" = " if relation in ("or", "(") else f" {relation} " for relation in chain.relations)
        shown = [str(step[0].node.place) if step else "" for step in self.steps]
        self.outcome.formula = shown[0] + "".join(map(str.__add__, signs, shown[1:]))
        if chain.steps[0].labelled:
            self.outcome.formula = self.outcome.formula[len(shown[0]) :].lstrip(" =")
        return self.outcome

    def attempt(self, step: int, rule: Callable[[], Ruling | None]) -> None:
        try:
            ruling = guarded(rule, Place(), SECONDS)
        except FormulaError as error:
            ruling = Ruling("unchecked", Place(), note=error.cause)
        if ruling and step and (ruling.note or not ruling.aside):
            about_first = (
                step == 1
                and self.steps[0]
                and ruling.verdict == "wrong"
                and ruling.place is self.steps[0][0].node.place
            )
            self.outcome.rulings[0 if about_first else step] = ruling

    def name(self) -> str | None:
        """The name that the chain starts with: empty if that is a phrase, and None if it starts with a formula."""
        first = self.steps[0][0].node if self.steps[0] else None
        if len(self.steps) < 2 or self.chain.relations[0] in ("or", "("):
            return None
        if isinstance(first, tree.Name) and (self.chain.steps[0].labelled or not self.is_product(first)):
            return "" if self.chain.doubtful_start or first.name == "unnamed[step]" else first.name
        wordy = first is None or any(n not in self.habits.symbols or len(n) > 3 for n in first.names())
        phrase = wordy and (self.chain.doubtful_start or bool(re.search(r"[a-z]{2} $", self.chain.lead)))
        unknown = (
            self.chain.steps[0].labelled and not all(n in self.memory.definitions for n in first.names())
            if first
            else True
        )
        titled = len(self.steps[0]) > 1 and not self.steps[0][-1].node.names()
        return "" if (phrase or unknown) and not titled else None

    def is_product(self, name: tree.Name) -> bool:
        return (
            len(self.memory.blank.factors(name)) > 1
            and name.name.isupper()
            and bool(self.memory.equations)
            and not name.name.startswith("EV")
        )

    def in_words(self, i: int) -> bool:
        """The last step of `fe = fold equity` is only the start of a phrase."""
        node = self.steps[i][0].node if self.steps[i] else None
        last = i == len(self.steps) - 1 and self.chain.trails_into_words
        if not last or node is None or not isinstance([*node.walk()][-1], tree.Name):
            return False
        symbols = [name in self.habits.symbols - {"a"} for name in node.names()]
        return not any(symbols) or (len(symbols) == 1 and isinstance(node, tree.Name) and len(node.name) > 2)

    def opening(self, name: str) -> Ruling | None:
        """`name = step` solves an equation, restates a known value, or defines the name."""
        stated, relation = self.steps[1][0].node, self.chain.relations[0]
        asserted = relation in "=≈" and not _SUPPOSES.search(self.chain.lead) and not self.chain.doubtful_end
        if name and name not in stated.names() and not self.steps[1][0].doubt:
            answer = solutions.as_solution(name, stated, self.at, self.memory, asserted)
            if answer and (asserted or has_operation(self.chain.steps[1])):
                self.solution = [answer[1]]
                return answer[0]
        self.outcome.defines = relation in "=≈" and has_operation(self.chain.steps[1])
        value = self.memory.blank.evaluate(stated)
        if not re.match(r"EV|E\[|E_|ev$", name) or not self.outcome.defines or not value.free_symbols:
            return None
        self.memory.pose(PosedEquation(value, self.line, self.at, implied=True))
        blank = self.memory.blank
        written = dict.fromkeys(blank.lookup(f) for n in stated.name_nodes() for f in blank.factors(n))
        like = resemblance(value, tuple(written))
        if like is None:
            return None
        # A formula that differs from a model's may be for another game, so that alone is no verdict.
        return Ruling(
            "exact" if like.same else "unchecked", Place(), like.formula, like.note, aside=not like.same
        )

    def link(self, i: int, named: bool) -> Ruling | None:
        chain, blank = self.chain, self.memory.blank
        relation, earlier, later = chain.relations[i - 1], self.steps[i - 1][0].node, self.steps[i][0].node
        last = i == len(self.steps) - 1
        if relation not in ("=", "≈", "or", "("):
            return self.inequality(i)
        if (
            isinstance(later, tree.Name)
            and not blank.evaluate(earlier).free_symbols
            and later.name not in self.memory.definitions
        ):
            return None  # `9/47 = p` names a result.
        if (
            not named
            and isinstance(later, tree.Name)
            and len(later.name) > 3
            and later.name not in self.habits.symbols
        ):
            return None  # `6-max = tough` is a remark.
        if named and isinstance(earlier, tree.Name) and earlier.name not in self.memory.definitions:
            return None  # `a = b = 7` defines both.
        start = i - 1
        while start > named and chain.relations[start - 1] in ("=", "≈", "or", "("):
            start -= 1
        also = [
            *self.solution,
            *(blank.evaluate(step[0].node) for step in self.steps[start : min(start + 1, i - 1)] if step),
        ]
        link = links.Link(self.steps[i - 1], self.steps[i], relation != "=", self.at, also, i == 1, not last)
        ruling = links.rule_on(link, self.memory)
        gap = blank.evaluate(earlier) - blank.evaluate(later)
        sets_to = last and (str(later.place) == "0" or isinstance(later, tree.Name))
        symbolic = bool(links.value_of(earlier, blank).free_symbols or blank.evaluate(later).free_symbols)
        if ruling is None or (not ruling.is_right and symbolic and (sets_to or not named)):
            if named and not sets_to:
                ruling = links.failed_identity(link, self.memory)
                if ruling.verdict == "wrong" or blank.evaluate(later).free_symbols:
                    return softened(ruling, chain, i)
            return self.posed(gap, named) or ruling if named else self.posed(gap, named)
        return softened(ruling, chain, i)

    def posed(self, gap: sp.Expr, named: bool) -> Ruling | None:
        follows = solutions.as_rearrangement(gap, Place(), self.memory)
        doubtful = self.chain.doubtful_end or (self.chain.doubtful_start and not named)
        equation = PosedEquation(gap, self.line, self.at, implied=doubtful)
        self.memory.pose(equation)
        self.outcome.defines = True
        if follows is None and not named:
            self.outcome.posed = equation
            return Ruling("unchecked", Place(), note=_OPEN)
        return None if named else follows

    def inequality(self, i: int) -> Ruling | None:
        """Between numbers it is a claim. With symbols it is a condition, which may be solved later."""
        blank, (earlier, later) = self.memory.blank, (self.steps[j][0].node for j in (i - 1, i))
        if earlier.names() or later.names():
            gap = blank.evaluate(earlier) - blank.evaluate(later)
            if has_operation(self.chain.steps[i - 1]):
                self.memory.pose(PosedEquation(gap, self.line, self.at, implied=True))
            return None
        if all(str(node.place).isdecimal() for node in (earlier, later)):
            return None  # 99 > 88 is about hands.
        ruling = judge.inequality(blank.evaluate(earlier), self.chain.relations[i - 1], later, blank)
        chosen = _SUPPOSES.search(self.chain.lead) or any(
            isinstance(node, tree.Odds) for node in (earlier, later)
        )
        return None if chosen and not ruling.is_right else softened(ruling, self.chain, i)

    def remember(self, name: str) -> None:
        """A definition keeps the first step that is a number, and the last as it was printed."""
        memory, nodes = self.memory, []
        for i, relation in enumerate(self.chain.relations, 1):
            if relation not in "=≈" or not self.steps[i] or self.in_words(i) or self.steps[i][0].doubt:
                break
            nodes.append(self.steps[i][0].node)
        memory.definitions.pop(name, None)
        if not nodes or name in nodes[0].names():
            return
        value = memory.blank.evaluate(nodes[0])
        printed = memory.blank.evaluate(nodes[-1]) if len(nodes) > 1 and not self.outcome.posed else value
        if printed_number(nodes[-1]) and len(nodes) > 1 and str(nodes[-1].place) != "0":
            numbers = (
                scope.evaluate(node) for node in nodes for scope in (memory.blank, *memory.scopes(node)[:2])
            )
            value = next(number for number in numbers if not number.free_symbols)
        elif value.free_symbols:
            printed = value
        sound = (
            all(r.is_right or r.aside for r in self.outcome.rulings.values()) and not self.chain.doubtful_end
        )
        firm = sound and bool(_OWN_NAME.search(self.chain.lead))
        memory.definitions[name] = Definition(value, printed, self.at, firm)
