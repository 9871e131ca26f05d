"""A formula that differs by one slip from the article's own worked example of it."""

import math
from collections.abc import Iterator, Mapping
from itertools import permutations

from derivations.checking.estimates import estimate
from derivations.checking.finders.stated_doubts import is_an_option
from derivations.checking.statements.cues import Cues
from derivations.checking.statements.mentions import Tag, other_words
from derivations.checking.statements.named_formulas import is_whole
from derivations.checking.statements.near_formulas import (
    size_of,
    with_an_operator_turned,
    with_letters_apart,
)
from derivations.checking.statements.quantities import Computation, quantity
from derivations.checking.statements.situation import Statement
from derivations.checking.statements.symbols import descriptions_of, words_of
from derivations.language import tree
from derivations.language.tree import Node

_SENTENCES_TO_AN_EXAMPLE, _SENTENCES_TO_A_NAMELESS_ONE = 20, 4
_MOST_SYMBOLS = 5
_LEAST_SIZE = 2  # A lone sum or product is too often of another case.
_GREATEST_DIVISOR = 10
_SIGNED = Cues(
    "loss/lose/odds/line/american/moneyline/ev/profit/net/return/result/payoff/outcome/value/change/edge/count",
    "mean/rate/spread/handicap/adjustment/gain",
)
_AN_EXAMPLE = Cues("here/example/instance/plug/substitute/so/give/get/become")
_A_SHARE = Cues("fraction/share/percent/probability/chance/multiplier/factor")
_POSITIVE_LETTERS = "bcdfknopqs"


def _is_a_formula(statement: Statement) -> bool:
    return statement.mention.is_a(Tag.FORMULA)


def _is_a_result(statement: Statement) -> bool:
    """Has it a sum before it that comes to it, more or less?"""
    worked = statement.mention.worked
    value = estimate(worked, {}) if worked else math.nan
    return any(math.isclose(value, scale * statement.value, rel_tol=0.02) for scale in (1, 100))


def _name_of(statement: Statement) -> str:
    """The last word before the equals sign that starts its chain."""
    before = statement.before
    words = (word for word in before if not word.is_a("=", "≈", "%", ")", Tag.FORMULA))
    return str(next(words, "")).lower() if before and before[0].is_a("=", "≈") else ""


def _leaves(formula: Node) -> list[Node]:
    return [node for node in formula.walk() if not node.parts]


def _numbers_put_in(formula: Node, worked: Node) -> dict[str, tree.Numeral]:
    """The number that a sum has for each symbol. There is none unless they stand in the same order."""
    symbols, numbers, found = _leaves(formula), tree.numerals_in(worked), dict[str, tree.Numeral]()
    has_a_sign = any(isinstance(node, tree.Unary) and node.operator == "-" for node in worked.walk())
    if len(symbols) != len(numbers) or has_a_sign:
        return {}
    for leaf, number in zip(symbols, numbers, strict=True):
        expected = found.setdefault(leaf.name, number) if isinstance(leaf, tree.Name) else leaf
        if not isinstance(expected, tree.Numeral) or expected.value != number.value:
            return {}
    return found


def _gives(formula: Node, values: Mapping[str, float], worked: Node) -> bool:
    return math.isclose(estimate(formula, values), estimate(worked, {}))


def _may_be_negative(name: str, statement: Statement) -> bool:
    if own_words := words_of(name):
        return _SIGNED.found_in(own_words)
    descriptions = descriptions_of(name, statement)
    return _SIGNED.found_in(*descriptions[:1]) or name[0].lower() not in _POSITIVE_LETTERS


def _other_values(values: dict[str, float], statement: Statement) -> Iterator[dict[str, float]]:
    """An example may put its numbers in another order, take away a loss, or divide by 4 for a quarter."""
    for order in permutations(values.values()):
        yield dict(zip(values, order, strict=True))
    for name, value in values.items():
        if _may_be_negative(name, statement):
            yield values | {name: -value}
        if value and value.is_integer() and (value <= _GREATEST_DIVISOR or _A_SHARE.found_in(words_of(name))):
            yield values | {name: 1 / value}


def _explains(statement: Statement, worked: Node) -> bool:
    for formula in (statement.mention.node, with_letters_apart(statement.mention.node)):
        values = {name: float(number.value) for name, number in _numbers_put_in(formula, worked).items()}
        if 0 < len(values) <= _MOST_SYMBOLS:
            return any(_gives(formula, each, worked) for each in _other_values(values, statement))
    return False


def _is_its_example(result: Statement, statement: Statement) -> bool:
    """Has a sum the name of a formula, or else does it follow at once, with no name of its own?"""
    name, its_name = _name_of(statement), _name_of(result)
    if name and its_name:
        return name == its_name
    is_only_a_sum = other_words(result.before) == 0 or result.sentence_has(_AN_EXAMPLE)
    return is_only_a_sum and result.number - statement.number <= _SENTENCES_TO_A_NAMELESS_ONE


@quantity("the formula of the worked example", (Tag.FORMULA,), Cues("#"), is_arithmetic=True)
def formula_of_an_example(statement: Statement) -> Iterator[Computation]:
    if size_of(statement.mention.node) < _LEAST_SIZE:
        return
    article, here = statement.article, statement.number
    near = range(
        max(0, here - _SENTENCES_TO_AN_EXAMPLE), min(len(article.sentences), here + _SENTENCES_TO_AN_EXAMPLE)
    )
    results = (each for number in near for each in article.found(_is_a_result, number))
    sums = [
        each.mention.worked
        for each in results
        if each.mention.worked and each.position > statement.position and _is_its_example(each, statement)
    ]
    if not is_whole(statement) or is_an_option(statement) or any(_explains(statement, each) for each in sums):
        return
    formulas = [each for number in near for each in article.found(_is_a_formula, number)]
    for worked in sums:
        for written in (statement.mention.node, with_letters_apart(statement.mention.node)):
            numbers = _numbers_put_in(written, worked)
            values = {name: float(number.value) for name, number in numbers.items()}
            meant = next(
                (each for each in with_an_operator_turned(written) if _gives(each, values, worked)), None
            )
            if (
                meant
                and len(numbers) <= _MOST_SYMBOLS
                and not any(_explains(each, worked) for each in formulas)
            ):
                yield Computation(meant, how=" ".join(str(worked.place).split()), stated=written)
                return
