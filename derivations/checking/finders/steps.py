"""Find where one step of a formula starts and ends. The grammar of `language/` then makes its tree."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from derivations.checking.figures import is_figure
from derivations.checking.tagging.words import OPERATORS, Gap, Sort, Word, Words, partners
from derivations.language.grammar import parse_tokens
from derivations.language.tokens import LONGEST_FORMULA
from derivations.language.tree import FormulaError, FormulaLimitError, Node, Place

_MOST_SIGNS_IN_A_ROW = 2
_MOST_WORDS_IN_A_FIGURE = 4
_IN_A_FORMULA = OPERATORS | {Sort.NUMBER, Sort.NAME, Sort.FUNCTION, Sort.POSTFIX, Sort.ROOT, Sort.UNREADABLE}
_AMONG_ARGUMENTS = frozenset({Sort.COMMA, Sort.RELATION, Sort.DOTS})
_STARTS_A_FACTOR = frozenset({Sort.NAME, Sort.FUNCTION, Sort.OPEN, Sort.ROOT, Sort.UNREADABLE})


@dataclass(frozen=True, eq=False)
class Step:
    """A formula without a relation sign, as a run of words.

    Attributes:
        start: The index of its first word among those of the document.
        words: Its words.
    """

    start: int
    words: Sequence[Word]

    @property
    def stop(self) -> int:
        """The index of the word after it."""
        return self.start + len(self.words)

    @property
    def place(self) -> Place:
        return self.words[0].place.through(self.words[-1].place)

    @property
    def has_names(self) -> bool:
        return any(word.kind is Sort.NAME for word in self.words)

    @property
    def is_hedged(self) -> bool:
        return any(word.is_hedged or word.has_hedge_after for word in self.words)

    @property
    def units(self) -> list[tuple[str, ...]]:
        return [word.unit for word in self.words if word.unit]

    @property
    def is_figure(self) -> bool:
        formula = self.formula if len(self.words) <= 2 * _MOST_WORDS_IN_A_FIGURE else None
        return formula is not None and is_figure(formula)

    def part(self, start: int = 0, stop: int | None = None) -> "Step":
        """Some of its words, as a step of their own."""
        return Step(self.start + start, self.words[start:stop])

    @cached_property
    def _parsed(self) -> Node | FormulaError:
        for word in self.words:
            if word.kind is Sort.UNREADABLE:
                return FormulaError(word.doubt or f"cannot read '{word.place}' in this step", word.place)
        if self.place.end - self.place.start > LONGEST_FORMULA:
            return FormulaLimitError(f"a formula may have {LONGEST_FORMULA:,} characters", self.place)
        try:
            return parse_tokens(self.words, self.place.text)[0]
        except FormulaError as error:
            return error

    @property
    def formula(self) -> Node | None:
        """Its tree, or None if it cannot be read."""
        return None if isinstance(self._parsed, FormulaError) else self._parsed

    @property
    def fault(self) -> FormulaError | None:
        """Why it cannot be read, if it cannot."""
        return self._parsed if isinstance(self._parsed, FormulaError) else None


class StepFinder:
    """Finds the longest run of operands and operators that starts at a word."""

    def __init__(self, words: Words) -> None:
        self.words, self.partner = words, partners(words)
        self._formula_brackets = _brackets_that_hold_a_formula(words)

    def step_at(self, start: int) -> Step | None:
        end = self._end_of_operand(start)
        if end is None:
            return None
        while (further := self._continued(start, end)) is not None:
            end = further
        return Step(start, self.words[start:end])

    def _end_of_operand(self, at: int) -> int | None:
        for _ in range(_MOST_SIGNS_IN_A_ROW):
            if self.words.at(at).kind in (Sort.ADD, Sort.ROOT) and self.words.at(at + 1).is_on_the_same_line:
                at += 1
        if self.words.at(at).kind is Sort.FUNCTION:
            at += 1
        if self.words.at(at).kind in (Sort.NUMBER, Sort.NAME, Sort.UNREADABLE):
            return at + 1
        return self.partner[at] + 1 if at in self._formula_brackets else None

    def _continued(self, start: int, end: int) -> int | None:
        """Where a step that runs to `end` would end with one more operand, or None if it has no more."""
        word = self.words.at(end)
        if word.gap is Gap.PASSAGE:
            return None
        if word.kind is Sort.POSTFIX:
            return end + 1 if word.is_on_the_same_line else None
        if word.kind in OPERATORS:
            if self.words.at(end + 1).gap is Gap.PASSAGE or self._starts_a_new_sum(start, end):
                return None
            return self._end_of_operand(end + 1)
        further = self._end_of_operand(end)
        return further if further and self._is_a_further_factor(start, end, further) else None

    def _starts_a_new_sum(self, start: int, at: int) -> bool:
        """Does a sign at the start of a line begin another sum, and not go on with the step from `start`?"""
        sign = self.words[at]
        if (
            sign.kind is not Sort.ADD
            or sign.gap is not Gap.LINE
            or self.words.at(start - 1).kind is not Sort.RELATION
        ):
            return False
        end_of_line = at + 1
        while self.words.at(end_of_line).is_on_the_same_line:
            end_of_line += 1
        next_line = {word.kind for word in self.words[at:end_of_line]}
        is_result = at - start <= _MOST_WORDS_IN_A_FIGURE and Step(start, self.words[start:at]).is_figure
        if Sort.RELATION not in next_line:
            return is_result and Sort.ENGLISH in next_line
        if is_result:
            return True
        return (self.words[at + 1].touches or sign.is_typeset) and not self._works_out_a_name(start - 1)

    def _works_out_a_name(self, relation: int) -> bool:
        """Does a relation sign start its line, or have only a name before it? Otherwise its line is an equation."""
        name, before_name = self.words.at(relation - 1), self.words.at(relation - 2)
        is_alone = not name.is_on_the_same_line or before_name.kind not in _IN_A_FORMULA
        return not self.words[relation].is_on_the_same_line or (name.kind is Sort.NAME and is_alone)

    def _is_a_further_factor(self, start: int, at: int, end: int) -> bool:
        """Is the operand from `at` to `end`, which has no operator before it, a factor of the step?"""
        last, word = self.words[at - 1], self.words[at]
        is_unreadable = Sort.UNREADABLE in (last.kind, word.kind)
        if word.kind not in _STARTS_A_FACTOR and not is_unreadable:
            is_after_bracket = last.kind is Sort.CLOSE or last.text == "!"
            return is_after_bracket and (word.touches or (word.is_typeset and word.gap is Gap.SPACE))
        if word.gap is not Gap.SPACE:
            return word.touches
        if last.is_typeset and word.is_typeset and not last.unit:
            return True
        following = self.words.at(end)
        goes_on = following.kind in OPERATORS | {Sort.RELATION} and following.is_on_the_same_line
        if word.kind is not Sort.OPEN:
            return goes_on and not last.unit and not word.is_phrase and not last.is_phrase
        has_a_number = any(inner.kind in OPERATORS | {Sort.NUMBER} for inner in self.words[at:end])
        return has_a_number and (goes_on or not self._ends_in_a_figure_with_a_kind(start, at))

    def _ends_in_a_figure_with_a_kind(self, start: int, at: int) -> bool:
        """A bracket after `19%`, `$150`, `15 outs`, `4 to 1` or `9/47` is a remark on it, and no factor."""
        last = self.words[at - 1]
        if last.number is None:
            return last.is_phrase
        is_a_pair = at - start > 2 and self.words[at - 2].text in ("to", ":", "in", "/")
        return (
            bool(last.unit) or last.number.scale != 1 or last.number.is_money or is_a_pair or at - start == 1
        )


def _brackets_that_hold_a_formula(words: Words) -> set[int]:
    """The opening brackets that have nothing but the words of a formula before their partners."""
    found: set[int] = set()
    opened: list[int] = []
    for at, word in enumerate(words):
        if word.kind is Sort.OPEN:
            opened.append(at)
            found.add(at)
        elif word.kind is Sort.CLOSE:
            inner = opened.pop()
            if inner == at - 1:
                found.discard(inner)
            if opened and inner not in found:
                found.discard(opened[-1])
        elif opened and word.kind not in _IN_A_FORMULA:
            is_call = words.at(opened[-1] - 1).kind is Sort.FUNCTION
            if not (is_call and word.kind in _AMONG_ARGUMENTS):
                found.discard(opened[-1])
    return found
