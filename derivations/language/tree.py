"""A formula as it was written: a tree of nodes, each of which knows its place in the text."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from fractions import Fraction
from typing import NamedTuple

from exact.errors import InputError, LimitError, with_caret

EQUALS_SIGNS = frozenset({"=", "≈"})
SIDE_BY_SIDE = ""  # The operator between the factors of `2B`.
PERCENT = Fraction(1, 100)


@dataclass(frozen=True)
class Place:
    """A stretch of a text. As a string it is the characters in that stretch."""

    text: str = ""
    start: int = 0
    end: int = 0

    @classmethod
    def all_of(cls, text: str) -> "Place":
        return cls(text, 0, len(text))

    def __str__(self) -> str:
        return self.text[self.start : self.end]

    def through(self, last: "Place") -> "Place":
        """From the start of this place to the end of `last`."""
        return Place(self.text, self.start, last.end)

    def gap_before(self, following: "Place") -> "Place":
        """What stands between this place and the following one."""
        return Place(self.text, self.end, following.start)


class FormulaError(InputError):
    """Bad input at a known place in a formula."""

    def __init__(self, cause: str, place: Place) -> None:
        super().__init__(with_caret(cause, place.text, place.start, place.end))
        self.cause, self.place = cause, place

    def __reduce__(self) -> tuple[type["FormulaError"], tuple[str, Place]]:
        return type(self), (self.cause, self.place)


def cause_of(error: InputError) -> str:
    """An error's message, without the lines that point into a formula."""
    return error.cause if isinstance(error, FormulaError) else str(error)


class FormulaLimitError(FormulaError, LimitError):
    """A limit that is passed at a known place in a formula."""


class WithoutValue(FormulaError):
    """A part of a formula that is well formed, but has no value at the values that were given."""


class Refuted(FormulaError):
    """A proof that any claim about this part of a formula is false, as when an equation has no solution."""


@dataclass(frozen=True)
class Node:
    """A formula or a part of one. Two nodes are equal if they read the same, wherever they stand."""

    place: Place = field(compare=False, repr=False)

    @property
    def parts(self) -> tuple["Node", ...]:
        """The nodes directly inside this one."""
        return ()

    def walk(self) -> Iterator["Node"]:
        """This node and every node inside it, in the order of the text."""
        yield self
        for part in self.parts:
            yield from part.walk()

    def name_nodes(self) -> list["Name"]:
        """Every use of a name inside this node."""
        return [node for node in self.walk() if isinstance(node, Name)]

    def names(self) -> list[str]:
        """The distinct names inside this node."""
        return list(dict.fromkeys(node.name for node in self.name_nodes()))


@dataclass(frozen=True)
class Numeral(Node):
    """A number as it was printed.

    Attributes:
        value: What it is worth.
        unit: What one in its last place is worth: 1/1000 for both 0.305 and 30.5%. It is 0 for a
            number such as 1½, which cannot have been rounded.
        scale: What a sign or a word after its digits multiplies them by: 1/100 in 35%, and 1000 in 5k.
        is_money: Whether it is an amount of money or chips.
    """

    value: Fraction
    unit: Fraction
    scale: Fraction = Fraction(1)
    is_money: bool = False

    @property
    def is_percentage(self) -> bool:
        return self.scale == PERCENT and not self.is_money

    @property
    def has_decimal_point(self) -> bool:
        return 0 < self.unit < self.scale

    def rescaled(self, scale: Fraction) -> "Numeral":
        """The same digits with another scale."""
        factor = scale / self.scale
        return replace(self, value=self.value * factor, unit=self.unit * factor, scale=scale)


class NumberOrText(Numeral):
    """A value such as 15% or 99 that was given for an argument. Where a range is wanted, it is one."""


@dataclass(frozen=True)
class Name(Node):
    """The name of a symbol or of a result."""

    name: str


@dataclass(frozen=True)
class Quote(Node):
    """Text in quotes."""

    text: str


@dataclass(frozen=True)
class Unary(Node):
    """One operand with a sign before it (- or +), a mark after it (! or %), or brackets around it ("(")."""

    operator: str
    operand: Node

    @property
    def parts(self) -> tuple[Node, ...]:
        return (self.operand,)


@dataclass(frozen=True)
class Series(Node):
    """Operands with an operator between each two. It is flat, so that a long sum is not a deep tree."""

    operands: tuple[Node, ...]
    operators: tuple[str, ...]

    @property
    def parts(self) -> tuple[Node, ...]:
        return self.operands

    def after_the_first(self) -> Iterator[tuple[str, Node]]:
        """Each operand but the first, with the operator before it."""
        return zip(self.operators, self.operands[1:], strict=True)


class Sum(Series):
    """Terms that are joined by + and -."""


class Product(Series):
    """Factors that are joined by * and /, or stand side by side."""


class Power(Series):
    """A base and an exponent."""


class Direction(Enum):
    """Which way odds run. At 4 to 1 against the chance is 1/5, and at 4 to 1 on it is 4/5."""

    AGAINST = "against"
    ON = "on"


@dataclass(frozen=True)
class Odds(Series):
    """`a to b`, whose value is the ratio a/b. Its direction is None if the text gives none."""

    direction: Direction | None = None


class Frequency(Series):
    """`a in b`, which is the chance a/b."""


class Span(Series):
    """`a..b`, the numbers from a to b."""


class Chain(Series):
    """Formulas that are joined by the relations = ≈ < <= > >= and !=."""


@dataclass(frozen=True)
class FunctionCall(Node):
    """The name of a function, and its arguments."""

    function: str
    arguments: tuple[Node, ...]

    @property
    def parts(self) -> tuple[Node, ...]:
        return self.arguments


class Binding(NamedTuple):
    """The two sides of `name = value`."""

    name: Name
    value: Node


def bare(node: Node) -> Node:
    """The node without the brackets around it."""
    while isinstance(node, Unary) and node.operator == "(":
        node = node.operand
    return node


def bracketed(node: Node) -> Node:
    """The node, in brackets if it would need them as a factor."""
    if isinstance(node, Numeral | Name | FunctionCall) or bare(node) is not node:
        return node
    return Unary(node.place, "(", node)


def rewritten(node: Node, replacement: Callable[[Node], Node | None]) -> Node:
    """A copy of a tree in which each node that has a replacement is replaced. The rest are looked into."""
    if (new := replacement(node)) is not None:
        return new
    parts = tuple(rewritten(part, replacement) for part in node.parts)
    match node:
        case Unary():
            return replace(node, operand=parts[0])
        case Series():
            return replace(node, operands=parts)
        case FunctionCall():
            return replace(node, arguments=parts)
    return node


def replaced(node: Node, old: Node, new: Node) -> Node:
    """A copy of a tree with one of its nodes replaced."""
    return rewritten(node, lambda part: new if part is old else None)


def numerals_in(node: Node) -> list[Numeral]:
    """Every number inside a node."""
    return [part for part in node.walk() if isinstance(part, Numeral)]


def binding(node: Node) -> Binding | None:
    """The node as `name = value`, or None if it has another form."""
    if isinstance(node, Chain) and node.operators == ("=",) and isinstance(node.operands[0], Name):
        return Binding(node.operands[0], node.operands[1])
    return None


def listed_cases(arguments: Sequence[Node]) -> Iterator[tuple[list[Node], Node]]:
    """The arguments of `cases(…)`: each formula, with the conditions that stand before it."""
    conditions: list[Node] = []
    for argument in arguments:
        if isinstance(argument, Chain):
            conditions.append(argument)
        else:
            yield conditions, argument
            conditions = []


def quoted_text(node: Node) -> str:
    """The text of a node that has to be a quote."""
    if not isinstance(node, Quote):
        raise FormulaError('expected text in quotes, such as "AhKh"', node.place)
    return node.text
