"""What the written-out mathematics of a text means for its statements.

To a sentence, `35/(70 + 35) = 33.3%` is just the figure 33.3%, and `pot/(pot + bet)` is one mention too.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from string import ascii_letters

from derivations.checking import lexicon
from derivations.checking.figures import as_range, joined_by_hyphens, printed_fraction
from derivations.checking.finders.chains import Manner, WrittenChain
from derivations.checking.finders.edges import may_lack_a_factor
from derivations.checking.finders.steps import Step, StepFinder
from derivations.checking.statements.mentions import Mention, Tag
from derivations.checking.tagging.words import Sort, Word, Words
from derivations.language import tree
from derivations.language.tree import EQUALS_SIGNS, Node, Place

ENDS_ITS_DISPLAY = "ends_its_display"
"""The sense of a formula that stops where its typesetting does, so that a dash after it is no minus."""
MAY_LACK_A_FACTOR = "may_lack_a_factor"
"""The sense of a formula that has a word in it or after it which may be one of its symbols."""

_LARGEST_DENOMINATOR_OF_A_SIZE = 5
_ADDING, _MULTIPLYING = {"+", "-"}, {"*", "/", "^", tree.SIDE_BY_SIDE}
_CONSTANTS = (1, 2, 100)
_A_PRICE = re.compile(r"(?!.*pot|implied_odds).*(odds|decimal|american|moneyline|numerator)", re.IGNORECASE)
_A_LETTER = re.compile(r"[^\W\d_](_\w+)?")
_ONE_AND_A_LETTER = re.compile(r"\(?1 ?[-−–+] ?[a-z]\)?")
_RANKS = set("AKQJTXx")
_BRINGING_IN_A_FORMULA = (":", "is", "are", "by")


class Workings:
    """The sums of a document, and its formulas with symbols.

    Attributes:
        formulas: A mention for each formula with symbols.
        sums: Each formula with only numbers, by where it starts.
    """

    def __init__(self, chains: Sequence[WrittenChain], words: Words) -> None:
        self._hidden: list[Place] = []
        self._sum_before: dict[int, Node] = {}
        self._operands: set[int] = set()
        for chain in chains:
            self._add(chain)
        self._starts = [place.start for place in self._hidden]
        steps = list(steps_in(words))
        self.sums = {
            step.place.start: step.formula
            for step in steps
            if step.formula and _is_a_sum(step, is_under_way=False) and not self.hides(step.place)
        }
        self.formulas = [
            _mention_of(step, words)
            for step in steps
            if _is_a_formula(step, words) and not self.hides(step.place)
        ]
        self._hidden = sorted(
            [*self._hidden, *(mention.place for mention in self.formulas)], key=lambda place: place.start
        )
        self._starts = [place.start for place in self._hidden]

    def _add(self, chain: WrittenChain) -> None:
        """Hide each run of sums up to its result. A sum that the text leaves unfinished has none."""
        first: Step | None = None
        for index, step in enumerate(chain.steps):
            goes_on = index < len(chain.joins) and _works_out(chain, index)
            is_a_sum = _is_a_sum(step, is_under_way=first is not None)
            if is_a_sum and goes_on:
                first = first or step
                continue
            if first and first.formula:
                self._hidden.append(replace(first.place, end=step.place.start))
                unit = len(str(step.place)) - len(str(step.place).rstrip(ascii_letters))  # As in 199bb.
                self._sum_before[step.place.end] = self._sum_before[step.place.end - unit] = first.formula
                first = None
            is_equated = any(join.manner.says_equal for join in chain.joins[max(0, index - 1) : index + 1])
            if is_equated and (_has_an_operator(step) or (index == 1 and _joins_two_names(chain.first))):
                self._operands.update(word.place.start for word in step.words if word.number)

    def hides(self, place: Place) -> bool:
        """Is something a part of a sum or of a formula?"""
        before = bisect_right(self._starts, place.start) - 1
        return before >= 0 and place.start < self._hidden[before].end

    def with_its_sum(self, figure: Mention) -> Mention:
        if figure.place.start in self._operands:
            return Mention(figure.place, frozenset({Tag.OPERAND}), operand=figure.figure or figure.operand)
        return replace(figure, worked=self._sum_before.get(figure.place.end))


def _mention_of(formula: Step, words: Words) -> Mention:
    senses: set[str] = {Tag.FORMULA}
    if formula.words[-1].is_typeset and not words.at(formula.stop).is_typeset:
        senses.add(ENDS_ITS_DISPLAY)
    if may_lack_a_factor(formula, words.at(formula.stop)):
        senses.add(MAY_LACK_A_FACTOR)
    return Mention(formula.place, frozenset(senses), figure=formula.formula)


def _works_out(chain: WrittenChain, index: int) -> bool:
    join = chain.joins[index]
    return join.relation in EQUALS_SIGNS and join.manner not in (Manner.BRACKET, Manner.OR)


def _is_a_sum(step: Step, is_under_way: bool) -> bool:
    formula = step.formula
    if formula is None or step.has_names or step.is_figure:
        return False
    if is_under_way:
        return True
    if fraction := printed_fraction(formula):
        return not step.units and fraction[1].value > _LARGEST_DENOMINATOR_OF_A_SIZE
    return not as_range(formula) and not joined_by_hyphens(formula)


def _has_an_operator(step: Step) -> bool:
    """Is it more than a figure, a fraction or a rate such as 5bb/100?"""
    formula = step.formula
    if formula is None or step.is_figure or as_range(formula) or joined_by_hyphens(formula):
        return False
    signs = [word.text for word in step.words if word.kind in (Sort.ADD, Sort.MULTIPLY, Sort.POWER)]
    is_one_quotient = signs == ["/"] and (" /" not in str(step.place) or bool(step.units))
    return bool(signs) and not is_one_quotient and not (len(signs) == 1 and step.words[0].kind is Sort.ADD)


def _joins_two_names(step: Step) -> bool:
    """In `MDF + alpha = 100%`, the figure is neither of the two."""
    is_a_sum = isinstance(step.formula, tree.Sum) and len(step.formula.names()) > 1
    return is_a_sum and not any(
        word.is_phrase and word.text.lower() not in lexicon.NAMES_OF_QUANTITIES for word in step.words[:1]
    )


def steps_in(words: Words) -> Iterator[Step]:
    """Every step among some words, whether or not it is part of a chain."""
    finder, at = StepFinder(words), 0
    while at < len(words):
        step = finder.step_at(at)
        if step:
            step = _after_a_label(_up_to_a_label(step, words), words)
        at = step.stop if step else at + 1
        if step:
            yield step


def _after_a_label(step: Step, words: Words) -> Step:
    """A step without the words before a long dash, as in `Pot odds — call/(pot + call)`."""
    has_a_label = len(step.words) > 2 and step.words[0].is_phrase and str(step.words[1].place) == "—"
    if not has_a_label or words.at(step.start - 1).kind is Sort.RELATION:
        return step
    return step.part(2) if any(word.kind is Sort.OPEN for word in step.words) else step


def _up_to_a_label(step: Step, words: Words) -> Step:
    """A step without a last line such as `- q = the chance` or `-odds:`, whose sign is no operator."""
    if len(step.words) < 3 or step.words[-2].kind is not Sort.ADD or step.words[-2].is_on_the_same_line:
        return step
    mark, following = words.at(step.stop), words.at(step.stop + 1)
    is_explained = mark.text == "=" and following.kind in (Sort.NAME, Sort.ENGLISH)
    is_a_label = step.words[-1].kind is Sort.NAME and (
        is_explained or mark.kind is Sort.ENGLISH or mark.text == ":"
    )
    return step.part(0, -2) if is_a_label else step


def _is_a_formula(step: Step, words: Words) -> bool:
    """Words with a sign between them, as in "flush + gutshot" and "hit/miss", are no formula."""
    if not step.has_names or step.formula is None or any(map(_is_part_of_a_sentence, step.words)):
        return False
    signs = {sign for node in step.formula.walk() if isinstance(node, tree.Series) for sign in node.operators}
    has_a_sum, has_a_product = bool(signs & _ADDING), bool(signs & _MULTIPLYING)
    if _is_algebra(step, words) or ((has_a_sum or has_a_product) and _works_on_a_price(step, words)):
        return True
    if has_a_sum and has_a_product:
        return _is_set_as_a_formula(step) or words.at(step.start - 1).kind is Sort.RELATION
    has_figures = any(word.number and word.number.value not in _CONSTANTS for word in step.words)
    is_a_share = signs == {"/"} and step.words[0].kind is Sort.NAME  # As `outs / 47` is.
    is_general = is_a_share or not has_figures
    return (has_a_sum or has_a_product) and is_general and _is_given_to_a_name(step, words)


def _is_algebra(step: Step, words: Words) -> bool:
    """Is it in letters alone, and typeset, or after a relation sign, or like `1 - p`? `A-K` and `3x` are not."""
    names = [word.text for word in step.words if word.kind is Sort.NAME]
    has_an_operator = any(word.kind in (Sort.ADD, Sort.MULTIPLY, Sort.POWER) for word in step.words[1:])
    if not has_an_operator or not all(map(_A_LETTER.fullmatch, names)):
        return False
    if step.words[0].is_typeset or _ONE_AND_A_LETTER.fullmatch(str(step.place)):
        return True
    return words.at(step.start - 1).kind is Sort.RELATION and not set(names) <= _RANKS


def _works_on_a_price(step: Step, words: Words) -> bool:
    """Is it like `1/odds` or `a/b + 1` after a label or "is", or like `stake × odds` beside its name?"""
    names = [word.text for word in step.words if word.kind is Sort.NAME]
    has_a_price, has_a_number = any(map(_A_PRICE.match, names)), any(word.number for word in step.words)
    before, after = words.at(step.start - 1), words.at(step.stop)
    has_its_name_after = after.text == "=" and words.at(step.stop + 1).kind is Sort.NAME
    if has_a_price and (has_its_name_after or _is_given_to_a_name(step, words)):
        return True
    is_brought_in = before.text in _BRINGING_IN_A_FORMULA or not step.words[0].is_on_the_same_line
    divides_letters = all(len(name) == 1 for name in names) and any(word.text == "/" for word in step.words)
    is_a_rate = any(word.number and word.number.value not in _CONSTANTS for word in step.words)
    return is_brought_in and has_a_number and (has_a_price or (divides_letters and not is_a_rate))


def _is_set_as_a_formula(step: Step) -> bool:
    return step.words[0].is_typeset or any(word.kind is Sort.OPEN or word.text == "*" for word in step.words)


def _is_given_to_a_name(step: Step, words: Words) -> bool:
    name, sign = words.at(step.start - 2), words.at(step.start - 1)
    return sign.kind is Sort.RELATION and name.kind in (Sort.NAME, Sort.CLOSE)


def _is_part_of_a_sentence(word: Word) -> bool:
    if word.number:
        return word.number.is_money or (word.number.is_percentage and word.number.value != 1)
    name = word.text.lower().replace("_", " ")
    return name in lexicon.DRAWS or name in lexicon.MADE_HANDS or name.split(" ")[-1] in lexicon.PREPOSITIONS
